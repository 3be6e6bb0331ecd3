#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;

const int dr[] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int dc[] = {-1, 0, 1, -1, 1, -1, 0, 1};

int aliveAround(const Board& board, int row, int col) {
    int n = board.size(), m = board[0].size(), alive = 0;
    for (int dir = 0; dir < 8; dir++) {
        int nextRow = row + dr[dir], nextCol = col + dc[dir];
        if (0 <= nextRow && nextRow < n && 0 <= nextCol && nextCol < m) alive += board[nextRow][nextCol];
    }
    return alive;
}

Board generation(const Board& board) {
    int n = board.size(), m = board[0].size();
    Board next(n, vector<int>(m)); // read board, write next ‖ board에서 읽고 next에 씁니다
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            int alive = aliveAround(board, row, col);
            if (alive == 3 || (alive == 2 && board[row][col] == 1)) next[row][col] = 1;
        }
    }
    return next;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, t;
    cin >> n >> m >> t;
    Board board(n, vector<int>(m));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cin >> board[row][col];
    }

    for (int i = 0; i < t; i++) board = generation(board);

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cout << board[row][col] << (col + 1 < m ? ' ' : '\n');
    }
}
