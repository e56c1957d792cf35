#include "twenty48.h"

int main() {
    int cases = 0;
    std::cin >> cases;
    for (int number = 1; number <= cases; ++number) {
        int side = 0;
        std::cin >> side;
        const Direction direction = read_direction();
        std::cout << "Case #" << number << ":\n";
        print_board(moved(read_board(side), direction));
    }
}
