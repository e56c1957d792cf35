/* Bug: nothing is printed when there is no route. */
#include <stdio.h>

char maze[22][23];
int steps[22 * 22 * 20], q[8000], n;

void visit(int r, int c, int color, int dir, int t) {
    int id = ((r * 22 + c) * 5 + color) * 4 + dir;
    if (maze[r][c] == '.' && steps[id] == 0) {
        steps[id] = t;
        q[n++] = id;
    }
}

int main(void) {
    int r, c, color, dir, tr, tc, tcolor;
    printf("请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）\n");
    for (int i = 1; i <= 20; i++) scanf("%20s", maze[i] + 1);
    printf("请输入起始结点信息（行、列、颜色、方向）\n");
    scanf("%d%d%d%d", &r, &c, &color, &dir);
    printf("请输入目标结点信息（行、列、颜色）\n");
    scanf("%d%d%d", &tr, &tc, &tcolor);
    visit(r + 1, c + 1, color, dir, 1);
    for (int i = 0; i < n; i++) {
        int t = steps[q[i]];
        dir = q[i] % 4;
        color = q[i] / 4 % 5;
        c = q[i] / 20 % 22;
        r = q[i] / 440;
        if (r == tr + 1 && c == tc + 1 && color == tcolor) {
            printf("独轮车最少需要%d个单位时间到达目标结点。\n", t - 1);
            break;
        }
        visit(r + (dir == 1) - (dir == 3), c + (dir == 2) - (dir == 0), (color + 1) % 5, dir, t + 1);
        visit(r, c, color, (dir + 1) % 4, t + 1);
        visit(r, c, color, (dir + 3) % 4, t + 1);
    }
    return 0;
}
