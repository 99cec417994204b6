"""Where games are kept. A file is replaced only if it still holds the game that is being saved."""

import os
import secrets
import shlex
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from duellum.api.record import Record, load_record
from duellum.cli.output import warn
from duellum.errors import DuellumError, RecordError


def data_folder() -> Path:
    return user_data_path("duellum", appauthor=False)


def _games_folder() -> Path:
    return data_folder() / "games"


def latest_unfinished() -> Path:
    """The game in the data folder that was last put aside."""
    folder = _games_folder()
    files = (path for path in folder.glob("*.json") if path.is_file())
    for path in sorted(files, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        try:
            if load_record(path).outcome is None:
                return path
        except RecordError as error:
            warn(f"Passing over {error}")
    raise DuellumError(f"There is no unfinished game in {folder}. To name a file: --resume FILE")


def resume_command(path: Path) -> str:
    return f"duellum play --resume {shlex.quote(str(path))}"


def _expanded(path: Path) -> Path:
    """The file that a record would be saved to. Path.expanduser raises for an unknown user."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


class Saves:
    """The files of one game."""

    def __init__(self) -> None:
        self._home: Path | None = None
        self._own: dict[str, Record] = {}

    def adopt(self, path: Path, record: Record) -> None:
        """The game came from this file, and goes back to it unless it was a pipe."""
        path = _expanded(path)
        self._home = path if path.is_file() else None
        self._own[os.path.realpath(path)] = record

    def settle_in(self, path: Path) -> None:
        """Keep the game in this file from now on."""
        path = _expanded(path)
        self._require_free(path)
        if not (path.exists() or (path.parent.is_dir() and os.access(path.parent, os.W_OK))):
            raise RecordError(f"{path}: there is no folder {path.parent} that can be written to.")
        self._home = path

    def save_as(self, record: Record, path: Path) -> None:
        path = _expanded(path)
        self._require_free(path)
        record.save(path)
        self._own[os.path.realpath(path)] = record

    def save(self, record: Record) -> tuple[Path, list[str]]:
        """Save in the game's own file; or failing that, the data folder or the current one.

        Returns the file, and why any before it would not do.
        """
        name = f"{record.rules}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json"
        fresh = _games_folder() / name
        problems: list[str] = []
        for path in filter(None, (self._home, fresh, Path(name))):
            if path == fresh:
                with suppress(OSError):  # Saving reports it.
                    path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self.save_as(record, path)
            except DuellumError as error:
                problems += error.problems
            else:
                self._home = path
                return path, problems
        raise RecordError(["The game could not be saved.", *problems])

    def _require_free(self, path: Path) -> None:
        try:
            is_taken = path.is_file() or path.is_dir()
        except OSError as error:
            raise RecordError(f"{path}: {error.strerror}.") from None
        if is_taken and not self._holds_this_game(path):
            raise RecordError(f"{path} already exists, and is not this game. Choose another name.")

    def _holds_this_game(self, path: Path) -> bool:
        known = self._own.get(os.path.realpath(path))
        try:
            return known is not None and load_record(path) == known
        except DuellumError:
            return False
