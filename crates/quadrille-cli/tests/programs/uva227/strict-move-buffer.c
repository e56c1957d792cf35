/* Bug: the move buffer holds 128 moves, and any more are dropped. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define MAXM 128

char board[25], moves[MAXM];
int total;

int read_puzzle(void) {
    char line[80];
    int c;
    for (int i = 0; i < 5; i++) {
        if (!fgets(line, sizeof line, stdin) || strcspn(line, "\r\n") == 1) return 0;
        memcpy(board + 5 * i, line, 5);
    }
    total = 0;
    while ((c = getchar()) != '0' && c != EOF)
        if (isalpha(c) && total < MAXM) moves[total++] = c;
    fgets(line, sizeof line, stdin);
    return 1;
}

int simulate(void) {
    int p = 0;
    while (p < 24 && board[p] != ' ') p++;
    for (int i = 0; i < total; i++) {
        int d = 0;
        if (moves[i] == 'A' && p / 5 > 0) d = -5;
        if (moves[i] == 'B' && p / 5 < 4) d = 5;
        if (moves[i] == 'L' && p % 5 > 0) d = -1;
        if (moves[i] == 'R' && p % 5 < 4) d = 1;
        if (d == 0) return 0;
        board[p] = board[p + d];
        p += d;
    }
    board[p] = ' ';
    return 1;
}

int main(void) {
    for (int k = 1; read_puzzle(); k++) {
        printf("%sPuzzle #%d:\n", k > 1 ? "\n" : "", k);
        if (simulate()) {
            for (int i = 0; i < 25; i++) printf("%c%c", board[i], i % 5 == 4 ? '\n' : ' ');
        } else {
            puts("This puzzle has no final configuration.");
        }
    }
    return 0;
}
