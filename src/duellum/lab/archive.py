"""A folder of game records."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from duellum.api.record import Record


def save_record(record: "Record", folder: Path, index: int) -> Path:
    """Save a batch's game under its number, beside any other from an earlier batch."""
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"game-{index + 1:06}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    # The same game is there already if a run was killed just after saving it.
    path = next(path for path in paths if not path.exists() or _holds(path, record))
    record.save(path)
    return path


def _holds(path: Path, record: "Record") -> bool:
    return path.is_file() and path.read_bytes() == record.to_json().encode()
