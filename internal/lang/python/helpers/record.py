"""Records the steps of a Python program, as the events of package tape.

The program's syntax tree gets calls of the recorder, and is then run. Only
the standard library is used, and no thread, signal or process, so that a
browser can call record() too.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import functools
import io
import itertools
import json
import os
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import Any, NamedTuple

FILE = "main.py"
HOOKS = "_gridlab"  # the name by which the program reaches the recorder
DRIVER_MARK = "gridlab's own lines start here"  # as in package tokens

# These are package tape's.
MAX_DEPTH = 100_000
MAX_PRINTED = 8 << 20
MAX_ROW = 1 << 17
TIMED_SECONDS = 2

# Steps are only counted once about so many cells have been compared.
MAX_WORK = 1_000_000_000
COST_OF_ROW, COST_OF_SENDING = 300, 200

SCALARS = {int, float, bool, str, type(None)}
LISTS = {list, deque, bytearray}
ROWS = LISTS | {tuple, bytes}


class Site(NamedTuple):
    """A place at which a step ends."""

    line: int
    kind: str
    loops: int


def base_name(node: ast.expr) -> str:
    """Returns the last word of a variable or a field."""
    return getattr(node, "id", None) or getattr(node, "attr", None) or ""


def hook(name: str, at: ast.AST, *arguments: ast.expr | int | str) -> ast.expr:
    """Returns a call of one of the recorder's methods."""
    method = ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())
    values = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in arguments]
    return ast.copy_location(ast.Call(method, values, []), at)


class Indexes(ast.NodeTransformer):
    """Makes expressions tell which cells they read and write."""

    def __init__(self) -> None:
        self.grids: set[str] = set()  # names that the code treats as rows of cells

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        """a[i][j] becomes index(a, "a", 2)[i][j], which keeps the order of evaluation."""
        first, depth = node, 1
        first.slice = self.visit(first.slice)
        while isinstance(first.value, ast.Subscript):
            first, depth = first.value, depth + 1
            first.slice = self.visit(first.slice)
        name = ast.unparse(first.value) if base_name(first.value) else ""
        if depth > 1:
            self.grids.add(base_name(first.value))
        first.value = hook("index", node, self.visit(first.value), name, depth)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if any(isinstance(n, ast.Name) and n.id == "zip" for n in ast.walk(node.value)):
            self.grids.add(base_name(node.targets[0]))
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name, function = base_name(node.func), node.func
        arguments = [ast.unparse(a) for a in node.args] if name in ("pop", "popleft") else None
        self.generic_visit(node)
        if isinstance(function, ast.Attribute) and arguments in ([], ["0"]):
            front = name == "popleft" or arguments == ["0"]
            function.value = hook("take", node, function.value, 0 if front else -1, base_name(function.value))
        for i, argument in enumerate(node.args):
            if isinstance(argument, ast.Starred):
                argument.value = hook("whole", node, argument.value)
            elif name in ("print", "join", "map", "sum", "min", "max") and not isinstance(argument, ast.Constant):
                node.args[i] = hook("whole", node, argument)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.iter = hook("each", node.iter, node.iter)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = hook("each", node.iter, node.iter)
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node  # an annotation has no cells


class Steps:
    """Makes statements end in steps."""

    def __init__(self) -> None:
        self.sites: list[Site] = []
        self.names: dict[int, list[str]] = {}  # that a function uses, by its first line

    def site(self, node: ast.stmt, kind: str, loops: int) -> int:
        self.sites.append(Site(node.lineno, kind, loops))
        return len(self.sites) - 1

    def step(self, node: ast.stmt, kind: str, loops: int) -> ast.stmt:
        return ast.copy_location(ast.Expr(hook("step", node, self.site(node, kind, loops))), node)

    def block(self, body: list[ast.stmt], loops: int) -> list[ast.stmt]:
        return [result for node in body for result in self.statement(node, loops)]

    def statement(self, node: ast.stmt, loops: int) -> list[ast.stmt]:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            used = [n.id for n in ast.walk(node) if isinstance(n, ast.Name)]
            self.names[min(n.lineno for n in [node, *node.decorator_list])] = list(dict.fromkeys(used))
            start = 0 if ast.get_docstring(node) is None else 1
            node.body[start:] = [self.step(node, "call", 0), *self.block(node.body[start:], 0)]
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, (ast.FunctionDef, ast.ClassDef)):
                    self.statement(member, 0)
        elif isinstance(node, (ast.For, ast.While)):
            node.body = [self.step(node, "round", loops + 1), *self.block(node.body, loops + 1)]
            if not node.orelse:
                return [node, self.step(node, "done", loops)]
            node.orelse = [self.step(node, "done", loops), *self.block(node.orelse, loops)]
        elif isinstance(node, ast.If):
            node.body = [self.step(node, "true", loops), *self.block(node.body, loops)]
            node.orelse = [self.step(node, "false", loops), *self.block(node.orelse, loops)]
        elif isinstance(node, ast.Return):
            node.value = hook("step", node, self.site(node, "return", loops), node.value or ast.Constant(None))
        elif isinstance(node, (ast.Break, ast.Continue)):
            return [self.step(node, "", loops), node]
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            pass  # a string that stands as a comment
        elif isinstance(node, (ast.Expr, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Pass, ast.Assert)):
            return [node, self.step(node, "", loops)]
        else:
            self.inner_blocks(node, loops)
        return [node]

    def inner_blocks(self, node: ast.AST, loops: int) -> None:
        """Takes the blocks of a try, a with or a match."""
        for field in ("body", "orelse", "finalbody"):
            if hasattr(node, field):
                setattr(node, field, self.block(getattr(node, field), loops))
        for clause in getattr(node, "handlers", []) + getattr(node, "cases", []):
            self.inner_blocks(clause, loops)
            if isinstance(clause, ast.ExceptHandler):
                clause.body.insert(0, ast.copy_location(ast.Expr(hook("caught", clause)), clause))


def fields(value: object) -> dict[str, Any] | None:
    """Returns the fields of an object of one of the program's own classes."""
    if type(value).__module__ != "__main__":
        return None
    own: dict[str, Any] = {}
    with contextlib.suppress(AttributeError):
        own.update(object.__getattribute__(value, "__dict__"))
    for name in getattr(type(value), "__slots__", ()):
        with contextlib.suppress(AttributeError):  # it has no value yet
            own[name] = object.__getattribute__(value, name)
    return own


def brief(value: Any, depth: int = 0) -> str | None:
    """Writes a value briefly, calling none of the program's methods. A function, a file and the like give None."""
    kind = type(value)
    if kind in (str, bytes):
        return repr(value[:40]) + "…" * (len(value) > 40)
    if kind in SCALARS:
        return "…" if kind is int and value.bit_length() > 2000 else repr(value)
    most = (8 >> depth) + 1 if depth < 3 else 0

    def join(items: Iterable[str | None], count: int) -> str:
        shown = [item or "…" for item in itertools.islice(items, most)]
        return ", ".join(shown + [f"… +{count - most}"] * (count > most))

    for base, ends in ((list, "[]"), (deque, "[]"), (tuple, "()"), (set, "{}"), (frozenset, "{}")):
        if isinstance(value, base):
            plain: Any = base
            return ends[0] + join((brief(v, depth + 1) for v in plain.__iter__(value)), plain.__len__(value)) + ends[1]
    if isinstance(value, dict):
        pairs = (f"{brief(k, depth + 1)}: {brief(v, depth + 1)}" for k, v in dict.items(value))
        return "{" + join(pairs, dict.__len__(value)) + "}"
    own = fields(value)
    if own:
        return kind.__name__ + "(" + join((f"{k}={brief(v, depth + 1) or '…'}" for k, v in own.items()), len(own)) + ")"
    return None


def cell_text(value: Any) -> str:
    return value[:200] if type(value) is str else brief(value, 1) or "…"


@functools.lru_cache(maxsize=1 << 16, typed=True)
def fixed_text(value: object) -> str:
    return cell_text(value)


class Row:
    """A row as the builder last saw it. It keeps its owner alive, so that no id comes to mean another."""

    def __init__(self, number: int, owner: object) -> None:
        self.id, self.owner = number, owner
        self.copy: Any = None  # None if its cells can change within themselves
        self.texts: list[str] | None = None
        self.checked = -1  # the step at which it was last compared


class Index:
    """Stands for a list while it is indexed, and tells the recorder of it."""

    def __init__(self, recorder: Recorder, target: Any, name: str, depth: int) -> None:
        self.recorder, self.target, self.name, self.depth = recorder, target, name, depth
        self.path: list[Any] = []
        self.key: object = id(target)

    def __getitem__(self, at: Any) -> Any:
        try:
            value = self.target[at]
        except IndexError as error:
            self.recorder.outside(error, self.name, [*self.path, at], write=False)
            raise
        if self.depth == 1 or type(value) not in ROWS and len(self.path) > 0:
            self.note("read", at)
        if self.depth == 1:
            return value
        text_row = type(value) is str and type(at) is int and type(self.target) is list
        self.key = (id(self.target), at % len(self.target)) if text_row else id(value)
        self.target, self.depth, self.path = value, self.depth - 1, [*self.path, at]
        return self

    def __setitem__(self, at: Any, value: Any) -> None:
        length = len(self.target) if type(self.target) in LISTS else None
        try:
            self.target[at] = value
        except IndexError as error:
            self.recorder.outside(error, self.name, [*self.path, at], write=True)
            raise
        if length is not None and len(self.target) == length:
            self.note("write", at)

    def __delitem__(self, at: Any) -> None:
        del self.target[at]

    def note(self, what: str, at: Any) -> None:
        if self.key in self.recorder.rows and type(at) in (int, bool, slice):
            places = range(*at.indices(len(self.target))) if type(at) is slice else [int(at)]
            named = all(type(i) is int for i in self.path)
            self.recorder.touch(what, self.key, self.target, places, self.name * named, self.path * named)


class Stop(BaseException):
    """Unwinds a program whose recording is over."""


class Recorder:
    """Sends the events of one run. Its methods without an underscore are called by the program."""

    def __init__(self, source: str, sink: Callable[[str], object], described: int, steps: int, timed: bool) -> None:
        tree, indexes, marks = ast.parse(source, FILE), Indexes(), Steps()
        self.own_lines = source.partition(DRIVER_MARK)[0].count("\n") + (DRIVER_MARK not in source)
        driver = [node for node in tree.body if node.lineno > self.own_lines]
        del tree.body[len(tree.body) - len(driver) :]
        if described:
            indexes.visit(tree)
        tree.body = marks.block(tree.body, 0) + driver
        self.code = compile(ast.fix_missing_locations(tree), FILE, "exec", dont_inherit=True)
        self.sites, self.names, self.grids = marks.sites, marks.names, indexes.grids
        self.sink, self.described, self.limit, self.timed = sink, described, steps, timed

        self.events: list[str] = []
        self.counts, self.times = [0] * len(self.sites), [0.0] * len(self.sites)
        self.count = self.next_check = self.work = self.printed = 0
        self.began = self.clock = time.perf_counter()
        self.on = described > 0  # steps are described, and the recorder is not itself at work
        self.over = False
        self.rows: dict[object, Row] = {}
        self.stack: list[tuple[FrameType, dict[str, object]]] = []  # each with its variables as they were sent
        self.depths: dict[FrameType, int] = {}
        self.output = bytearray()  # not yet sent
        self.bad: tuple[BaseException, dict[str, object]] | None = None

    def send(self, do: str, **event: object) -> None:
        self.events.append(json.dumps({"do": do, **event}) + "\n")

    def flush(self) -> None:
        self.sink("".join(self.events))
        self.events.clear()

    def step(self, site: int, value: object = None) -> object:
        self.counts[site] += 1
        self.count += 1
        if self.count >= self.next_check:
            self._attend(site, sys._getframe(1))
        return value

    def _attend(self, site: int, frame: FrameType) -> None:
        """Does whatever a step needs besides being counted."""
        if self.over:
            raise Stop
        line, kind, loops = self.sites[site]
        if self.timed:
            now = time.perf_counter()
            self.times[site] += now - self.clock
            self.clock = now
        if self.on:
            self._enter(frame)
            self.send("step", line=line, kind=kind, loops=loops, **self._describe())
            self.flush()
            self.on = self.count < self.described and self.work < MAX_WORK
        if not self.on and not self.timed and self.count >= self.described:
            self.next_check = min((self.count | 0x3FFF) + 1, self.limit)
        if self.count >= self.limit or self.timed and self.clock - self.began > TIMED_SECONDS:
            self.stop("endless")
        if self.count & 0x3FFF == 0:
            with contextlib.suppress(ValueError):
                sys._getframe(MAX_DEPTH)
                self.stop("deep")

    def _enter(self, frame: FrameType | None) -> None:
        """Brings the builder's stack of calls up to date."""
        fresh = []
        while frame is not None and frame not in self.depths:
            code = frame.f_code
            is_own = code.co_filename == FILE and code.co_firstlineno <= self.own_lines
            if is_own and (code.co_name == "<module>" or not code.co_name.startswith("<")):
                fresh.append(frame)
            frame = frame.f_back
        kept = min(len(self.stack), 1) if frame is None else self.depths[frame] + 1
        while len(self.stack) > kept:
            del self.depths[self.stack.pop()[0]]
            self.send("return")
        for callee in reversed(fresh):
            if self.stack:
                self.send("call", name=callee.f_code.co_name)
            self.depths[callee] = len(self.stack)
            self.stack.append((callee, {}))

    def _describe(self) -> dict[str, object]:
        """Sends what has changed, and returns the scope of the running call if that has."""
        was_on, self.on = self.on, False  # comparing rows may call an __eq__ of the program's
        self._send_output()
        scope: dict[str, object] = {}
        top = len(self.stack) - 1
        for depth in sorted({d for d in (0, 1, 2, top - 3, top - 2, top - 1, top) if 0 <= d <= top}):
            frame, sent = self.stack[depth]
            variables = dict(frame.f_locals)
            for name in self.names.get(frame.f_code.co_firstlineno, []) if depth > 0 else []:
                if name in frame.f_globals and name not in frame.f_code.co_varnames + frame.f_code.co_cellvars:
                    variables.setdefault(name, frame.f_globals[name])
            now = dict(self._variables(variables, "", depth == top))
            for name, event in now.items():
                if sent.get(name) != event:
                    self.send(**event, name=name, up=top - depth)
            sent.update(now)
            if depth == top and len(sent) > len(now):
                scope["scope"] = list(now)
                self.stack[depth] = (frame, dict(now))
        self.on = was_on
        return scope

    def _variables(self, variables: dict[str, Any], owner: str, texts: bool) -> Iterator[tuple[str, dict[str, Any]]]:
        for name, value in list(variables.items()):
            if name.startswith("__") or name == "_":
                continue
            own = None if owner or type(value) in SCALARS else fields(value)
            if type(value) in LISTS:
                yield owner + name, self._view(name, value)
            elif own and (name == "self" or any(type(v) in LISTS for v in own.values())):
                yield from self._variables(own, name + ".", texts)
            elif texts:
                text = brief(value)
                if text is not None:
                    yield owner + name, {"do": "value", "text": text}

    def _view(self, name: str, value: Any) -> dict[str, Any]:
        ends = {type(value[0]), type(value[-1])} if value else set()
        indexed = name in self.grids
        if ends == {str} and type(value) is list and len(value) < 2048:
            widths = {len(v.rstrip("\n")) if type(v) is str else 0 for v in value}
            board = len(value) > 1 and len(widths) == 1 and min(widths) > 2
            if indexed or board and " " not in value[0]:
                rows = [self._row((id(value), i), value, v) if type(v) is str else 0 for i, v in enumerate(value)]
                return {"do": "grid", "rows": rows}
        if ends & ROWS and (indexed or type(value) is list and ends & LISTS):
            rows = [self._row(id(v), v, v) if type(v) in ROWS else 0 for v in itertools.islice(value, 2048)]
            return {"do": "grid", "rows": rows}
        return {"do": "strip", "id": self._row(id(value), value, value)}

    def _row(self, key: object, owner: object, cells: Any) -> int:
        """Sends a row if it has changed, and returns its id."""
        row = self.rows.get(key)
        if row is None:
            row = self.rows[key] = Row(len(self.rows) + 1, owner)
        if row.checked == self.count:
            return row.id
        row.checked = self.count
        self.work += len(cells) + COST_OF_ROW
        try:
            if row.copy == cells:
                return row.id
        except Exception:  # noqa: BLE001 - a cell that cannot be compared is a new one
            row.copy = None
        values = list(itertools.islice(cells, MAX_ROW))
        kinds, length = set(map(type, values)), len(values)
        fixed = kinds <= SCALARS or kinds == {tuple} and set(map(type, itertools.chain(*values))) <= SCALARS
        row.copy = None if not fixed else cells.copy() if type(cells) in LISTS else cells
        if length > 32 and kinds == {int} and values.count(values[0]) == length:
            values = values[:1]
        texts = list(map(fixed_text if fixed else cell_text, values))
        self.work += len(texts) * COST_OF_SENDING * (1 if fixed else 20)
        if row.copy is not None or texts != row.texts:
            self.send("row", id=row.id, cells=texts, len=length, text=texts[-1] if texts else "")
        row.texts = texts if row.copy is None else None
        return row.id

    def touch(self, what: str, key: object, cells: Any, places: Iterable[int], name: str, path: list[int]) -> None:
        """Sends the reads or the writes of some cells of a row that the builder knows."""
        if not self.on:
            return
        self._enter(sys._getframe(1))
        row = self.rows[key]
        for at in places:
            value = cells[at]
            if type(value) not in LISTS:
                self.send(what, id=row.id, name=name, index=[*path, at], text=cell_text(value))
                self.work += 20 * COST_OF_SENDING
            if what == "read":
                continue
            if type(value) not in SCALARS:
                row.copy = None
            elif row.copy is not None and len(row.copy) == len(cells):
                row.copy[at] = value
        self.on = self.work < MAX_WORK

    def index(self, target: object, name: str, depth: int) -> object:
        return Index(self, target, name, depth) if self.on and type(target) in ROWS else target

    def whole(self, cells: Any) -> object:
        if self.on and id(cells) in self.rows:
            self.touch("read", id(cells), cells, range(len(cells)), "", [])
        return cells

    def take(self, cells: Any, at: int, name: str) -> object:
        if self.on and id(cells) in self.rows and cells:
            self.touch("read", id(cells), cells, [at % len(cells)], name, [])
        return cells

    def each(self, cells: Any) -> object:
        def reading() -> Iterator[object]:
            for at, value in enumerate(cells):
                self.touch("read", id(cells), cells, [at], "", [])
                yield value

        return reading() if self.on and id(cells) in self.rows else cells

    def outside(self, error: BaseException, name: str, path: list[Any], write: bool) -> None:
        if all(type(i) is int and abs(i) < 1 << 31 for i in path):
            self.bad = (error, {"name": name, "index": path, "write": write})

    def _blame(self, error: BaseException) -> dict[str, object]:
        """Sends the index that caused an exception, and returns its line and its message."""
        if self.bad and self.bad[0] is error:
            self.send("outside", **self.bad[1])
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
        message = f"{type(error).__name__}: {error}".removesuffix(": ")
        return {"line": lines[-1] if lines else 0, "text": message[:500]}

    def caught(self) -> None:
        error = sys.exc_info()[1]
        if self.over:
            raise Stop
        if error is not None and self.count < max(self.described, 1000):
            if self.on:
                self._enter(sys._getframe(1))
                self._describe()
            self.send("caught", **self._blame(error))

    def print(self, data: bytes) -> int:
        if not self.over:
            self.output += data
            self.printed += len(data)
            if self.printed > MAX_PRINTED:
                self.stop("flooded")
        return len(data)

    def _send_output(self) -> None:
        with contextlib.suppress(AttributeError, ValueError):  # the program may have replaced or closed it
            if type(sys.stdout) is io.TextIOWrapper:
                sys.stdout.flush()
        if self.output:
            self.send("print", text=self.output.decode(errors="replace"))
            self.output.clear()

    def stop(self, ending: str) -> None:
        self._end({"ending": ending})
        raise Stop

    def _end(self, end: dict[str, object]) -> None:
        self.on, self.next_check = False, 0
        self._send_output()
        self.over = True
        size = max((site.line for site in self.sites), default=0) + 1
        counts, times = [0] * size, [0] * size
        for site, count, seconds in zip(self.sites, self.counts, self.times):
            counts[site.line] += count
            times[site.line] += round(seconds * 1e6)
        self.send("counts", counts=counts)
        if self.timed:
            self.send("times", counts=times)
        self.send("end", **end)
        self.flush()

    def _release(self, error: BaseException) -> None:
        """Frees the calls from the innermost out. To free a long chain at once would overflow a browser's stack."""
        entries = []
        entry = error.__traceback__
        while entry is not None:
            entries.append(entry)
            entry = entry.tb_next
        self.depths.clear()
        while entries:
            entries.pop().tb_next = None
        self.stack.clear()

    def run(self) -> None:
        end: dict[str, object] = {}
        last = None
        self.send("step", kind="start")
        try:
            exec(self.code, {"__name__": "__main__", "__file__": FILE})  # noqa: S102
        except BaseException as error:  # noqa: BLE001 - whatever ends the program is its ending
            if self.over:
                self._release(error)
                return
            frames = [f for f, _ in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == FILE]
            last, end = frames[-1] if frames else None, {"ending": "crashed", **self._blame(error)}
            if isinstance(error, SystemExit):
                status = error.code if isinstance(error.code, int) else error.code is not None
                end.update(ending="exited", text=str(int(status)))
        with contextlib.suppress(Stop):
            atexit._run_exitfuncs()
            if self.described:
                self.count += 1
                self._enter(last)
                self._describe()
            self._end(end)


class Output(io.RawIOBase):
    """The standard output, which stays open for whatever wraps it next."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        return self.recorder.print(bytes(data))

    def close(self) -> None:
        pass


def replacements(recorder: Recorder, text: str) -> list[tuple[object, str, object]]:
    """Returns what stands in for the standard streams, and for what a browser lacks."""

    def noting(method: Callable[..., Any]) -> Callable[..., Any]:
        def read(*arguments: Any) -> Any:
            if recorder.on:
                recorder.send("input")
            return method(*arguments)

        return read

    def noted(base: type) -> Any:
        return type(base.__name__, (base,), {"readline": noting(vars(base)["readline"]), "close": lambda _: None})

    source, output = noted(io.BytesIO)(text.encode()), Output(recorder)
    stdin = noted(io.TextIOWrapper)(source, "utf-8", newline="\n")
    stdout = io.TextIOWrapper(output, "utf-8", newline="\n", write_through=True)  # type: ignore[type-var]
    real_open, real_read, real_write = open, os.read, os.write

    def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if file in (0, "/dev/stdin"):
            return source if "b" in mode else stdin
        if file in (1, "/dev/stdout"):
            return output if "b" in mode else io.TextIOWrapper(output, "utf-8", write_through=True)
        return real_open(file, mode, *arguments, **options)

    def run_at_once(thread: threading.Thread) -> None:
        with contextlib.suppress(SystemExit):
            thread.run()

    return [
        (builtins, HOOKS, recorder),
        (builtins, "open", open_file),
        (sys, "argv", [FILE]),
        (sys, "stdin", stdin),
        (sys, "__stdin__", stdin),
        (sys, "stdout", stdout),
        (sys, "__stdout__", stdout),
        (os, "read", lambda fd, size: source.read(size) if fd == 0 else real_read(fd, size)),
        (os, "write", lambda fd, data: output.write(data) if fd == 1 else real_write(fd, data)),
        (os, "_exit", sys.exit),
        (threading, "stack_size", lambda size=0: 0),
        (threading.Thread, "start", run_at_once),
        (threading.Thread, "join", lambda thread, timeout=None: None),
    ]


def record(source: str, text: str, sink: Callable[[str], object], described: int, steps: int, timed: bool) -> None:
    """Runs source with text as its input, and gives sink its events, a few whole lines at a time.

    The last three arguments are the fields of tape.Limits.
    """
    recorder = Recorder(source, sink, described, steps, timed)
    with contextlib.ExitStack() as undo:
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        sys.setrecursionlimit(sys.getrecursionlimit() + 30)  # for the recorder's own calls
        for owner, name, value in replacements(recorder, text):
            undo.callback(setattr, owner, name, getattr(owner, name, None))
            setattr(owner, name, value)
        recorder.run()


def main() -> None:
    with open(FILE, encoding="utf-8") as program, open(os.environ["GRIDLAB_TAPE"], "wb", buffering=0) as tape:
        record(
            program.read(),
            sys.stdin.read(),
            lambda lines: tape.write(lines.encode()),
            int(os.environ["GRIDLAB_DESCRIBED"]),
            int(os.environ["GRIDLAB_STEPS"]),
            os.environ.get("GRIDLAB_TIMED") == "1",
        )


if __name__ == "__main__":
    main()
