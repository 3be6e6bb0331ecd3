"""Settings that make JupyterLab's Run All stop at a cell that fails, and find the export extension.

JupyterLab sends every cell at once, and counts on the kernel to drop those that
wait behind a failure. GoNB runs them all. So the server holds the cells, and
passes them on one at a time.
"""

import json
import os
import sys
from collections import deque
from typing import Any, NamedTuple

from jupyter_client.jsonutil import json_default  # type: ignore[import-not-found]
from jupyter_server.services.kernels.connection import (  # type: ignore[import-not-found]
    base,
    channels,
)


class Cell(NamedTuple):
    """A request to run a cell."""

    message: str | bytes
    header: dict[str, Any]
    stop_on_error: bool  # false for a cell tagged raises-exception


class OneCellAtATime(channels.ZMQChannelsWebsocketConnection):  # type: ignore[misc]
    """The connection between one page and its kernel."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.cells: deque[Cell] = deque()  # the first is running
        self.kernel_pid: int | None = None

    def handle_incoming_message(self, message: str | bytes) -> None:
        cell = self.as_cell(message)
        if cell is None:
            super().handle_incoming_message(message)
            return
        self.drop_cells_of_an_earlier_kernel()
        self.cells.append(cell)
        if len(self.cells) == 1:
            super().handle_incoming_message(message)

    def handle_outgoing_message(self, stream: Any, message: list[Any]) -> None:
        super().handle_outgoing_message(stream, message)
        channel = stream if isinstance(stream, str) else stream.channel
        if channel != "shell" or not self.cells:
            return
        _, (_, _, parent, _, content, *_) = self.session.feed_identities(message)
        if json.loads(parent).get("msg_id") != self.cells[0].header["msg_id"]:
            return
        if self.cells.popleft().stop_on_error and json.loads(content).get("status") == "error":
            while self.cells:
                self.abort(self.cells.popleft())
        elif self.cells:
            super().handle_incoming_message(self.cells[0].message)

    def disconnect(self) -> None:
        """Hand the waiting cells to the kernel: closing the page does not cancel them."""
        if self.cells and self.kernel_id in self.multi_kernel_manager:
            self.drop_cells_of_an_earlier_kernel()
            for cell in list(self.cells)[1:]:
                super().handle_incoming_message(cell.message)
        self.cells.clear()
        super().disconnect()

    def drop_cells_of_an_earlier_kernel(self) -> None:
        """After a restart, the running cell will never reply, and the rest must not run."""
        pid = getattr(self.kernel_manager.provisioner, "pid", None)
        if pid != self.kernel_pid:
            self.kernel_pid = pid
            self.cells.clear()

    def as_cell(self, message: str | bytes) -> Cell | None:
        if self.subprotocol:
            _, parts = base.deserialize_msg_from_ws_v1(message)
            header, content = json.loads(parts[0]), json.loads(parts[3])
        elif isinstance(message, str):
            whole = json.loads(message)
            header, content = whole["header"], whole["content"]
        else:
            return None  # only widgets send binary data
        if header["msg_type"] != "execute_request":
            return None
        return Cell(message, header, content.get("stop_on_error", True))

    def abort(self, cell: Cell) -> None:
        """Answer for the kernel that the cell was not run."""
        for channel, kind, content in (
            ("shell", "execute_reply", {"status": "aborted", "execution_count": None}),
            ("iopub", "status", {"execution_state": "idle"}),
        ):
            reply = self.session.msg(kind, content=content, parent=cell.header)
            if self.subprotocol:
                self.write_message(base.serialize_msg_to_ws_v1(reply, channel, self.session.pack), binary=True)
            else:
                self.write_message(json.dumps({**reply, "channel": channel}, default=json_default))


sys.path.append(os.path.dirname(__file__))  # gridlab_export.py lies beside this file

# Jupyter supplies get_config when it reads this file.
get_config().ServerApp.kernel_websocket_connection_class = OneCellAtATime  # type: ignore[name-defined]  # noqa: F821
