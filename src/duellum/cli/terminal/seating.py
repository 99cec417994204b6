"""Who sits at the table, and how a saved game remembers it."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from duellum.api.record import Record, notes_of, with_notes
from duellum.bots.registry import BOTS, DEFAULT_OPPONENT
from duellum.cli.terminal.saves import data_folder
from duellum.errors import RecordError
from duellum.suggest import quoted

BOT_SEAT = 1

_NOTE = "terminal"
_NOTE_VERSION = 1


@dataclass(frozen=True)
class Seating:
    bot: str | None
    """The spec of the bot in BOT_SEAT, or None if two people share the keyboard."""

    @property
    def names(self) -> tuple[str, str]:
        if self.bot is None:
            return "Player 1", "Player 2"
        return "Player", _bot_name(self.bot).rpartition(".")[2].capitalize()

    def noted_in(self, record: Record) -> Record:
        return with_notes(record, {_NOTE: {"version": _NOTE_VERSION, "bot": self.bot}})


def seating_of(record: Record, path: Path) -> Seating:
    """A game that was not saved by the terminal goes on against the default opponent."""
    match notes_of(record).get(_NOTE):
        case None:
            return Seating(DEFAULT_OPPONENT)
        case {"version": version, "bot": str() | None as spec} if version == _NOTE_VERSION:
            if spec is not None and not _is_bundled(spec) and not os.path.lexists(_mark(spec)):
                raise RecordError(
                    f"{path} was played against {quoted(spec, limit=200)}, which is code that you "
                    "have not run here. If you trust it, name it with --bot; or name another."
                )
            return Seating(spec)
    raise RecordError(f"{path}: its opponent cannot be read. Name one with --bot or --hotseat.")


def trust(spec: str) -> None:
    """Let saved games name this bot. A file from someone else must not choose code to run."""
    if not _is_bundled(spec):
        with suppress(OSError):  # Resuming then asks for --bot.
            _mark(spec).parent.mkdir(parents=True, exist_ok=True)
            _mark(spec).touch()


def _bot_name(spec: str) -> str:
    return spec.partition(":")[0].strip()


def _is_bundled(spec: str) -> bool:
    return _bot_name(spec).lower() in BOTS


def _mark(spec: str) -> Path:
    digest = hashlib.sha256(spec.encode(errors="replace")).hexdigest()
    return data_folder() / "trusted-bots-v1" / digest
