"""A server extension for File > Save and Export: its HTML is gridlab's offline page, and it offers only what works."""
# mypy: disable-error-code="import-not-found,import-untyped", allow-subclassing-any, allow-untyped-decorators

import asyncio
import subprocess
from pathlib import Path

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.nbconvert.handlers import NbconvertFileHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import ensure_async, to_os_path
from tornado import web


class PageHandler(NbconvertFileHandler):
    """Takes the place of nbconvert's HTML, and keeps its sandbox."""

    @web.authenticated
    @authorized
    async def get(self, path: str) -> None:
        self.check_xsrf_cookie()
        # This refuses a path that is missing, hidden or outside the course.
        await ensure_async(self.contents_manager.get(path, content=False))
        notebook = Path(to_os_path(path, self.contents_manager.root_dir))
        command = ["gridlab", "export", "--out=-", str(notebook)]
        done = await asyncio.to_thread(subprocess.run, command, capture_output=True, check=False)
        if done.returncode != 0:
            raise web.HTTPError(500, "%s", done.stderr.decode(errors="replace"))
        if self.get_argument("download", "false").lower() == "true":
            self.set_attachment_header(notebook.stem + ".html")
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        await self.finish(done.stdout)


class FormatsHandler(APIHandler):
    """Lists the menu's formats. nbconvert's others need TeX, pandoc or the network."""

    @web.authenticated
    def get(self) -> None:
        self.finish({"html": {"output_mimetype": "text/html"}, "markdown": {"output_mimetype": "text/markdown"},
                     "script": {"output_mimetype": ""}})


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.web_app.add_handlers(".*$", [("/nbconvert/html/(.+)", PageHandler), ("/api/nbconvert", FormatsHandler)])
    # To a server from 2.18 on, JupyterLab offers to sanitize the HTML. The page has one form, with its players.
    server.web_app.settings["page_config_hook"] = lambda _, config: {**config, "notebookVersion": "[2, 17, 0]"}
