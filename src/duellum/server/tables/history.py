"""A game with its moves written down, as a value: a move makes a new history."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple, Self

from duellum.api.game import Game, events_of, replay
from duellum.engine.events import Event
from duellum.engine.move import Move, Verb
from duellum.errors import DuellumError
from duellum.narration.lineups import Lineup, by_events, lineups_in
from duellum.records.history import events_in, play_again, take_up
from duellum.records.schema import StoredGame, StoredPosition
from duellum.records.start import Snapshot, Start
from duellum.server.tables.values import replace


class Entry(NamedTuple):
    notation: str
    chosen_by: int | None
    """The seat, or None if the server made the move for it."""
    events: list[dict[str, Any]]


class Made(NamedTuple):
    move: Move
    chosen_by: int | None
    events_before: int


@dataclass(frozen=True)
class History:
    start: Start
    game: Game
    """Never changed, only copied."""
    made: tuple[Made, ...] = ()
    """Since `start`, which is the deal or the latest checkpoint."""
    stored: int = 0
    """How many moves from the deal on are in the database."""
    unstored: tuple[Entry, ...] = ()
    checkpoints: tuple[dict[str, Any], ...] = ()
    has_lost_moves: bool = False
    """The database has more than `stored`, which no longer replay."""
    earlier: tuple[Lineup, ...] = ()
    """Who played before the game was taken over, counted in events."""

    @classmethod
    def beginning(cls, start: Start) -> Self:
        return cls(start, Game(start, start.state(True), []))

    @classmethod
    def resumed(
        cls, record: StoredGame, choosers: list[int | None], position: StoredPosition | None = None
    ) -> Self:
        """If a rule has changed so that the moves no longer replay, from the stored position."""
        count, checkpoints = len(record.moves), record.checkpoints
        try:
            start, moves = play_again(record, count)
        except DuellumError:
            assert position is not None
            checkpoints = [*(each for each in checkpoints if each.after < position.after), position]
            start, moves = _from_position(record.model_copy(update={"checkpoints": checkpoints}))
            count = position.after + len(moves)
        skipped = count - len(moves)
        told = list(accumulate(map(len, record.events)))[skipped:count]
        made = tuple(map(Made, moves, choosers[skipped:], told))
        return cls(
            start,
            _game_after(start, made, events_in(record, count)),
            made,
            stored=count,
            checkpoints=tuple(each.model_dump() for each in checkpoints),
            has_lost_moves=count < len(record.moves),
            earlier=tuple(by_events(lineups_in(record.notes), record.events)),
        )

    def __len__(self) -> int:
        return self.stored + len(self.unstored)

    def after(self, move: Move, chosen_by: int | None) -> Self:
        game = self.game.copy()
        notation, told = game.notation(move), len(events_of(game))
        game.push(move)
        entry = Entry(notation, chosen_by, stored_events(events_of(game)[told:]))
        made = (*self.made, Made(move, chosen_by, told))
        return replace(self, game=game, made=made, unstored=(*self.unstored, entry))

    def as_stored(self) -> Self:
        return replace(self, stored=len(self), unstored=(), has_lost_moves=False)

    def latest_choice(self, seat: int) -> int | None:
        """The index in `made` of the seat's latest own move since the mulligan."""
        for index in reversed(range(len(self.made))):
            if self.made[index].chosen_by == seat:
                return None if self.made[index].move.verb is Verb.KEEP else index
        return None

    def before(self, index: int) -> Self:
        """All of this history must be stored."""
        made = self.made[:index]
        events = events_of(self.game)[: self.made[index].events_before]
        game = _game_after(self.start, made, events)
        return replace(self, game=game, made=made, stored=self.stored - len(self.made) + index)


def stored_events(events: list[Event]) -> list[dict[str, Any]]:
    """What `StoredEvent` reads, made without the cost of checking it."""
    return [
        {"kind": event.kind, **event.details}
        if event.audience is None
        else {"kind": event.kind, "audience": event.audience, **event.details}
        for event in events
    ]


def _game_after(start: Start, made: tuple[Made, ...], events: list[Event]) -> Game:
    """Making the events again would take most of the time, and they are known."""
    moves = [each.move for each in made]
    state = Snapshot(replay(start, moves, False), tuple(events)).state(True)
    return Game(start, state, moves)


def _from_position(record: StoredGame) -> tuple[Start, list[Move]]:
    """The last checkpoint, and those of the moves since that still replay."""
    position = record.checkpoints[-1]
    for count in range(len(record.moves), position.after, -1):
        with suppress(DuellumError):
            return play_again(record, count)
    return take_up(record, position), []
