// Its input names what to do. Each case is on a line of its own, whose number the test knows.
#include <iostream>
#include <cstring>
#include <queue>
#include <sstream>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define SWAP(x, y) do { int t = x; x = y; y = t; } while (0)
using namespace std;
typedef vector<vector<int>> Mat;
static int a[1001][1001] = {{1, 2}, {3, 4}}, b[1001][1001];
struct Point { int r, c; Point(int r, int c) : r(r), c{c} {} };
struct Board { int g[5][5]; void put(int v) { g[1][1] = v; } } board;
void put(int &x, int m[][1001]) { x = m[1][1]; }
Mat turn(const Mat &m) { Mat o(2, vector<int>(2)); o[0][1] = m[1][0]; return o; }
int deep(int n) { return deep(n + 1) + 1; }
void run(char what) { switch (what) {
    case 'l': rep(j, 2) a[0][j] = a[1][1 - j]; return;
    case 'i': rep(i, 2) rep(j, 2) cin >> b[i][j]; return;
    case 'c': memcpy(b[1], a[0], sizeof a[0]); swap(a[0][0], a[1][1]); SWAP(b[1][0], b[1][1]); return;
    case 'r': put(b[0][1], a); return;
    case 'p': { int n = 2, vla[n][n], **p = new int *[n]; p[1] = new int[n]; p[1][0] = vla[1][1] = *(a[1] + 1); return; }
    case 'v': { Mat v = {{1, 2}, {3, 4}}; v = turn(v); for (auto &row : v) for (int x : row) if (x) cout << x; return; }
    case 't': { vector<string> s = {"#.", ".#"}; vector<bool> seen(2); seen[1] = s.at(1)[1] == '#'; return; }
    case 'q': { deque<int> q{7, 7, 8}; q.push_back(q.front()); q.pop_front(); q.push_front(q.back()); return; }
    case 's': { queue<Point> q; q.push({1, 2}); board.put(q.front().c); return; }
    case 'f': { vector<int> v(2); auto set = [&](int k) -> void { v[k] = 6; }; set(1); return; }
    case 'b': { struct { int bit : 1; } f[1]; f[0].bit = 0; int &r = ({ int x[1]{}; x[0]; }) ? b[0][0] : b[0][1]; r = 1; return; }
    case 'x': { vector<int> v(1); try { v.at(1); } catch (const exception &) { v[0] = 1; } return; }
    case 'o': { vector<int> v(1); v.at(2) = 1; return; }
    case 'w': a[90000000][0] = 1; return;
    case 'e': exit(3);
    case 'n': for (;;) a[0][0]++;
    case 'd': deep(0); return;
    case 'z': for (;;) cout << string(9999, 'x');
    case 'u': { ostringstream out; out << 1 << ' ';
        out << 2;
        cout << '>' << out.str(); }
} }
int main() { ios::sync_with_stdio(false); run(cin.get()); }
