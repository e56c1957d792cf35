/* The move is written out once for each direction, as many beginners do. */
#include <stdio.h>

int a[4][4], merged[4][4];

void left(void) {
    for (int r = 0; r < 4; r++)
        for (int c = 1; c < 4; c++) {
            int k = c;
            while (k > 0 && a[r][k - 1] == 0) a[r][k - 1] = a[r][k], a[r][k] = 0, k--;
            if (k > 0 && a[r][k - 1] == a[r][k] && !merged[r][k - 1])
                a[r][k - 1] *= 2, a[r][k] = 0, merged[r][k - 1] = 1;
        }
}

void up(void) {
    for (int c = 0; c < 4; c++)
        for (int r = 1; r < 4; r++) {
            int k = r;
            while (k > 0 && a[k - 1][c] == 0) a[k - 1][c] = a[k][c], a[k][c] = 0, k--;
            if (k > 0 && a[k - 1][c] == a[k][c] && !merged[k - 1][c])
                a[k - 1][c] *= 2, a[k][c] = 0, merged[k - 1][c] = 1;
        }
}

void right(void) {
    for (int r = 0; r < 4; r++)
        for (int c = 2; c >= 0; c--) {
            int k = c;
            while (k < 3 && a[r][k + 1] == 0) a[r][k + 1] = a[r][k], a[r][k] = 0, k++;
            if (k < 3 && a[r][k + 1] == a[r][k] && !merged[r][k + 1])
                a[r][k + 1] *= 2, a[r][k] = 0, merged[r][k + 1] = 1;
        }
}

void down(void) {
    for (int c = 0; c < 4; c++)
        for (int r = 2; r >= 0; r--) {
            int k = r;
            while (k < 3 && a[k + 1][c] == 0) a[k + 1][c] = a[k][c], a[k][c] = 0, k++;
            if (k < 3 && a[k + 1][c] == a[k][c] && !merged[k + 1][c])
                a[k + 1][c] *= 2, a[k][c] = 0, merged[k + 1][c] = 1;
        }
}

int main(void) {
    int way;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            if (scanf("%d", &a[r][c]) != 1) return 1;
    if (scanf("%d", &way) != 1) return 1;
    if (way == 0) left();
    if (way == 1) up();
    if (way == 2) right();
    if (way == 3) down();
    for (int r = 0; r < 4; r++) printf("%d %d %d %d\n", a[r][0], a[r][1], a[r][2], a[r][3]);
    return 0;
}
