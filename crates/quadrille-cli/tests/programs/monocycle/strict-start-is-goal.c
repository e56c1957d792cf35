/* Bug: the goal is tested only on new states, so a start that is the goal is missed. */
#include <stdio.h>

char g[20][21];
int qx[8005], qy[8005], qc[8005], qd[8005], qt[8005];
int mark[20][20][5][4];
int mx[4] = {0, 1, 0, -1}, my[4] = {-1, 0, 1, 0};

int main(void) {
    int ex, ey, ec, rear = 1;
    puts("请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）");
    for (int i = 0; i < 20; i++) scanf("%20s", g[i]);
    puts("请输入起始结点信息（行、列、颜色、方向）");
    scanf("%d %d %d %d", &qx[0], &qy[0], &qc[0], &qd[0]);
    puts("请输入目标结点信息（行、列、颜色）");
    scanf("%d %d %d", &ex, &ey, &ec);
    mark[qx[0]][qy[0]][qc[0]][qd[0]] = 1;
    for (int front = 0; front < rear; front++) {
        for (int turn = -1; turn <= 1; turn++) {
            int x = qx[front], y = qy[front], c = qc[front], d = (qd[front] + turn + 4) % 4;
            if (turn == 0) {
                x += mx[d];
                y += my[d];
                c = (c + 1) % 5;
            }
            if (x < 0 || y < 0 || x >= 20 || y >= 20 || g[x][y] != '.' || mark[x][y][c][d]) continue;
            if (x == ex && y == ey && c == ec) {
                printf("独轮车最少需要%d个单位时间到达目标结点。\n", qt[front] + 1);
                return 0;
            }
            mark[x][y][c][d] = 1;
            qx[rear] = x;
            qy[rear] = y;
            qc[rear] = c;
            qd[rear] = d;
            qt[rear++] = qt[front] + 1;
        }
    }
    puts("独轮车无法到达目标结点。");
    return 0;
}
