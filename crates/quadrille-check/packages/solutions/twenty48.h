#include <cctype>
#include <iostream>
#include <string>
#include <vector>

enum Direction { LEFT, UP, RIGHT, DOWN };

using Tile = long long;
using Line = std::vector<Tile>;
using Board = std::vector<Line>;

Board read_board(int side) {
    Board board(side, Line(side));
    for (Line& row : board) {
        for (Tile& tile : row) std::cin >> tile;
    }
    return board;
}

// Reads a word such as `LEFT` or `down`.
Direction read_direction() {
    std::string word;
    std::cin >> word;
    return static_cast<Direction>(std::string("lurd").find(std::tolower(word[0])));
}

void print_board(const Board& board) {
    for (const Line& row : board) {
        for (std::size_t col = 0; col < row.size(); ++col) {
            std::cout << row[col] << (col + 1 < row.size() ? ' ' : '\n');
        }
    }
}

// The cell of row or column `line` that is `depth` cells from the wall which the tiles move to.
Tile& cell(Board& board, Direction direction, int line, int depth) {
    const int side = board.size();
    const int along = direction == LEFT || direction == UP ? depth : side - 1 - depth;
    return direction == LEFT || direction == RIGHT ? board[line][along] : board[along][line];
}

Board moved(Board board, Direction direction) {
    const int side = board.size();
    for (int line = 0; line < side; ++line) {
        int packed = 0;
        // The last packed tile, or 0 if that is a sum, since a tile merges only once in a move.
        Tile unmerged = 0;
        for (int depth = 0; depth < side; ++depth) {
            const Tile tile = cell(board, direction, line, depth);
            if (tile == 0) continue;
            cell(board, direction, line, depth) = 0;
            if (tile == unmerged) {
                cell(board, direction, line, packed - 1) += tile;
                unmerged = 0;
            } else {
                cell(board, direction, line, packed++) = tile;
                unmerged = tile;
            }
        }
    }
    return board;
}
