// The maze is looked up by column and row.
#include <stdio.h>
#include <string.h>

struct node {
    int row, col, color, dir;
} queue[8000];

char maze[20][21];
int dist[20][20][5][4], head, tail;
int dr[4] = {0, 1, 0, -1}, dc[4] = {-1, 0, 1, 0};

void push(int row, int col, int color, int dir, int d) {
    if (row < 0 || row >= 20 || col < 0 || col >= 20) return;
    if (maze[col][row] != '.' || dist[row][col][color][dir] >= 0) return;
    dist[row][col][color][dir] = d;
    queue[tail++] = (struct node){row, col, color, dir};
}

int main(void) {
    struct node s, t;
    printf("请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）\n");
    for (int i = 0; i < 20; i++) scanf("%20s", maze[i]);
    printf("请输入起始结点信息（行、列、颜色、方向）\n");
    scanf("%d%d%d%d", &s.row, &s.col, &s.color, &s.dir);
    printf("请输入目标结点信息（行、列、颜色）\n");
    scanf("%d%d%d", &t.row, &t.col, &t.color);
    memset(dist, -1, sizeof dist);
    dist[s.row][s.col][s.color][s.dir] = 0;
    queue[tail++] = s;
    while (head < tail) {
        struct node u = queue[head++];
        int d = dist[u.row][u.col][u.color][u.dir];
        if (u.row == t.row && u.col == t.col && u.color == t.color) {
            printf("独轮车最少需要%d个单位时间到达目标结点。\n", d);
            return 0;
        }
        push(u.row + dr[u.dir], u.col + dc[u.dir], (u.color + 1) % 5, u.dir, d + 1);
        push(u.row, u.col, u.color, (u.dir + 1) % 4, d + 1);
        push(u.row, u.col, u.color, (u.dir + 3) % 4, d + 1);
    }
    printf("独轮车无法到达目标结点。\n");
    return 0;
}
