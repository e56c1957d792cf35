#include <iostream>
#include <string>
using namespace std;

bool play(string &board, const string &moves) {
    int p = board.find(' ');
    for (char m : moves) {
        int q;
        if (m == 'A' && p >= 5) q = p - 5;
        else if (m == 'B' && p < 20) q = p + 5;
        else if (m == 'L' && p % 5 != 0) q = p - 1;
        else if (m == 'R' && p % 5 != 4) q = p + 1;
        else return false;
        swap(board[p], board[q]);
        p = q;
    }
    return true;
}

int main() {
    string line;
    for (int t = 1; getline(cin, line) && line != "Z"; t++) {
        string board, moves;
        for (int i = 0; i < 5; i++) {
            if (i > 0) getline(cin, line);
            line.resize(5, ' ');
            board += line;
        }
        char m;
        while (cin >> m && m != '0') moves += m;
        getline(cin, line);
        if (t > 1) cout << endl;
        cout << "Puzzle #" << t << ":" << endl;
        if (play(board, moves)) {
            for (int i = 0; i < 25; i++) cout << board[i] << (i % 5 == 4 ? '\n' : ' ');
        } else {
            cout << "This puzzle has no final configuration." << endl;
        }
    }
}
