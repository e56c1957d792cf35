/* Bug: no empty line is printed between puzzles. */
#include <stdio.h>
#include <string.h>

const char *dirs = "ABLR";
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
char s[5][20];

int main(void) {
    int kase = 1;
    while (fgets(s[0], 20, stdin) && strlen(s[0]) > 4) {
        int r = 0, c = 0, flag = 0;
        char ch;
        for (int i = 0; i < 5; i++) {
            if (i) fgets(s[i], 20, stdin);
            const char *gap = strchr(s[i], ' ');
            if (gap) r = i, c = gap - s[i];
        }
        while (scanf(" %c", &ch) == 1 && ch != '0') {
            const char *at = strchr(dirs, ch);
            int nr = at ? r + dr[at - dirs] : -1;
            int nc = at ? c + dc[at - dirs] : -1;
            if (nr >= 0 && nr < 5 && nc >= 0 && nc < 5) {
                s[r][c] = s[nr][nc];
                s[nr][nc] = ' ';
                r = nr;
                c = nc;
            } else {
                flag = 1;
            }
        }
        getchar();
        printf("Puzzle #%d:\n", kase++);
        if (flag) {
            printf("This puzzle has no final configuration.\n");
        } else {
            for (int i = 0; i < 5; i++)
                for (int j = 0; j < 5; j++) printf(j < 4 ? "%c " : "%c\n", s[i][j]);
        }
    }
    return 0;
}
