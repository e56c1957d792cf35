/* IDA* after a parity test. It reads boards to the end of the file, so it solves HDU 1043 too. */
#include <stdio.h>
#include <stdlib.h>

int tile[9], limit;
int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};
char path[64];

int away(int number, int cell) {
    return abs((number - 1) / 3 - cell / 3) + abs((number - 1) % 3 - cell % 3);
}

int search(int gap, int depth, int left, int last) {
    if (left == 0) {
        path[depth] = 0;
        return 1;
    }
    if (depth + left > limit) return 0;
    for (int way = 0; way < 4; way++) {
        int r = gap / 3 + dr[way], c = gap % 3 + dc[way];
        if (r < 0 || r > 2 || c < 0 || c > 2 || way + last == 3) continue;
        int next = r * 3 + c, moved = tile[next];
        tile[gap] = moved, tile[next] = 0;
        path[depth] = "ulrd"[way];
        if (search(next, depth + 1, left - away(moved, next) + away(moved, gap), way)) return 1;
        tile[next] = moved, tile[gap] = 0;
    }
    return 0;
}

int main(void) {
    for (;;) {
        int gap = 0, left = 0, inversions = 0;
        for (int i = 0; i < 9; i++) {
            char letter;
            if (scanf(" %c", &letter) != 1) return 0;
            tile[i] = letter == 'x' ? 0 : letter - '0';
            if (tile[i]) left += away(tile[i], i);
            else gap = i;
        }
        for (int i = 0; i < 9; i++)
            for (int j = i + 1; j < 9; j++)
                if (tile[j] && tile[i] > tile[j]) inversions++;
        if (inversions % 2) {
            puts("unsolvable");
            continue;
        }
        for (limit = left; !search(gap, 0, left, -1);) limit += 2;
        puts(path);
    }
}
