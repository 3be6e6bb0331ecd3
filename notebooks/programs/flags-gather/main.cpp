#include <iostream>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

const int dr[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int dc[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

int cloudsAround(const Grid& board, int row, int col) {
    int n = board.size(), m = board[0].size(), clouds = 0;
    for (int dir = 0; dir < 8; dir++) {
        int nextRow = row + dr[dir], nextCol = col + dc[dir];
        // Check first, then read. ‖ 범위를 먼저 검사하고 나서 읽습니다.
        if (0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < m) clouds += board[nextRow][nextCol];
    }
    return clouds;
}

Grid gather(const Grid& board) {
    int n = board.size(), m = board[0].size();
    // Read board, and write value. ‖ board에서 읽고 value에 적습니다.
    Grid value(n, vector<int>(m));
    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++) value[row][col] = board[row][col] == 1 ? -1 : cloudsAround(board, row, col);
    return value;
}

int countEqual(const Grid& value, int k) {
    int flags = 0;
    for (const auto& cells : value)
        for (int cell : cells)
            if (cell == k) flags++;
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

    cout << countEqual(gather(board), k) << '\n';
}
