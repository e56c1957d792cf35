/* Bug: the time is kept in a signed char, so it overflows past 127. */
#include <stdio.h>

struct state {
    signed char x, y, color, dir, time;
} list[8001];

char maze[20][21], used[20][20][5][4];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};

int index_of(const char *names, char ch) {
    int i = 0;
    while (names[i] && names[i] != ch) i++;
    return i;
}

int main(void) {
    int x, y, tx, ty, len = 0;
    char c, d, tc;
    scanf("%d %d %c %c", &x, &y, &c, &d);
    scanf("%d %d %c", &tx, &ty, &tc);
    for (int i = 0; i < 20; i++) scanf("%20s", maze[i]);
    list[len++] = (struct state){x - 1, y - 1, index_of("RYBWG", c), index_of("ESWN", d), 0};
    for (int i = 0; i < len; i++) {
        struct state u = list[i], v[3] = {u, u, u};
        if (u.x == tx - 1 && u.y == ty - 1 && u.color == index_of("RYBWG", tc)) {
            printf("%d\n", u.time);
            return 0;
        }
        v[0].dir = (u.dir + 1) % 4;
        v[1].dir = (u.dir + 3) % 4;
        v[2].x += dx[u.dir];
        v[2].y += dy[u.dir];
        v[2].color = (u.color + 1) % 5;
        for (int k = 0; k < 3; k++) {
            struct state w = v[k];
            if (w.x < 0 || w.x > 19 || w.y < 0 || w.y > 19 || maze[w.x][w.y] != '.') continue;
            if (used[w.x][w.y][w.color][w.dir]) continue;
            used[w.x][w.y][w.color][w.dir] = 1;
            w.time++;
            list[len++] = w;
        }
    }
    printf("-1\n");
    return 0;
}
