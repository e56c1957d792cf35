#include "monocycle.h"

// Reads a row or a column, which the input counts from 1.
int read_coordinate() {
    int coordinate = 1;
    std::cin >> coordinate;
    return coordinate - 1;
}

// Reads a letter and gives its place among `letters`.
int read_letter(const std::string& letters) {
    char letter = 0;
    std::cin >> letter;
    return letters.find(letter);
}

int main() {
    const std::string colours = "RYBWG", headings = "NESW";
    // Braces evaluate from left to right, which is the order of the input.
    const Pose start = {
        read_coordinate(), read_coordinate(), read_letter(colours), read_letter(headings)};
    const Goal goal = {read_coordinate(), read_coordinate(), read_letter(colours)};
    std::cout << least_time(read_maze(20), start, goal) << '\n';
}
