/* Bug: the illegal-move flag is never cleared, so one bad puzzle spoils all that follow. */
#include <stdio.h>
#include <string.h>

char grid[5][12];
int row, col, illegal, cases;

void step(int r, int c) {
    if (r < 0 || r > 4 || c < 0 || c > 4) {
        illegal = 1;
        return;
    }
    grid[row][col] = grid[r][c];
    grid[r][c] = ' ';
    row = r;
    col = c;
}

int main(void) {
    while (fgets(grid[0], 12, stdin) && strlen(grid[0]) >= 5) {
        int m;
        for (int i = 1; i < 5; i++) fgets(grid[i], 12, stdin);
        for (int i = 0; i < 5; i++)
            for (int j = 0; j < 5; j++)
                if (grid[i][j] == ' ') row = i, col = j;
        while ((m = getchar()) != EOF && m != '0') {
            if (m == 'A') step(row - 1, col);
            else if (m == 'B') step(row + 1, col);
            else if (m == 'L') step(row, col - 1);
            else if (m == 'R') step(row, col + 1);
            else if (m > ' ') illegal = 1;
        }
        getchar();
        if (cases++) puts("");
        printf("Puzzle #%d:\n", cases);
        if (illegal) {
            puts("This puzzle has no final configuration.");
            continue;
        }
        for (int i = 0; i < 5; i++)
            for (int j = 0; j < 5; j++) printf("%c%c", grid[i][j], " \n"[j == 4]);
    }
    return 0;
}
