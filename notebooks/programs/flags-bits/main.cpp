#include <algorithm>
#include <bitset>
#include <cstdint>
#include <iostream>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

// Counts the candidates that have k clouds around them. ‖ 후보 중에서 주변의 구름이 k개인 칸을 셉니다.
int countRow(uint64_t above, uint64_t here, uint64_t below, uint64_t cells, int k) {
    uint64_t neighbours[8] = {above << 1, above, above >> 1, here << 1, here >> 1, below << 1, below, below >> 1};
    uint64_t planes[4] = {};
    for (uint64_t carry : neighbours) {
        for (int place = 0; place < 4; place++) {
            uint64_t digit = planes[place];
            planes[place] = digit ^ carry;
            carry = digit & carry;
        }
    }
    for (int place = 0; place < 4; place++) cells &= ((k >> place) & 1) == 1 ? planes[place] : ~planes[place];
    return bitset<64>(cells).count();
}

int countFlags(const Grid& board, int k) {
    int n = board.size(), m = board[0].size(), flags = 0;
    for (int left = 0; left < m; left += 62) {
        // Bits 0 and 63 are only neighbours. ‖ 0번과 63번 비트는 이웃으로만 씁니다.
        uint64_t columns = ((1ULL << min(62, m - left)) - 1) << 1;
        vector<uint64_t> rows(n + 2);
        for (int row = 0; row < n; row++)
            for (int col = max(left - 1, 0); col <= min(left + 62, m - 1); col++)
                rows[row + 1] |= uint64_t(board[row][col]) << (col - left + 1);
        for (int row = 1; row <= n; row++)
            flags += countRow(rows[row - 1], rows[row], rows[row + 1], columns & ~rows[row], k);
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
