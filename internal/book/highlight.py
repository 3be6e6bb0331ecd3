"""Colours code: reads a JSON list of {text, lexer}, and prints a list of HTML."""
# mypy: disable-error-code="import-not-found,import-untyped", allow-subclassing-any

import functools
import json
import sys

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer, inherit
from pygments.lexers import get_lexer_by_name
from pygments.lexers.go import GoLexer
from pygments.lexers.special import TextLexer
from pygments.token import Generic
from pygments.util import ClassNotFound


class GonbLexer(GoLexer):
    """Go, with GoNB's %magic and !command lines."""

    tokens = {"root": [(r"^[%!].+", Generic.Prompt), inherit]}  # noqa: RUF012


@functools.cache
def lexer(name: str) -> Lexer:
    if name in ("go", "golang"):
        return GonbLexer(stripnl=False)
    try:
        return get_lexer_by_name(name, stripnl=False)
    except ClassNotFound:
        return TextLexer(stripnl=False)


def colour(text: str, name: str) -> str:
    return str(highlight(text, lexer(name), HtmlFormatter(nowrap=True)))


if __name__ == "__main__":
    json.dump([colour(job["text"], job["lexer"]) for job in json.load(sys.stdin)], sys.stdout)
