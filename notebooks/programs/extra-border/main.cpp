#include <iostream>
#include <vector>
using namespace std;

using Matrix = vector<vector<int>>;

void turnBorder(Matrix& a, int top, int left, int bottom, int right) {
    int saved = a[top][left];
    for (int row = top; row < bottom; row++) a[row][left] = a[row + 1][left];
    for (int col = left; col < right; col++) a[bottom][col] = a[bottom][col + 1];
    for (int row = bottom; row > top; row--) a[row][right] = a[row - 1][right];
    for (int col = right; col > left; col--) a[top][col] = a[top][col - 1];
    a[top][left + 1] = saved;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, queries;
    cin >> n >> m >> queries;
    Matrix a(n, vector<int>(m));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cin >> a[row][col];
    }

    for (int i = 0; i < queries; i++) {
        int top, left, bottom, right;
        cin >> top >> left >> bottom >> right;
        // The input counts from 1. ‖ 입력은 1부터 셉니다.
        turnBorder(a, top - 1, left - 1, bottom - 1, right - 1);
    }

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cout << a[row][col] << (col + 1 < m ? ' ' : '\n');
    }
}
