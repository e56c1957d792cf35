#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "sliding.h"

const int SIDE = 4;
const int CELLS = SIDE * SIDE;
const int NO_MOVE = -1;

// The tiles in reading order, with 0 for the gap.
using Board = std::vector<int>;

int distance_home(int tile, int cell) {
    const int home = tile - 1;
    return std::abs(home / SIDE - cell / SIDE) + std::abs(home % SIDE - cell % SIDE);
}

// No move changes the parity of the inversions plus the gap's row.
bool is_solvable(const Board& board, int gap) {
    int inversions = 0;
    for (int later = 0; later < CELLS; ++later) {
        for (int earlier = 0; earlier < later; ++earlier) {
            inversions += board[later] != 0 && board[earlier] > board[later];
        }
    }
    return (inversions + gap / SIDE) % 2 == (SIDE - 1) % 2;
}

// One round of IDA*. `estimate` is the Manhattan distance, which never exceeds the moves needed.
bool search(Board& board, int gap, int estimate, int budget, int last, std::string& moves) {
    if (estimate == 0) return true;
    if (estimate > budget) return false;
    for (int direction = 0; direction < DIRECTIONS; ++direction) {
        const int next = neighbour(gap, direction, SIDE);
        if (next == OUTSIDE || opposite(direction) == last) continue;
        const int change = distance_home(board[next], gap) - distance_home(board[next], next);
        std::swap(board[gap], board[next]);
        moves.push_back("UDLR"[direction]);
        if (search(board, next, estimate + change, budget - 1, direction, moves)) return true;
        moves.pop_back();
        std::swap(board[gap], board[next]);
    }
    return false;
}

std::string answer(Board board) {
    int gap = 0, estimate = 0;
    for (int cell = 0; cell < CELLS; ++cell) {
        if (board[cell] == 0) {
            gap = cell;
        } else {
            estimate += distance_home(board[cell], cell);
        }
    }
    if (!is_solvable(board, gap)) return "This puzzle is not solvable.";
    std::string moves;
    // Every solution has the parity of the estimate.
    int budget = estimate;
    while (!search(board, gap, estimate, budget, NO_MOVE, moves)) budget += 2;
    return moves;
}

int main() {
    int cases = 0;
    std::cin >> cases;
    while (cases-- > 0) {
        Board board(CELLS);
        for (int& tile : board) std::cin >> tile;
        std::cout << answer(board) << '\n';
    }
}
