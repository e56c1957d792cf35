#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int x, y, color, dir;
};

const string COLORS = "RYBWG", DIRS = "ESWN";
const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
char maze[22][22];
int step[22][22][5][4];

int &at(const Node &u) {
    return step[u.x][u.y][u.color][u.dir];
}

Node moveTo(Node u, int action) {
    if (action == 0) return {u.x + dx[u.dir], u.y + dy[u.dir], (u.color + 1) % 5, u.dir};
    u.dir = (u.dir + action) % 4;
    return u;
}

int main() {
    int sx, sy, tx, ty;
    char sc, sd, tc;
    cin >> sx >> sy >> sc >> sd >> tx >> ty >> tc;
    for (int i = 1; i <= 20; i++)
        for (int j = 1; j <= 20; j++) cin >> maze[i][j];
    queue<Node> q;
    q.push({sx, sy, (int)COLORS.find(sc), (int)DIRS.find(sd)});
    at(q.front()) = 1;
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        if (u.x == tx && u.y == ty && COLORS[u.color] == tc) {
            cout << at(u) - 1 << endl;
            return 0;
        }
        for (int action : {0, 1, 3}) {
            Node v = moveTo(u, action);
            if (maze[v.x][v.y] == '.' && at(v) == 0) {
                at(v) = at(u) + 1;
                q.push(v);
            }
        }
    }
    cout << -1 << endl;
    return 0;
}
