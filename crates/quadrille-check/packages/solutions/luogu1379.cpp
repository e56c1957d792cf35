#include "eight.h"

int main() {
    const Solver solver(Board{{1, 2, 3, 8, 0, 4, 7, 6, 5}});
    Board board = {};
    read_board(board);
    std::cout << solver.solution(board).size() << '\n';
}
