"""Runs the kernel that the arguments name, so that an interrupt stops the whole cell.

GoNB signals only its own child, and then waits for all who hold that child's
output: in `!sleep 75; echo done`, the shell is told and sleep is not.
"""
# mypy: disable-error-code="import-not-found,import-untyped"

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil

GRACE_SECONDS = 3


def pipes(pid: int, *, outputs: bool) -> set[str]:
    """Returns the pipes that are a process's stdout and stderr, or else those above them."""
    found = set()
    with contextlib.suppress(OSError):  # such as on macOS, which has no /proc
        for fd in Path(f"/proc/{pid}/fd").iterdir():
            if fd.name != "0" and (fd.name in ("1", "2")) == outputs:
                with contextlib.suppress(OSError):
                    found.add(os.readlink(fd))
    return {name for name in found if name.startswith("pipe:")}


def families(parents: list[psutil.Process]) -> list[psutil.Process]:
    """Returns the processes and their descendants, but for gopls, which serves every cell."""
    found = []
    for parent in parents:
        with contextlib.suppress(psutil.Error):
            if parent.name() != "gopls":
                found += [parent, *parent.children(recursive=True)]
    return found


def cell_processes(kernel: int) -> list[psutil.Process]:
    """Returns the kernel's children, and the orphans that it waits for, as after `!sleep 75 &`."""
    awaited = pipes(kernel, outputs=False)
    return families([
        process
        for process in psutil.process_iter(["ppid"])
        if process.info["ppid"] == kernel or pipes(process.pid, outputs=True) & awaited
    ])


def send(processes: list[psutil.Process], number: int) -> None:
    for process in dict.fromkeys(processes):
        with contextlib.suppress(psutil.Error):
            process.send_signal(number)


def kill_stragglers(processes: list[psutil.Process]) -> None:
    """Kills what ignores the signal, after the grace or as soon as the kernel has ended."""
    threading.main_thread().join(GRACE_SECONDS)
    send(families([process for process in processes if process.is_running()]), signal.SIGKILL)


def main() -> int:
    # Jupyter signals this process's group. In a group of its own, the kernel
    # cannot go on to the next cell before this one's processes are listed.
    kernel = subprocess.Popen(sys.argv[1:], preexec_fn=os.setpgrp)  # noqa: PLW1509

    def stop(number: int, _frame: object) -> None:
        cell = cell_processes(kernel.pid)
        kernel.send_signal(number)
        time.sleep(0.05)  # GoNB notes the interrupt before it sees the child end
        send(cell, number)
        threading.Thread(target=kill_stragglers, args=[cell]).start()
        if number != signal.SIGINT:
            # Sooner than Jupyter kills this process, which would leave the kernel behind.
            timer = threading.Timer(1, kernel.kill)
            timer.daemon = True
            timer.start()

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    return kernel.wait()


if __name__ == "__main__":
    sys.exit(main())
