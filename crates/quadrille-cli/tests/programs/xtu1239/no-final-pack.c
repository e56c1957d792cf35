/* Bug: the line is not packed again after merging, so holes stay. */
#include <stdio.h>

int m[4][4];

void rotate(void) {
    int t[4][4];
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) t[3 - j][i] = m[i][j];
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) m[i][j] = t[i][j];
}

void left(int *row) {
    int n = 0;
    for (int j = 0; j < 4; j++)
        if (row[j]) row[n++] = row[j];
    while (n < 4) row[n++] = 0;
    for (int j = 0; j < 3; j++) {
        if (row[j] == row[j + 1]) {
            row[j] *= 2;
            row[j + 1] = 0;
        }
    }
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (; cases > 0; cases--) {
        char word[16];
        for (int i = 0; i < 4; i++) scanf("%d%d%d%d", &m[i][0], &m[i][1], &m[i][2], &m[i][3]);
        scanf("%15s", word);
        int turns = word[0] == 'L' ? 0 : word[0] == 'U' ? 1 : word[0] == 'R' ? 2 : 3;
        for (int i = 0; i < turns; i++) rotate();
        for (int i = 0; i < 4; i++) left(m[i]);
        for (int i = turns; i < 4; i++) rotate();
        for (int i = 0; i < 4; i++) printf("%d %d %d %d\n", m[i][0], m[i][1], m[i][2], m[i][3]);
        puts("");
    }
    return 0;
}
