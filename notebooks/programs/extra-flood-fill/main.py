import sys
from collections import deque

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


def open_by_queue(board: list[list[int]], row: int, col: int) -> list[list[str]]:
    n, m = len(board), len(board[0])
    screen = [["#"] * m for _ in range(n)]
    visited = [[False] * m for _ in range(n)]
    visited[row][col] = True
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        screen[row][col] = "X" if board[row][col] == 1 else str(clouds_around(board, row, col))
        if screen[row][col] != "0":
            continue  # Only a 0 spreads. ‖ 0인 칸만 이웃을 엽니다.
        for dr, dc in DIRECTIONS:
            next_row, next_col = row + dr, col + dc
            if 0 <= next_row < n and 0 <= next_col < m and not visited[next_row][next_col]:
                visited[next_row][next_col] = True  # Mark it as it joins. ‖ 큐에 넣을 때 표시합니다.
                queue.append((next_row, next_col))
    return screen


def main() -> None:
    n, _ = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    row, col = map(int, sys.stdin.readline().split())
    for line in open_by_queue(board, row, col):
        print("".join(line))


main()
