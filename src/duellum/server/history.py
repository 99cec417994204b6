"""A game with its moves written down, as a value: a move makes a new history."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from duellum.api.game import Game, events_of, replay
from duellum.engine.events import Event
from duellum.engine.move import Move, Verb
from duellum.errors import DuellumError
from duellum.records.history import play_again, take_up
from duellum.records.schema import StoredGame
from duellum.records.start import Start


class Entry(NamedTuple):
    notation: str
    chosen_by: int | None
    """The seat, or None if the server made the move for it."""
    events: list[dict[str, Any]]


@dataclass(frozen=True)
class History:
    start: Start
    game: Game
    """Never changed, only copied."""
    moves: tuple[Move, ...] = ()
    """Since `start`, which is the deal or the latest checkpoint."""
    choosers: tuple[int | None, ...] = ()
    """Who chose each of those moves."""
    stored: int = 0
    """How many moves from the deal on are in the database."""
    unstored: tuple[Entry, ...] = ()
    checkpoints: tuple[dict[str, Any], ...] = ()

    @classmethod
    def beginning(cls, start: Start) -> Self:
        return cls(start, _with_events(start, ()))

    @classmethod
    def resumed(cls, record: StoredGame, choosers: list[int | None]) -> Self:
        """If a rule has changed so that the moves no longer replay, from the last position."""
        count, checkpoints = len(record.moves), record.checkpoints
        try:
            start, moves = play_again(record, count)
        except DuellumError:
            assert record.position is not None
            start, moves = take_up(record, record.position), []
            checkpoints = [*(each for each in checkpoints if each.after < count), record.position]
        return cls(
            start,
            _with_events(start, tuple(moves)),
            tuple(moves),
            tuple(choosers[count - len(moves) :]),
            stored=count,
            checkpoints=tuple(each.model_dump() for each in checkpoints),
        )

    def __len__(self) -> int:
        return self.stored + len(self.unstored)

    def after(self, move: Move, chosen_by: int | None) -> Self:
        game = self.game.copy()
        notation, told = game.notation(move), len(events_of(game))
        game.push(move)
        entry = Entry(notation, chosen_by, stored_events(events_of(game)[told:]))
        return replace(
            self,
            game=game,
            moves=(*self.moves, move),
            choosers=(*self.choosers, chosen_by),
            unstored=(*self.unstored, entry),
        )

    def as_stored(self) -> Self:
        return replace(self, stored=len(self), unstored=())

    def latest_choice(self, seat: int) -> int | None:
        """The index in `moves` of the seat's latest own move since the mulligan."""
        for index in reversed(range(len(self.moves))):
            if self.choosers[index] == seat:
                return None if self.moves[index].verb is Verb.KEEP else index
        return None

    def before(self, index: int) -> Self:
        """All of this history must be stored."""
        moves = self.moves[:index]
        return replace(
            self,
            game=_with_events(self.start, moves),
            moves=moves,
            choosers=self.choosers[:index],
            stored=self.stored - len(self.moves) + index,
        )


def stored_events(events: list[Event]) -> list[dict[str, Any]]:
    """What `StoredEvent` reads, made without the cost of checking it."""
    return [
        {"kind": event.kind, **event.details}
        if event.audience is None
        else {"kind": event.kind, "audience": event.audience, **event.details}
        for event in events
    ]


def _with_events(start: Start, moves: tuple[Move, ...]) -> Game:
    state = replay(start, list(moves), True)
    return Game(start, state, list(moves))
