#include <algorithm>
#include <iostream>
using namespace std;

const int FIRST[] = {0, 0, 3, 12}, NEXT_LINE[] = {4, 1, 4, 1}, NEXT_CELL[] = {1, 4, -1, -4};

int main() {
    long long board[16];
    int d;
    for (int i = 0; i < 16; i++) cin >> board[i];
    cin >> d;
    for (int i = 0; i < 4; i++) {
        int base = FIRST[d] + i * NEXT_LINE[d];
        long long v[4];
        auto pack = [&] { fill(remove(v, v + 4, 0), v + 4, 0); };
        for (int j = 0; j < 4; j++) v[j] = board[base + j * NEXT_CELL[d]];
        pack();
        for (int j = 1; j < 4; j++) {
            if (v[j] == v[j - 1]) {
                v[j - 1] *= 2;
                v[j] = 0;
            }
        }
        pack();
        for (int j = 0; j < 4; j++) board[base + j * NEXT_CELL[d]] = v[j];
    }
    for (int i = 0; i < 16; i++) cout << board[i] << (i % 4 == 3 ? "\n" : " ");
}
