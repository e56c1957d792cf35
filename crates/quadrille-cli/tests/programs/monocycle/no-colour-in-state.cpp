// Bug: the visited table has cell and heading but no colour.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int x, y, color, dir, time;
};

string maze[20];
bool vis[20][20][4];
const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};

int main() {
    State s{}, e{};
    cout << "请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）" << endl;
    for (auto &row : maze) cin >> row;
    cout << "请输入起始结点信息（行、列、颜色、方向）" << endl;
    cin >> s.x >> s.y >> s.color >> s.dir;
    cout << "请输入目标结点信息（行、列、颜色）" << endl;
    cin >> e.x >> e.y >> e.color;
    queue<State> q;
    q.push(s);
    vis[s.x][s.y][s.dir] = true;
    for (; !q.empty(); q.pop()) {
        State u = q.front();
        if (u.x == e.x && u.y == e.y && u.color == e.color) {
            cout << "独轮车最少需要" << u.time << "个单位时间到达目标结点。" << endl;
            return 0;
        }
        State next[] = {{u.x + dx[u.dir], u.y + dy[u.dir], (u.color + 1) % 5, u.dir, u.time + 1},
                        {u.x, u.y, u.color, (u.dir + 1) % 4, u.time + 1},
                        {u.x, u.y, u.color, (u.dir + 3) % 4, u.time + 1}};
        for (const State &v : next) {
            if (v.x < 0 || v.x > 19 || v.y < 0 || v.y > 19) continue;
            if (maze[v.x][v.y] == 'X' || vis[v.x][v.y][v.dir]) continue;
            vis[v.x][v.y][v.dir] = true;
            q.push(v);
        }
    }
    cout << "独轮车无法到达目标结点。" << endl;
}
