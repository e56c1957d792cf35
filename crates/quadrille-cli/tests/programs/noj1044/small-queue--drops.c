/* Bug: the queue holds 100 states, and one that finds it full is dropped. */
#include <stdio.h>
#include <string.h>

#define MAXSIZE 100

typedef struct {
    int x, y, color, dir, time;
} Item;

Item data[MAXSIZE];
int front, count;
char maze[22][23], visited[22][22][5][4];

void enqueue(Item e) {
    if (maze[e.x][e.y] != '.' || visited[e.x][e.y][e.color][e.dir]) return;
    visited[e.x][e.y][e.color][e.dir] = 1;
    if (count == MAXSIZE) return;
    data[(front + count++) % MAXSIZE] = e;
}

Item dequeue(void) {
    Item e = data[front];
    front = (front + 1) % MAXSIZE;
    count--;
    return e;
}

int main(void) {
    const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
    int sx, sy, tx, ty;
    char sc[2], sd[2], tc[2];
    scanf("%d%d%1s%1s%d%d%1s", &sx, &sy, sc, sd, &tx, &ty, tc);
    for (int i = 1; i <= 20; i++) scanf("%20s", &maze[i][1]);
    enqueue((Item){sx, sy, strcspn("RYBWG", sc), strcspn("ESWN", sd), 0});
    while (count > 0) {
        Item e = dequeue();
        if (e.x == tx && e.y == ty && "RYBWG"[e.color] == tc[0]) {
            printf("%d\n", e.time);
            return 0;
        }
        enqueue((Item){e.x, e.y, e.color, (e.dir + 3) % 4, e.time + 1});
        enqueue((Item){e.x, e.y, e.color, (e.dir + 1) % 4, e.time + 1});
        enqueue((Item){e.x + dx[e.dir], e.y + dy[e.dir], (e.color + 1) % 5, e.dir, e.time + 1});
    }
    printf("-1\n");
    return 0;
}
