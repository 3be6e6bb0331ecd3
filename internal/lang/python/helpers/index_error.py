"""Runs a program, and adds to its IndexError the index and the size, which Python does not give."""

from __future__ import annotations

import ast
import sys
from pathlib import Path
from types import TracebackType


def is_harmless(node: ast.AST) -> bool:
    """Tells whether evaluating the node a second time changes nothing."""
    return not any(
        isinstance(part, ast.NamedExpr)
        or (isinstance(part, ast.Call) and not (isinstance(part.func, ast.Name) and part.func.id == "len"))
        for part in ast.walk(node)
    )


def explain(tree: ast.AST, trace: TracebackType) -> None:
    while trace.tb_next:
        trace = trace.tb_next
    frame = trace.tb_frame
    positions = getattr(frame.f_code, "co_positions", None)  # new in 3.11
    if positions is None or frame.f_code.co_filename != sys.argv[1]:
        return
    place = list(positions())[trace.tb_lasti // 2]
    names = {**frame.f_globals, **frame.f_locals}
    for node in ast.walk(tree):
        if not isinstance(node, ast.Subscript) or not is_harmless(node):
            continue
        if (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset) == place:
            items, index = (eval(compile(ast.Expression(part), "", "eval"), names) for part in (node.value, node.slice))
            if not -len(items) <= index < len(items):
                print(f"Index {index} out of bounds for length {len(items)}", file=sys.stderr)


def main() -> None:
    tree = ast.parse(Path(sys.argv[1]).read_bytes())
    try:
        exec(compile(tree, sys.argv[1], "exec", dont_inherit=True), {"__name__": "__main__"})  # noqa: S102
    except IndexError as error:
        if error.__traceback__:
            explain(tree, error.__traceback__)


if __name__ == "__main__":
    main()
