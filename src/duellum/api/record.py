"""The public game record."""

import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, final

from duellum.api.arguments import as_seat
from duellum.api.game import Game, game_from
from duellum.cards.game_def import GameDef
from duellum.engine.events import Event
from duellum.engine.move import Move
from duellum.engine.state import Outcome
from duellum.errors import DuellumError, RecordError
from duellum.narration.lineups import Lineup, by_events, lineups_in
from duellum.records import history, storage
from duellum.records.schema import LONGEST_NAME, StoredGame, seed_from
from duellum.records.start import Start

_UNNAMED = "The record"


@final
class Record:
    """A game as it was played, secrets and all. Get one from `Game.record` or `load_record`."""

    def __init__(self, stored: StoredGame, place: str = _UNNAMED) -> None:
        self._stored = stored
        self._place = place

    @staticmethod
    def from_json(text: str | bytes) -> "Record":
        if not isinstance(text, str | bytes):
            raise RecordError(f"A record's JSON is text, not {type(text).__name__}.")
        return Record(storage.from_json(text, _UNNAMED))

    @property
    def rules(self) -> str:
        return self._stored.rules

    @property
    def definition(self) -> GameDef:
        """It goes wherever a game's name does, and stands for a game from a folder too."""
        return self._stored.definition

    @property
    def players(self) -> tuple[str, str]:
        return self._stored.players[0], self._stored.players[1]

    @property
    def seed(self) -> int | None:
        """None if the game began at a position, as a sample does."""
        return None if self._stored.seed is None else seed_from(self._stored.seed)

    @property
    def moves(self) -> tuple[str, ...]:
        """In notation."""
        return tuple(self._stored.moves)

    @property
    def outcome(self) -> Outcome | None:
        outcome = self._stored.outcome
        return None if outcome is None else Outcome(outcome.winner, outcome.reason)

    def events(
        self, seat: int | Literal["all"] | None = None, moves: int | None = None
    ) -> tuple[Event, ...]:
        """What a seat saw, up to the end or for that many moves.

        None is a spectator, and "all" keeps every secret in.
        """
        events = history.events_in(self._stored, self._count(moves))
        if seat == "all":
            return tuple(events)
        viewer = None if seat is None else as_seat(seat)
        return tuple(event.seen_by(viewer) for event in events)

    def game(self, moves: int | None = None) -> Game:
        """The game after that many moves; by default, where it stopped.

        If the moves no longer give the recorded events, an unfinished game is taken up at its
        stored position. For any other point of such a game, this raises RecordError.
        """
        return game_from(*self._origin(moves))

    def to_json(self) -> str:
        return storage.to_json(self._stored)

    def save(self, path: str | os.PathLike[str]) -> None:
        """If this fails, a file that was there stays as it was."""
        storage.write(self._stored, _file_name(path))

    def _origin(self, moves: int | None) -> tuple[Start, list[Move]]:
        stored, count = self._stored, self._count(moves)
        try:
            return history.play_again(stored, count)
        except DuellumError as error:
            problems = [f"{self._place} does not replay: {each}" for each in error.problems]
        if stored.position is None or count != stored.position.after:
            raise RecordError(problems)
        try:
            return history.take_up(stored, stored.position), []
        except DuellumError as error:
            more = [f"It cannot resume: {each}" for each in error.problems]
            raise RecordError(problems + more) from None

    def _count(self, moves: int | None) -> int:
        total = len(self._stored.moves)
        if moves is None:
            return total
        if not hasattr(moves, "__index__") or not 0 <= moves <= total:
            raise RecordError(f"{self._place} has moves from 0 to {total}, not {moves!r}.")
        return operator.index(moves)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.moves)

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (self._stored, self._place)

    def __repr__(self) -> str:
        return f"<Record of {self.rules}, {len(self.moves)} moves, {self.outcome or 'unfinished'}>"


def load_record(path: str | os.PathLike[str]) -> Record:
    """The record in a file. Raises RecordError."""
    name = _file_name(path)
    return Record(storage.read(name), name)


def _file_name(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise RecordError(f"A record's file is given by its path, not by {path!r}.")
    return os.fsdecode(path)


# For the packages above this one, which may reach past the public face.


def record_of(start: Start, moves: Sequence[Move], players: object) -> Record:
    names = ("p1", "p2") if players is None else players
    if not (
        isinstance(names, list | tuple)
        and len(names) == 2
        and all(isinstance(name, str) for name in names)
    ):
        raise RecordError(f"The players are a pair of names, not {players!r}.")
    # A name from the command line may hold bytes that are not text.
    names = [name[:LONGEST_NAME].encode(errors="replace").decode() for name in names]
    return Record(history.write_down(start, moves, names))


def origin_of(record: Record, moves: int | None) -> tuple[Start, list[Move]]:
    """A start, and the moves from it that give `record.game(moves)`."""
    return record._origin(moves)


def with_notes(record: Record, notes: Mapping[str, Any]) -> Record:
    """The record with a host's own small JSON values in it, such as which seats are bots."""
    return Record(StoredGame.model_validate({**dict(record._stored), "notes": dict(notes)}))


def notes_of(record: Record) -> dict[str, Any]:
    """Whoever wrote the file wrote these, so check them like any other input."""
    return dict(record._stored.notes)


def lineups_of(record: Record) -> list[Lineup]:
    """Who played before the game was taken over, counted in events."""
    return by_events(lineups_in(record._stored.notes), record._stored.events)


def replay_problem(record: Record) -> str | None:
    """Why the moves no longer give the recorded events, or None if they do."""
    try:
        history.check_replay(record._stored)
    except DuellumError as error:
        return str(error)
    return None
