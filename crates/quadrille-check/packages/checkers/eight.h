#include "replay.h"

std::string fault(std::istream& input, std::istream& /* answer */, std::istream& output) {
    return replay({3, "udlr", "unsolvable", std::string::npos}, input, output);
}
