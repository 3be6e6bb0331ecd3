#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Matrix = vector<vector<int>>;

void transpose(Matrix& a) {
    int n = a.size();
    for (int row = 0; row < n; row++) {
        for (int col = row + 1; col < n; col++) { // only above the diagonal ‖ 대각선 위쪽만
            swap(a[row][col], a[col][row]);
        }
    }
}

void flipLeftRight(Matrix& a) {
    int n = a.size(), m = a[0].size();
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m / 2; col++) { // only the left half ‖ 왼쪽 절반만
            swap(a[row][col], a[row][m - 1 - col]);
        }
    }
}

void turnRight(Matrix& a) {
    transpose(a);
    flipLeftRight(a);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    Matrix a(n, vector<int>(n));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) cin >> a[row][col];
    }

    turnRight(a);

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) cout << a[row][col] << (col + 1 < n ? ' ' : '\n');
    }
}
