// Bug: cells count from 1 but the bounds test is < 20, so the last row and column are cut off.
#include <cstdio>
#include <map>
#include <queue>
#include <vector>
using namespace std;

char g[21][22];
map<char, int> code = {{'R', 0}, {'Y', 1}, {'B', 2}, {'W', 3}, {'G', 4}};
map<char, int> facing = {{'N', 0}, {'E', 1}, {'S', 2}, {'W', 3}};
int wx[4] = {-1, 0, 1, 0}, wy[4] = {0, 1, 0, -1};

bool can(int x, int y) {
    return x > 0 && x < 20 && y > 0 && y < 20 && g[x][y] == '.';
}

int main() {
    int x, y, ex, ey;
    char c, d, ec;
    scanf("%d %d %c %c %d %d %c", &x, &y, &c, &d, &ex, &ey, &ec);
    for (int i = 1; i <= 20; i++) scanf("%20s", g[i] + 1);
    map<vector<int>, int> dist;
    queue<vector<int>> q;
    q.push({x, y, code[c], facing[d]});
    dist[q.front()] = 0;
    while (!q.empty()) {
        vector<int> u = q.front();
        q.pop();
        int t = dist[u];
        if (u[0] == ex && u[1] == ey && u[2] == code[ec]) {
            printf("%d\n", t);
            return 0;
        }
        vector<vector<int>> to = {{u[0], u[1], u[2], (u[3] + 1) % 4}, {u[0], u[1], u[2], (u[3] + 3) % 4}};
        int nx = u[0] + wx[u[3]], ny = u[1] + wy[u[3]];
        if (can(nx, ny)) to.push_back({nx, ny, (u[2] + 1) % 5, u[3]});
        for (const auto &v : to)
            if (dist.emplace(v, t + 1).second) q.push(v);
    }
    puts("-1");
    return 0;
}
