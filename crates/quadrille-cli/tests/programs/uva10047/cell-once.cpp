// Bug: each cell is visited once, whatever the colour and heading.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Entry {
    int x, y, dir, color, cost;
    bool operator<(const Entry &o) const { return cost > o.cost; }
};

char mp[30][30];
bool vis[30][30];
int M, N;
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1}, turn[4] = {0, 1, 2, 1};

int main() {
    int T = 0;
    while (scanf("%d%d", &M, &N) == 2 && M + N) {
        priority_queue<Entry> q;
        memset(vis, 0, sizeof vis);
        for (int i = 0; i < M; i++) {
            scanf("%29s", mp[i]);
            for (int j = 0; j < N; j++)
                if (mp[i][j] == 'S') q.push({i, j, 0, 0, 0});
        }
        int ans = -1;
        while (!q.empty()) {
            Entry u = q.top();
            q.pop();
            if (vis[u.x][u.y]) continue;
            vis[u.x][u.y] = true;
            if (mp[u.x][u.y] == 'T' && u.color == 0) {
                ans = u.cost;
                break;
            }
            for (int k = 0; k < 4; k++) {
                int x = u.x + dx[k], y = u.y + dy[k];
                if (x >= 0 && x < M && y >= 0 && y < N && mp[x][y] != '#')
                    q.push({x, y, k, (u.color + 1) % 5, u.cost + 1 + turn[(k - u.dir + 4) % 4]});
            }
        }
        if (T) puts("");
        printf("Case #%d\n", ++T);
        if (ans == -1) puts("destination not reachable");
        else printf("minimum time = %d sec\n", ans);
    }
    return 0;
}
