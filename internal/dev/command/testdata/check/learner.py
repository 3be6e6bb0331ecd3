"""Solutions as contestants write them in Python. The arguments pick the problem and the bugs."""

import os
import sys

words = set(sys.argv[1:])


def rotate() -> None:
    n, m, r = map(int, input().split())
    if "swapped" in words:
        n, m = m, n
    a = [input().split() for _ in range(n)]
    if "one-modulus" in words:
        r %= 2 * (n + m) - 4
    for s in range(min(n, m) // 2):
        low, right = n - 1 - s, m - 1 - s
        cells = [(s, j) for j in range(s, right)] + [(i, right) for i in range(s, low)]
        cells += [(low, j) for j in range(right, s, -1)] + [(i, s) for i in range(low, s, -1)]
        strip = [a[i][j] for i, j in cells]
        k = r if "one-modulus" in words or "no-modulus" in words else r % len(strip)
        if "clockwise" in words:
            k = -k
        for (i, j), value in zip(cells, strip[k:] + strip[:k], strict=True):
            a[i][j] = value
    sys.stdout.write("".join(" ".join(row) + " \r\n" for row in a) + "\r\n")


def flags() -> None:
    lines = os.read(0, os.fstat(0).st_size).splitlines()
    n, k = map(int, lines[0].split())
    board = [[-int(cell) for cell in line.split()] for line in lines[1:]]
    clouds = [(i, j) for i in range(n) for j in range(n) if board[i][j]]
    least = -1 if "negative" in words or "unchecked" in words else 0
    most = n if "unchecked" in words else n - 1
    for i, j in clouds:
        columns = range(max(j - 1, least), min(j + 1, most) + 1)
        for y in range(max(i - 1, least), min(i + 1, most) + 1):
            row = board[y]
            for x in columns:
                if row[x] != -1:
                    row[x] += 1
    print(sum(row.count(k) for row in board))


if "flags" in words:
    flags()
else:
    rotate()
