"""A designer's own pictures for cards."""

import io
import warnings
from hashlib import sha256
from pathlib import Path
from typing import Final, NamedTuple

from duellum.files.documents import Document, UnreadableError, read_document

MAX_PICTURE_BYTES: Final = 2 * 2**20
MAX_SIDE: Final = 4096

_ENDINGS: Final = (".png", ".jpg", ".jpeg", ".webp")
_FORMATS: Final = ("PNG", "JPEG", "WEBP")


class Picture(NamedTuple):
    name: str
    """A digest of its data, with the ending of its format."""
    data: bytes


def is_picture_name(art: str) -> bool:
    """Whether a card's `art` names a file, and not an icon."""
    return art.lower().endswith(_ENDINGS)


def media_type(name: str) -> str:
    return f"image/{name.rpartition('.')[2]}"


def read_picture(document: Document) -> Picture:
    """Only its header is read: browsers do the decoding."""
    from PIL import Image  # Slow to import.

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(document.data), formats=_FORMATS)
    except (OSError, Image.DecompressionBombError):
        raise UnreadableError(f"{document.place}: this is no PNG, JPEG or WebP picture.") from None
    if max(image.size) > MAX_SIDE:
        raise UnreadableError(f"{document.place}: a picture is at most {MAX_SIDE:,} pixels a side.")
    ending = str(image.format).lower().replace("mpo", "jpeg")
    return Picture(f"{sha256(document.data).hexdigest()[:32]}.{ending}", document.data)


def picture_beside(sheet: Path, art: str) -> Picture:
    """A sheet may come from a stranger, so it names nothing outside its own folder."""
    path = sheet.parent / art.replace("\\", "/")
    if not path.resolve().is_relative_to(sheet.parent.resolve()):
        raise UnreadableError(f"{art}: a picture must be in the sheet's folder, or below it.")
    return read_picture(read_document(path, MAX_PICTURE_BYTES))
