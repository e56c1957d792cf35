/* Bug: the ring queue has 200 slots and silently overwrites states that are still waiting. */
#include <stdio.h>

#define QLEN 200

struct colornode {
    int row, col, color, direction, num;
};

struct colornode s, f, open[QLEN];
int head, tail;
int delta[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
int used[20][20][5][4];
char a[20][21];

void addtoopen(struct colornode u) {
    used[u.row][u.col][u.color][u.direction] = 1;
    open[tail] = u;
    tail = (tail + 1) % QLEN;
}

struct colornode takeoutofopen(void) {
    struct colornode u = open[head];
    head = (head + 1) % QLEN;
    return u;
}

int search(void) {
    addtoopen(s);
    while (head != tail) {
        struct colornode u = takeoutofopen();
        if (u.row == f.row && u.col == f.col && u.color == f.color) return u.num;
        for (int i = 0; i < 3; i++) {
            struct colornode v = u;
            v.num++;
            if (i == 0) {
                v.row += delta[u.direction][0];
                v.col += delta[u.direction][1];
                v.color = (u.color + 1) % 5;
            } else {
                v.direction = (u.direction + (i == 1 ? 1 : 3)) % 4;
            }
            if (v.row < 0 || v.row >= 20 || v.col < 0 || v.col >= 20) continue;
            if (a[v.row][v.col] == '.' && !used[v.row][v.col][v.color][v.direction]) addtoopen(v);
        }
    }
    return -1;
}

int main(void) {
    printf("请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）\n");
    for (int i = 0; i < 20; i++) scanf("%20s", a[i]);
    printf("请输入起始结点信息（行、列、颜色、方向）\n");
    scanf("%d%d%d%d", &s.row, &s.col, &s.color, &s.direction);
    printf("请输入目标结点信息（行、列、颜色）\n");
    scanf("%d%d%d", &f.row, &f.col, &f.color);
    int num = search();
    if (num >= 0) printf("独轮车最少需要%d个单位时间到达目标结点。\n", num);
    else printf("独轮车无法到达目标结点。\n");
    return 0;
}
