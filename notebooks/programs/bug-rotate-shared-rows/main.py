n, m, r = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
result = [[0] * m] * n

for ring in range(min(n, m) // 2):
    top, left, bottom, right = ring, ring, n - 1 - ring, m - 1 - ring
    cells = [(top, col) for col in range(left, right)]
    cells += [(row, right) for row in range(top, bottom)]
    cells += [(bottom, col) for col in range(right, left, -1)]
    cells += [(row, left) for row in range(bottom, top, -1)]
    strip = [a[row][col] for row, col in cells]
    for i, (row, col) in enumerate(cells):
        result[row][col] = strip[(i + r) % len(strip)]

for values in result:
    print(*values)
