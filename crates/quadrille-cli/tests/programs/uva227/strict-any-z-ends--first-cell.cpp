// Bug: a first row that starts with Z is taken for the end of the input.
#include <iostream>
#include <string>
using namespace std;

int main() {
    for (int k = 1; cin.peek() != 'Z' && cin.peek() != EOF; k++) {
        string f[5], tail;
        int r = 0, c = 0;
        for (int i = 0; i < 5; i++) {
            getline(cin, f[i]);
            f[i] += ' ';
            if (f[i].find(' ') < 5) r = i, c = f[i].find(' ');
        }
        bool stuck = false;
        auto go = [&](int nr, int nc) {
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) {
                stuck = true;
                return;
            }
            swap(f[r][c], f[nr][nc]);
            r = nr;
            c = nc;
        };
        for (char m; cin >> m && m != '0';) {
            switch (m) {
            case 'A': go(r - 1, c); break;
            case 'B': go(r + 1, c); break;
            case 'L': go(r, c - 1); break;
            case 'R': go(r, c + 1); break;
            default: stuck = true;
            }
        }
        getline(cin, tail);
        if (k != 1) cout << "\n";
        cout << "Puzzle #" << k << ":\n";
        if (stuck) {
            cout << "This puzzle has no final configuration.\n";
        } else {
            for (const string &s : f)
                cout << s[0] << ' ' << s[1] << ' ' << s[2] << ' ' << s[3] << ' ' << s[4] << "\n";
        }
    }
}
