// Bug: every cell is followed by a space, the last in its row too.
#include <iostream>
#include <string>
using namespace std;

char a[7][7];

int main() {
    string s;
    int num = 0;
    while (getline(cin, s) && s != "Z") {
        int x = 1, y = 1;
        for (int i = 1; i <= 5; i++) {
            if (i > 1) getline(cin, s);
            s.resize(5, ' ');
            for (int j = 1; j <= 5; j++) {
                a[i][j] = s[j - 1];
                if (a[i][j] == ' ') x = i, y = j;
            }
        }
        bool ok = true;
        char c;
        while (cin >> c && c != '0') {
            int tx = x, ty = y;
            if (c == 'A') tx--;
            if (c == 'B') tx++;
            if (c == 'L') ty--;
            if (c == 'R') ty++;
            if (a[tx][ty] == 0 || a[tx][ty] == ' ') {
                ok = false;
                continue;
            }
            swap(a[x][y], a[tx][ty]);
            x = tx;
            y = ty;
        }
        getline(cin, s);
        if (num) cout << endl;
        cout << "Puzzle #" << ++num << ":" << endl;
        if (!ok) {
            cout << "This puzzle has no final configuration." << endl;
            continue;
        }
        for (int i = 1; i <= 5; i++) {
            for (int j = 1; j <= 5; j++) cout << a[i][j] << " ";
            cout << endl;
        }
    }
    return 0;
}
