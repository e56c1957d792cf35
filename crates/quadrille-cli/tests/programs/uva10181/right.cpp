#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>
using namespace std;

const int DR[] = {0, -1, 0, 1}, DC[] = {-1, 0, 1, 0};
int a[16], limit;
string path;

int dist(int tile, int pos) {
    return abs((tile - 1) / 4 - pos / 4) + abs((tile - 1) % 4 - pos % 4);
}

bool dfs(int gap, int g, int h, int last) {
    if (h == 0) return true;
    if (g + h > limit) return false;
    for (int d = 0; d < 4; d++) {
        int r = gap / 4 + DR[d], c = gap % 4 + DC[d];
        if ((d ^ 2) == last || r < 0 || r > 3 || c < 0 || c > 3) continue;
        int to = r * 4 + c;
        int nh = h - dist(a[to], to) + dist(a[to], gap);
        swap(a[gap], a[to]);
        path.push_back("LURD"[d]);
        if (dfs(to, g + 1, nh, d)) return true;
        path.pop_back();
        swap(a[gap], a[to]);
    }
    return false;
}

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        int gap = 0, inversions = 0, h = 0;
        for (int i = 0; i < 16; i++) {
            scanf("%d", &a[i]);
            if (a[i] == 0) {
                gap = i;
                continue;
            }
            h += dist(a[i], i);
            for (int j = 0; j < i; j++) inversions += a[j] > a[i];
        }
        if ((inversions + gap / 4) % 2 == 0) {
            puts("This puzzle is not solvable.");
            continue;
        }
        path.clear();
        for (limit = h; !dfs(gap, 0, h, -1);) limit += 2;
        puts(path.c_str());
    }
    return 0;
}
