"""Write a game's history down, and play it again."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef
from duellum.content.stored import stored_rulebook
from duellum.engine.codes import NOBODY
from duellum.engine.events import Event
from duellum.engine.legal import legal_moves
from duellum.engine.move import Move, Verb
from duellum.engine.play import make_move
from duellum.engine.refusals import refusal
from duellum.engine.sight import sight_of
from duellum.engine.state import State
from duellum.errors import DuellumError, IllegalMove, RecordError
from duellum.notation.moves import read_move, write_move
from duellum.records import schema, storage
from duellum.records.cards import pool_from_stored, stored_cards
from duellum.records.position import dump_position
from duellum.records.schema import StoredDeck, StoredEvent, StoredGame, StoredPosition
from duellum.records.start import Deal, Match, Packed, Resumed, Snapshot, Start, unpack
from duellum.rules.rulebooks import catalog_for
from duellum.suggest import quoted
from duellum.version import installed_version

# What the engine raises on a stored position or meaning that someone has altered.
MISFITS: Final = (
    LookupError,
    TypeError,
    ValueError,
    AssertionError,
    ArithmeticError,
    AttributeError,
)


def write_down(start: Start, moves: Sequence[Move], players: list[str]) -> StoredGame:
    state = start.state(True)
    fields = _beginning(start, state)
    for move in moves:
        fields["moves"].append(write_move(state, move))
        fields["events"].append([StoredEvent.of(event) for event in _events_from(state, move)])
    count = len(fields["moves"])
    fields |= {
        "format": schema.FORMAT,
        "version": schema.VERSION,
        "engine": installed_version(),
        "cards": stored_cards(state.catalog.pool),
        "players": players,
        "notes": {},
        "outcome": _result(state),
        "position": None if state.outcome else StoredPosition.of(count, dump_position(state)),
    }
    return StoredGame.model_validate(fields)


def play_again(game: StoredGame, count: int) -> tuple[Start, list[Move]]:
    """A start and the moves from it that give the game after `count` moves, events and all."""
    checkpoint = max(
        (each for each in game.checkpoints if each.after <= count),
        key=lambda each: each.after,
        default=None,
    )
    start, state = _begin(game, checkpoint)
    made = 0 if checkpoint is None else checkpoint.after
    moves = [_repeat(game, state, index) for index in range(made, count)]
    _check_ending(game, state, count)
    return start, moves


def states_along(game: StoredGame) -> Iterator[State | None]:
    """The state after 0, 1, 2... moves, or None where it is lost. Each holds until the next."""
    checkpoints = {each.after: each for each in game.checkpoints}
    state = None
    for count in range(len(game.moves) + 1):
        try:
            if count == 0 or count in checkpoints:
                _, state = _begin(game, checkpoints.get(count))
            elif state is not None:
                _repeat(game, state, count - 1)
            if state is not None:
                _check_ending(game, state, count)
        except DuellumError:
            state = None
        if state is None and game.position is not None and game.position.after == count:
            with suppress(DuellumError):
                _, state = _begin(game, game.position)
        yield state


def check_replay(game: StoredGame) -> None:
    """Play every move again, those that lead up to a checkpoint too."""
    for index, checkpoint in enumerate(game.checkpoints):
        if checkpoint.after:
            earlier = game.model_copy(update={"checkpoints": game.checkpoints[:index]})
            play_again(earlier, checkpoint.after)
    play_again(game, len(game.moves))


def take_up(game: StoredGame, position: StoredPosition) -> Start:
    """A start at a stored position, which remembers the history that led there."""
    if not position.is_intact:
        raise RecordError("the stored position is damaged.")
    state = fitting_state((game.definition, game.house, pool_of(game), position.state))
    if state is None:
        raise RecordError("the stored position does not fit the record's cards.")
    past = game.model_copy(
        update={
            "moves": game.moves[: position.after],
            "events": game.events[: position.after + 1],
            "checkpoints": [*(c for c in game.checkpoints if c.after < position.after), position],
            "position": None,
        }
    )
    return Resumed(Snapshot(state, tuple(events_in(past))), storage.to_json(past))


def fitting_state(packed: Packed) -> State | None:
    """None if the position is not one that these rules and cards can play."""
    try:
        state = unpack(packed)
        sight_of(state, state.to_move)
        legal_moves(state)
    except DuellumError:
        raise
    except MISFITS:
        return None
    return state


def events_in(game: StoredGame, count: int | None = None) -> list[Event]:
    """The events of the opening and the first `count` moves, with every secret in them."""
    groups = game.events if count is None else game.events[: count + 1]
    return [stored.event() for group in groups for stored in group]


def _beginning(start: Start, state: State) -> dict[str, Any]:
    """The fields of a record that are settled before the first move from this start."""
    if isinstance(start, Resumed):
        return dict(storage.from_json(start.past, "The record"))
    fields: dict[str, Any] = {
        "rules": state.rules.name,
        "rulebook": stored_rulebook(state.rules.game),
        "house": dict(state.rules.numbers),
        "moves": [],
        "events": [[StoredEvent.of(event) for event in _log(state)]],
    }
    if not isinstance(start, Deal):
        checkpoints = [StoredPosition.of(0, dump_position(state))]
        return fields | {"seed": None, "first": None, "decks": None, "checkpoints": checkpoints}
    return fields | {
        "seed": schema.stored_seed(start.seed),
        "first": None if start.first == NOBODY else start.first,
        "decks": [
            StoredDeck(name=deck.name, paragon=deck.paragon, cards=list(deck.cards))
            for deck in start.match.decks
        ],
        "checkpoints": [],
    }


def _begin(game: StoredGame, checkpoint: StoredPosition | None) -> tuple[Start, State]:
    start = _deal(game) if checkpoint is None else take_up(game, checkpoint)
    state = start.state(True)
    if checkpoint is None and _log(state) != events_in(game, 0):
        raise RecordError("the opening does not go as recorded.")
    return start, state


def _repeat(game: StoredGame, state: State, index: int) -> Move:
    label = f"move {index + 1}"
    try:
        move = _legal_move(state, game.moves[index])
    except IllegalMove as error:
        raise RecordError(f"{label} is refused: {str(error).removesuffix('.')}.") from None
    if _events_from(state, move) != [each.event() for each in game.events[index + 1]]:
        raise RecordError(f"{label} does not go as recorded.")
    return move


def _check_ending(game: StoredGame, state: State, count: int) -> None:
    if count == len(game.moves) and _result(state) != (game.outcome and game.outcome.model_dump()):
        raise RecordError("the game does not end as recorded.")


def _deal(game: StoredGame) -> Deal:
    assert game.decks is not None
    assert game.seed is not None
    pool = pool_of(game)
    p1, p2 = (_deck(deck, game.definition, pool) for deck in game.decks)
    match = Match(game.definition, game.house, pool, (p1, p2))
    return Deal(match, schema.seed_from(game.seed), NOBODY if game.first is None else game.first)


def _deck(deck: StoredDeck, rules: GameDef, pool: CardPool) -> Deck:
    """Deck rules are not checked, since they may have changed since the game was played."""
    catalog = catalog_for(rules, pool)
    for name in deck.cards:
        definition = catalog.find(name)
        if definition is None or definition.is_paragon:
            raise RecordError(f"a deck holds {quoted(name)}, which is no card for a deck.")
    if deck.paragon is not None and not ((card := pool.find(deck.paragon)) and card.is_paragon):
        raise RecordError(f"{quoted(deck.paragon)} is not one of the record's Paragons.")
    return Deck(tuple(deck.cards), deck.paragon, deck.name)


def pool_of(game: StoredGame) -> CardPool:
    return _pool(game.definition, json.dumps(game.cards))


@lru_cache(maxsize=8)
def _pool(rules: GameDef, rows: str) -> CardPool:
    pool = pool_from_stored(json.loads(rows), rules.vocabulary, "cards")
    try:
        catalog_for(rules, pool)
    except MISFITS:
        raise RecordError("the meanings of the record's cards are damaged.") from None
    return pool


def _legal_move(state: State, text: str) -> Move:
    if state.outcome is not None:
        raise IllegalMove("The game is over")
    move = read_move(state, text)
    if move.verb not in (Verb.CONCEDE, Verb.TIMEOUT) and move not in legal_moves(state):
        raise IllegalMove(refusal(state, move))
    return move


def _log(state: State) -> list[Event]:
    assert state.log is not None
    return state.log.events


def _events_from(state: State, move: Move) -> list[Event]:
    """Make the move, and return what it caused."""
    before = len(_log(state))
    make_move(state, move)
    return _log(state)[before:]


def _result(state: State) -> dict[str, object] | None:
    outcome = state.outcome
    return None if outcome is None else {"winner": outcome.winner, "reason": outcome.reason}
