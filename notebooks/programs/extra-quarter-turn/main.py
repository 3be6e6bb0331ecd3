Matrix = list[list[int]]


def transpose(a: Matrix) -> None:
    n = len(a)
    for row in range(n):
        for col in range(row + 1, n):  # only above the diagonal ‖ 대각선 위쪽만
            a[row][col], a[col][row] = a[col][row], a[row][col]


def flip_left_right(a: Matrix) -> None:
    n, m = len(a), len(a[0])
    for row in range(n):
        for col in range(m // 2):  # only the left half ‖ 왼쪽 절반만
            a[row][col], a[row][m - 1 - col] = a[row][m - 1 - col], a[row][col]


def turn_right(a: Matrix) -> None:
    transpose(a)
    flip_left_right(a)


def main() -> None:
    n = int(input())
    a = [list(map(int, input().split())) for _ in range(n)]

    turn_right(a)

    for values in a:
        print(*values)


main()
