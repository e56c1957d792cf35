#include "eight.h"

int main() {
    const Solver solver(Board{{1, 2, 3, 4, 5, 6, 7, 8, 0}});
    Board board = {};
    while (read_board(board)) {
        std::cout << (solver.is_solvable(board) ? solver.solution(board) : "unsolvable") << '\n';
    }
}
