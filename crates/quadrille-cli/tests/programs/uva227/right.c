#include <stdio.h>
#include <string.h>

char g[5][64];

int main(void) {
    int kase = 0;
    while (fgets(g[0], 64, stdin)) {
        if (g[0][0] == 'Z' && strcspn(g[0], "\r\n") == 1) break;
        for (int i = 1; i < 5; i++) fgets(g[i], 64, stdin);
        int x = 0, y = 0, ok = 1, c;
        for (int i = 0; i < 5; i++)
            for (int j = 0; j < 5; j++)
                if (g[i][j] <= ' ') {
                    g[i][j] = ' ';
                    x = i;
                    y = j;
                }
        while ((c = getchar()) != EOF && c != '0') {
            if (c <= ' ') continue;
            int nx = x, ny = y;
            if (c == 'A') nx--;
            else if (c == 'B') nx++;
            else if (c == 'L') ny--;
            else if (c == 'R') ny++;
            else ok = 0;
            if (nx < 0 || nx > 4 || ny < 0 || ny > 4) ok = 0;
            if (!ok) continue;
            g[x][y] = g[nx][ny];
            g[nx][ny] = ' ';
            x = nx;
            y = ny;
        }
        while (c != EOF && c != '\n') c = getchar();
        if (kase) printf("\n");
        printf("Puzzle #%d:\n", ++kase);
        if (!ok) {
            printf("This puzzle has no final configuration.\n");
            continue;
        }
        for (int i = 0; i < 5; i++)
            printf("%c %c %c %c %c\n", g[i][0], g[i][1], g[i][2], g[i][3], g[i][4]);
    }
    return 0;
}
