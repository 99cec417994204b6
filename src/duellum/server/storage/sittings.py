"""Write a table down."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Final

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from duellum.api.game import events_of, state_of
from duellum.records.position import dump_position
from duellum.records.start import Deal
from duellum.server.refusals import StorageError
from duellum.server.storage.database import Write
from duellum.server.storage.schema import games, moves, progress, seats, tables
from duellum.server.tables.duel import Duel
from duellum.server.tables.history import Entry, stored_events
from duellum.server.tables.sitting import Player, Sitting
from duellum.version import installed_version

_ADD_MOVES: Final = insert(moves)
_DROP_MOVES: Final = delete(moves).where(
    moves.c.table_id == bindparam("table"), moves.c.ordinal > bindparam("kept")
)
_ADVANCE: Final = update(progress).where(
    progress.c.table_id == bindparam("table"), progress.c.revision == bindparam("expected")
)


def add_sitting(sitting: Sitting) -> Write:
    def write(connection: Connection) -> None:
        _add_table(connection, sitting)
        if sitting.duel is not None:
            _add_deal(connection, sitting, sitting.duel)

    return write


def add_fork(
    sitting: Sitting, origin: dict[str, Any], opening: list[dict[str, Any]], past: list[Entry]
) -> Write:
    """A table that is played on from a record gets a copy of what went before."""

    def write(connection: Connection) -> None:
        _add_table(connection, sitting)
        _add_game(connection, sitting, seed="", opening=opening, origin=origin)
        _add_moves(connection, sitting.id, 0, past)

    return write


def change_sitting(before: Sitting, after: Sitting) -> Write:
    """Fails unless the database still holds `before`."""

    def write(connection: Connection) -> None:
        row = {"table": after.id, "expected": before.revision, **_progress(after)}
        if connection.execute(_ADVANCE, row).rowcount != 1:
            raise StorageError(f"The table {after.id} is not as this server last saw it.")
        if after.duel is None:
            return
        history = after.duel.history
        if before.duel is None:
            _add_deal(connection, after, after.duel)
        elif history.stored < before.duel.history.stored:
            connection.execute(_DROP_MOVES, {"table": after.id, "kept": history.stored})
        _add_moves(connection, after.id, history.stored, history.unstored)

    return write


def drop_unjoined(table_id: str) -> Write:
    has_game = select(games).where(games.c.table_id == table_id).exists()
    statement = delete(tables).where(tables.c.id == table_id, ~has_game)
    return lambda connection: connection.execute(statement)


def _progress(sitting: Sitting) -> dict[str, Any]:
    duel = sitting.duel
    row: dict[str, Any] = {
        "revision": sitting.revision,
        "is_over": sitting.is_over,
        "wake_at": sitting.wake_at,
        "changed_at": datetime.now(UTC),
    }
    if duel is None:
        return row | {"number": 0, "turn": 0, "awaited": 0, "arrangements": {}, "checkpoints": []}
    outcome = duel.game.outcome
    return row | {
        "number": duel.number,
        "turn": duel.game.turn,
        "awaited": duel.awaits(0) | duel.awaits(1) << 1,
        "winner": outcome and outcome.winner,
        "reason": outcome and outcome.reason,
        "arrangements": {
            "clock": vars(duel.clock),
            "turn_number": duel.turn_number,
            "held_mulligan": duel.held_mulligan,
            "no_blocks_turn": duel.no_blocks_turn,
            "effort": duel.effort,
            "is_called_off": duel.is_called_off,
            "rematch_wanted_by": sitting.rematch_wanted_by,
            "rematch": sitting.rematch,
        },
        "checkpoints": duel.history.checkpoints,
        "position": dump_position(state_of(duel.game)),
    }


def _add_table(connection: Connection, sitting: Sitting) -> None:
    names = ("id", "rules", "turn_seconds", "invitation", "watch")
    row = {name: getattr(sitting, name) for name in names}
    row |= {"custom_cards": sitting.custom_rows or None, "created_at": datetime.now(UTC)}
    row["own_house"] = sitting.own_house or None
    connection.execute(insert(tables), row)
    connection.execute(insert(progress), {"table_id": sitting.id, **_progress(sitting)})
    _add_seat(connection, sitting, 0)


def _add_seat(connection: Connection, sitting: Sitting, seat: int) -> None:
    player = sitting.players[seat]
    row = {
        "table_id": sitting.id,
        "seat": seat,
        "profile_id": player.profile_id,
        "bot": player.bot,
        "bot_seed": None if player.bot_seed is None else hex(player.bot_seed),
        "deck": _stored_deck(player),
    }
    connection.execute(insert(seats), row)


def _add_deal(connection: Connection, sitting: Sitting, duel: Duel) -> None:
    deal = duel.history.start
    assert isinstance(deal, Deal)
    _add_game(connection, sitting, seed=hex(deal.seed), opening=stored_events(events_of(duel.game)))


def _add_game(connection: Connection, sitting: Sitting, **beginning: Any) -> None:
    _add_seat(connection, sitting, 1)
    row = {
        "table_id": sitting.id,
        "engine": installed_version(),
        "card_set": sitting.card_set,
        "house": sitting.house,
        "rulebook": sitting.rulebook,
    }
    connection.execute(insert(games), row | beginning)


def _add_moves(connection: Connection, table_id: str, stored: int, more: Sequence[Entry]) -> None:
    rows = [
        {"table_id": table_id, "ordinal": ordinal, **entry._asdict()}
        for ordinal, entry in enumerate(more, stored + 1)
    ]
    if rows:
        connection.execute(_ADD_MOVES, rows)


def _stored_deck(player: Player) -> dict[str, Any]:
    deck = player.deck
    stored = {"name": deck.name, "paragon": deck.paragon, "cards": list(deck.cards)}
    return {**stored, "saved": True} if player.has_saved_deck else stored
