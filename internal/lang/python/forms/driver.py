def gridlab_drive(owner: str, name: str, header: str, arguments: str, line_length: str, answer: str) -> None:
    """Reads an input, calls the reader's function and prints its answer. See lang.Call."""
    import contextlib
    import io
    import sys
    import types

    def tell(kind: "type[BaseException]", error: BaseException, calls: "types.TracebackType | None") -> None:
        """Prints a traceback from the reader's first call on."""
        while calls and calls.tb_frame.f_code.co_name in ("<module>", "gridlab_drive"):
            calls = calls.tb_next
        sys.__excepthook__(kind, error.with_traceback(calls), calls)

    sys.excepthook = tell
    numbers = map(int, sys.stdin.read().split())
    sizes = {size: next(numbers) for size in header.split()}
    rows, cols = sizes["rows"], sizes.get("cols", sizes["rows"])
    grid = [[next(numbers) for _ in range(cols)] for _ in range(rows)]
    count = sizes["param"] if int(line_length) else 0
    lines = [[next(numbers) for _ in range(int(line_length))] for _ in range(count)]
    given: dict[str, object] = {**sizes, "grid": grid, "lines": lines}
    values = [given[argument] for argument in arguments.split(", ")]
    function = getattr(globals()[owner](), name) if owner else globals()[name]
    if answer == "printed":
        function(*values)
        return
    with contextlib.redirect_stdout(io.StringIO()):  # the sites ignore what such a function prints
        result = function(*values)
    if answer == "grid":
        result = grid
    is_table = hasattr(result, "__iter__") and all(hasattr(row, "__iter__") for row in result)
    for row in result if is_table else [result]:
        print(*(row if hasattr(row, "__iter__") and not isinstance(row, str) else [row]))


gridlab_drive(
    "GRIDLAB_CLASS", "GRIDLAB_FUNCTION", "GRIDLAB_HEADER", "GRIDLAB_ARGUMENTS", "GRIDLAB_LINE_LENGTH", "GRIDLAB_ANSWER"
)
