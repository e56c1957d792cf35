#include <cstdio>
#include <cstring>

struct Ride {
    int x, y, dir, col;
};

const int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int m, n, tail, d[25][25][4][5];
char g[25][26];
Ride q[25 * 25 * 20];

void add(int x, int y, int dir, int col, int t) {
    if (x < 0 || x >= m || y < 0 || y >= n || g[x][y] == '#' || d[x][y][dir][col] != -1) return;
    d[x][y][dir][col] = t;
    Ride s = {x, y, dir, col};
    q[tail++] = s;
}

int bfs() {
    memset(d, -1, sizeof d);
    tail = 0;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            if (g[i][j] == 'S') add(i, j, 0, 0, 0);
    for (int head = 0; head < tail; head++) {
        Ride s = q[head];
        int t = d[s.x][s.y][s.dir][s.col];
        if (g[s.x][s.y] == 'T' && s.col == 0) return t;
        add(s.x, s.y, (s.dir + 1) % 4, s.col, t + 1);
        add(s.x, s.y, (s.dir + 3) % 4, s.col, t + 1);
        add(s.x + dx[s.dir], s.y + dy[s.dir], s.dir, (s.col + 1) % 5, t + 1);
    }
    return -1;
}

int main() {
    for (int kase = 1; scanf("%d %d", &m, &n) == 2 && m; kase++) {
        for (int i = 0; i < m; i++)
            if (scanf("%25s", g[i]) != 1) return 1;
        int ans = bfs();
        if (kase > 1) printf("\n");
        printf("Case #%d\n", kase);
        if (ans < 0) printf("destination not reachable\n");
        else printf("minimum time = %d sec\n", ans);
    }
    return 0;
}
