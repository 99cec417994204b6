"""A game that goes on from the middle of a record. Anyone may write one, so a worker does this."""

from contextlib import suppress
from typing import Any, NamedTuple

from duellum.api.game import Game, events_of, state_of
from duellum.api.library import load_pool
from duellum.api.record import Record
from duellum.cards.card import CardPool
from duellum.content.index import is_bundled, versions_of
from duellum.errors import DuellumError, RecordError
from duellum.narration.events import describe_events
from duellum.narration.lineups import taken_over
from duellum.records import storage
from duellum.records.history import MISFITS
from duellum.records.position import dump_position
from duellum.records.schema import StoredGame, StoredPosition
from duellum.server.identifiers import Rows, digest_of
from duellum.server.protocol.encoding import encode
from duellum.server.settings import Limits
from duellum.server.tables.history import Entry, History
from duellum.server.tables.position import offers, position
from duellum.sheets.reading import card_to_row


class Fork(NamedTuple):
    history: History
    """It starts at the fork, so no move from before can be taken back."""
    card_set: str
    custom_rows: Rows
    """The record's cards that are neither as the server has them, nor as they were released."""
    origin: dict[str, Any]
    """The record's seed, first player and decks, how many of its moves were made, and by whom."""
    opening: list[dict[str, Any]]
    past: list[Entry]


def fork(servers: CardPool, record: str, moves: int, limits: Limits) -> Fork:
    """From the record, as JSON, after that many moves."""
    stored = storage.from_json(record, "The record")
    game, moves = _game_at(stored, moves)
    if game.outcome is not None:
        raise DuellumError("The game is over by then. Go back a move or more.")
    if moves + len(events_of(game)) > limits.game_events:
        raise DuellumError(f"A game with over {limits.game_events:,} events cannot be played on.")
    _check_it_can_be_shown(game, limits)
    here = StoredPosition.of(moves, dump_position(state_of(game)))
    past = stored.model_copy(
        update={
            "notes": taken_over(stored.notes, stored.players, moves),
            "outcome": None,
            "moves": stored.moves[:moves],
            "events": stored.events[: moves + 1],
            "checkpoints": [*(each for each in stored.checkpoints if each.after < moves), here],
            "position": here,
        }
    )
    pool = state_of(game).catalog.pool
    known = [
        card_to_row(c) for each in (servers, *_released_pools(stored.rules)) for c in each.rows
    ]
    opening, *events = past.model_dump(include={"events"}, exclude_unset=True)["events"]
    return Fork(
        history=History.resumed(past, [], here),
        card_set=digest_of(past.definition, pool),
        custom_rows=[row for row in map(card_to_row, pool.rows) if row not in known],
        origin=past.model_dump(include={"seed", "first", "decks", "notes"}) | {"moves": moves},
        opening=opening,
        past=[Entry(_storable(m), None, told) for m, told in zip(past.moves, events, strict=True)],
    )


def _released_pools(rules: str) -> list[CardPool]:
    versions = versions_of(rules) if is_bundled(rules) else ()
    return [load_pool(f"{rules}@{version}") for version in versions]


def _game_at(stored: StoredGame, moves: int) -> tuple[Game, int]:
    """At the table a mulligan is one answer, so one that is half made starts again."""
    record = Record(stored)
    game = record.game(moves)
    with suppress(RecordError):  # The record may begin there.
        while moves and game.turn == 0 and state_of(game).side(game.to_move).redraws:
            game, moves = record.game(moves - 1), moves - 1
    return game, moves


def _check_it_can_be_shown(game: Game, limits: Limits) -> None:
    try:
        size = len(encode(dump_position(state_of(game))))
        for view in map(game.view, (0, 1, None)):
            size += len(encode([position(view), offers(view)]))
            describe_events(view.events, game.definition, ("", ""), view.seat)
    except MISFITS:
        raise RecordError("The record is damaged, and cannot be played on.") from None
    if size > limits.position_bytes:
        raise DuellumError("That position is too large to be played on.")


def _storable(notation: str) -> str:
    """A move from before a checkpoint is never read, so it may be any text."""
    return notation.encode(errors="replace").decode().replace("\0", "?")
