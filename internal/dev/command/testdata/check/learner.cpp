// Solutions as contestants write them in C++. The first argument picks a
// solution, and the others pick its bugs.
#include <algorithm>
#include <cstdio>
#include <set>
#include <string>
#include <vector>
using namespace std;

static set<string> words;
static bool has(const char* word) { return words.count(word) > 0; }
static int a[1002][1002], n, m, r;

static void readMatrix() {
  if (scanf("%d %d %d", &n, &m, &r) != 3) return;
  if (has("swapped")) swap(n, m);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      if (scanf("%d", &a[i][j]) != 1) return;
}

static void printMatrix() {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < m; j++) printf("%d ", a[i][j]);
    printf("\n");
  }
}

static void steps() {
  const int rings = has("n/2") ? n / 2 : min(n, m) / 2;
  const bool saves = !has("loses-first");
  volatile int delay = 0;  // on request, so that no processor does 10^9 steps in time
  const int delays = has("slowly") ? 30 : 0;
  while (r--) {
    for (int i = 0; i < delays; i++) delay = delay ^ i;
    for (int s = 0; s < rings; s++) {
      const int bottom = n - 1 - s, right = m - 1 - s, first = a[s][s];
      for (int j = s; j < right; j++) a[s][j] = a[s][j + 1];
      for (int i = s; i < bottom; i++) a[i][right] = a[i + 1][right];
      for (int j = right; j > s; j--) a[bottom][j] = a[bottom][j - 1];
      for (int i = bottom; i > s + 1; i--) a[i][s] = a[i - 1][s];
      a[s + 1][s] = saves ? first : a[s][s];
    }
  }
}

static void strips() {
  if (has("one-modulus")) r %= 2 * (n + m - 2);
  for (int s = 0; s < min(n, m) / 2; s++) {
    vector<int*> cells;  // anticlockwise
    for (int i = s; i < n - 1 - s; i++) cells.push_back(&a[i][s]);
    for (int j = s; j < m - 1 - s; j++) cells.push_back(&a[n - 1 - s][j]);
    for (int i = n - 1 - s; i > s; i--) cells.push_back(&a[i][m - 1 - s]);
    for (int j = m - 1 - s; j > s; j--) cells.push_back(&a[s][j]);
    const int size = static_cast<int>(cells.size());
    // The strip lies well inside a larger array, so a bad index reads a known 0.
    vector<int> memory(2 * size), strip;
    for (int* cell : cells) strip.push_back(has("short") ? static_cast<short>(*cell) : *cell);
    copy(strip.begin(), strip.end(), memory.begin() + size);
    for (int i = 0; i < size; i++) {
      if (has("at")) *cells[i] = strip.at((i - r + size) % size);
      else if (has("rubbish")) *cells[i] = memory[size + (i - r + size) % size];
      else *cells[i] = strip[((i - r) % size + size) % size];
    }
  }
}

static void flags() {
  int k, count = 0;
  if (scanf("%d %d", &n, &k) != 2) return;
  vector<int> board(n * n);
  for (int& cell : board)
    if (scanf("%d", &cell) != 1) return;
  const bool flat = has("flat"), unchecked = has("unchecked"), inPlace = has("in-place");
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      if (board[i * n + j]) continue;
      int around = 0;
      for (int y = i - 1; y <= i + 1; y++) {
        for (int x = j - 1; x <= j + 1; x++) {
          const int at = y * n + x;
          if (unchecked) around += board.at(at);
          else if (flat ? at >= 0 && at < n * n : y >= 0 && y < n && x >= 0 && x < n) around += board[at] != 0;
        }
      }
      if (inPlace) board[i * n + j] = around;
      count += around == k;
    }
  }
  printf("%d", count);
}

int main(int argc, char** argv) {
  words.insert(argv + 1, argv + argc);
  if (has("flags")) return flags(), 0;
  readMatrix();
  has("steps") ? steps() : strips();
  printMatrix();
}
