#include "twenty48.h"

int main() {
    const Board board = read_board(4);
    int direction = 0;
    std::cin >> direction;
    print_board(moved(board, static_cast<Direction>(direction)));
}
