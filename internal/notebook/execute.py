"""Runs the notebook on stdin, and prints it. The argument is each cell's limit, in seconds."""
# mypy: disable-error-code="import-not-found,import-untyped"

import logging
import re
import sys
import time

import nbformat
from nbclient import NotebookClient

# How GoNB reports a failed !command, in a message of its own.
ENDING = re.compile(r"(exit status \d+|signal: [a-z ()]+)\n")


def main(limit: int) -> None:
    started = 0.0

    def before(cell: nbformat.NotebookNode, **_: object) -> None:
        nonlocal started
        started = time.monotonic()

    def after(cell: nbformat.NotebookNode, **_: object) -> None:
        errors = [out for out in cell.outputs if out.get("name") == "stderr"]
        for earlier, out in zip(errors, errors[1:], strict=False):  # noqa: RUF007
            if ENDING.fullmatch(out.text) and not earlier.text.endswith("\n"):
                earlier.text += "\n"
        # A cell may catch the interrupt, and end as if all were well.
        if time.monotonic() - started >= limit:
            why = f"it ran too long, and was stopped after {limit} s"
            cell.outputs.append(nbformat.v4.new_output("error", ename="CellLimit", evalue=why, traceback=[why]))

    notebook = nbformat.read(sys.stdin, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code" and not cell.source.strip():
            cell.outputs = []  # nbclient passes over an empty cell
    NotebookClient(
        notebook,
        kernel_name="gonb",
        allow_errors=True,
        record_timing=False,
        coalesce_streams=True,
        startup_timeout=300,
        iopub_timeout=60,
        raise_on_iopub_timeout=True,
        timeout=limit,
        interrupt_on_timeout=True,
        on_cell_execute=before,
        on_cell_executed=after,
    ).execute()
    nbformat.write(notebook, sys.stdout)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    main(int(sys.argv[1]))
