// Bug: the board is rotated the wrong way, which swaps up and down.
#include <array>
#include <iostream>
using namespace std;

using Board = array<array<int, 4>, 4>;

Board clockwise(const Board &b) {
    Board r{};
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) r[j][3 - i] = b[i][j];
    return r;
}

Board moveLeft(const Board &b) {
    Board r{};
    for (int i = 0; i < 4; i++) {
        int n = 0, last = 0;
        for (int v : b[i]) {
            if (v == 0) continue;
            if (v == last) {
                r[i][n - 1] = 2 * v;
                last = 0;
            } else {
                r[i][n++] = last = v;
            }
        }
    }
    return r;
}

int main() {
    Board b{};
    int dir;
    for (auto &row : b)
        for (int &v : row) cin >> v;
    cin >> dir;
    for (int i = 0; i < 4; i++) {
        if (i == dir) b = moveLeft(b);
        b = clockwise(b);
    }
    for (const auto &row : b) cout << row[0] << ' ' << row[1] << ' ' << row[2] << ' ' << row[3] << '\n';
}
