"""Colours code and terminal output: reads a JSON list of {text, lexer}, and prints a list of HTML."""
# mypy: disable-error-code="import-not-found,import-untyped", allow-subclassing-any

import functools
import json
import re
import sys

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer, inherit
from pygments.lexers import get_lexer_by_name
from pygments.lexers.go import GoLexer
from pygments.lexers.special import TextLexer
from pygments.token import Generic
from pygments.util import ClassNotFound

PIECE = 1000  # escape codes
REPLAYED = 50  # of the piece before, whose colours may go on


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


def terminal(text: str) -> str:
    """Converts the text in pieces, since ansi2html's time grows with the square of the number of codes."""
    # This is slow to import, and seldom needed.
    from nbconvert.filters.ansi import ansi2html

    parts = re.split(r"(?=\x1b\[)", text)
    pieces = []
    for start in range(0, len(parts), PIECE):
        earlier = "".join(parts[max(0, start - PIECE) : start])
        in_force = "".join(re.findall(r"\x1b\[[\d;]*m", earlier)[-REPLAYED:])
        pieces.append(ansi2html(in_force + "".join(parts[start : start + PIECE])))
    return "".join(pieces)


def colour(text: str, name: str) -> str:
    if name == "terminal":
        return terminal(text)
    return str(highlight(text, lexer(name), HtmlFormatter(nowrap=True)))


if __name__ == "__main__":
    json.dump([colour(job["text"], job["lexer"]) for job in json.load(sys.stdin)], sys.stdout)
