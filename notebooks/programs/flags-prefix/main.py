import sys


def prefix_table(a: list[list[int]]) -> list[list[int]]:
    # The Go code calls it sum, which is a built-in here. ‖ Go 코드의 sum입니다. 내장 함수와 겹치지 않게 이름을 바꿨습니다.
    n, m = len(a), len(a[0])
    sums = [[0] * (m + 1) for _ in range(n + 1)]
    for row in range(n):
        above, here = sums[row], sums[row + 1]
        for col in range(m):
            here[col + 1] = above[col + 1] + here[col] - above[col] + a[row][col]
    return sums


def rectangle_sum(sums: list[list[int]], top: int, left: int, bottom: int, right: int) -> int:
    return sums[bottom + 1][right + 1] - sums[top][right + 1] - sums[bottom + 1][left] + sums[top][left]


def count_flags(board: list[list[int]], k: int) -> int:
    n, m = len(board), len(board[0])
    sums = prefix_table(board)
    flags = 0
    for row in range(n):
        # Cut the window down to the board. ‖ 영역을 게임판에 맞게 자릅니다.
        top, bottom = max(row - 1, 0), min(row + 1, n - 1)
        for col in range(m):
            left, right = max(col - 1, 0), min(col + 1, m - 1)
            if board[row][col] == 0 and rectangle_sum(sums, top, left, bottom, right) == k:
                flags += 1
    return flags


def main() -> None:
    n, k = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(count_flags(board, k))


main()
