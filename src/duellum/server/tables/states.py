"""The State message. All that it says of the game comes from the receiver's view."""

from collections.abc import Sequence
from typing import NamedTuple

from duellum.api.game import View, sight_in
from duellum.narration.events import describe_events
from duellum.server.description import describe
from duellum.server.position import Json, offers, position
from duellum.server.tables.clock import STRIKES_TO_CONCEDE
from duellum.server.tables.duel import Duel, most_redraws
from duellum.server.tables.sitting import Sitting


class Room(NamedTuple):
    """What is true of a table just now, and is not stored."""

    now: float
    card_set_address: str
    seats_present: Sequence[int | None]
    """One for each socket. A spectator's is None."""


def state_for(sitting: Sitting, room: Room, seat: int | None, events_seen: int | None) -> Json:
    """With None for `events_seen`, a fresh State."""
    state: Json = {
        "type": "state",
        "number": 0,
        "table": _table(sitting, room, seat),
        "position": None,
        "moves": [],
        "mulligan": None,
        "no_blocks": False,
        "clock": None,
        "events": [],
        "log": [],
        "fresh": events_seen is None,
    }
    if not events_seen:  # The house rules can change until the game starts.
        state["description"] = describe(sitting.game, sitting.house)
    duel = sitting.duel
    if duel is None:
        return state
    view = duel.game.view(seat)
    news = view.events[events_seen:]
    names = (sitting.players[0].name, sitting.players[1].name)
    state["number"] = duel.number
    state["position"] = position(view)
    state["moves"] = offers(view)
    state["clock"] = _clock(duel, room.now)
    state["log"] = describe_events(news, view.definition, names, seat)
    if news and STRIKES_TO_CONCEDE in duel.clock.strikes:
        state["log"].insert(-1, "That is three turns in a row lost to the clock")
    if news and duel.is_called_off:
        state["log"].insert(-1, "That move is too large for the server, so the table's maker loses")
    if events_seen is not None:
        state["events"] = [{"kind": event.kind, **event.details} for event in news]
    if seat is not None:
        state["mulligan"] = _mulligan(duel, view, seat)
        state["no_blocks"] = duel.declines_blocks(seat)
    return state


def _table(sitting: Sitting, room: Room, seat: int | None) -> Json:
    duel, rematch = sitting.duel, sitting.rematch
    players: list[Json | None] = [None, None]
    for index, player in enumerate(sitting.players):
        is_bot = player.bot is not None
        connected = is_bot or index in room.seats_present
        players[index] = {"name": player.name, "bot": is_bot, "connected": connected}
    next_page = rematch and (f"/watch/{rematch.watch}" if seat is None else f"/table/{rematch.id}")
    return {
        "rules": sitting.rules,
        "house": sitting.house,
        "card_set": room.card_set_address,
        "custom": bool(sitting.custom_rows),
        "seat": seat,
        "players": players,
        "invitation": sitting.invitation if seat is not None and duel is None else None,
        "watch": None if seat is None else sitting.watch,
        "watchers": room.seats_present.count(None),
        "can_take_back": seat is not None and duel is not None and duel.can_take_back(seat),
        "can_hint": seat is not None and sitting.bot_seat is not None and not sitting.is_over,
        "called_off": duel is not None and duel.is_called_off,
        "rematch": {"wanted_by": sitting.rematch_wanted_by, "next": next_page},
    }


def _mulligan(duel: Duel, view: View, seat: int) -> Json | None:
    if not duel.in_mulligan:
        return None
    held = duel.held_mulligan if seat != view.first_player else None
    most = most_redraws(sight_in(view), seat)
    return {"waiting": duel.awaits(seat), "most": most, "redraw": held or ()}


def _clock(duel: Duel, now: float) -> Json | None:
    if duel.clock.deadline is None:
        return None
    game = duel.game
    seconds = duel.allowance.for_wait(game.turn, game.to_move == duel.active)
    return {
        "seat": None if duel.in_mulligan else game.to_move,
        "seconds_left": round(min(duel.clock.seconds_left(now), seconds), 2),
        "seconds": seconds,
        "strikes": duel.clock.strikes,
    }
