/* Bug: the bottom and right edges are tested with > 5, so the gap can step out by one. */
#include <stdio.h>

char a[8][16];

int main(void) {
    int t = 0;
    while (fgets(a[0], 16, stdin) != NULL) {
        if (a[0][0] == 'Z' && a[0][1] < ' ') break;
        int i, j, r = 0, c = 0, error = 0, ch;
        for (i = 1; i < 5; i++) fgets(a[i], 16, stdin);
        for (i = 0; i < 5; i++)
            for (j = 0; j < 5; j++)
                if (a[i][j] == ' ') r = i, c = j;
        for (ch = getchar(); ch != '0' && ch != EOF; ch = getchar()) {
            if (ch <= ' ' || error) continue;
            int r0 = r, c0 = c;
            if (ch == 'A') r--;
            else if (ch == 'B') r++;
            else if (ch == 'L') c--;
            else if (ch == 'R') c++;
            else error = 1;
            if (r < 0 || r > 5 || c < 0 || c > 5) {
                error = 1;
            } else {
                a[r0][c0] = a[r][c];
                a[r][c] = ' ';
            }
        }
        getchar();
        t++;
        if (t != 1) printf("\n");
        printf("Puzzle #%d:\n", t);
        if (error) {
            printf("This puzzle has no final configuration.\n");
            continue;
        }
        for (i = 0; i < 5; i++) {
            for (j = 0; j < 5; j++) {
                if (j) putchar(' ');
                putchar(a[i][j]);
            }
            putchar('\n');
        }
    }
    return 0;
}
