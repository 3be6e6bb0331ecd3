"""Runs one program after another in a single Pyodide, each as "python main.py" would."""

from __future__ import annotations

import atexit
import builtins
import contextlib
import functools
import gc
import io
import json
import os
import shutil
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

FOLDER = Path("/tmp/run")
MOST_FRAMES = 8
# The deepest that a program may go, whatever it asks for. A recorder frees its frames all at once.
DEEPEST = 100_000
DEEPEST_RECORDED = 1_500
set_recursion_limit = sys.setrecursionlimit
real_open = open


def leave(status: int) -> NoReturn:
    raise SystemExit(status)


def run_inline(thread: threading.Thread) -> None:
    """Stands for a thread, which solvers start only for its larger stack."""
    thread.run()


def open_file(file: Any, *arguments: Any, **options: Any) -> Any:
    """Never closes a standard stream: by the time that such a file is freed, its number is the next program's."""
    if file in (0, 1, 2):
        options["closefd"] = False
    return real_open(file, *arguments, **options)


vars(builtins)["open"] = vars(io)["open"] = open_file
BUILTINS = dict(vars(builtins))
vars(os)["_exit"] = leave
vars(threading)["stack_size"] = lambda _size=0: 0
for name, method in {"start": run_inline, "join": lambda *_, **__: None}.items():
    setattr(threading.Thread, name, method)


@functools.lru_cache(maxsize=8)
def compiled(text: str, name: str) -> CodeType:
    return compile(text, name, "exec", dont_inherit=True)


def reset(files: dict[str, str], env: list[str]) -> None:
    """Undoes what the last program may have done, and gives the next its files and streams."""
    sys.settrace(None)
    set_recursion_limit(1000)
    vars(builtins).update(BUILTINS)
    atexit._clear()
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    os.chdir(FOLDER)
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    os.environ.update(entry.partition("=")[::2] for entry in env)
    for number, path, flags in ((0, "/tmp/input", os.O_RDONLY), (1, "/dev/stdout", os.O_WRONLY), (2, "/dev/stderr", os.O_WRONLY)):
        opened = os.open(path, flags)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = open(number, "w" if number else "r", 1 << 13, "utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def report(error: BaseException) -> None:
    """Prints the end of a traceback, without this file's own frame or a driver's, and lets the rest go."""
    links = []
    link = error.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    first = 3 if any(entry.tb_frame.f_code.co_name == "gridlab_drive" for entry in links[2:3]) else 1
    lines = traceback.format_exception(type(error), error, next(iter(links[first:][-MOST_FRAMES:]), None), chain=False)
    os.write(2, "".join(lines).encode(errors="replace"))
    # From the innermost, one by one: freeing a long chain at once would overflow the browser's stack.
    error.__traceback__ = None
    while links:
        links.pop()
        if links:
            links[-1].tb_next = None


def execute(request: str, allow: Callable[[int], None]) -> str:
    """Carries out a playground.Job. allow starts the clock, or with 0 stops it."""
    job = json.loads(request)
    files = {"main.py": job["source"]}
    sys.argv = ["main.py", *job.get("args", [])]
    if "recorder" in job:
        files["gridlab_record.py"] = job["recorder"]
        sys.argv = ["gridlab_record.py"]
    reset(files, job.get("env", []))
    deepest = DEEPEST_RECORDED if "recorder" in job else DEEPEST
    vars(sys)["setrecursionlimit"] = lambda limit: set_recursion_limit(min(limit, deepest))
    try:
        code = compiled(files[sys.argv[0]], sys.argv[0])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        os.write(2, "".join(traceback.format_exception_only(error)).encode(errors="replace"))
        return json.dumps({"how": "refused"})
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main)["__file__"] = sys.argv[0]
    ending: dict[str, object] = {"how": "returned"}
    try:
        try:
            if job["limit"]:
                allow(job["limit"])
                exec(code, vars(main))  # noqa: S102
        finally:
            allow(0)
            sys.settrace(None)
    except SystemExit as error:
        if error.code:
            ending = {"how": "exit", "code": error.code if isinstance(error.code, int) else 1}
    except BaseException as error:  # noqa: BLE001
        ending = {"how": "exit", "code": 1}
        if isinstance(error, RecursionError) and sys.getrecursionlimit() == deepest:
            ending["how"] = "stack"
        if isinstance(error, MemoryError):
            ending["how"] = "memory"
            vars(main).clear()
        with contextlib.suppress(MemoryError, OSError):
            report(error)
    allow(job["limit"])
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    vars(main).clear()  # which closes, and so flushes, the program's own files
    allow(0)
    if ending["how"] != "returned":
        gc.collect()
    return json.dumps(ending)
