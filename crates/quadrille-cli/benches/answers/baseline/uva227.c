/* The plain way to answer UVa 227: scanf, arrays and printf. */
#include <stdio.h>
#include <string.h>

static char frame[5][8];

/* Returns where the gap is, or -1 at the end of the input. */
static int read_frame(void) {
  int gap = -1;
  for (int row = 0; row < 5; row++) {
    if (scanf("%7[^\n]%*c", frame[row]) != 1 || strcmp(frame[row], "Z") == 0) {
      return -1;
    }
    const char *space = strchr(frame[row], ' ');
    if (space != NULL) {
      gap = 5 * row + (int)(space - frame[row]);
    }
  }
  return gap;
}

static int play(const char *moves, int row, int col) {
  for (; *moves != '\0'; moves++) {
    int next_row = row + (*moves == 'B') - (*moves == 'A');
    int next_col = col + (*moves == 'R') - (*moves == 'L');
    if (next_row < 0 || next_row > 4 || next_col < 0 || next_col > 4) {
      return 0;
    }
    frame[row][col] = frame[next_row][next_col];
    frame[next_row][next_col] = ' ';
    row = next_row;
    col = next_col;
  }
  return 1;
}

int main(void) {
  for (int number = 1, gap = read_frame(); gap >= 0; number++, gap = read_frame()) {
    char moves[4096];
    if (scanf("%4095[^0]0%*c", moves) != 1) {
      return 2;
    }
    printf("%sPuzzle #%d:\n", number > 1 ? "\n" : "", number);
    if (!play(moves, gap / 5, gap % 5)) {
      printf("This puzzle has no final configuration.\n");
      continue;
    }
    for (int row = 0; row < 5; row++) {
      const char *tiles = frame[row];
      printf("%c %c %c %c %c\n", tiles[0], tiles[1], tiles[2], tiles[3], tiles[4]);
    }
  }
  return 0;
}
