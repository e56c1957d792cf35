// Bug: the answer is printed inside the search, so nothing is printed when there is no route.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Wheel {
    int r, c, face, color, sec;
};

void search(const vector<string> &a, int rows, int cols) {
    static const int dr[] = {-1, 0, 1, 0}, dc[] = {0, -1, 0, 1};
    vector<bool> seen(rows * cols * 20);
    queue<Wheel> q;
    for (int i = 0; i < rows * cols; i++)
        if (a[i / cols][i % cols] == 'S') q.push({i / cols, i % cols, 0, 0, 0});
    while (!q.empty()) {
        Wheel w = q.front();
        q.pop();
        if (w.r < 0 || w.r == rows || w.c < 0 || w.c == cols || a[w.r][w.c] == '#') continue;
        int key = (w.r * cols + w.c) * 20 + w.face * 5 + w.color;
        if (seen[key]) continue;
        seen[key] = true;
        if (a[w.r][w.c] == 'T' && w.color == 0) {
            cout << "minimum time = " << w.sec << " sec" << endl;
            return;
        }
        q.push({w.r + dr[w.face], w.c + dc[w.face], w.face, (w.color + 1) % 5, w.sec + 1});
        for (int turn : {1, 3}) q.push({w.r, w.c, (w.face + turn) % 4, w.color, w.sec + 1});
    }
}

int main() {
    int rows, cols, id = 0;
    while (cin >> rows >> cols && rows > 0) {
        vector<string> a(rows);
        for (string &line : a) cin >> line;
        if (id) cout << endl;
        cout << "Case #" << ++id << endl;
        search(a, rows, cols);
    }
}
