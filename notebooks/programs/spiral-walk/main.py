# right, down, left, up ‖ 오른쪽, 아래, 왼쪽, 위
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]


def spiral(a: list[list[int]]) -> list[int]:
    n, m = len(a), len(a[0])
    visited = [[False] * m for _ in range(n)]
    order = []
    row, col, direction = 0, 0, 0
    for _ in range(n * m):
        order.append(a[row][col])
        visited[row][col] = True
        next_row, next_col = row + dr[direction], col + dc[direction]
        outside = not (0 <= next_row < n and 0 <= next_col < m)
        if outside or visited[next_row][next_col]:
            direction = (direction + 1) % 4  # blocked, so turn ‖ 막혔으므로 방향을 꺾습니다
        row, col = row + dr[direction], col + dc[direction]
    return order


def main() -> None:
    n, _m = map(int, input().split())
    a = [list(map(int, input().split())) for _ in range(n)]
    print(*spiral(a))


main()
