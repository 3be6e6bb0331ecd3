#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

const int dr[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int dc[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

Grid scatter(const Grid& board) {
    int n = board.size(), m = board[0].size();
    Grid value(n, vector<int>(m));
    // List the clouds, and mark them. ‖ 구름을 목록에 모으고 표시합니다.
    vector<pair<int, int>> clouds;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            if (board[row][col] == 1) {
                value[row][col] = -1;
                clouds.push_back({row, col});
            }
        }
    }
    // Add 1 around each cloud. ‖ 구름마다 주변에 1을 더합니다.
    for (auto [row, col] : clouds) {
        for (int dir = 0; dir < 8; dir++) {
            int nextRow = row + dr[dir], nextCol = col + dc[dir];
            bool onBoard = 0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < m;
            if (onBoard && value[nextRow][nextCol] != -1) value[nextRow][nextCol]++;
        }
    }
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

    cout << countEqual(scatter(board), k) << '\n';
}
