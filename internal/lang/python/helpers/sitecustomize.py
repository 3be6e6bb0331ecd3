"""Keeps the recursion limit within what the input could need, so that endless recursion soon says what it is."""

import os
import sys

LEAST, MOST = 100_000, 2_100_000
set_limit = sys.setrecursionlimit


def depth_needed() -> int:
    """Allows a few calls for each byte of the input, and for each cell of a square as wide as its largest number."""
    try:
        start = os.pread(0, 4096, 0)
        largest = max((int(word[:9]) for word in start.replace(b"-", b" ").split() if word.isdigit()), default=0)
        return min(LEAST + 4 * (os.fstat(0).st_size + largest * largest), MOST)
    except (AttributeError, OSError):  # Windows has no pread
        return MOST


def set_bounded_limit(limit: int, /) -> None:
    set_limit(min(limit, depth_needed()))


sys.setrecursionlimit = set_bounded_limit
