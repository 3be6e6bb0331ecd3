"""Runs main.py once for each request, in a fork. server.go describes the requests."""

from __future__ import annotations

import ast
import atexit
import contextlib
import gc
import importlib
import os
import resource
import signal
import sys
import threading
import time
from pathlib import Path
from typing import NoReturn

WATCH_LOOPS = -1


class Marks:
    """Notes the marks that are passed from 0.6 s to 1.2 s, and then ends the program."""

    def __init__(self) -> None:
        self.calls = 0
        self.seconds = 0.0
        self.passed: set[int] = set()

    def note(self, mark: int) -> None:
        self.calls += 1
        if self.calls % 64 == 0:
            self.seconds = time.process_time()
        if self.seconds > 0.6:
            self.passed.add(mark)
            if self.seconds > 1.2:
                Path("marks").write_text(" ".join(map(str, self.passed)))
                os._exit(0)


def import_ahead() -> None:
    """Imports what the program does, so that no fork has to."""
    with contextlib.suppress(Exception):
        for node in ast.walk(ast.parse(Path("main.py").read_bytes())):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    importlib.import_module(alias.name)
            elif isinstance(node, ast.ImportFrom) and node.module:
                importlib.import_module(node.module)


def run(change: int, milliseconds: int, input_name: str) -> NoReturn:
    status = 1
    try:
        resource.setrlimit(resource.RLIMIT_FSIZE, (4 << 20, 4 << 20))
        with contextlib.suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
        os.dup2(os.open(input_name, os.O_RDONLY), 0)
        output = os.devnull if change == WATCH_LOOPS else "output"
        os.dup2(os.open(output, os.O_WRONLY | os.O_CREAT, 0o600), 1)
        code = compile(Path("main.py").read_bytes(), "main.py", "exec", dont_inherit=True)
        signal.setitimer(signal.ITIMER_PROF, milliseconds / 1000)
        try:
            exec(code, {"__name__": "__main__", "gridlab_mark": Marks().note})  # noqa: S102
        except SystemExit as ending:
            if ending.code:
                raise
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        status = 0
    finally:
        os._exit(status)


def serve() -> None:
    # The standard streams stay unused, for the program to find them as new.
    with os.fdopen(os.dup(0)) as requests, os.fdopen(os.dup(1), "w") as answers:
        import_ahead()
        gc.collect()
        for request in requests:
            change, milliseconds, input_name = request.split()
            child = os.fork()
            if child == 0:
                run(int(change), int(milliseconds), input_name)
            _, status, usage = os.wait4(child, 0)
            ending = "crash" if status else "ok"
            if os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGPROF:
                ending = "timeout"
            work = int((usage.ru_utime + usage.ru_stime) * 1e6)
            print("gridlab", ending, work, file=answers, flush=True)


if __name__ == "__main__":
    serve()
