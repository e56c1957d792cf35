#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

typedef vector<vector<long long>> Grid;

void transpose(Grid &g) {
    for (size_t i = 0; i < g.size(); i++)
        for (size_t j = 0; j < i; j++) swap(g[i][j], g[j][i]);
}

void slide(vector<long long> &row) {
    vector<long long> res;
    bool fresh = false;
    for (long long x : row) {
        if (x == 0) continue;
        fresh = !(fresh && res.back() == x);
        if (fresh) res.push_back(x);
        else res.back() += x;
    }
    res.resize(row.size());
    row = res;
}

int main() {
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        int n;
        string dir;
        cin >> n >> dir;
        Grid g(n, vector<long long>(n));
        for (auto &row : g)
            for (auto &x : row) cin >> x;
        bool vertical = dir == "up" || dir == "down", backward = dir == "right" || dir == "down";
        if (vertical) transpose(g);
        for (auto &row : g) {
            if (backward) reverse(row.begin(), row.end());
            slide(row);
            if (backward) reverse(row.begin(), row.end());
        }
        if (vertical) transpose(g);
        cout << "Case #" << tc << ":\n";
        for (const auto &row : g)
            for (int j = 0; j < n; j++) cout << row[j] << " \n"[j == n - 1];
    }
}
