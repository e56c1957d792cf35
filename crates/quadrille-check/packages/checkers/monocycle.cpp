#include <vector>

#include "lines.h"

// The words that matter, in one encoding. No byte of a Chinese character is a digit in either
// encoding, so the output need not be decoded.
struct Encoding {
    // The classic program's prompts, after which the answer may follow on the same line.
    std::vector<std::string> prompts;
    // Any other prompt is a line that has this word and one of these endings.
    std::string input_word;
    std::vector<std::string> endings;
    std::vector<std::string> spaces;
    // A line with one of each says that there is no route.
    std::vector<std::string> negations;
    std::vector<std::string> topics;
};

const Encoding UTF8 = {
    {
        "请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）",
        "请输入起始结点信息（行、列、颜色、方向）",
        "请输入目标结点信息（行、列、颜色）",
    },
    "输入",
    {")", ":", "）", "："},
    {" ", "\t", "\xC2\xA0", "\xE3\x80\x80"},
    {"无", "不", "没", "未", "失败"},
    {"达", "路", "解", "目标", "终点", "到不了", "可能"},
};

// The same texts.
const Encoding GBK = {
    {
        "\xC7\xEB\xCA\xE4\xC8\xEB"
        "20*20\xB5\xC4\xC3\xD4\xB9\xAC\xD7\xB4\xCC\xAC\xA3\xBA\xA3\xA8.\xB1\xED\xCA\xBE\xBF\xD5"
        "\xB8\xF1\xA3\xACX\xB1\xED\xCA\xBE\xD3\xD0\xD5\xCF\xB0\xAD\xCE\xEF\xA3\xA9",
        "\xC7\xEB\xCA\xE4\xC8\xEB\xC6\xF0\xCA\xBC\xBD\xE1\xB5\xE3\xD0\xC5\xCF\xA2\xA3\xA8\xD0\xD0"
        "\xA1\xA2\xC1\xD0\xA1\xA2\xD1\xD5\xC9\xAB\xA1\xA2\xB7\xBD\xCF\xF2\xA3\xA9",
        "\xC7\xEB\xCA\xE4\xC8\xEB\xC4\xBF\xB1\xEA\xBD\xE1\xB5\xE3\xD0\xC5\xCF\xA2\xA3\xA8\xD0\xD0"
        "\xA1\xA2\xC1\xD0\xA1\xA2\xD1\xD5\xC9\xAB\xA3\xA9",
    },
    "\xCA\xE4\xC8\xEB",
    {")", ":", "\xA3\xA9", "\xA3\xBA"},
    {" ", "\t", "\xA1\xA1"},
    {"\xCE\xDE", "\xB2\xBB", "\xC3\xBB", "\xCE\xB4", "\xCA\xA7\xB0\xDC"},
    {"\xB4\xEF", "\xC2\xB7", "\xBD\xE2", "\xC4\xBF\xB1\xEA", "\xD6\xD5\xB5\xE3",
     "\xB5\xBD\xB2\xBB\xC1\xCB", "\xBF\xC9\xC4\xDC"},
};

// The same in English, where a denial is enough by itself. A space stands for the edge of a word,
// and " t " is the end of "can't".
const std::vector<std::string> DENIALS = {" impossible ", " unreachable ", " unsolvable ",
                                          " none "};
const std::vector<std::string> NEGATIONS = {" no ", " not ",    " cannot ",
                                            " t ",  " unable ", " fail"};
const std::vector<std::string> TOPICS = {" route",  " path",   " way",        " solution",
                                         " answer", " reach",  " arriv",      " possible",
                                         " goal",   " target", " destination"};

// The length of the one of `endings` that `line` has, or 0.
std::size_t ending_length(const std::string& line, const std::vector<std::string>& endings) {
    for (const std::string& ending : endings) {
        const std::size_t length = ending.size();
        if (line.size() >= length && line.compare(line.size() - length, length, ending) == 0) {
            return length;
        }
    }
    return 0;
}

void blank_out(std::string& line, const std::string& text) {
    for (std::size_t at = line.find(text); at != std::string::npos; at = line.find(text, at)) {
        line.replace(at, text.size(), text.size(), ' ');
    }
}

// What is left of a line without its prompts.
std::string without_prompts(std::string line) {
    for (const Encoding* encoding : {&UTF8, &GBK}) {
        for (const std::string& prompt : encoding->prompts) blank_out(line, prompt);
    }
    blank_out(line, "20*20");
    for (const Encoding* encoding : {&UTF8, &GBK}) {
        while (const std::size_t length = ending_length(line, encoding->spaces)) {
            line.erase(line.size() - length);
        }
        const bool asks = line.find(encoding->input_word) != std::string::npos;
        if (asks && ending_length(line, encoding->endings) > 0) return "";
    }
    return line;
}

// The last line that is not a prompt. Empty if there is none.
std::string answer_line(std::istream& text) {
    std::string last;
    for (std::string line; read_line(text, line);) {
        line = without_prompts(line);
        if (!line.empty()) last = line;
    }
    return last;
}

// With its minus sign. Empty if there is none.
std::string last_number(const std::string& line) {
    const char digits[] = "0123456789";
    const std::size_t last = line.find_last_of(digits);
    if (last == std::string::npos) return "";
    std::size_t first = line.find_last_not_of(digits, last) + 1;
    if (first > 0 && line[first - 1] == '-') --first;
    return line.substr(first, last + 1 - first);
}

bool says_no_route(const std::string& line) {
    std::string words = " " + line + " ", letters;
    for (char& byte : words) {
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
        const bool is_ascii = static_cast<unsigned char>(byte) < 0x80;
        if (is_ascii && (byte < 'a' || byte > 'z')) byte = ' ';
        if (byte != ' ') letters += byte;
    }
    const auto has_any = [&words](const std::vector<std::string>& parts) {
        for (const std::string& part : parts) {
            if (words.find(part) != std::string::npos) return true;
        }
        return false;
    };
    const bool negates = has_any(NEGATIONS) || has_any(UTF8.negations) || has_any(GBK.negations);
    const bool has_topic = has_any(TOPICS) || has_any(UTF8.topics) || has_any(GBK.topics);
    return has_any(DENIALS) || (negates && (has_topic || letters == "no"));
}

std::string described(const std::string& time) {
    if (time.empty()) return "no route";
    return time.size() > 20 ? "a number of over 20 characters" : "the time " + time;
}

// Programs word their prompts and their sentence as they like, so only the number counts.
std::string fault(std::istream& /* input */, std::istream& answer, std::istream& output) {
    const std::string line = answer_line(output);
    if (line.empty()) return "the output has no answer";
    const std::string expected = last_number(answer_line(answer)), found = last_number(line);
    if (found.empty() && !says_no_route(line)) return "the last line states no answer";
    if (found == expected) return "";
    return "expected " + described(expected) + ", found " + described(found);
}
