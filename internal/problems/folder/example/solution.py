"""A right solution: it reads an input and prints the answer."""


def main() -> None:
    n, m = map(int, input().split())
    grid = [input() for _ in range(n)]
    seen = [[0] * m for _ in range(n)]
    islands = 0
    for row in range(n):
        for col in range(m):
            if grid[row][col] != "#" or seen[row][col]:
                continue
            islands += 1
            seen[row][col] = 1
            stack = [(row, col)]
            while stack:
                r, c = stack.pop()
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    inside = 0 <= nr < n and 0 <= nc < m
                    if inside and grid[nr][nc] == "#" and not seen[nr][nc]:
                        seen[nr][nc] = 1
                        stack.append((nr, nc))
    print(islands)


main()
