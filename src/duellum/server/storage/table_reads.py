"""Read a table again."""

from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from duellum.cards.card import Deck
from duellum.records.schema import StoredGame
from duellum.server.storage.schema import games, profiles, progress, seats, tables
from duellum.server.storage.stored_games import GameRows, read_game
from duellum.server.tables.clock import Allowance, Clock
from duellum.server.tables.history import History
from duellum.server.tables.hosted_game import HostedGame
from duellum.server.tables.state import Player, Rematch, TableState


class StoredTable(NamedTuple):
    state: TableState
    """Without its game. Until a game begins, its card set and house rules are empty."""
    number: int
    arrangements: dict[str, Any]
    game: GameRows | None

    def resumed(self, allowance: Allowance) -> TableState:
        """This compiles its cards, and plays its moves again."""
        assert self.game is not None
        fields, choosers, position = self.game
        state, arrangements = self.state, self.arrangements
        clock, held = arrangements["clock"], arrangements["held_mulligan"]
        hosted = HostedGame(
            history=History.resumed(StoredGame.model_validate(fields), choosers, position),
            allowance=allowance._replace(turn=state.turn_seconds),
            bot_seat=state.bot_seat,
            number=self.number,
            turn_number=arrangements["turn_number"],
            clock=Clock(**clock | {"strikes": tuple(clock["strikes"])}),
            held_mulligan=None if held is None else tuple(held),
            no_blocks_turn=arrangements["no_blocks_turn"],
            work=arrangements.get("work", 0),
            is_called_off=arrangements.get("is_called_off", False),
            expected=tuple(arrangements.get("expected", ())),
        )
        return replace(state, hosted=hosted)


def read_table(connection: Connection, table_id: str) -> StoredTable | None:
    query = select(tables.join(progress).outerjoin(games)).where(tables.c.id == table_id)
    row = connection.execute(query).mappings().first()
    if row is None:
        return None
    arrangements, has_begun = row["arrangements"], row["seed"] is not None
    rematch = arrangements.get("rematch")
    state = TableState(
        id=table_id,
        rules=row["rules"],
        turn_seconds=row["turn_seconds"],
        invitation=row["invitation"],
        watch=row["watch"],
        card_set=row["card_set"] or "",
        house=row["house"] or {},
        rulebook=row["rulebook"],
        own_house=row["own_house"] or {},
        players=_read_players(connection, table_id),
        custom_rows=row["custom_cards"] or [],
        forked_at=row["origin"] and row["origin"]["moves"],
        expires_at=None if has_begun else row["wake_at"],
        rematch_wanted_by=tuple(arrangements.get("rematch_wanted_by", ())),
        rematch=rematch and Rematch(*rematch),
        revision=row["revision"],
    )
    game = read_game(connection, table_id) if has_begun else None
    return StoredTable(state, row["number"], arrangements, game)


def _read_players(connection: Connection, table_id: str) -> tuple[Player, ...]:
    query = select(seats, profiles.c.name).outerjoin(profiles).where(seats.c.table_id == table_id)
    players = []
    for row in connection.execute(query.order_by(seats.c.seat)):
        deck = Deck(tuple(row.deck["cards"]), row.deck["paragon"], row.deck["name"])
        if row.bot is None:
            player = Player(row.name, deck, row.profile_id)
        else:
            player = Player.of_bot(row.bot, deck, int(row.bot_seed, 16))
        players.append(replace(player, has_saved_deck=row.deck.get("saved", False)))
    return tuple(players)
