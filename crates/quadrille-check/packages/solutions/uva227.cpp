#include <cctype>
#include <iostream>
#include <string>
#include <utility>

#include "sliding.h"

const int SIDE = 5;

// Reads the next line that is not empty. The gap is a space, so a row is not a word.
bool read_row(std::string& row) {
    while (std::getline(std::cin, row)) {
        row.erase(row.find_last_not_of(" \r") + 1);
        if (!row.empty()) return true;
    }
    return false;
}

// Reads the cells in reading order. False at the end of the input.
bool read_frame(std::string& frame) {
    frame.clear();
    for (int rows = 0; rows < SIDE; ++rows) {
        std::string row;
        if (!read_row(row) || row == "Z") return false;
        row.resize(SIDE, ' ');
        frame += row;
    }
    return true;
}

// Reads the moves and the rest of their last line.
std::string read_moves() {
    std::string moves, rest;
    for (char letter = 0; std::cin >> letter && letter != '0';) moves += std::toupper(letter);
    std::getline(std::cin, rest);
    return moves;
}

// Makes the moves, and tells whether all were legal.
bool slide(std::string& frame, const std::string& moves) {
    const std::string letters = "ABLR";
    int gap = frame.find(' ');
    for (char letter : moves) {
        const std::size_t direction = letters.find(letter);
        const int next = direction == std::string::npos ? OUTSIDE : neighbour(gap, direction, SIDE);
        if (next == OUTSIDE) return false;
        std::swap(frame[gap], frame[next]);
        gap = next;
    }
    return true;
}

int main() {
    std::string frame;
    for (int number = 1; read_frame(frame); ++number) {
        if (number > 1) std::cout << '\n';
        std::cout << "Puzzle #" << number << ":\n";
        if (!slide(frame, read_moves())) {
            std::cout << "This puzzle has no final configuration.\n";
            continue;
        }
        for (int cell = 0; cell < SIDE * SIDE; ++cell) {
            std::cout << frame[cell] << (cell % SIDE + 1 < SIDE ? ' ' : '\n');
        }
    }
}
