// Bug: an empty line follows every puzzle, the last one too.
#include <cstdio>
#include <cstring>
#include <utility>

struct Puzzle {
    char cell[5][32] = {};
    int x = 0, y = 0;

    bool read() {
        for (int i = 0; i < 5; i++) {
            if (!fgets(cell[i], 32, stdin) || strlen(cell[i]) < 5) return false;
            for (int j = 0; j < 5; j++)
                if (cell[i][j] == ' ') x = i, y = j;
        }
        return true;
    }

    bool move(char m) {
        int nx = x + (m == 'B') - (m == 'A'), ny = y + (m == 'R') - (m == 'L');
        if (!strchr("ABLR", m) || nx < 0 || ny < 0 || nx > 4 || ny > 4) return false;
        std::swap(cell[x][y], cell[nx][ny]);
        x = nx;
        y = ny;
        return true;
    }

    void print() const {
        for (const auto &r : cell) printf("%c %c %c %c %c\n", r[0], r[1], r[2], r[3], r[4]);
    }
};

int main() {
    Puzzle p;
    for (int t = 1; p.read(); t++) {
        bool ok = true;
        char m;
        while (scanf(" %c", &m) == 1 && m != '0') ok = ok && p.move(m);
        getchar();
        printf("Puzzle #%d:\n", t);
        if (ok) p.print();
        else puts("This puzzle has no final configuration.");
        puts("");
    }
    return 0;
}
