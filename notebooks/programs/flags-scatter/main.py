import sys

# The pairs (dr, dc). ‖ 방향마다 (dr, dc)를 한 쌍으로 묶었습니다.
DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def scatter(board: list[list[int]]) -> list[list[int]]:
    n, m = len(board), len(board[0])
    value = [[0] * m for _ in range(n)]
    # List the clouds, and mark them. ‖ 구름을 목록에 모으고 표시합니다.
    clouds = [(row, col) for row in range(n) for col in range(m) if board[row][col] == 1]
    for row, col in clouds:
        value[row][col] = -1
    # Add 1 around each cloud. ‖ 구름마다 주변에 1을 더합니다.
    for row, col in clouds:
        for dr, dc in DIRECTIONS:
            next_row, next_col = row + dr, col + dc
            if 0 <= next_row < n and 0 <= next_col < m and value[next_row][next_col] != -1:
                value[next_row][next_col] += 1
    return value


def main() -> None:
    n, k = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(sum(cells.count(k) for cells in scatter(board)))


main()
