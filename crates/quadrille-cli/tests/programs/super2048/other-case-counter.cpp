// Bug: the case counter is never incremented.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

int board[20][20];

void sweep(int n, int r, int c, int dr, int dc) {
    queue<int> tiles;
    for (int k = 0; k < n; k++) {
        int &cell = board[r + k * dr][c + k * dc];
        if (cell) tiles.push(cell);
        cell = 0;
    }
    for (; !tiles.empty(); r += dr, c += dc) {
        board[r][c] = tiles.front();
        tiles.pop();
        if (!tiles.empty() && tiles.front() == board[r][c]) {
            board[r][c] *= 2;
            tiles.pop();
        }
    }
}

int main() {
    int t, caseNo = 1;
    cin >> t;
    while (t--) {
        int n;
        string way;
        cin >> n >> way;
        for (int i = 0; i < n * n; i++) cin >> board[i / n][i % n];
        for (int i = 0; i < n; i++) {
            if (way == "left") sweep(n, i, 0, 0, 1);
            else if (way == "right") sweep(n, i, n - 1, 0, -1);
            else if (way == "up") sweep(n, 0, i, 1, 0);
            else sweep(n, n - 1, i, -1, 0);
        }
        cout << "Case #" << caseNo << ":" << endl;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) cout << (j ? " " : "") << board[i][j];
            cout << endl;
        }
    }
    return 0;
}
