// Bug: pairs always merge from the left or the top, even when the move is RIGHT or DOWN.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int k;
    cin >> k;
    while (k--) {
        int a[4][4];
        string dir;
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) cin >> a[i][j];
        cin >> dir;
        bool across = dir == "LEFT" || dir == "RIGHT";
        for (int i = 0; i < 4; i++) {
            vector<int> v;
            for (int j = 0; j < 4; j++) {
                int x = across ? a[i][j] : a[j][i];
                if (x) v.push_back(x);
            }
            for (size_t j = 0; j + 1 < v.size(); j++) {
                if (v[j] == v[j + 1]) {
                    v[j] *= 2;
                    v.erase(v.begin() + j + 1);
                }
            }
            if (dir == "LEFT" || dir == "UP") v.resize(4);
            else v.insert(v.begin(), 4 - v.size(), 0);
            for (int j = 0; j < 4; j++) (across ? a[i][j] : a[j][i]) = v[j];
        }
        for (const auto &r : a) cout << r[0] << " " << r[1] << " " << r[2] << " " << r[3] << endl;
        cout << endl;
    }
    return 0;
}
