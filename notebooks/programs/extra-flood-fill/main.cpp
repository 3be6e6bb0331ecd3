#include <iostream>
#include <queue>
#include <string>
#include <utility>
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

vector<string> openByQueue(const Grid& board, int clickRow, int clickCol) {
    int n = board.size(), m = board[0].size();
    vector<string> screen(n, string(m, '#'));
    vector<vector<bool>> visited(n, vector<bool>(m));
    queue<pair<int, int>> waiting;
    visited[clickRow][clickCol] = true;
    waiting.push({clickRow, clickCol});
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        screen[row][col] = board[row][col] == 1 ? 'X' : (char) ('0' + cloudsAround(board, row, col));
        if (screen[row][col] != '0') continue;  // Only a 0 spreads. ‖ 0인 칸만 이웃을 엽니다.
        for (int dir = 0; dir < 8; dir++) {
            int nextRow = row + dr[dir], nextCol = col + dc[dir];
            if (0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < m && !visited[nextRow][nextCol]) {
                visited[nextRow][nextCol] = true;  // Mark it as it joins. ‖ 큐에 넣을 때 표시합니다.
                waiting.push({nextRow, nextCol});
            }
        }
    }
    return screen;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    Grid board(n, vector<int>(m));
    for (auto& cells : board)
        for (int& cell : cells) cin >> cell;

    int row, col;
    cin >> row >> col;
    for (const string& line : openByQueue(board, row, col)) cout << line << '\n';
}
