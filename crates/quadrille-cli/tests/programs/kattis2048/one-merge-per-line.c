/* Bug: the merge loop stops after the first pair, so 2 2 2 2 gives 4 2 2 0. */
#include <stdio.h>

int grid[4][4];

void shift(int *p[4]) {
    for (int pass = 0; pass < 3; pass++)
        for (int i = 0; i < 3; i++)
            if (*p[i] == 0) {
                *p[i] = *p[i + 1];
                *p[i + 1] = 0;
            }
}

int main(void) {
    int dir;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) scanf("%d", &grid[r][c]);
    scanf("%d", &dir);
    for (int line = 0; line < 4; line++) {
        int *p[4];
        for (int i = 0; i < 4; i++) {
            int k = dir < 2 ? i : 3 - i;
            p[i] = dir % 2 ? &grid[k][line] : &grid[line][k];
        }
        shift(p);
        for (int i = 0; i < 3; i++) {
            if (*p[i] != 0 && *p[i] == *p[i + 1]) {
                *p[i] *= 2;
                *p[i + 1] = 0;
                break;
            }
        }
        shift(p);
    }
    for (int r = 0; r < 4; r++) printf("%d %d %d %d\n", grid[r][0], grid[r][1], grid[r][2], grid[r][3]);
    return 0;
}
