Board = list[list[int]]

dr = [-1, -1, -1, 0, 0, 1, 1, 1]
dc = [-1, 0, 1, -1, 1, -1, 0, 1]


def alive_around(board: Board, row: int, col: int) -> int:
    n, m = len(board), len(board[0])
    alive = 0
    for direction in range(8):
        next_row, next_col = row + dr[direction], col + dc[direction]
        if 0 <= next_row < n and 0 <= next_col < m:
            alive += board[next_row][next_col]
    return alive


def generation(board: Board) -> Board:
    n, m = len(board), len(board[0])
    # Read board, write next_board. ‖ board에서 읽고 next_board에 씁니다.
    next_board = [[0] * m for _ in range(n)]
    for row in range(n):
        for col in range(m):
            alive = alive_around(board, row, col)
            if alive == 3 or (alive == 2 and board[row][col] == 1):
                next_board[row][col] = 1
    return next_board


def main() -> None:
    n, _m, t = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]

    for _ in range(t):
        board = generation(board)

    for cells in board:
        print(*cells)


main()
