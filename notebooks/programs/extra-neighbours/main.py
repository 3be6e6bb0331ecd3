import sys

# The pairs (dr, dc). ‖ 방향마다 (dr, dc)를 한 쌍으로 묶었습니다.
DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def clouds_around(board: list[list[int]], row: int, col: int) -> int:
    n, m = len(board), len(board[0])
    clouds = 0
    for dr, dc in DIRECTIONS:
        next_row, next_col = row + dr, col + dc
        # Without "0 <=", -1 would read the far edge. ‖ "0 <="가 없으면 -1이 반대편을 읽습니다.
        if 0 <= next_row < n and 0 <= next_col < m:
            clouds += board[next_row][next_col]
    return clouds


def main() -> None:
    n, m = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    for row in range(n):
        print(*[clouds_around(board, row, col) for col in range(m)])


main()
