/* A solution to UVa 227 with a common bug. `quadrille check uva227` finds it. */
#include <stdio.h>
#include <string.h>

static char frame[5][16];

/* Makes the moves up to the 0, and tells whether all were legal. */
static int slide(int gap) {
    int legal = 1, move;
    while ((move = getchar()) != '0' && move != EOF) {
        int next = gap + 5 * ((move == 'B') - (move == 'A')) + (move == 'R') - (move == 'L');
        if (next < 0 || next >= 25) legal = 0;
        if (!legal) continue;
        frame[gap / 5][gap % 5] = frame[next / 5][next % 5];
        frame[next / 5][next % 5] = ' ';
        gap = next;
    }
    while (move != '\n' && move != EOF) move = getchar();
    return legal;
}

int main(void) {
    for (int puzzle = 1;; puzzle++) {
        int gap = 0;
        for (int row = 0; row < 5; row++) {
            if (!fgets(frame[row], sizeof frame[row], stdin) || strlen(frame[row]) < 5) return 0;
            for (int col = 0; col < 5; col++)
                if (frame[row][col] == ' ') gap = 5 * row + col;
        }
        printf("%sPuzzle #%d:\n", puzzle > 1 ? "\n" : "", puzzle);
        if (!slide(gap)) {
            puts("This puzzle has no final configuration.");
            continue;
        }
        for (int row = 0; row < 5; row++)
            for (int col = 0; col < 5; col++) printf("%c%c", frame[row][col], col < 4 ? ' ' : '\n');
    }
}
