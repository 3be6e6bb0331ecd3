"""Stands between JupyterLab's pages and their kernels.

JupyterLab sends every cell at once, and counts on the kernel to drop those that
wait behind a failure. GoNB runs them all. So the server holds the cells, and
passes them on one at a time. Before each, it asks gridlab (cells.go) what the
kernel must forget, and after a failure, what to tell the reader.
"""
# mypy: disable-error-code="import-not-found,import-untyped", allow-subclassing-any

import html
import json
import os
import re
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from jupyter_client.jsonutil import json_default
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from jupyter_server.services.kernels.connection import base, channels

Json = dict[str, Any]

QUESTIONS = os.fdopen(3, "w", encoding="utf-8")
ANSWERS = os.fdopen(4, encoding="utf-8")
for pipe in QUESTIONS, ANSWERS:
    os.set_inheritable(pipe.fileno(), False)

FORGET = "gridlab-forget-"  # starts the id of a request that no page has made
# As the chapters have it. JupyterLab writes the kernel's into each notebook that it opens.
LANGUAGE = {"file_extension": ".go", "mimetype": "text/x-go", "name": "go", "pygments_lexer": "go"}
ENDING = re.compile(r"(exit status \d+|signal: [a-z ()]+)\n")
MARKUP = re.compile(r"(?s)<style>.*?</style>|<[^>]*>")
MOST_OUTPUT = 20_000  # of a cell's complaints, so many characters are kept for a hint


def identity(kernel: Any) -> str:
    """Returns a name that changes when the kernel restarts."""
    return f"{kernel.kernel_id} {getattr(kernel.provisioner, 'pid', None)}"


def ask(kernel: Any, about: str, **question: object) -> Json:
    print(json.dumps({"kernel": identity(kernel), "about": about, **question}), file=QUESTIONS, flush=True)
    answer: Json = json.loads(ANSWERS.readline())
    return answer


@dataclass
class Cell:
    """A request to run a cell."""

    page: "OneCellAtATime"
    request: Json
    kernel: str
    syntax_hint: str = ""
    complaints: str = ""

    @property
    def id(self) -> str:
        return str(self.request["header"]["msg_id"])

    @property
    def source(self) -> str:
        return str(self.request["content"]["code"])

    def edit(self, kind: str, content: Json) -> Json | None:
        """Returns one of the cell's outputs as the reader should see it, if at all."""
        if kind == "stream" and content["name"] == "stderr":
            self.complaints = (self.complaints + content["text"])[:MOST_OUTPUT]
            if ENDING.fullmatch(content["text"]) and not re.search(r"(?m)^!", self.source):
                return None  # the error that follows says the same
        elif kind == "display_data" and "gonb-err-location" in str(content["data"].get("text/html")):
            self.complaints += html.unescape(MARKUP.sub("", content["data"]["text/html"]))
            if self.syntax_hint:
                return None  # it would blame a line that GoNB wrote
        elif kind == "error":
            hint = ask(self.page.kernel_manager, "hint", source=self.source, output=self.complaints)["hint"]
            if hint:
                return {**content, "traceback": [hint]}
        return content


# The cells of each kernel, from all of its pages. The first is running.
QUEUES: defaultdict[str, deque[Cell]] = defaultdict(deque)


class OneCellAtATime(channels.ZMQChannelsWebsocketConnection):
    """The connection between one page and its kernel. It outlives the page until its cells have run."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.showing: dict[str, Cell] = {}  # the cells whose outputs may still come
        self.page_closed = False

    def queue(self) -> deque[Cell]:
        """After a restart, the running cell will never reply, and the rest must not run."""
        cells = QUEUES[self.kernel_id]
        while cells and cells[0].kernel != identity(self.kernel_manager):
            cells.popleft().page.leave_if_done()
        return cells

    def handle_incoming_message(self, message: str | bytes) -> None:
        request = self.decode(message)
        if request is None or request["header"]["msg_type"] != "execute_request":
            super().handle_incoming_message(message)
            return
        cells = self.queue()
        cells.append(Cell(self, request, identity(self.kernel_manager)))
        if len(cells) == 1:
            self.begin(cells[0])

    def decode(self, message: str | bytes) -> Json | None:
        if self.subprotocol:
            _, parts = base.deserialize_msg_from_ws_v1(message)
            names = "header", "parent_header", "metadata", "content"
            return dict(zip(names, map(json.loads, parts[:4]), strict=True))
        return json.loads(message) if isinstance(message, str) else None  # only widgets send binary data

    def begin(self, cell: Cell) -> None:
        metadata, content = cell.request["metadata"], cell.request["content"]
        plan = ask(self.kernel_manager, "begin", source=cell.source,
                   cell=metadata.get("cellId", cell.id), cells=metadata.get("deletedCells"))
        if plan["forget"]:
            code = "%rm " + " ".join(f'"{key}"' for key in plan["forget"])
            forget = {**content, "code": code, "silent": True, "store_history": False}
            header = {**cell.request["header"], "msg_id": FORGET + cell.id}
            self.session.send(self.channels["shell"], {**cell.request, "header": header, "content": forget})
        cell.syntax_hint = plan["hint"]
        self.showing[cell.id] = cell
        self.session.send(self.channels["shell"], {**cell.request, "content": {**content, "code": plan["code"]}})

    def handle_outgoing_message(self, stream: Any, message: list[Any]) -> None:
        _, (_, *parts) = self.session.feed_identities(message)
        kind, parent = json.loads(parts[0])["msg_type"], (json.loads(parts[1]) or {}).get("msg_id", "")
        if parent.startswith(FORGET):
            return
        content = shown = json.loads(parts[3])
        if kind == "kernel_info_reply":
            shown = {**content, "language_info": LANGUAGE}
        elif kind == "status" and content["execution_state"] == "idle":
            self.showing.pop(parent, None)
        elif parent in self.showing:
            shown = self.showing[parent].edit(kind, content)
        if shown is None:
            return
        if shown is not content:
            parts[3] = self.session.pack(shown)
            message = [b"<IDS|MSG>", self.session.sign(parts[:4]), *parts]
        super().handle_outgoing_message(stream, message)
        if kind == "execute_reply" and self.queue() and self.queue()[0].id == parent:
            self.end(content.get("evalue", ""))

    def end(self, error: str) -> None:
        ask(self.kernel_manager, "end", error=error)
        cells = self.queue()
        # stop_on_error is false for a cell that is tagged raises-exception.
        if cells.popleft().request["content"].get("stop_on_error", True) and error:
            for cell in [cell for cell in cells if cell.page is self]:
                cells.remove(cell)
                self.abort(cell)
        self.leave_if_done()
        if cells:
            cells[0].page.begin(cells[0])

    def abort(self, cell: Cell) -> None:
        """Answers for the kernel that the cell was not run."""
        for channel, kind, content in (
            ("shell", "execute_reply", {"status": "aborted", "execution_count": None}),
            ("iopub", "status", {"execution_state": "idle"}),
        ):
            reply = self.session.msg(kind, content=content, parent=cell.request["header"])
            if self.subprotocol:
                self.write_message(base.serialize_msg_to_ws_v1(reply, channel, self.session.pack), binary=True)
            else:
                self.write_message(json.dumps({**reply, "channel": channel}, default=json_default))

    @property
    def write_message(self) -> Callable[..., object]:
        return (lambda *_, **__: None) if self.page_closed else self.websocket_handler.write_message

    def disconnect(self) -> None:
        self.queue()
        self.page_closed = True
        self.leave_if_done()

    def leave_if_done(self) -> None:
        if self.page_closed and not any(cell.page is self for cell in QUEUES[self.kernel_id]):
            super().disconnect()

    def connect(self) -> Any:
        """A page that lost its connection, and comes back, takes over its cells."""
        for cell in self.queue():
            if cell.page.session_key == self.session_key:
                lost, cell.page = cell.page, self
                self.showing = lost.showing
                lost.leave_if_done()
        return super().connect()


class Files(AsyncLargeFileManager):
    """A page tells of a deleted cell with its next request, and of a merged one never. Saving tells all."""

    async def save(self, model: Json, path: str = "") -> Any:
        saved = await super().save(model, path)
        if model["type"] == "notebook":
            left = [cell.get("id") for cell in model["content"]["cells"] if cell["cell_type"] == "code"]
            for session in await self.parent.session_manager.list_sessions():
                if session["path"] == saved["path"] and all(left):  # cells had no ids before format 4.5
                    ask(self.parent.kernel_manager.get_kernel(session["kernel"]["id"]), "save", cells=left)
        return saved
