#include "replay.h"

std::string fault(std::istream& input, std::istream& /* answer */, std::istream& output) {
    int boards = 0;
    input >> boards;
    return replay({4, "UDLR", "This puzzle is not solvable.", 50}, input, output);
}
