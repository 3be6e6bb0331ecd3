"""Fails if main.py has a syntax error, is Python 2, or imports what is not installed."""

from __future__ import annotations

import ast
import sys
from importlib.util import find_spec
from typing import NoReturn


def refuse(line: int | None, kind: str, name: str) -> NoReturn:
    sys.exit(f"refused {line} {kind} {name}")


def parse() -> ast.Module:
    try:
        with open("main.py", "rb") as file:
            source = file.read()
        compile(source, "main.py", "exec", dont_inherit=True)
        return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        if isinstance(error, SyntaxError) and "call to 'print'" in error.msg and b"print(" not in source:
            refuse(error.lineno, "old", "print")
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)


def main() -> None:
    tree = parse()
    nodes = list(ast.walk(tree))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    known = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    known |= {str(getattr(node, "asname", None) or getattr(node, "name", "")) for node in nodes}
    if not any(isinstance(node, ast.Attribute) and node.attr.startswith("version") for node in nodes):
        for name in names:
            if name.id in {"raw_input", "xrange"} - known:
                refuse(name.lineno, "old", name.id)
    used = {name.id for name in names} | {"*"}
    for statement in tree.body:  # an import inside anything else may never run
        if not isinstance(statement, (ast.Import, ast.ImportFrom)):
            continue
        for alias in statement.names:
            package = (getattr(statement, "module", None) or alias.name).partition(".")[0]
            if package != "*" and package not in sys.modules and find_spec(package) is None:
                bound = {each.asname or each.name.partition(".")[0] for each in statement.names}
                if isinstance(statement, ast.Import):
                    bound = {alias.asname or package}
                refuse(statement.lineno, "missing" if bound & used else "unused", package)


if __name__ == "__main__":
    main()
