#include <algorithm>
#include <climits>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

using Matrix = vector<vector<int>>;

void shiftClockwise(Matrix& a, int top, int left, int bottom, int right) {
    int saved = a[top][left];
    for (int row = top; row < bottom; row++) a[row][left] = a[row + 1][left];
    for (int col = left; col < right; col++) a[bottom][col] = a[bottom][col + 1];
    for (int row = bottom; row > top; row--) a[row][right] = a[row - 1][right];
    for (int col = right; col > left; col--) a[top][col] = a[top][col - 1];
    a[top][left + 1] = saved;
}

Matrix turned(const Matrix& a, const vector<int>& turn) {
    // The input counts from 1. ‖ 입력은 1부터 셉니다.
    int centerRow = turn[0] - 1, centerCol = turn[1] - 1, radius = turn[2];
    Matrix next = a;
    for (int d = 1; d <= radius; d++) shiftClockwise(next, centerRow - d, centerCol - d, centerRow + d, centerCol + d);
    return next;
}

int smallestRowSum(const Matrix& a) {
    int smallest = INT_MAX;
    for (const vector<int>& values : a) smallest = min(smallest, accumulate(values.begin(), values.end(), 0));
    return smallest;
}

int bestOrder(const Matrix& a, const Matrix& turns) {
    if (turns.empty()) return smallestRowSum(a);
    int best = INT_MAX;
    for (size_t i = 0; i < turns.size(); i++) {
        Matrix rest = turns; // all but turn i ‖ i번만 뺀 나머지
        rest.erase(rest.begin() + i);
        best = min(best, bestOrder(turned(a, turns[i]), rest));
    }
    return best;
}

Matrix readMatrix(int n, int m) {
    Matrix a(n, vector<int>(m));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cin >> a[row][col];
    }
    return a;
}

int main() {
    int n, m, turnCount;
    cin >> n >> m >> turnCount;
    Matrix a = readMatrix(n, m);
    Matrix turns = readMatrix(turnCount, 3);
    cout << bestOrder(a, turns) << '\n';
}
