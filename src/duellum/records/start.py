"""Where a game began. With its moves, that is enough to play it again."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, final

from mypy_extensions import i64

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.engine import event_log
from duellum.engine.chance import stream_from
from duellum.engine.events import Event, Log
from duellum.engine.setup import Kit, lay_table, open_game, shuffle_and_toss
from duellum.engine.state import State
from duellum.errors import DuellumError
from duellum.records.position import dump_position, load_position
from duellum.rules.house import gift_problem
from duellum.rules.rulebooks import catalog_for, rulebook


@final
class Match:
    """Rules, cards and two decks, made ready for any number of games."""

    def __init__(
        self, rules: GameDef, house: House, pool: CardPool, decks: tuple[Deck, Deck]
    ) -> None:
        self.rules = rulebook(rules, house)
        if "gift" in house and (why := gift_problem(rules, house, pool)):
            raise DuellumError(f"With these house rules, {why}")
        self.catalog = catalog_for(rules, pool)
        self.decks = decks
        self.p1 = Kit(self.rules, self.catalog, decks[0], 0)
        self.p2 = Kit(self.rules, self.catalog, decks[1], 1)

    def __reduce__(self) -> tuple[Any, ...]:
        return Match, (self.rules.game, dict(self.rules.numbers), self.catalog.pool, self.decks)


class Start:
    @abstractmethod
    def state(self, with_events: bool) -> State:
        """A new state, waiting for the game's first move."""


@final
class Deal(Start):
    """A game from its very beginning. `first` is a seat, or NOBODY to leave it to chance."""

    def __init__(self, match: Match, seed: int, first: i64) -> None:
        self.match = match
        self.seed = seed
        self.first = first

    def state(self, with_events: bool) -> State:
        match = self.match
        state = lay_table(match.rules, match.catalog, match.p1, match.p2, stream_from(self.seed))
        if with_events:
            state.log = Log([])
        shuffle_and_toss(state, self.first)
        open_game(state)
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return Deal, (self.match, self.seed, self.first)


@final
class Snapshot(Start):
    """A game taken up at a position, with the events that are known to have led there."""

    def __init__(self, position: State, events: tuple[Event, ...]) -> None:
        self.position = position  # Only ever copied.
        self.events = events

    def state(self, with_events: bool) -> State:
        state = self.position.copy()
        if with_events:
            state.log = Log([])
            event_log.position(state)
            if self.events:
                state.log.events = list(self.events)  # They tell of all that already.
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_snapshot, (pack(self.position), self.events)


@final
class Resumed(Start):
    """A game taken up at a position in a record. `past` is the record up to there, as JSON."""

    def __init__(self, snapshot: Snapshot, past: str) -> None:
        self.snapshot = snapshot
        self.past = past

    def state(self, with_events: bool) -> State:
        return self.snapshot.state(with_events)

    def __reduce__(self) -> tuple[Any, ...]:
        return Resumed, (self.snapshot, self.past)


def _load_snapshot(packed: Packed, events: tuple[Event, ...]) -> Snapshot:
    return Snapshot(unpack(packed), events)


Packed = tuple[GameDef, dict[str, Any], CardPool, dict[str, Any]]


def pack(state: State) -> Packed:
    """The state as values that pickle."""
    return state.rules.game, dict(state.rules.numbers), state.catalog.pool, dump_position(state)


def unpack(packed: Packed) -> State:
    rules, numbers, pool, position = packed
    return load_position(position, rulebook(rules, numbers), catalog_for(rules, pool))
