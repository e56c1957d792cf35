/* Bug: the newline after the 0 is left unread and becomes the next puzzle's first row. */
#include <stdio.h>
#include <string.h>

char map[5][100];
int bx, by;

int slide(int dx, int dy) {
    int x = bx + dx, y = by + dy;
    if (x < 0 || x >= 5 || y < 0 || y >= 5) return 0;
    map[bx][by] = map[x][y];
    map[x][y] = ' ';
    bx = x;
    by = y;
    return 1;
}

int main(void) {
    int no = 0;
    while (fgets(map[0], 100, stdin) && strcmp(map[0], "Z\n") && strcmp(map[0], "Z")) {
        for (int i = 1; i < 5; i++)
            if (!fgets(map[i], 100, stdin)) return 0;
        for (int i = 0; i < 25; i++)
            if (map[i / 5][i % 5] == ' ') bx = i / 5, by = i % 5;
        int ok = 1;
        char op;
        while (scanf(" %c", &op) == 1 && op != '0') {
            if (op == 'A') ok &= slide(-1, 0);
            else if (op == 'B') ok &= slide(1, 0);
            else if (op == 'L') ok &= slide(0, -1);
            else if (op == 'R') ok &= slide(0, 1);
            else ok = 0;
        }
        if (no) putchar('\n');
        printf("Puzzle #%d:\n", ++no);
        if (ok) {
            for (int i = 0; i < 25; i++) printf("%c%c", map[i / 5][i % 5], i % 5 < 4 ? ' ' : '\n');
        } else {
            puts("This puzzle has no final configuration.");
        }
    }
    return 0;
}
