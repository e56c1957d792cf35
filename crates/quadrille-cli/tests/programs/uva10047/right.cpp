#include <bits/stdc++.h>
using namespace std;

const int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int m, n, d[25][25][4][5];
string g[25];

int bfs(int sx, int sy) {
    memset(d, -1, sizeof d);
    queue<array<int, 4>> q;
    auto add = [&](int x, int y, int dir, int col, int t) {
        if (x < 0 || x >= m || y < 0 || y >= n || g[x][y] == '#' || d[x][y][dir][col] != -1) return;
        d[x][y][dir][col] = t;
        q.push({x, y, dir, col});
    };
    add(sx, sy, 0, 0, 0);
    while (!q.empty()) {
        auto [x, y, dir, col] = q.front();
        q.pop();
        int t = d[x][y][dir][col];
        if (g[x][y] == 'T' && col == 0) return t;
        add(x, y, (dir + 1) % 4, col, t + 1);
        add(x, y, (dir + 3) % 4, col, t + 1);
        add(x + dx[dir], y + dy[dir], dir, (col + 1) % 5, t + 1);
    }
    return -1;
}

int main() {
    for (int kase = 1; cin >> m >> n && m; kase++) {
        int sx = 0, sy = 0;
        for (int i = 0; i < m; i++) {
            cin >> g[i];
            if (g[i].find('S') != string::npos) sx = i, sy = g[i].find('S');
        }
        int ans = bfs(sx, sy);
        if (kase > 1) cout << "\n";
        cout << "Case #" << kase << "\n";
        if (ans < 0) cout << "destination not reachable\n";
        else cout << "minimum time = " << ans << " sec\n";
    }
}
