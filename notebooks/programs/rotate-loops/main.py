def shift_ring(a: list[list[int]], ring: int) -> None:
    top, left = ring, ring
    bottom, right = len(a) - 1 - ring, len(a[0]) - 1 - ring
    saved = a[top][left]  # the first copy overwrites it ‖ 첫 번째 복사가 이 칸을 덮어씁니다
    for col in range(left, right):
        a[top][col] = a[top][col + 1]
    for row in range(top, bottom):
        a[row][right] = a[row + 1][right]
    for col in range(right, left, -1):
        a[bottom][col] = a[bottom][col - 1]
    for row in range(bottom, top, -1):
        a[row][left] = a[row - 1][left]
    a[top + 1][left] = saved


def main() -> None:
    n, m, r = map(int, input().split())
    a = [list(map(int, input().split())) for _ in range(n)]

    for ring in range(min(n, m) // 2):
        length = 2 * (n - 2 * ring - 1) + 2 * (m - 2 * ring - 1)
        # A whole lap changes nothing. ‖ 한 바퀴를 다 돌면 제자리입니다.
        for _ in range(r % length):
            shift_ring(a, ring)

    for values in a:
        print(*values)


main()
