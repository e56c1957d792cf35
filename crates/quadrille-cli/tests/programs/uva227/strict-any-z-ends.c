/* Bug: any Z among the tiles is taken for the end of the input. */
#include <stdio.h>

int main(void) {
    int g[5][5], n = 0;
    for (;;) {
        int x = 0, y = 0, good = 1, c;
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                c = getchar();
                if (c == 'Z' || c == EOF) return 0;
                if (c == ' ') x = i, y = j;
                g[i][j] = c;
            }
            getchar();
        }
        while ((c = getchar()) != '0' && c != EOF) {
            if (c == 'A' && x != 0) {
                g[x][y] = g[x - 1][y];
                x--;
            } else if (c == 'B' && x != 4) {
                g[x][y] = g[x + 1][y];
                x++;
            } else if (c == 'L' && y != 0) {
                g[x][y] = g[x][y - 1];
                y--;
            } else if (c == 'R' && y != 4) {
                g[x][y] = g[x][y + 1];
                y++;
            } else if (c > ' ') {
                good = 0;
            }
        }
        getchar();
        g[x][y] = ' ';
        if (n++) printf("\n");
        printf("Puzzle #%d:\n", n);
        if (!good) printf("This puzzle has no final configuration.\n");
        for (int i = 0; good && i < 5; i++)
            printf("%c %c %c %c %c\n", g[i][0], g[i][1], g[i][2], g[i][3], g[i][4]);
    }
}
