"""Write a table down, and read it again."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Final

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from duellum.api.game import events_of, state_of
from duellum.cards.card import Deck
from duellum.records.position import dump_position
from duellum.records.schema import StoredGame
from duellum.records.start import Deal
from duellum.server.clock import Allowance, Clock
from duellum.server.duel import Duel
from duellum.server.history import History, stored_events
from duellum.server.refusals import StorageError
from duellum.server.sitting import Player, Rematch, Sitting
from duellum.server.storage.database import Write
from duellum.server.storage.schema import games, moves, profiles, progress, seats, tables
from duellum.server.storage.stored_games import read_game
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
        names = ("id", "rules", "turn_seconds", "invitation", "watch")
        row = {name: getattr(sitting, name) for name in names}
        connection.execute(insert(tables), row | {"created_at": datetime.now(UTC)})
        connection.execute(insert(progress), {"table_id": sitting.id, **_progress(sitting)})
        _add_seat(connection, sitting, 0)
        if sitting.duel is not None:
            _add_game(connection, sitting, sitting.duel)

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
            _add_game(connection, after, after.duel)
        elif history.stored < before.duel.history.stored:
            connection.execute(_DROP_MOVES, {"table": after.id, "kept": history.stored})
        if history.unstored:
            rows = [
                {"table_id": after.id, "ordinal": ordinal, **entry._asdict()}
                for ordinal, entry in enumerate(history.unstored, history.stored + 1)
            ]
            connection.execute(_ADD_MOVES, rows)

    return write


def drop_unjoined(table_id: str) -> Write:
    has_game = select(games).where(games.c.table_id == table_id).exists()
    statement = delete(tables).where(tables.c.id == table_id, ~has_game)
    return lambda connection: connection.execute(statement)


def read_sitting(connection: Connection, table_id: str, allowance: Allowance) -> Sitting | None:
    """Until a game begins, its card set and house rules are empty."""
    query = select(tables.join(progress).outerjoin(games)).where(tables.c.id == table_id)
    row = connection.execute(query).mappings().first()
    if row is None:
        return None
    arrangements = row["arrangements"]
    rematch = arrangements.get("rematch")
    sitting = Sitting(
        id=table_id,
        rules=row["rules"],
        turn_seconds=row["turn_seconds"],
        invitation=row["invitation"],
        watch=row["watch"],
        card_set=row["card_set"] or "",
        house=row["house"] or {},
        players=_read_players(connection, table_id),
        rematch_wanted_by=tuple(arrangements.get("rematch_wanted_by", ())),
        rematch=rematch and Rematch(*rematch),
        revision=row["revision"],
    )
    if row["seed"] is None:
        return replace(sitting, expires_at=row["wake_at"])
    clock, held = arrangements["clock"], arrangements["held_mulligan"]
    duel = Duel(
        history=_read_history(connection, table_id),
        allowance=allowance._replace(turn=sitting.turn_seconds),
        bot_seat=sitting.bot_seat,
        number=row["number"],
        turn_number=arrangements["turn_number"],
        clock=Clock(clock["turn"], clock["deadline"], clock["turn_left"], tuple(clock["strikes"])),
        held_mulligan=None if held is None else tuple(held),
        no_blocks_turn=arrangements["no_blocks_turn"],
    )
    return replace(sitting, duel=duel)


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
            "rematch_wanted_by": sitting.rematch_wanted_by,
            "rematch": sitting.rematch,
        },
        "checkpoints": duel.history.checkpoints,
        "position": dump_position(state_of(duel.game)),
    }


def _add_seat(connection: Connection, sitting: Sitting, seat: int) -> None:
    player = sitting.players[seat]
    row = {
        "table_id": sitting.id,
        "seat": seat,
        "profile_id": player.profile_id,
        "bot": player.bot,
        "bot_seed": None if player.bot_seed is None else hex(player.bot_seed),
        "deck": _stored_deck(player.deck),
    }
    connection.execute(insert(seats), row)


def _add_game(connection: Connection, sitting: Sitting, duel: Duel) -> None:
    deal = duel.history.start
    assert isinstance(deal, Deal)
    _add_seat(connection, sitting, 1)
    row = {
        "table_id": sitting.id,
        "engine": installed_version(),
        "card_set": sitting.card_set,
        "house": sitting.house,
        "seed": hex(deal.seed),
        "opening": stored_events(events_of(duel.game)),
    }
    connection.execute(insert(games), row)


def _stored_deck(deck: Deck) -> dict[str, Any]:
    return {"name": deck.name, "paragon": deck.paragon, "cards": list(deck.cards)}


def _read_players(connection: Connection, table_id: str) -> tuple[Player, ...]:
    query = select(seats, profiles.c.name).outerjoin(profiles).where(seats.c.table_id == table_id)
    players = []
    for row in connection.execute(query.order_by(seats.c.seat)):
        deck = Deck(tuple(row.deck["cards"]), row.deck["paragon"], row.deck["name"])
        if row.bot is None:
            players.append(Player(row.name, deck, row.profile_id))
        else:
            players.append(Player.of_bot(row.bot, deck, int(row.bot_seed, 16)))
    return tuple(players)


def _read_history(connection: Connection, table_id: str) -> History:
    fields, choosers = read_game(connection, table_id)
    return History.resumed(StoredGame.model_validate(fields), choosers)
