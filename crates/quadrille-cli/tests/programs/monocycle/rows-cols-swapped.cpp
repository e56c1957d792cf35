// Bug: the start and the goal are read as x then y, but the input gives the row first.
#include <array>
#include <cstdio>
#include <vector>
using namespace std;

char field[20][21];
bool seen[20][20][5][4];
const int DX[] = {-1, 0, 1, 0}, DY[] = {0, 1, 0, -1};

int main() {
    int sx, sy, sc, sd, gx, gy, gc;
    puts("请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）");
    for (int y = 0; y < 20; y++) scanf("%20s", field[y]);
    puts("请输入起始结点信息（行、列、颜色、方向）");
    scanf("%d%d%d%d", &sx, &sy, &sc, &sd);
    puts("请输入目标结点信息（行、列、颜色）");
    scanf("%d%d%d", &gx, &gy, &gc);
    vector<array<int, 4>> now = {{sx, sy, sc, sd}};
    for (int t = 0; !now.empty(); t++) {
        vector<array<int, 4>> later;
        for (auto [x, y, c, d] : now) {
            if (seen[y][x][c][d]) continue;
            seen[y][x][c][d] = true;
            if (x == gx && y == gy && c == gc) {
                printf("独轮车最少需要%d个单位时间到达目标结点。\n", t);
                return 0;
            }
            later.push_back({x, y, c, (d + 1) & 3});
            later.push_back({x, y, c, (d + 3) & 3});
            int nx = x + DX[d], ny = y + DY[d];
            if (0 <= nx && nx < 20 && 0 <= ny && ny < 20 && field[ny][nx] == '.')
                later.push_back({nx, ny, (c + 1) % 5, d});
        }
        now.swap(later);
    }
    puts("独轮车无法到达目标结点。");
}
