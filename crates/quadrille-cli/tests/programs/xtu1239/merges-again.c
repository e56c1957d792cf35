/* Bug: a tile that has just merged can merge again in the same move. */
#include <stdio.h>
#include <string.h>

int g[16];

void push_line(int first, int step) {
    int stack[4] = {0}, top = 0;
    for (int k = 0; k < 4; k++) {
        int v = g[first + k * step];
        if (v == 0) continue;
        if (top > 0 && stack[top - 1] == v) stack[top - 1] *= 2;
        else stack[top++] = v;
    }
    for (int k = 0; k < 4; k++) g[first + k * step] = stack[k];
}

int main(void) {
    int K;
    char op[8];
    scanf("%d", &K);
    while (K--) {
        for (int i = 0; i < 16; i++) scanf("%d", g + i);
        scanf("%7s", op);
        for (int i = 0; i < 4; i++) {
            if (strcmp(op, "LEFT") == 0) push_line(4 * i, 1);
            if (strcmp(op, "RIGHT") == 0) push_line(4 * i + 3, -1);
            if (strcmp(op, "UP") == 0) push_line(i, 4);
            if (strcmp(op, "DOWN") == 0) push_line(12 + i, -4);
        }
        for (int i = 0; i < 16; i++) printf("%d%c", g[i], i % 4 == 3 ? '\n' : ' ');
        putchar('\n');
    }
    return 0;
}
