#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

// sum[row][col] adds the first row rows and col columns. ‖ sum[row][col]은 위쪽 row개 행, 왼쪽 col개 열의 합입니다.
Grid prefixTable(const Grid& a) {
    int n = a.size(), m = a[0].size();
    Grid sum(n + 1, vector<int>(m + 1));
    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++)
            sum[row + 1][col + 1] = sum[row][col + 1] + sum[row + 1][col] - sum[row][col] + a[row][col];
    return sum;
}

int rectangleSum(const Grid& sum, int top, int left, int bottom, int right) {
    return sum[bottom + 1][right + 1] - sum[top][right + 1] - sum[bottom + 1][left] + sum[top][left];
}

int countFlags(const Grid& board, int k) {
    int n = board.size(), m = board[0].size(), flags = 0;
    Grid sum = prefixTable(board);
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            // Cut the window down to the board. ‖ 영역을 게임판에 맞게 자릅니다.
            int top = max(row - 1, 0), bottom = min(row + 1, n - 1);
            int left = max(col - 1, 0), right = min(col + 1, m - 1);
            if (board[row][col] == 0 && rectangleSum(sum, top, left, bottom, right) == k) flags++;
        }
    }
    return flags;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    Grid board(n, vector<int>(n));
    for (auto& cells : board)
        for (int& cell : cells) cin >> cell;

    cout << countFlags(board, k) << '\n';
}
