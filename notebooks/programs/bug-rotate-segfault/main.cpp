#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m, r;
    cin >> n >> m >> r;
    vector<vector<int>> a(n, vector<int>(m));
    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++) cin >> a[row][col];

    for (int ring = 0; ring < min(n, m) / 2; ring++) {
        int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
        for (int i = 0; i < r; i++) {
            int saved = a[top][left];
            for (int col = left; col < right; col++) a[top][col] = a[top][col + 1];
            for (int row = top; row <= bottom; row++) a[row][right] = a[row + 1][right];
            for (int col = right; col > left; col--) a[bottom][col] = a[bottom][col - 1];
            for (int row = bottom; row > top; row--) a[row][left] = a[row - 1][left];
            a[top + 1][left] = saved;
        }
    }

    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++) cout << a[row][col] << (col + 1 < m ? ' ' : '\n');
}
