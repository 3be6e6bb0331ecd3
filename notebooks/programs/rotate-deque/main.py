from collections import deque

Matrix = list[list[int]]


def unroll(a: Matrix, ring: int) -> deque[int]:
    top, left = ring, ring
    bottom, right = len(a) - 1 - ring, len(a[0]) - 1 - ring
    strip: deque[int] = deque()
    for col in range(left, right):
        strip.append(a[top][col])
    for row in range(top, bottom):
        strip.append(a[row][right])
    for col in range(right, left, -1):
        strip.append(a[bottom][col])
    for row in range(bottom, top, -1):
        strip.append(a[row][left])
    return strip


def write_back(a: Matrix, ring: int, strip: deque[int]) -> None:
    top, left = ring, ring
    bottom, right = len(a) - 1 - ring, len(a[0]) - 1 - ring
    for col in range(left, right):
        a[top][col] = strip.popleft()
    for row in range(top, bottom):
        a[row][right] = strip.popleft()
    for col in range(right, left, -1):
        a[bottom][col] = strip.popleft()
    for row in range(bottom, top, -1):
        a[row][left] = strip.popleft()


def main() -> None:
    n, m, r = map(int, input().split())
    a = [list(map(int, input().split())) for _ in range(n)]

    for ring in range(min(n, m) // 2):
        strip = unroll(a, ring)
        shift = r % len(strip)
        strip.rotate(-shift)  # a negative number goes left ‖ 음수를 넣어야 왼쪽으로 밉니다
        write_back(a, ring, strip)

    for values in a:
        print(*values)


main()
