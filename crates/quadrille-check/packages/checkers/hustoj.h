#include <fstream>
#include <iostream>
#include <string>

// A HUSTOJ special judge: 0 accepts and 1 rejects.
int main(int argc, char** argv) {
    if (argc < 4) {
        std::cout << "usage: spj INPUT ANSWER OUTPUT\n";
        return 1;
    }
    std::ifstream input(argv[1]), answer(argv[2]), output(argv[3]);
    if (!input || !answer || !output) {
        std::cout << "cannot open the input, the answer or the output\n";
        return 1;
    }
    const std::string reason = fault(input, answer, output);
    if (reason.empty()) return 0;
    std::cout << reason << '\n';
    return 1;
}
