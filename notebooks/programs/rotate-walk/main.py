Matrix = list[list[int]]

# right, down, left, up ‖ 오른쪽, 아래, 왼쪽, 위
DR = [0, 1, 0, -1]
DC = [1, 0, -1, 0]


def turn_ring(a: Matrix, result: Matrix, visited: list[list[bool]], ring: int) -> None:
    n, m = len(a), len(a[0])
    row, col, d = ring, ring, 0
    while d < 4:
        next_row, next_col = row + DR[d], col + DC[d]
        outside = not (0 <= next_row < n and 0 <= next_col < m)
        if outside or visited[next_row][next_col]:
            d += 1  # blocked, so turn ‖ 막혔으므로 방향을 꺾습니다
            continue
        result[row][col] = a[next_row][next_col]
        visited[next_row][next_col] = True
        row, col = next_row, next_col


def rotate_once(a: Matrix) -> Matrix:
    n, m = len(a), len(a[0])
    result = [values[:] for values in a]
    visited = [[False] * m for _ in range(n)]
    for ring in range(min(n, m) // 2):
        turn_ring(a, result, visited, ring)
    return result


def main() -> None:
    n, _m, r = map(int, input().split())
    a = [list(map(int, input().split())) for _ in range(n)]

    for _ in range(r):
        a = rotate_once(a)

    for values in a:
        print(*values)


main()
