"""Given a seed and a size from 1 to 100, it prints one valid input."""

import random
import sys


def main() -> None:
    seed, size = int(sys.argv[1]), int(sys.argv[2])
    random.seed(seed)
    # Size 1 gives the smallest input, and size 100 the largest.
    n, m = size, size
    if size < 100:
        n, m = random.sample([size, random.randint(1, size)], 2)
    # Vary the kind of input too: nearly empty, mixed, and nearly full.
    land = random.choice([0.2, 0.5, 0.5, 0.9])
    print(n, m)
    for _ in range(n):
        print("".join("#" if random.random() < land else "." for _ in range(m)))


main()
