#include "twenty48.h"

int main() {
    int cases = 0;
    std::cin >> cases;
    while (cases-- > 0) {
        const Board board = read_board(4);
        print_board(moved(board, read_direction()));
        std::cout << '\n';
    }
}
