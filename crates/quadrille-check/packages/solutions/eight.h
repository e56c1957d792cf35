#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "sliding.h"

const int SIDE = 3;
const int CELLS = SIDE * SIDE;
const int PERMUTATIONS = 362880;

// The tiles in reading order, with 0 for the gap.
using Board = std::array<char, CELLS>;

// Reads nine symbols. Whichever is not a digit from 1 to 8 is the gap.
bool read_board(Board& board) {
    for (char& tile : board) {
        char symbol = 0;
        if (!(std::cin >> symbol)) return false;
        tile = symbol >= '1' && symbol <= '8' ? symbol - '0' : 0;
    }
    return true;
}

// The board's place among all permutations in lexicographic order.
int rank_of(const Board& board) {
    int rank = 0;
    for (int cell = 0; cell < CELLS; ++cell) {
        rank *= CELLS - cell;
        for (int later = cell + 1; later < CELLS; ++later) rank += board[later] < board[cell];
    }
    return rank;
}

// Moves the gap, unless it would leave the frame.
bool slide(Board& board, int direction) {
    int gap = 0;
    while (board[gap] != 0) ++gap;
    const int next = neighbour(gap, direction, SIDE);
    if (next == OUTSIDE) return false;
    std::swap(board[gap], board[next]);
    return true;
}

// Moves can be undone, so one breadth-first search from the goal serves every board.
class Solver {
public:
    explicit Solver(const Board& goal) : first_move(PERMUTATIONS, UNSOLVABLE) {
        first_move[rank_of(goal)] = SOLVED;
        std::queue<Board> queue;
        for (queue.push(goal); !queue.empty(); queue.pop()) {
            for (int direction = 0; direction < DIRECTIONS; ++direction) {
                Board board = queue.front();
                if (!slide(board, direction)) continue;
                signed char& move = first_move[rank_of(board)];
                if (move != UNSOLVABLE) continue;
                move = opposite(direction);
                queue.push(board);
            }
        }
    }

    bool is_solvable(const Board& board) const { return first_move[rank_of(board)] != UNSOLVABLE; }

    // A shortest solution of a solvable board.
    std::string solution(Board board) const {
        std::string moves;
        while (true) {
            const int move = first_move[rank_of(board)];
            if (move == SOLVED) return moves;
            moves += "udlr"[move];
            slide(board, move);
        }
    }

private:
    enum { UNSOLVABLE = -1, SOLVED = DIRECTIONS };

    // By the rank of the board.
    std::vector<signed char> first_move;
};
