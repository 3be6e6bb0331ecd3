Matrix = list[list[int]]


def turn_border(a: Matrix, top: int, left: int, bottom: int, right: int) -> None:
    saved = a[top][left]
    for row in range(top, bottom):
        a[row][left] = a[row + 1][left]
    for col in range(left, right):
        a[bottom][col] = a[bottom][col + 1]
    for row in range(bottom, top, -1):
        a[row][right] = a[row - 1][right]
    for col in range(right, left, -1):
        a[top][col] = a[top][col - 1]
    a[top][left + 1] = saved


def main() -> None:
    n, _, queries = map(int, input().split())
    a = [list(map(int, input().split())) for _ in range(n)]

    for _ in range(queries):
        top, left, bottom, right = map(int, input().split())
        # The input counts from 1. ‖ 입력은 1부터 셉니다.
        turn_border(a, top - 1, left - 1, bottom - 1, right - 1)

    for values in a:
        print(*values)


main()
