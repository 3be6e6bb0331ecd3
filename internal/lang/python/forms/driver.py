def gridlab_drive(owner: str, name: str, header: str, arguments: str, line_length: str, answer: str) -> None:
    """For each input, calls the reader's function and prints its answer. See lang.Call."""
    import contextlib
    import io
    import sys
    import types
    from collections.abc import Iterable

    def tell(kind: "type[BaseException]", error: BaseException, calls: "types.TracebackType | None") -> None:
        """Prints a traceback from the reader's first call on."""
        while calls and calls.tb_frame.f_code.co_name in ("<module>", "gridlab_drive"):
            calls = calls.tb_next
        sys.__excepthook__(kind, error.with_traceback(calls), calls)

    def items(value: object, depth: int) -> "list[object]":
        """Returns the parts of a list, or of a list of lists. Anything else is its own one part."""
        if isinstance(value, str) or not isinstance(value, Iterable):
            return [value]
        parts = list(value)
        is_deep = all(isinstance(part, Iterable) and not isinstance(part, str) for part in parts)
        return parts if depth == 1 or is_deep else [parts]

    sys.excepthook = tell
    numbers = [int(word) for word in reversed(sys.stdin.read().split())]
    while numbers:
        sizes = {size: numbers.pop() for size in header.split()}
        rows, cols = sizes["rows"], sizes.get("cols", sizes["rows"])
        grid = [[numbers.pop() for _ in range(cols)] for _ in range(rows)]
        count = sizes["param"] if int(line_length) else 0
        lines = [[numbers.pop() for _ in range(int(line_length))] for _ in range(count)]
        given: dict[str, object] = {**sizes, "grid": grid, "lines": lines}
        values = [given[argument] for argument in arguments.split(", ")]
        function = getattr(globals()[owner](), name) if owner else globals()[name]
        if answer == "printed":
            function(*values)
            continue
        with contextlib.redirect_stdout(io.StringIO()):  # the sites ignore what such a function prints
            result = function(*values)
        for row in items(grid if answer == "grid" else result, 2):
            print(*(repr(value) if isinstance(value, str) else value for value in items(row, 1)))


gridlab_drive(
    "GRIDLAB_CLASS", "GRIDLAB_FUNCTION", "GRIDLAB_HEADER", "GRIDLAB_ARGUMENTS", "GRIDLAB_LINE_LENGTH", "GRIDLAB_ANSWER"
)
