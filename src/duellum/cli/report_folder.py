"""A folder that reports are written to, which may hold the user's own files too."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from duellum.cards.saving import write_whole
from duellum.errors import DuellumError

REPORT_JSON = "report.json"


def check_folder(folder: Path, names: Iterable[str], kind: str, sheet: Path | None = None) -> None:
    """Refuse to write files of these names over any but an earlier report's of the same format."""
    taken = [path for name in (REPORT_JSON, *names) if (path := folder / name).exists()]
    if _format_of(folder / REPORT_JSON) == kind:
        taken = [path for path in taken if sheet is not None and path.samefile(sheet)]
    if taken:
        raise DuellumError(
            f"The report would overwrite {taken[0]}, which this command did not write."
            " Name another folder with --out."
        )


def save_json(folder: Path, report: dict[str, object]) -> None:
    """Call this before the other files are written, since it marks them as a report's."""
    write_whole(folder / REPORT_JSON, f"{json.dumps(report, indent=2)}\n".encode())


def _format_of(path: Path) -> object:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        return json.loads(path.read_bytes())["format"]
    return None
