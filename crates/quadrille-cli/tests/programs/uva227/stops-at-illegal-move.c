/* Bug: reading stops at the first illegal move, so the other moves are taken for the next puzzle. */
#include <stdio.h>
#include <string.h>

char p[5][256], rest[256];

int run(int x, int y) {
    char c;
    while (scanf(" %c", &c) == 1 && c != '0') {
        int a = x, b = y;
        switch (c) {
        case 'A': a--; break;
        case 'B': a++; break;
        case 'L': b--; break;
        case 'R': b++; break;
        default: return 0;
        }
        if (a < 0 || a > 4 || b < 0 || b > 4) return 0;
        p[x][y] = p[a][b];
        p[a][b] = ' ';
        x = a;
        y = b;
    }
    fgets(rest, sizeof rest, stdin);
    return 1;
}

int main(void) {
    for (int k = 1;; k++) {
        int x = 0, y = 0;
        for (int i = 0; i < 5; i++) {
            if (!fgets(p[i], sizeof p[i], stdin)) return 0;
            p[i][strcspn(p[i], "\r\n")] = '\0';
            if (i == 0 && strcmp(p[0], "Z") == 0) return 0;
            for (int j = 0; j < 5; j++)
                if (p[i][j] == ' ') x = i, y = j;
        }
        if (k > 1) printf("\n");
        printf("Puzzle #%d:\n", k);
        if (run(x, y)) {
            for (int i = 0; i < 5; i++)
                printf("%c %c %c %c %c\n", p[i][0], p[i][1], p[i][2], p[i][3], p[i][4]);
        } else {
            printf("This puzzle has no final configuration.\n");
        }
    }
}
