#include <algorithm>

#include "twenty48.h"

// No move makes the largest tile smaller, so it is enough to look after the last one.
Tile largest_tile(const Board& board, int moves) {
    Tile largest = 0;
    if (moves == 0) {
        for (const Line& row : board) {
            largest = std::max(largest, *std::max_element(row.begin(), row.end()));
        }
        return largest;
    }
    for (Direction direction : {LEFT, UP, RIGHT, DOWN}) {
        largest = std::max(largest, largest_tile(moved(board, direction), moves - 1));
    }
    return largest;
}

int main() {
    int side = 0;
    std::cin >> side;
    std::cout << largest_tile(read_board(side), 5) << '\n';
}
