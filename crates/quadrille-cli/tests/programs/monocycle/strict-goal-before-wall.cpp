// Bug: the goal is tested before the wall, so a goal on a wall is reached.
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

char m[20][20];
bool done[20][20][5][4];
int go[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

int bfs(int r0, int c0, int k0, int d0, int r1, int c1, int k1) {
    queue<tuple<int, int, int, int, int>> q;
    q.emplace(r0, c0, k0, d0, 0);
    while (!q.empty()) {
        auto [r, c, k, d, t] = q.front();
        q.pop();
        if (r == r1 && c == c1 && k == k1) return t;
        if (r < 0 || r >= 20 || c < 0 || c >= 20 || m[r][c] == 'X' || done[r][c][k][d]) continue;
        done[r][c][k][d] = true;
        q.emplace(r + go[d][0], c + go[d][1], (k + 1) % 5, d, t + 1);
        q.emplace(r, c, k, (d + 1) % 4, t + 1);
        q.emplace(r, c, k, (d + 3) % 4, t + 1);
    }
    return -1;
}

int main() {
    int r0, c0, k0, d0, r1, c1, k1;
    cout << "请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）\n";
    for (int i = 0; i < 20; i++)
        for (int j = 0; j < 20; j++) cin >> m[i][j];
    cout << "请输入起始结点信息（行、列、颜色、方向）\n";
    cin >> r0 >> c0 >> k0 >> d0;
    cout << "请输入目标结点信息（行、列、颜色）\n";
    cin >> r1 >> c1 >> k1;
    int t = bfs(r0, c0, k0, d0, r1, c1, k1);
    if (t == -1) cout << "独轮车无法到达目标结点。\n";
    else cout << "独轮车最少需要" << t << "个单位时间到达目标结点。\n";
    return 0;
}
