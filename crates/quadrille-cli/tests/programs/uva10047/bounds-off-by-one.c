/* Bug: the bounds test uses <= m and <= n, so there is a road below and right of the grid. */
#include <stdio.h>
#include <string.h>

char g[32][32];
int dis[32][32][4][5], que[20000][4], tail, m, n;
const int dir[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

int inside(int x, int y) {
    return x >= 0 && x <= m && y >= 0 && y <= n;
}

void push(int x, int y, int d, int c, int t) {
    if (!inside(x, y) || g[x][y] == '#' || dis[x][y][d][c]) return;
    dis[x][y][d][c] = t;
    que[tail][0] = x;
    que[tail][1] = y;
    que[tail][2] = d;
    que[tail++][3] = c;
}

int main(void) {
    for (int k = 1; scanf("%d%d", &m, &n) == 2 && (m || n); k++) {
        memset(g, 0, sizeof g);
        memset(dis, 0, sizeof dis);
        tail = 0;
        for (int i = 0; i < m; i++) {
            scanf("%31s", g[i]);
            const char *s = strchr(g[i], 'S');
            if (s) push(i, s - g[i], 0, 0, 1);
        }
        int best = 0;
        for (int h = 0; h < tail && !best; h++) {
            int x = que[h][0], y = que[h][1], d = que[h][2], c = que[h][3];
            int t = dis[x][y][d][c];
            if (g[x][y] == 'T' && c == 0) best = t;
            push(x + dir[d][0], y + dir[d][1], d, (c + 1) % 5, t + 1);
            push(x, y, (d + 1) % 4, c, t + 1);
            push(x, y, (d + 3) % 4, c, t + 1);
        }
        printf("%sCase #%d\n", k == 1 ? "" : "\n", k);
        if (best) printf("minimum time = %d sec\n", best - 1);
        else puts("destination not reachable");
    }
    return 0;
}
