/* Bug: a move is never followed by its opposite. */
#include <stdio.h>
#include <string.h>

static int n, best;

static int *cell(int board[20][20], int way, int line, int at) {
    if (way & 1) at = n - 1 - at;
    return way & 2 ? &board[at][line] : &board[line][at];
}

static void search(int board[20][20], int depth, int previous) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] > best) best = board[r][c];
    if (depth == 5) return;
    for (int way = 0; way < 4; way++) {
        if ((way ^ 1) == previous) continue;
        int next[20][20];
        memset(next, 0, sizeof next);
        for (int line = 0; line < n; line++) {
            int to = 0;
            for (int at = 0; at < n; at++) {
                int tile = *cell(board, way, line, at);
                if (!tile) continue;
                int *last = cell(next, way, line, to);
                if (!*last) *last = tile;
                else if (*last == tile) *last *= 2, to++;
                else *cell(next, way, line, ++to) = tile;
            }
        }
        search(next, depth + 1, way);
    }
}

int main(void) {
    static int board[20][20];
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &board[r][c]) != 1) return 1;
    search(board, 0, 4);
    printf("%d\n", best);
    return 0;
}
