/* The plain way to answer UVa 10047: breadth-first search over a dense array. */
#include <stdio.h>
#include <string.h>

enum { SIDE = 1024, STATES_A_CELL = 4 * 5 };

static const int row_step[4] = {-1, 0, 1, 0};
static const int col_step[4] = {0, 1, 0, -1};

static char maze[SIDE][SIDE + 1];
static int rows, cols;
/* One more than the time at which a state was reached, or 0. */
static int reached[SIDE * SIDE * STATES_A_CELL];
static int queue[SIDE * SIDE * STATES_A_CELL];
static int tail;

static void visit(int row, int col, int heading, int colour, int time) {
  int state = ((row * cols + col) * 4 + heading) * 5 + colour;
  if (reached[state] == 0) {
    reached[state] = time + 1;
    queue[tail++] = state;
  }
}

static int least_time(int start_row, int start_col) {
  memset(reached, 0, sizeof reached[0] * (size_t)rows * (size_t)cols * STATES_A_CELL);
  tail = 0;
  visit(start_row, start_col, 0, 0, 0);
  for (int head = 0; head < tail; head++) {
    int state = queue[head];
    int time = reached[state] - 1;
    int colour = state % 5;
    int heading = state / 5 % 4;
    int row = state / STATES_A_CELL / cols;
    int col = state / STATES_A_CELL % cols;
    if (maze[row][col] == 'T' && colour == 0) {
      return time;
    }
    visit(row, col, (heading + 1) % 4, colour, time + 1);
    visit(row, col, (heading + 3) % 4, colour, time + 1);
    row += row_step[heading];
    col += col_step[heading];
    if (row >= 0 && row < rows && col >= 0 && col < cols && maze[row][col] != '#') {
      visit(row, col, heading, (colour + 1) % 5, time + 1);
    }
  }
  return -1;
}

int main(void) {
  for (int number = 1; scanf("%d %d", &rows, &cols) == 2 && rows > 0; number++) {
    int start_row = 0;
    int start_col = 0;
    if (rows > SIDE || cols > SIDE) {
      return 2;
    }
    for (int row = 0; row < rows; row++) {
      if (scanf("%1024s", maze[row]) != 1) {
        return 2;
      }
      const char *start = strchr(maze[row], 'S');
      if (start != NULL) {
        start_row = row;
        start_col = (int)(start - maze[row]);
      }
    }
    int time = least_time(start_row, start_col);
    printf("%sCase #%d\n", number > 1 ? "\n" : "", number);
    if (time < 0) {
      printf("destination not reachable\n");
    } else {
      printf("minimum time = %d sec\n", time);
    }
  }
  return 0;
}
