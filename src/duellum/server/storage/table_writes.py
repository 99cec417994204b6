"""Write a table down."""

import zlib
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any, Final

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from duellum.api.game import events_of, state_of
from duellum.records.position import dump_position
from duellum.records.start import Deal
from duellum.server.protocol.encoding import encode
from duellum.server.storage.database import RowWrite, Write
from duellum.server.storage.schema import games, moves, progress, seats, tables
from duellum.server.storage.stored_games import read_moves
from duellum.server.tables.history import Entry, stored_events
from duellum.server.tables.hosted_game import HostedGame
from duellum.server.tables.state import Player, TableState
from duellum.version import installed_version

_MOVES_A_POSITION: Final = 20

_ADD_MOVES: Final = insert(moves)
_DROP_MOVES: Final = delete(moves).where(
    moves.c.table_id == bindparam("table"), moves.c.ordinal > bindparam("kept")
)
_ADVANCE: Final = update(progress).where(
    progress.c.table_id == bindparam("table"), progress.c.revision == bindparam("expected")
)


def add_table(state: TableState) -> Write:
    def write(connection: Connection) -> None:
        _add_table(connection, state)
        if state.hosted is not None:
            _add_deal(connection, state, state.hosted)

    return write


def add_fork(
    state: TableState, origin: dict[str, Any], opening: list[dict[str, Any]], past: list[Entry]
) -> Write:
    """A table that is played on from a record gets a copy of what went before."""

    def write(connection: Connection) -> None:
        _add_table(connection, state)
        _add_game(connection, state, seed="", opening=opening, origin=origin)
        if past:
            connection.execute(_ADD_MOVES, _rows(state.id, 0, past))

    return write


def change_table(before: TableState, after: TableState) -> list[Write]:
    """They fail unless the database still holds `before`."""
    row = {"table": after.id, "expected": before.revision, **_progress(after)}
    if _is_position_due(before, after):
        row |= _position(after)
    writes: list[Write] = [RowWrite(_ADVANCE, row)]
    hosted = after.hosted
    if hosted is None:
        return writes
    history = hosted.history
    if before.hosted is None:
        writes.append(partial(_add_deal, state=after, hosted=hosted))
    elif history.has_lost_moves or history.stored < before.hosted.history.stored:
        writes.append(lambda c: c.execute(_DROP_MOVES, {"table": after.id, "kept": history.stored}))
    writes += [
        RowWrite(_ADD_MOVES, row) for row in _rows(after.id, history.stored, history.unstored)
    ]
    if after.is_over and not before.is_over:
        writes.append(partial(_archive, table_id=after.id, hosted=hosted))
    return writes


def keep_position(state: TableState) -> Write:
    """For a table that leaves memory, and may next be opened under other rules."""

    def write(connection: Connection) -> None:
        if state.hosted is not None and not state.is_over:
            row = {"table": state.id, "expected": state.revision, **_position(state)}
            connection.execute(_ADVANCE, row)

    return write


def drop_table(state: TableState) -> Write:
    """Unless the database holds a later state of it."""
    is_same = (progress.c.table_id == state.id) & (progress.c.revision == state.revision)
    statement = delete(tables).where(tables.c.id.in_(select(progress.c.table_id).where(is_same)))
    return lambda connection: connection.execute(statement)


def _progress(state: TableState) -> dict[str, Any]:
    hosted = state.hosted
    row: dict[str, Any] = {
        "revision": state.revision,
        "is_over": state.is_over,
        "wake_at": state.wake_at,
        "changed_at": datetime.now(UTC),
    }
    if hosted is None:
        return row | {"number": 0, "turn": 0, "awaited": 0, "arrangements": {}, "checkpoints": []}
    outcome = hosted.game.outcome
    return row | {
        "number": hosted.number,
        "turn": hosted.game.turn,
        "awaited": hosted.awaits(0) | hosted.awaits(1) << 1,
        "winner": outcome and outcome.winner,
        "reason": outcome and outcome.reason,
        "arrangements": {
            "clock": vars(hosted.clock),
            "turn_number": hosted.turn_number,
            "held_mulligan": hosted.held_mulligan,
            "no_blocks_turn": hosted.no_blocks_turn,
            "work": hosted.work,
            "is_called_off": hosted.is_called_off,
            "expected": hosted.expected,
            "rematch_wanted_by": state.rematch_wanted_by,
            "rematch": state.rematch,
        },
        "checkpoints": hosted.history.checkpoints,
    }


def _is_position_due(before: TableState, after: TableState) -> bool:
    """It costs more than all the rest of a move, and is read only if the moves cannot be."""
    if after.is_over:
        return False
    if before.hosted is None or after.move_count < before.move_count:
        return True
    return before.move_count // _MOVES_A_POSITION != after.move_count // _MOVES_A_POSITION


def _position(state: TableState) -> dict[str, Any]:
    if state.hosted is None:
        return {}
    position = dump_position(state_of(state.hosted.game))
    return {"position": position, "position_after": state.move_count}


def _archive(connection: Connection, table_id: str, hosted: HostedGame) -> None:
    position = dump_position(state_of(hosted.game))
    archive = zlib.compress(
        encode({"moves": read_moves(connection, table_id), "position": position}).encode()
    )
    connection.execute(update(games).where(games.c.table_id == table_id).values(archive=archive))
    connection.execute(_DROP_MOVES, {"table": table_id, "kept": 0})
    row = {"position": None, "position_after": None}
    connection.execute(update(progress).where(progress.c.table_id == table_id).values(row))


def _add_table(connection: Connection, state: TableState) -> None:
    names = ("id", "rules", "turn_seconds", "invitation", "watch")
    row = {name: getattr(state, name) for name in names}
    row |= {"custom_cards": state.custom_rows or None, "created_at": datetime.now(UTC)}
    row["own_house"] = state.own_house or None
    connection.execute(insert(tables), row)
    connection.execute(
        insert(progress), {"table_id": state.id, **_progress(state), **_position(state)}
    )
    _add_seat(connection, state, 0)


def _add_seat(connection: Connection, state: TableState, seat: int) -> None:
    player = state.players[seat]
    row = {
        "table_id": state.id,
        "seat": seat,
        "profile_id": player.profile_id,
        "bot": player.bot,
        "bot_seed": None if player.bot_seed is None else hex(player.bot_seed),
        "deck": _stored_deck(player),
    }
    connection.execute(insert(seats), row)


def _add_deal(connection: Connection, state: TableState, hosted: HostedGame) -> None:
    deal = hosted.history.start
    assert isinstance(deal, Deal)
    _add_game(connection, state, seed=hex(deal.seed), opening=stored_events(events_of(hosted.game)))


def _add_game(connection: Connection, state: TableState, **beginning: Any) -> None:
    _add_seat(connection, state, 1)
    row = {
        "table_id": state.id,
        "engine": installed_version(),
        "card_set": state.card_set,
        "house": state.house,
        "rulebook": state.rulebook,
    }
    connection.execute(insert(games), row | beginning)


def _rows(table_id: str, stored: int, more: Sequence[Entry]) -> list[dict[str, Any]]:
    return [
        {"table_id": table_id, "ordinal": ordinal, **entry._asdict()}
        for ordinal, entry in enumerate(more, stored + 1)
    ]


def _stored_deck(player: Player) -> dict[str, Any]:
    deck = player.deck
    stored = {"name": deck.name, "paragon": deck.paragon, "cards": list(deck.cards)}
    return {**stored, "saved": True} if player.has_saved_deck else stored
