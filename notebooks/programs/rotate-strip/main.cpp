#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Matrix = vector<vector<int>>;

vector<int> unroll(const Matrix& a, int ring) {
    int n = a.size(), m = a[0].size();
    int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
    vector<int> strip;
    for (int col = left; col < right; col++) strip.push_back(a[top][col]);
    for (int row = top; row < bottom; row++) strip.push_back(a[row][right]);
    for (int col = right; col > left; col--) strip.push_back(a[bottom][col]);
    for (int row = bottom; row > top; row--) strip.push_back(a[row][left]);
    return strip;
}

vector<int> shifted(const vector<int>& strip, int r) {
    int length = strip.size();
    int shift = r % length; // each ring has its own length ‖ 길이는 테두리마다 다릅니다
    vector<int> next(length);
    for (int i = 0; i < length; i++) next[i] = strip[(i + shift) % length];
    return next;
}

void writeBack(Matrix& a, int ring, const vector<int>& strip) {
    int n = a.size(), m = a[0].size();
    int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
    int i = 0;
    for (int col = left; col < right; col++) a[top][col] = strip[i++];
    for (int row = top; row < bottom; row++) a[row][right] = strip[i++];
    for (int col = right; col > left; col--) a[bottom][col] = strip[i++];
    for (int row = bottom; row > top; row--) a[row][left] = strip[i++];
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
        vector<int> strip = unroll(a, ring);
        writeBack(a, ring, shifted(strip, r));
    }

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cout << a[row][col] << (col + 1 < m ? ' ' : '\n');
    }
}
