"""Users' files as bytes and as text, whichever program saved them."""

import codecs
import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from duellum.errors import DuellumError

MAX_FILE_BYTES: Final = 8 * 2**20
MAX_TEXT_LINES: Final = 100_000

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS: Final = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_WESTERN_ENCODINGS: Final = ("cp1252", "mac_roman", "cp850")
# What Excel saves CSV in, around the world. Rarer encodings only make the guess worse.
_WINDOWS_ENCODINGS: Final = [
    f"cp{page}" for page in (1252, 1250, 1251, 1253, 1254, 932, 936, 949, 950)
]
# What a wrong code page leaves behind: a run of odd characters, a capital or a symbol within a
# word, or a low quotation mark.
_GARBLED: Final = re.compile(
    r"[^\x00-\x7f]{4}|[a-z][À-ÖØ-Þ\u0152\u0160\u017d\u0178]|[\u201a\u0192\u02c6\u02dc]"
    r"|[A-Za-z][^\x00-\x7fÀ-ž\xa0\u2019\u2013\u2014\u2026][a-z]"
)
_INVISIBLE: Final = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad]")
_ODD_SPACES: Final = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_LINE_ENDS: Final = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")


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
        text = _decode(self.data)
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


def _decode(data: bytes) -> str:
    try:
        return data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        return _decode_legacy(data)


def _unicode_encoding(data: bytes) -> str:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return encoding
    # Without a mark, UTF-16 shows itself by the zero half of each Latin letter.
    start = data[:400]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    if start[::2].count(0) > len(start) / 4:
        return "utf-16-be"
    return "utf-8"


def _decode_legacy(data: bytes) -> str:
    # Statistical detection goes wrong on English with a few accents, so it is the last resort.
    for encoding in _WESTERN_ENCODINGS:
        text = data.decode(encoding, errors="replace")
        if "\ufffd" not in text and not _GARBLED.search(text):
            return text

    from charset_normalizer import from_bytes

    # Judged on the words in doubt alone, which the plain English around them would drown out.
    sample = b" ".join(word for word in re.split(rb"[\s,;]", data[:100_000]) if not word.isascii())
    guess = from_bytes(sample, cp_isolation=_WINDOWS_ENCODINGS).best()
    return data.decode(guess.encoding if guess else _WINDOWS_ENCODINGS[0], errors="replace")
