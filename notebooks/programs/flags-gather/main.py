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


def gather(board: list[list[int]]) -> list[list[int]]:
    n, m = len(board), len(board[0])
    # Read board, and write value. ‖ board에서 읽고 value에 적습니다.
    value = [[-1] * m for _ in range(n)]
    for row in range(n):
        for col in range(m):
            if board[row][col] == 0:
                value[row][col] = clouds_around(board, row, col)
    return value


def main() -> None:
    n, k = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(sum(cells.count(k) for cells in gather(board)))


main()
