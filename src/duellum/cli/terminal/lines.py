"""Laying out lines of styled text. A user's text becomes a Text here, and so is never markup."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from duellum.cli.output import printable

Lines = list[Text]

_GAP = "   "
_MEASURER = Console()  # Text.wrap asks for one, but writes nothing to it.


def plain(text: str, style: str = "") -> Text:
    """The text on one line, with its control characters spelt out."""
    return Text(printable(" ".join(text.split())), style)


def joined(parts: Iterable[Text], separator: str = " ") -> Text:
    return Text(separator).join(part for part in parts if part)


def clipped(text: Text, width: int) -> Text:
    short = text.copy()
    short.truncate(max(width, 1), overflow="ellipsis")
    return short


def padded(text: Text, width: int, fill: str = " ", style: str = "") -> Text:
    """Exactly that wide."""
    short = clipped(text, width)
    return Text.assemble(short, (fill * (width - short.cell_len), style))


def wrapped(text: Text, width: int, most: int | None = None) -> Lines:
    """If it needs more than `most` lines, the last of those ends in an ellipsis."""
    lines = list(text.wrap(_MEASURER, max(width, 2), overflow="fold"))
    for line in lines:
        line.rstrip()
    if most is not None and len(lines) > most:
        lines[most - 1 :] = [clipped(joined(lines[most - 1 :]), width)]
    return lines


def hanging(head: Text, body: Text, width: int, most: int | None = None) -> Lines:
    """The body, wrapped beside the head."""
    indent = head.cell_len
    if indent > width - 12 and most != 1:
        return wrapped(Text.assemble(head, body), width, most)
    first, *rest = wrapped(body, width - indent, most)
    return [clipped(Text.assemble(head, first), width), *(Text(" " * indent) + r for r in rest)]


def flowed(cells: Iterable[Text], width: int) -> Lines:
    """As many cells to a line as fit. Only a cell that is wider than a line is broken."""
    lines: Lines = []
    for cell in cells:
        if lines and lines[-1].cell_len + len(_GAP) + cell.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], _GAP, cell)
        else:
            lines += wrapped(cell, width)
    return lines


def side_by_side(blocks: Sequence[Lines], width: int) -> Lines:
    """Each block gets a column of that width."""
    rows = zip_longest(*blocks, fillvalue=Text())
    return [Text().join(padded(cell, width) for cell in row) for row in rows]


def heading(title: Text, width: int) -> Text:
    return padded(Text.assemble(("── ", "dim"), title, " "), width, "─", "dim")
