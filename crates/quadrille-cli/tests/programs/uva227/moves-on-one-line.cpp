// Bug: the moves are read from one line only.
#include <iostream>
#include <string>
using namespace std;

const string NAMES = "ABLR";
const int DX[] = {-1, 1, 0, 0}, DY[] = {0, 0, -1, 1};
string g[5];

int main() {
    int cas = 0;
    while (getline(cin, g[0]) && g[0] != "Z") {
        for (int i = 1; i < 5; i++) getline(cin, g[i]);
        int x = 0, y = 0;
        for (int i = 0; i < 5; i++) {
            g[i].resize(5, ' ');
            for (int j = 0; j < 5; j++)
                if (g[i][j] == ' ') x = i, y = j;
        }
        string cmd;
        getline(cin, cmd);
        bool flag = true;
        for (size_t i = 0; i < cmd.size() && cmd[i] != '0'; i++) {
            if (cmd[i] == ' ') continue;
            size_t d = NAMES.find(cmd[i]);
            if (d == string::npos || x + DX[d] < 0 || x + DX[d] > 4 || y + DY[d] < 0 || y + DY[d] > 4) {
                flag = false;
                break;
            }
            swap(g[x][y], g[x + DX[d]][y + DY[d]]);
            x += DX[d];
            y += DY[d];
        }
        if (cas++) cout << endl;
        cout << "Puzzle #" << cas << ":" << endl;
        if (flag) {
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < 4; j++) cout << g[i][j] << " ";
                cout << g[i][4] << endl;
            }
        } else {
            cout << "This puzzle has no final configuration." << endl;
        }
    }
    return 0;
}
