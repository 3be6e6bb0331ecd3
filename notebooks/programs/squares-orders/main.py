Matrix = list[list[int]]


def shift_clockwise(a: Matrix, top: int, left: int, bottom: int, right: int) -> None:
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


def turned(a: Matrix, turn: list[int]) -> Matrix:
    # The input counts from 1. ‖ 입력은 1부터 셉니다.
    center_row, center_col, radius = turn[0] - 1, turn[1] - 1, turn[2]
    next_a = [values[:] for values in a]
    for d in range(1, radius + 1):
        shift_clockwise(next_a, center_row - d, center_col - d, center_row + d, center_col + d)
    return next_a


def best_order(a: Matrix, turns: Matrix) -> int:
    if not turns:
        return min(sum(values) for values in a)
    results = []
    for i, turn in enumerate(turns):
        rest = turns[:i] + turns[i + 1 :]  # all but turn i ‖ i번만 뺀 나머지
        results.append(best_order(turned(a, turn), rest))
    return min(results)


def main() -> None:
    n, _m, turn_count = map(int, input().split())
    a = [list(map(int, input().split())) for _ in range(n)]
    turns = [list(map(int, input().split())) for _ in range(turn_count)]
    print(best_order(a, turns))


main()
