"""Users' files as bytes and as text, whichever program saved them."""

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from duellum.errors import DuellumError

MAX_FILE_BYTES: Final = 8 * 2**20
MAX_TEXT_LINES: Final = 100_000

# What spreadsheets and editors save text in. Rarer encodings would only make the guess worse.
_ENCODINGS: Final = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *(f"cp{page}" for page in (1252, 1250, 1251, 1253, 1254, 850, 932, 949)),
    *("gb18030", "big5"),
)

_INVISIBLE: Final = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad]")
_ODD_SPACES: Final = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
# Excel writes a carriage return as _x000D_, and other programs pass that on.
_LINE_ENDS: Final = re.compile("_x000D_\n?|\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")


class UnreadableError(DuellumError):
    """A file that cannot be read at all, whatever it was meant to hold."""


@dataclass(frozen=True)
class Document:
    """A file's content, and what messages call it. As a cache key it never goes stale."""

    place: str
    data: bytes

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    def text(self) -> str:
        if self.data.startswith(b"\xd0\xcf\x11\xe0"):
            raise UnreadableError(
                f"{self.place}: this is an old or password-protected Office file. "
                "Save it as xlsx or CSV."
            )
        from chardet import detect  # Slow to import.

        found = detect(self.data, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS)[
            "encoding"
        ]
        text = self.data.decode(found or "utf-8", errors="replace")
        if "\0" in text:
            raise UnreadableError(f"{self.place}: this is neither text nor an xlsx workbook.")
        if max(text.count("\n"), text.count("\r")) > MAX_TEXT_LINES:
            raise UnreadableError(
                f"{self.place}: there are more than the limit of {MAX_TEXT_LINES:,} lines."
            )
        return tidy(text.removesuffix("\x1a"))


def read_document(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> Document:
    place = os.fspath(path)
    if not place:
        raise UnreadableError("The file's name is empty.")
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UnreadableError(f"{place}: {error.strerror}.") from None
    except (ValueError, RuntimeError):
        raise UnreadableError(f"{place!r} is not a file name.") from None
    if len(data) > limit:
        raise UnreadableError(f"{place}: the file is over the limit of {limit >> 20} MB.")
    return Document(place, data)


def tidy(text: str) -> str:
    """Remove differences that nobody can see: line ends, kinds of space, composed accents."""
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", _LINE_ENDS.sub("\n", text))
