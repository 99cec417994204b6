"""A record as one frame for each move, which the client can show in any order."""

from collections.abc import Iterator
from typing import Literal

from duellum.api.game import View
from duellum.cards.card import CardPool
from duellum.engine.events import Event
from duellum.engine.sight import sight_of
from duellum.engine.state import State
from duellum.narration.board import Board, Piece
from duellum.narration.events import describe_events
from duellum.notation.syntax import SEATS
from duellum.records.history import states_along
from duellum.records.schema import StoredGame
from duellum.server.position import Json, position

Onlooker = Literal["p1", "p2", "all"]


def frames(game: StoredGame, pool: CardPool, onlooker: Onlooker) -> Iterator[Json]:
    """The opening, and then each move. Where the moves do not replay, events alone draw it."""
    seat = SEATS.get(onlooker)
    names = (game.players[0], game.players[1])
    sketch = _Sketch(pool)
    for group, state in zip(game.events, states_along(game), strict=True):
        events = [each.event() if seat is None else each.event().seen_by(seat) for each in group]
        for event in events:
            sketch.apply(event)
        yield {
            "position": sketch.position() if state is None else _position(state, seat),
            "events": [{"kind": event.kind, **event.details} for event in events],
            "log": describe_events(events, game.definition, names),
            "replays": state is not None,
        }


def _position(state: State, seat: int | None) -> Json:
    """With no seat, each side is as its own player knows it."""
    if seat is not None:
        return position(View(sight_of(state, seat), seat, [], ()))
    seen = [_position(state, each) for each in (0, 1)]
    return seen[state.to_move] | {"players": [seen[each]["players"][each] for each in (0, 1)]}


class _Sketch:
    """A Position from events, without what only the engine knows, such as changed costs."""

    def __init__(self, pool: CardPool) -> None:
        self._pool = pool
        self._board = Board()
        self._first = self._active = 0
        self._most_health = [1, 1]
        self._outcome: Json | None = None

    def apply(self, event: Event) -> None:
        self._board.apply(event)
        details = event.details
        match event.kind:
            case "start" if details["first"]:
                self._first = self._active = details["seat"]
            case "turn":
                self._active = details["seat"]
            case "player":
                seat = details["seat"]
                self._most_health[seat] = max(self._most_health[seat], details["health"])
            case "end":
                self._outcome = dict(details)

    def position(self) -> Json:
        return {
            "turn": self._board.turn,
            "active": self._active,
            "to_move": self._active,
            "first_player": self._first,
            "outcome": self._outcome,
            "players": [self._player(seat) for seat in (0, 1)],
            "decision": None,
        }

    def _player(self, index: int) -> Json:
        seat = self._board.seats[index]
        paragon = None
        if seat.paragon is not None:
            card = self._pool.find(seat.paragon)
            cost = card.cost if card else 0
            paragon = {"name": seat.paragon, "cost": cost, "waits": seat.paragon_waits}
        return {
            "health": seat.health,
            "max_health": self._most_health[index],
            "energy": seat.energy,
            "max_energy": seat.max_energy,
            "has_banked": False,
            "has_singularity": seat.piles["singularity"].size > 0,
            "paragon": paragon,
            "granted": [],
            "board": [self._piece(piece) for piece in self._board.pieces(index)],
            "piles": {
                name: {"size": pile.size, "cards": [{"name": card} for card in pile.known]}
                for name, pile in seat.piles.items()
            },
        }

    def _piece(self, piece: Piece) -> Json:
        name = piece.card or ""
        card = self._pool.find(name)
        printed = (card.attack, card.health) if card else (piece.attack, piece.max_health)
        values = {key: value for key, value in vars(piece).items() if key not in ("seat", "card")}
        return values | {"name": name, "printed": printed, "granted": []}
