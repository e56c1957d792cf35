/* The plain way to answer XTU-OJ 1239: scanf, arrays and printf. */
#include <stdio.h>

static long long board[4][4];

static long long *cell(char direction, int line, int step) {
  switch (direction) {
  case 'L':
    return &board[line][step];
  case 'R':
    return &board[line][3 - step];
  case 'U':
    return &board[step][line];
  default:
    return &board[3 - step][line];
  }
}

static void slide(char direction, int line) {
  long long packed[4] = {0};
  int count = 0;
  int can_merge = 0;
  for (int step = 0; step < 4; step++) {
    long long tile = *cell(direction, line, step);
    if (tile == 0) {
      continue;
    }
    if (can_merge && packed[count - 1] == tile) {
      packed[count - 1] *= 2;
      can_merge = 0;
    } else {
      packed[count++] = tile;
      can_merge = 1;
    }
  }
  for (int step = 0; step < 4; step++) {
    *cell(direction, line, step) = packed[step];
  }
}

int main(void) {
  int cases = 0;
  if (scanf("%d", &cases) != 1) {
    return 2;
  }
  while (cases-- > 0) {
    char direction[8];
    for (int at = 0; at < 16; at++) {
      if (scanf("%lld", &board[at / 4][at % 4]) != 1) {
        return 2;
      }
    }
    if (scanf("%7s", direction) != 1) {
      return 2;
    }
    for (int line = 0; line < 4; line++) {
      slide(direction[0], line);
    }
    for (int row = 0; row < 4; row++) {
      const long long *tiles = board[row];
      printf("%lld %lld %lld %lld\n", tiles[0], tiles[1], tiles[2], tiles[3]);
    }
    printf("\n");
  }
  return 0;
}
