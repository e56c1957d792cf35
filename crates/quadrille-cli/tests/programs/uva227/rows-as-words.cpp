// Bug: rows are read with cin >>, so the gap splits a row in two.
#include <iostream>
#include <string>
using namespace std;

int main() {
    string a[5];
    int t = 0;
    while (cin >> a[0] && a[0] != "Z") {
        for (int i = 1; i < 5; i++) cin >> a[i];
        int x = 0, y = 0;
        for (int i = 0; i < 5; i++) {
            a[i].resize(5, ' ');
            for (int j = 0; j < 5; j++)
                if (a[i][j] == ' ') x = i, y = j;
        }
        bool ok = true;
        char c;
        while (cin >> c && c != '0') {
            if (c == 'A' && x > 0) swap(a[x][y], a[x - 1][y]), x--;
            else if (c == 'B' && x < 4) swap(a[x][y], a[x + 1][y]), x++;
            else if (c == 'L' && y > 0) swap(a[x][y], a[x][y - 1]), y--;
            else if (c == 'R' && y < 4) swap(a[x][y], a[x][y + 1]), y++;
            else ok = false;
        }
        if (t) cout << "\n";
        cout << "Puzzle #" << ++t << ":\n";
        if (!ok) {
            cout << "This puzzle has no final configuration.\n";
            continue;
        }
        for (const string &row : a) {
            cout << row[0];
            for (int j = 1; j < 5; j++) cout << ' ' << row[j];
            cout << "\n";
        }
    }
    return 0;
}
