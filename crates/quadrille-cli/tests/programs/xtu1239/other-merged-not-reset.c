/* Bug: the marks on merged cells are not cleared between cases. */
#include <stdio.h>

int a[6][6], merged[6][6];

void slide(int x, int y, int dx, int dy) {
    int v = a[x][y];
    if (v == 0) return;
    a[x][y] = 0;
    while (a[x + dx][y + dy] == 0) x += dx, y += dy;
    if (a[x + dx][y + dy] == v && !merged[x + dx][y + dy]) {
        a[x + dx][y + dy] += v;
        merged[x + dx][y + dy] = 1;
    } else {
        a[x][y] = v;
    }
}

int main(void) {
    int k, i, j;
    char d[8];
    for (i = 0; i < 6; i++) a[0][i] = a[5][i] = a[i][0] = a[i][5] = -1;
    scanf("%d", &k);
    while (k--) {
        for (i = 1; i <= 4; i++)
            for (j = 1; j <= 4; j++) scanf("%d", &a[i][j]);
        scanf("%7s", d);
        for (i = 1; i <= 4; i++)
            for (j = 1; j <= 4; j++) {
                if (d[0] == 'L') slide(i, j, 0, -1);
                else if (d[0] == 'R') slide(i, 5 - j, 0, 1);
                else if (d[0] == 'U') slide(j, i, -1, 0);
                else slide(5 - j, i, 1, 0);
            }
        for (i = 1; i <= 4; i++) printf("%d %d %d %d\n", a[i][1], a[i][2], a[i][3], a[i][4]);
        printf("\n");
    }
    return 0;
}
