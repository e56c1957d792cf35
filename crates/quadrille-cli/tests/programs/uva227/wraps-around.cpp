// Bug: only the ends of the flat board are checked, so L and R wrap to the next row.
#include <iostream>
#include <map>
#include <string>
using namespace std;

int main() {
    map<char, int> offset = {{'A', -5}, {'B', 5}, {'L', -1}, {'R', 1}};
    string s, row;
    int n = 0;
    while (getline(cin, s) && s != "Z") {
        s.resize(5, ' ');
        while (s.size() < 25) {
            getline(cin, row);
            row.resize(5, ' ');
            s += row;
        }
        int pos = s.find(' ');
        bool valid = true;
        for (char c; cin >> c && c != '0';) {
            int to = offset.count(c) ? pos + offset[c] : -1;
            if (to < 0 || to >= 25) {
                valid = false;
            } else {
                swap(s[pos], s[to]);
                pos = to;
            }
        }
        cin.ignore(1000, '\n');
        if (n > 0) cout << '\n';
        cout << "Puzzle #" << ++n << ":\n";
        if (!valid) {
            cout << "This puzzle has no final configuration.\n";
            continue;
        }
        for (int i = 0; i < 25; i++) cout << s[i] << ((i + 1) % 5 ? ' ' : '\n');
    }
}
