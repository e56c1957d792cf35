// Bug: getline stops at the 0, so the rest of that line is read as the next first row.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    for (int id = 1;; id++) {
        vector<string> rows(5);
        int r = 0, c = 0;
        for (int i = 0; i < 5; i++) {
            if (!getline(cin, rows[i]) || rows[i] == "Z") return 0;
            rows[i].resize(5, ' ');
            size_t at = rows[i].find(' ');
            if (at != string::npos) r = i, c = at;
        }
        string ops;
        getline(cin, ops, '0');
        bool fail = false;
        for (char op : ops) {
            if (op <= ' ') continue;
            int nr = r + (op == 'B') - (op == 'A');
            int nc = c + (op == 'R') - (op == 'L');
            if (nr < 0 || nr > 4 || nc < 0 || nc > 4 || (nr == r && nc == c)) {
                fail = true;
                break;
            }
            swap(rows[r][c], rows[nr][nc]);
            r = nr;
            c = nc;
        }
        cout << (id > 1 ? "\n" : "") << "Puzzle #" << id << ":\n";
        if (fail) {
            cout << "This puzzle has no final configuration.\n";
        } else {
            for (const auto &s : rows)
                for (int j = 0; j < 5; j++) cout << s[j] << " \n"[j == 4];
        }
    }
}
