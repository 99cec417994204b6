"""A record as one frame for each move, which the client can show in any order."""

from collections.abc import Iterator
from typing import cast

from duellum.api.game import View
from duellum.cards.card import CardPool
from duellum.engine.events import Event
from duellum.engine.sight import sight_of
from duellum.engine.state import State
from duellum.narration import board
from duellum.narration.events import describe_events
from duellum.narration.forfeits import forfeit_in, with_forfeit
from duellum.narration.lineups import lineups_in, players_at
from duellum.notation.syntax import SEATS
from duellum.records.history import states_along
from duellum.records.schema import StoredGame
from duellum.server.protocol.position import ParagonState, Piece, Pile, Piles, Player, Position
from duellum.server.protocol.replays import Frame, Viewpoint
from duellum.server.protocol.values import Outcome
from duellum.server.tables.position import events_as_sent, position


def frames(game: StoredGame, pool: CardPool, viewpoint: Viewpoint) -> Iterator[Frame]:
    """The opening, and then each move. Where the moves do not replay, events alone draw it."""
    seat = SEATS.get(viewpoint)
    lineups = lineups_in(game.notes)
    sketch, forfeit = _Sketch(pool), forfeit_in(game.notes)
    for made, (group, state) in enumerate(zip(game.events, states_along(game), strict=True)):
        names = players_at(lineups, made - 1, game.players)
        events = [each.event() if seat is None else each.event().seen_by(seat) for each in group]
        for event in events:
            sketch.apply(event)
        yield {
            "position": sketch.position() if state is None else _position(state, seat),
            "events": events_as_sent(events),
            "log": describe_events(with_forfeit(events, forfeit), game.definition, names),
            "replays": state is not None,
            "names": names,
        }


def _position(state: State, seat: int | None) -> Position:
    """With no seat, each side is as its own player knows it."""
    if seat is not None:
        return position(View(sight_of(state, seat), seat, [], ()))
    seen = [_position(state, each) for each in (0, 1)]
    return {**seen[state.to_move], "players": (seen[0]["players"][0], seen[1]["players"][1])}


class _Sketch:
    """A Position from events, without what only the engine knows, such as changed costs."""

    def __init__(self, pool: CardPool) -> None:
        self._pool = pool
        self._board = board.Board()
        self._first = self._active = 0
        self._most_health = [1, 1]
        self._outcome: Outcome | None = None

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
                self._outcome = {"winner": details["winner"], "reason": details["reason"]}

    def position(self) -> Position:
        return {
            "turn": self._board.turn,
            "active": self._active,
            "to_move": self._active,
            "first_player": self._first,
            "outcome": self._outcome,
            "players": (self._player(0), self._player(1)),
            "decision": None,
        }

    def _player(self, index: int) -> Player:
        seat = self._board.seats[index]
        paragon: ParagonState | None = None
        if seat.paragon is not None:
            card = self._pool.find(seat.paragon)
            cost = card.cost if card else 0
            paragon = {"name": seat.paragon, "cost": cost, "waits": seat.paragon_waits}
        piles = {
            name: Pile(size=pile.size, cards=[{"name": card} for card in pile.known])
            for name, pile in seat.piles.items()
        }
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
            "piles": cast(Piles, piles),
        }

    def _piece(self, piece: board.Piece) -> Piece:
        name = piece.card or ""
        card = self._pool.find(name)
        printed = (card.attack, card.health) if card else (piece.attack, piece.max_health)
        values = {key: value for key, value in vars(piece).items() if key not in ("seat", "card")}
        return cast(Piece, values | {"name": name, "printed": printed, "granted": []})
