#include <istream>
#include <string>

// Reads a line without the white space at its end. After the last line, it is empty.
bool read_line(std::istream& text, std::string& line) {
    line.clear();
    if (!std::getline(text, line)) return false;
    line.erase(line.find_last_not_of(" \t\r\v\f") + 1);
    return true;
}
