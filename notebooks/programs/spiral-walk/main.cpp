#include <iostream>
#include <vector>
using namespace std;

// right, down, left, up ‖ 오른쪽, 아래, 왼쪽, 위
const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> a(n, vector<int>(m));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cin >> a[row][col];
    }

    vector<vector<bool>> visited(n, vector<bool>(m));
    int row = 0, col = 0, dir = 0;
    for (int i = 0; i < n * m; i++) {
        cout << a[row][col] << (i + 1 < n * m ? ' ' : '\n');
        visited[row][col] = true;
        int nextRow = row + dr[dir], nextCol = col + dc[dir];
        bool outside = nextRow < 0 || nextRow >= n || nextCol < 0 || nextCol >= m;
        if (outside || visited[nextRow][nextCol]) dir = (dir + 1) % 4; // blocked, so turn ‖ 막혔으므로 방향을 꺾습니다
        row += dr[dir];
        col += dc[dir];
    }
}
