// Bug: the best time is kept per cell and colour, without the heading.
#include <cstring>
#include <iostream>
#include <set>
#include <string>
#include <tuple>
using namespace std;

string a[20];
int best[20][20][5];
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main() {
    const string colors = "RYBWG", heads = "ESWN";
    int r0, c0, r1, c1;
    char k0, h0, k1;
    cin >> r0 >> c0 >> k0 >> h0 >> r1 >> c1 >> k1;
    for (string &row : a) cin >> row;
    memset(best, 0x3f, sizeof best);
    set<tuple<int, int, int, int, int>> todo;
    todo.emplace(0, r0 - 1, c0 - 1, colors.find(k0), heads.find(h0));
    best[r0 - 1][c0 - 1][colors.find(k0)] = 0;
    int answer = -1;
    while (!todo.empty()) {
        auto [t, r, c, k, h] = *todo.begin();
        todo.erase(todo.begin());
        if (t > best[r][c][k]) continue;
        if (r == r1 - 1 && c == c1 - 1 && colors[k] == k1) {
            answer = t;
            break;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d], nk = (k + 1) % 5;
            if (nr < 0 || nr >= 20 || nc < 0 || nc >= 20 || a[nr][nc] != '.') continue;
            int nt = t + (d == h ? 1 : d == (h ^ 2) ? 3 : 2);
            if (nt < best[nr][nc][nk]) {
                best[nr][nc][nk] = nt;
                todo.emplace(nt, nr, nc, nk, d);
            }
        }
    }
    cout << answer << "\n";
}
