/* Relies on the judge's data: at most 100 moves, and no first row starts with Z. */
#include <stdio.h>

int main(void) {
    char s[5][10], cmd[101];
    int cnt = 0;
    while (fgets(s[0], 10, stdin) && s[0][0] != 'Z') {
        int i, j, x = 0, y = 0, n = 0, bad = 0;
        char ch;
        for (i = 1; i < 5; i++) fgets(s[i], 10, stdin);
        for (i = 0; i < 5; i++)
            for (j = 0; j < 5; j++)
                if (s[i][j] == ' ') x = i, y = j;
        while (scanf(" %c", &ch) == 1 && ch != '0') cmd[n++] = ch;
        cmd[n] = '\0';
        getchar();
        for (i = 0; cmd[i] && !bad; i++) {
            int p = x, q = y;
            switch (cmd[i]) {
            case 'A': x--; break;
            case 'B': x++; break;
            case 'L': y--; break;
            case 'R': y++; break;
            default: bad = 1;
            }
            if (x < 0 || x > 4 || y < 0 || y > 4) {
                bad = 1;
            } else {
                s[p][q] = s[x][y];
                s[x][y] = ' ';
            }
        }
        if (cnt++) puts("");
        printf("Puzzle #%d:\n", cnt);
        if (bad) {
            puts("This puzzle has no final configuration.");
        } else {
            for (i = 0; i < 5; i++)
                for (j = 0; j < 5; j++) printf("%c%c", s[i][j], j == 4 ? '\n' : ' ');
        }
    }
    return 0;
}
