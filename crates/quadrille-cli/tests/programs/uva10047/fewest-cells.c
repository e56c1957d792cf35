/* Bug: a plain queue with turn and roll as one step finds the fewest cells, not the least time. */
#include <stdio.h>
#include <string.h>

typedef struct {
    int x, y, d, c, t;
} State;

State q[13000];
char map[26][27], vis[26][26][4][5];
int m, n, dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};

int bfs(void) {
    int front = 0, rear = 1;
    memset(vis, 0, sizeof(vis));
    vis[q[0].x][q[0].y][0][0] = 1;
    while (front < rear) {
        State u = q[front++];
        if (map[u.x][u.y] == 'T' && u.c == 0) return u.t;
        for (int i = 0; i < 4; i++) {
            State v = {u.x + dx[i], u.y + dy[i], i, (u.c + 1) % 5, u.t + 1};
            if (v.x < 0 || v.x >= m || v.y < 0 || v.y >= n) continue;
            if (map[v.x][v.y] == '#' || vis[v.x][v.y][i][v.c]) continue;
            if (i != u.d) v.t += (i + u.d) % 2 ? 1 : 2;
            vis[v.x][v.y][i][v.c] = 1;
            q[rear++] = v;
        }
    }
    return -1;
}

int main(void) {
    int cas = 0;
    while (scanf("%d %d", &m, &n) == 2 && m != 0) {
        for (int i = 0; i < m; i++) {
            scanf("%26s", map[i]);
            for (int j = 0; j < n; j++)
                if (map[i][j] == 'S') q[0] = (State){i, j, 0, 0, 0};
        }
        int t = bfs();
        if (cas++) printf("\n");
        printf("Case #%d\n", cas);
        if (t >= 0) printf("minimum time = %d sec\n", t);
        else printf("destination not reachable\n");
    }
    return 0;
}
