#include <stdio.h>

long long a[4][4];

/* The k-th cell of line i, counted from the wall. */
long long *cell(char dir, int i, int k) {
    if (dir == 'L') return &a[i][k];
    if (dir == 'R') return &a[i][3 - k];
    if (dir == 'U') return &a[k][i];
    return &a[3 - k][i];
}

int main(void) {
    int t;
    char s[10];
    scanf("%d", &t);
    while (t--) {
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) scanf("%lld", &a[i][j]);
        scanf("%9s", s);
        for (int i = 0; i < 4; i++) {
            long long b[5] = {0};
            int n = 0, out = 0;
            for (int k = 0; k < 4; k++) {
                if (*cell(s[0], i, k)) b[n++] = *cell(s[0], i, k);
                *cell(s[0], i, k) = 0;
            }
            for (int k = 0; k < n; k++) {
                long long v = b[k];
                if (v == b[k + 1]) v += b[++k];
                *cell(s[0], i, out++) = v;
            }
        }
        for (int i = 0; i < 4; i++) printf("%lld %lld %lld %lld\n", a[i][0], a[i][1], a[i][2], a[i][3]);
        printf("\n");
    }
    return 0;
}
