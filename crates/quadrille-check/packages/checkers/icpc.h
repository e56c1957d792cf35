#include <fstream>
#include <iostream>
#include <string>

// An ICPC output validator: the output comes on standard input, 42 accepts and 43 rejects.
int main(int argc, char** argv) {
    if (argc < 4) {
        std::cerr << "usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return 2;
    }
    std::ifstream input(argv[1]), answer(argv[2]);
    if (!input || !answer) {
        std::cerr << "cannot open the input or the answer\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    const std::string reason = fault(input, answer, std::cin);
    if (reason.empty()) return 42;
    std::ofstream message(std::string(argv[3]) + "/judgemessage.txt");
    message << reason << '\n';
    return 43;
}
