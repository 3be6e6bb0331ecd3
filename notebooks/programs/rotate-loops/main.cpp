#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Matrix = vector<vector<int>>;

void shiftRing(Matrix& a, int ring) {
    int n = a.size(), m = a[0].size();
    int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
    int saved = a[top][left]; // the first copy overwrites it ‖ 첫 번째 복사가 이 칸을 덮어씁니다
    for (int col = left; col < right; col++) a[top][col] = a[top][col + 1];
    for (int row = top; row < bottom; row++) a[row][right] = a[row + 1][right];
    for (int col = right; col > left; col--) a[bottom][col] = a[bottom][col - 1];
    for (int row = bottom; row > top; row--) a[row][left] = a[row - 1][left];
    a[top + 1][left] = saved;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, r;
    cin >> n >> m >> r;
    Matrix a(n, vector<int>(m));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cin >> a[row][col];
    }

    for (int ring = 0; ring < min(n, m) / 2; ring++) {
        for (int i = 0; i < r; i++) shiftRing(a, ring);
    }

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cout << a[row][col] << (col + 1 < m ? ' ' : '\n');
    }
}
