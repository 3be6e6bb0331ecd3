#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Matrix = vector<vector<int>>;

// right, down, left, up ‖ 오른쪽, 아래, 왼쪽, 위
const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};

void turnRing(const Matrix& a, Matrix& next, vector<vector<bool>>& visited, int ring) {
    int n = a.size(), m = a[0].size();
    int row = ring, col = ring, dir = 0;
    while (dir < 4) {
        int nextRow = row + dr[dir], nextCol = col + dc[dir];
        bool outside = nextRow < 0 || nextRow >= n || nextCol < 0 || nextCol >= m;
        if (outside || visited[nextRow][nextCol]) {
            dir++; // blocked, so turn ‖ 막혔으므로 방향을 꺾습니다
            continue;
        }
        next[row][col] = a[nextRow][nextCol];
        visited[nextRow][nextCol] = true;
        row = nextRow;
        col = nextCol;
    }
}

Matrix rotateOnce(const Matrix& a) {
    int n = a.size(), m = a[0].size();
    Matrix next = a; // a vector copies all its rows ‖ vector는 모든 행을 복사합니다
    vector<vector<bool>> visited(n, vector<bool>(m));
    for (int ring = 0; ring < min(n, m) / 2; ring++) turnRing(a, next, visited, ring);
    return next;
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

    for (int i = 0; i < r; i++) a = rotateOnce(a);

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cout << a[row][col] << (col + 1 < m ? ' ' : '\n');
    }
}
