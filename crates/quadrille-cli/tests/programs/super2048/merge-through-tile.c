/* Bug: the search for a partner does not stop at a different tile, so 2 4 2 gives 4 4. */
#include <stdio.h>

int n, a[20][20];
char dir[10];

int *at(int line, int k) {
    if (dir[0] == 'r' || dir[0] == 'd') k = n - 1 - k;
    return dir[0] == 'l' || dir[0] == 'r' ? &a[line][k] : &a[k][line];
}

void solve(int line) {
    int filled = 0;
    for (int i = 0; i < n; i++) {
        int v = *at(line, i);
        if (v == 0) continue;
        for (int j = i + 1; j < n; j++) {
            if (*at(line, j) == v) {
                v *= 2;
                *at(line, j) = 0;
                break;
            }
        }
        *at(line, i) = 0;
        *at(line, filled++) = v;
    }
}

int main(void) {
    int t;
    scanf("%d", &t);
    for (int cs = 1; cs <= t; cs++) {
        scanf("%d %9s", &n, dir);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
        for (int i = 0; i < n; i++) solve(i);
        printf("Case #%d:\n", cs);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) printf("%d%c", a[i][j], j + 1 < n ? ' ' : '\n');
    }
    return 0;
}
