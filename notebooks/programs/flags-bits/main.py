import sys


def count_row(above: int, here: int, below: int, cells: int, k: int) -> int:
    # Counts the candidates that have k clouds around them. ‖ 후보 중에서 주변의 구름이 k개인 칸을 셉니다.
    planes = [0, 0, 0, 0]
    for carry in (above << 1, above, above >> 1, here << 1, here >> 1, below << 1, below, below >> 1):
        for place, digit in enumerate(planes):
            planes[place] = digit ^ carry
            carry &= digit
    for place, plane in enumerate(planes):
        cells &= plane if (k >> place) & 1 else ~plane
    return cells.bit_count()


def count_flags(board: list[list[int]], k: int) -> int:
    n, m = len(board), len(board[0])
    columns = (1 << m) - 1
    # Reversed, so that column 0 is the lowest bit. ‖ 0번 열이 가장 낮은 비트가 되도록 뒤집습니다.
    rows = [0, *(int("".join(map(str, reversed(cells))), 2) for cells in board), 0]
    return sum(count_row(rows[row - 1], rows[row], rows[row + 1], columns & ~rows[row], k) for row in range(1, n + 1))


def main() -> None:
    n, k = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(count_flags(board, k))


main()
