#include <algorithm>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

using Matrix = vector<vector<int>>;

deque<int> unroll(const Matrix& a, int ring) {
    int n = a.size(), m = a[0].size();
    int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
    deque<int> strip;
    for (int col = left; col < right; col++) strip.push_back(a[top][col]);
    for (int row = top; row < bottom; row++) strip.push_back(a[row][right]);
    for (int col = right; col > left; col--) strip.push_back(a[bottom][col]);
    for (int row = bottom; row > top; row--) strip.push_back(a[row][left]);
    return strip;
}

int popFront(deque<int>& strip) {
    int front = strip.front();
    strip.pop_front();
    return front;
}

void writeBack(Matrix& a, int ring, deque<int>& strip) {
    int n = a.size(), m = a[0].size();
    int top = ring, left = ring, bottom = n - 1 - ring, right = m - 1 - ring;
    for (int col = left; col < right; col++) a[top][col] = popFront(strip);
    for (int row = top; row < bottom; row++) a[row][right] = popFront(strip);
    for (int col = right; col > left; col--) a[bottom][col] = popFront(strip);
    for (int row = bottom; row > top; row--) a[row][left] = popFront(strip);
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
        deque<int> strip = unroll(a, ring);
        int length = strip.size();
        int shift = r % length;
        // from the front to the back ‖ 앞에서 빼서 뒤에 넣습니다
        for (int i = 0; i < shift; i++) strip.push_back(popFront(strip));
        writeBack(a, ring, strip);
    }

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) cout << a[row][col] << (col + 1 < m ? ' ' : '\n');
    }
}
