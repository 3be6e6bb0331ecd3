from operator import itemgetter

Matrix = list[list[int]]

# right, down, left, up ‖ 오른쪽, 아래, 왼쪽, 위
DR = [0, 1, 0, -1]
DC = [1, 0, -1, 0]


def turn_ring(a: Matrix, next_: Matrix, visited: list[list[bool]], ring: int) -> None:
    n, m = len(a), len(a[0])
    row, col, dir_ = ring, ring, 0
    while dir_ < 4:
        next_row, next_col = row + DR[dir_], col + DC[dir_]
        outside = not (0 <= next_row < n and 0 <= next_col < m)
        if outside or visited[next_row][next_col]:
            dir_ += 1  # blocked, so turn ‖ 막혔으므로 방향을 꺾습니다
            continue
        next_[row][col] = a[next_row][next_col]
        visited[next_row][next_col] = True
        row, col = next_row, next_col


def rotate_once(a: Matrix) -> Matrix:
    n, m = len(a), len(a[0])
    next_ = [values[:] for values in a]
    visited = [[False] * m for _ in range(n)]
    for ring in range(min(n, m) // 2):
        turn_ring(a, next_, visited, ring)
    return next_


def main() -> None:
    n, m, r = map(int, input().split())
    a = [list(map(int, input().split())) for _ in range(n)]

    # Rotate the cells' numbers once, to learn where each cell takes from. ‖ 칸 번호를 한 번 돌려서 각 칸이 어디에서 값을 가져오는지 알아냅니다.
    sources = rotate_once([[row * m + col for col in range(m)] for row in range(n)])
    # take(cells) picks those places out of cells, in order. ‖ take(cells)는 cells에서 그 번호의 값들을 차례로 꺼냅니다.
    take = itemgetter(*[source for values in sources for source in values])
    cells = tuple(value for values in a for value in values)
    for _ in range(r):
        cells = take(cells)

    for row in range(n):
        print(*cells[row * m : (row + 1) * m])


main()
