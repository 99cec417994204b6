"""The public Game and View: a thin face over the engine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

from duellum.api import faces
from duellum.api.arguments import as_seat, as_seed
from duellum.api.library import load_deck
from duellum.cards.game_def import GameDef
from duellum.engine.chance import stream_from
from duellum.engine.codes import NOBODY
from duellum.engine.events import Event, Log
from duellum.engine.legal import legal_moves
from duellum.engine.move import Move, Verb, spot_seat
from duellum.engine.play import make_move
from duellum.engine.refusals import check_names, refusal, seat_name
from duellum.engine.sight import Determinizer, sight_of
from duellum.engine.state import Outcome, State
from duellum.errors import DuellumError, IllegalMove
from duellum.notation.moves import read_move, write_move
from duellum.records.start import Packed, Snapshot, Start, pack, unpack

if TYPE_CHECKING:
    from duellum.api.record import Record


@final
class Game:
    """A game in progress, secrets and all. Make one with `duellum.new_game`."""

    def __init__(self, start: Start, state: State, moves: list[Move]) -> None:
        self._start = start
        self._state = state
        self._moves = moves
        self._legal: list[Move] | None = None

    @property
    def rules(self) -> str:
        return self._state.rules.name

    @property
    def definition(self) -> GameDef:
        """It goes wherever a game's name does, and stands for a game from a folder too."""
        return self._state.rules.game

    @property
    def to_move(self) -> int:
        """The seat that must decide now, which need not be the one whose turn it is."""
        return self._state.to_move

    @property
    def first_player(self) -> int:
        return self._state.first_player

    @property
    def turn(self) -> int:
        """Counts both players' turns from 1. It is 0 during the mulligan."""
        return self._state.turn

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    def legal_moves(self) -> list[Move]:
        return self._legal_moves().copy()

    def push(self, move: object, seat: object = None) -> None:
        """Make a move, given as a Move or as notation; or raise IllegalMove and change nothing."""
        if seat is not None or not isinstance(move, Move) or not self._offers(move):
            move = self._vet(move, None if seat is None else as_seat(seat))
        self._legal = None
        self._moves.append(move)
        make_move(self._state, move)

    def notation(self, move: object) -> str:
        return _notation(self._state, move)

    def view(self, seat: object) -> View:
        """What a seat knows now. None is a spectator."""
        viewer = None if seat is None else as_seat(seat)
        return self._view(viewer, self._log().seen_by(viewer))

    def _view(self, viewer: int | None, events: tuple[Event, ...]) -> View:
        state = self._state
        legal = self._legal_moves() if viewer == state.to_move else []
        return View(sight_of(state, NOBODY if viewer is None else viewer), viewer, legal, events)

    def copy(self) -> Game:
        state = self._state.copy()
        if self._state.log is not None:
            state.log = self._state.log.copy()
        other = Game(self._start, state, self._moves.copy())
        other._legal = self._legal
        return other

    def playout(self, seed: object = None) -> Outcome:
        """Play a copy to its end with random moves. This game does not change."""
        state, chance = self._state.copy(), stream_from(as_seed(seed))
        while (outcome := state.outcome) is None:
            moves = legal_moves(state)
            make_move(state, moves[chance.below(len(moves))])
        return outcome

    def record(self, players: object = None) -> Record:
        """The game so far, to be saved. `players` names the two seats."""
        from duellum.api.record import record_of  # Pydantic is slow to import.

        return record_of(self._start, self._moves, players)

    def _legal_moves(self) -> list[Move]:
        if self._legal is None:
            self._legal = legal_moves(self._state)
        return self._legal

    def _offers(self, move: Move) -> bool:
        for legal in self._legal_moves():  # noqa: SIM110
            if legal is move:
                return True
        return False

    def _vet(self, given: object, seat: int | None) -> Move:
        state = self._state
        if not isinstance(given, Move | str):
            raise IllegalMove(f"A move is one of legal_moves() or its notation, not {given!r}")
        if state.outcome is not None:
            raise IllegalMove("The game is over")
        if seat is not None and seat != state.to_move and not _is_concession(given):
            # Before the move is read, since reading it would tell of the mover's hand.
            raise IllegalMove(f"{seat_name(seat)} must wait for {seat_name(state.to_move)}")
        move = given if isinstance(given, Move) else read_move(state, str(given), seat)
        if move.verb is Verb.CONCEDE:
            if seat is not None and seat != spot_seat(move.target):
                raise IllegalMove(f"{seat_name(seat)} cannot concede for the other player")
        elif move.verb is not Verb.TIMEOUT and move not in self._legal_moves():
            raise IllegalMove(refusal(state, move))
        return move

    def _log(self) -> Log:
        """Events are off until someone wants them, and are then worked out by playing again."""
        state = self._state
        if state.log is None:
            state.log = replay(self._start, self._moves, True).log
        assert state.log is not None
        return state.log

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return game_from, (self._start, self._moves)

    def __repr__(self) -> str:
        status = self.outcome or f"{seat_name(self.to_move)} to move"
        return f"<Game of {self.rules}, turn {self.turn}, {status}>"


@final
class View:
    """A position as one player knows it. It never changes, and holds no secret."""

    def __init__(
        self, sight: State, seat: int | None, legal: list[Move], events: tuple[Event, ...]
    ) -> None:
        self._sight = sight
        self._seat = seat
        self._legal = legal
        self._events = events
        self._players: tuple[faces.PlayerView, faces.PlayerView] | None = None
        self._determinizer: Determinizer | None = None
        self._json = ""

    @property
    def seat(self) -> int | None:
        return self._seat

    @property
    def rules(self) -> str:
        return self._sight.rules.name

    @property
    def definition(self) -> GameDef:
        """It goes wherever a game's name does, and stands for a game from a folder too."""
        return self._sight.rules.game

    @property
    def house(self) -> dict[str, Any]:
        """All of the rulebook's numbers as this game has them, and any other choice it changes."""
        return dict(self._sight.rules.numbers)

    @property
    def turn(self) -> int:
        return self._sight.turn

    @property
    def active(self) -> int:
        """The seat whose turn it is."""
        return self._sight.active

    @property
    def to_move(self) -> int:
        return self._sight.to_move

    @property
    def first_player(self) -> int:
        return self._sight.first_player

    @property
    def outcome(self) -> Outcome | None:
        return self._sight.outcome

    @property
    def events(self) -> tuple[Event, ...]:
        return self._events

    @property
    def players(self) -> tuple[faces.PlayerView, faces.PlayerView]:
        if self._players is None:
            self._players = faces.players(self._sight, self._seat)
        return self._players

    @property
    def decision(self) -> faces.Decision | None:
        """The mulligan, block or choice that the game is waiting for, if any."""
        return faces.decision(self._sight, self._seat)

    def legal_moves(self) -> list[Move]:
        """Empty unless this seat is to move."""
        return self._legal.copy()

    def notation(self, move: object) -> str:
        self._require_the_move()
        return _notation(self._sight, move)

    def explain(self, move: object) -> faces.MoveView:
        """The cards, player, place or option that a move names."""
        self._require_the_move()
        return faces.explain(self._sight, _as_move(self._sight, move))

    def to_json(self) -> str:
        return faces.to_json(self._sight, self._seat, self._legal)

    def sample(self, seed: object = None, enemy_deck: Any = None) -> Game:
        """A complete game that agrees with this view, with the hidden cards dealt anew."""
        determinizer = determinizer_of(self) if enemy_deck is None else self._knowing(enemy_deck)
        state = determinizer.sample(stream_from(as_seed(seed)))
        return Game(Snapshot(state, self._events), state.copy(), [])

    def _knowing(self, enemy_deck: Any) -> Determinizer:
        if self._seat is None:
            raise DuellumError("A spectator has no enemy, so enemy_deck needs a player's view")
        rules, catalog = self._sight.rules, self._sight.catalog
        deck = load_deck(rules.game, enemy_deck, catalog.pool, rules.numbers)
        determinizer = Determinizer(self._sight)
        determinizer.assume(1 - self._seat, [catalog.definition(name) for name in deck.cards])
        return determinizer

    def _identity(self) -> tuple[int | None, GameDef, str]:
        """What the seat can see of the position, whatever moves led to it."""
        if not self._json:
            self._json = self.to_json()
        return self._seat, self.definition, self._json

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _require_the_move(self) -> None:
        if self._seat != self._sight.to_move:
            raise IllegalMove(f"Only {seat_name(self._sight.to_move)} has moves to name")

    def __copy__(self) -> View:
        return self

    def __deepcopy__(self, memo: object) -> View:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_view, (pack(self._sight), self._seat, self._legal, self._events)

    def __repr__(self) -> str:
        viewer = "a spectator" if self._seat is None else seat_name(self._seat)
        return f"<View of {self.rules} for {viewer}, turn {self.turn}>"


def _is_concession(move: Move | str) -> bool:
    if isinstance(move, Move):
        return move.verb is Verb.CONCEDE
    return move.lower().split()[:1] == ["concede"]


def _as_move(state: State, move: object) -> Move:
    if isinstance(move, str):
        return read_move(state, str(move))
    if not isinstance(move, Move):
        raise IllegalMove(f"A move is one of legal_moves() or its notation, not {move!r}")
    if reason := check_names(state, move):
        raise IllegalMove(reason)
    return move


def _notation(state: State, move: object) -> str:
    return write_move(state, _as_move(state, move))


def _load_view(packed: Packed, seat: int | None, legal: list[Move], events: Any) -> View:
    return View(unpack(packed), seat, legal, events)


def replay(start: Start, moves: list[Move], with_events: bool) -> State:
    state = start.state(with_events)
    for move in moves:
        make_move(state, move)
    return state


def game_from(start: Start, moves: list[Move]) -> Game:
    """The game after these moves, which must be legal."""
    return Game(start, replay(start, moves, False), moves.copy())


# For the packages above this one, which may reach past the public face.


def state_of(game: Game) -> State:
    return game._state


def events_of(game: Game) -> list[Event]:
    """With every secret in them."""
    return game._log().events


def view_without_events(game: Game) -> View:
    """The view of the seat that is to move."""
    return game._view(game._state.to_move, ())


def view_since(game: Game, seat: int | None, events_seen: int | None) -> View:
    """With only the later events, since all of a long game's would cost time on every move."""
    return game._view(seat, tuple(event.seen_by(seat) for event in events_of(game)[events_seen:]))


def sight_in(view: View) -> State:
    return view._sight


def determinizer_of(view: View) -> Determinizer:
    if view._determinizer is None:
        view._determinizer = Determinizer(view._sight)
    return view._determinizer
