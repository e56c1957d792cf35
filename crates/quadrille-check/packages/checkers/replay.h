#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "lines.h"

// How the sliding-tile problems differ.
struct Statement {
    int side;
    // For the gap going up, down, left and right.
    std::string letters;
    std::string unsolvable;
    std::size_t most_moves;
};

// The tiles in reading order, with 0 for the gap.
using Board = std::vector<int>;

bool read_board(std::istream& input, int side, Board& board) {
    board.resize(side * side);
    for (int& tile : board) {
        std::string word;
        if (!(input >> word)) return false;
        tile = word == "x" ? 0 : std::atoi(word.c_str());
    }
    return true;
}

int gap_of(const Board& board) { return std::find(board.begin(), board.end(), 0) - board.begin(); }

// A move up or down takes a tile past `side - 1` others, and a move sideways past none.
bool is_solvable(const Board& board, int side) {
    int inversions = 0;
    for (std::size_t later = 0; later < board.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            inversions += board[later] != 0 && board[earlier] > board[later];
        }
    }
    const int rows_below_gap = side - 1 - gap_of(board) / side;
    return (inversions + (side - 1) * rows_below_gap) % 2 == 0;
}

// Why `line` is no answer to `board`. Empty if it is one.
std::string line_fault(const Statement& statement, Board board, const std::string& line) {
    const int side = statement.side;
    if (!is_solvable(board, side)) {
        return line == statement.unsolvable ? "" : "expected `" + statement.unsolvable + "`";
    }
    if (line == statement.unsolvable) return "the board is solvable";
    if (line.find_first_not_of(statement.letters) != std::string::npos) {
        return "expected only the letters " + statement.letters;
    }
    if (line.size() > statement.most_moves) {
        return "more than " + std::to_string(statement.most_moves) + " moves";
    }

    const int row_step[] = {-1, 1, 0, 0}, col_step[] = {0, 0, -1, 1};
    int gap = gap_of(board);
    for (std::size_t move = 0; move < line.size(); ++move) {
        const std::size_t direction = statement.letters.find(line[move]);
        const int row = gap / side + row_step[direction], col = gap % side + col_step[direction];
        if (row < 0 || row >= side || col < 0 || col >= side) {
            return "move " + std::to_string(move + 1) + " takes the gap out of the frame";
        }
        std::swap(board[gap], board[row * side + col]);
        gap = row * side + col;
    }
    if (board.back() == 0 && std::is_sorted(board.begin(), board.end() - 1)) return "";
    return line.empty() ? "expected moves, found none" : "the moves do not put the tiles in order";
}

// Many answers are right, so the moves are made on each board that is left in `input`.
std::string replay(const Statement& statement, std::istream& input, std::istream& output) {
    Board board;
    std::string line;
    for (int number = 1; read_board(input, statement.side, board); ++number) {
        // A missing line counts as empty, which is the answer to a solved board.
        read_line(output, line);
        const std::string reason = line_fault(statement, board, line);
        if (!reason.empty()) return "board " + std::to_string(number) + ": " + reason;
    }
    while (read_line(output, line)) {
        if (!line.empty()) return "there is more output after the last board's line";
    }
    return "";
}
