"""Game records to and from JSON text and files."""

import json
from pathlib import Path
from typing import Any, Final

from pydantic import ValidationError

from duellum.errors import RecordError
from duellum.files.documents import UnreadableError, read_document
from duellum.files.saving import write_whole
from duellum.files.validation import problems_in
from duellum.records.schema import FORMAT, VERSION, StoredGame

MAX_RECORD_BYTES: Final = 64 * 2**20
MAX_NESTING: Final = 32


def to_json(game: StoredGame) -> str:
    """In ASCII, with a line for each card and move, so that records compare well."""
    fields = []
    for key, value in game.model_dump(exclude_unset=True).items():
        text = _compact(value)
        if key in ("decks", "cards", "moves", "events", "checkpoints") and value:
            text = "[\n  " + ",\n  ".join(map(_compact, value)) + "\n ]"
        fields.append(f' "{key}": {text}')
    return "{\n" + ",\n".join(fields) + "\n}\n"


def from_json(text: str | bytes, place: str) -> StoredGame:
    if len(text) > MAX_RECORD_BYTES:
        raise RecordError(f"{place}: this is over the limit of {MAX_RECORD_BYTES >> 20} MB.")
    data = _parse(text, place)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(f"{place}: this is not a Duellum game record.")
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RecordError(
            f"{place}: this record is in version {version} of the format, and this Duellum "
            f"reads up to version {VERSION}. Upgrade to a newer Duellum to open it."
        )
    try:
        return StoredGame.model_validate(data)
    except ValidationError as error:
        raise RecordError(f"{place}: {problem}" for problem in problems_in(error)) from None


def read(path: str) -> StoredGame:
    try:
        document = read_document(path, MAX_RECORD_BYTES)
    except UnreadableError as error:
        raise RecordError(error.problems) from None
    return from_json(document.data, path)


def write(game: StoredGame, path: str) -> None:
    write_text(to_json(game), path, "game")


def write_text(text: str, path: str, what: str) -> None:
    data = text.encode()
    try:
        target = Path(path).expanduser()
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device must not be replaced by a file.
        else:
            write_whole(target.resolve(), data)
    except (OSError, ValueError, RuntimeError) as error:
        raise RecordError(f"{path}: the {what} was not saved: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    return str(error.strerror) if isinstance(error, OSError) else "this is not a file name"


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _parse(text: str | bytes, place: str) -> Any:
    too_deep = RecordError(f"{place}: this is nested deeper than the limit of {MAX_NESTING}.")
    try:
        # Given bytes, json tells UTF-8, UTF-16 and UTF-32 apart, with or without a mark.
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"{place}, line {error.lineno}, column {error.colno}: this is not a game record, or "
            f"it is damaged ({error.msg.removesuffix(' at')})."
        ) from None
    except UnicodeDecodeError:
        raise RecordError(f"{place}: this is not a game record: it is not Unicode text.") from None
    except ValueError:
        raise RecordError(f"{place}: a number in it is far too long.") from None
    except RecursionError:
        raise too_deep from None
    if _is_too_deep(data):
        raise too_deep
    return data


def _is_too_deep(data: Any) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
    return bool(level)
