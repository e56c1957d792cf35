// Bug: every tile is followed by a space, the last in its row too.
#include <cstdio>
#include <cstring>

int a[4][4], b[4][4];

int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        char s[10];
        for (int i = 0; i < 16; i++) scanf("%d", &a[i / 4][i % 4]);
        scanf("%9s", s);
        memset(b, 0, sizeof(b));
        bool vertical = s[0] == 'U' || s[0] == 'D';
        int from = s[0] == 'L' || s[0] == 'U' ? 0 : 3, step = from ? -1 : 1;
        for (int i = 0; i < 4; i++) {
            int pos = from;
            for (int j = from; j >= 0 && j < 4; j += step) {
                int v = vertical ? a[j][i] : a[i][j];
                if (!v) continue;
                int &slot = vertical ? b[pos][i] : b[i][pos];
                if (slot == 0) {
                    slot = v;
                    continue;
                }
                pos += step;
                if (slot == v) slot += v;
                else (vertical ? b[pos][i] : b[i][pos]) = v;
            }
        }
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) printf("%d ", b[i][j]);
            printf("\n");
        }
        printf("\n");
    }
    return 0;
}
