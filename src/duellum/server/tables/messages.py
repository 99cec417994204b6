"""The State message. All that it says of the game comes from the receiver's view."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from duellum.api.game import View, sight_in, view_since
from duellum.engine.move import END
from duellum.narration.forfeits import with_forfeit
from duellum.narration.lineups import Lineup
from duellum.narration.moves import describe_move
from duellum.server.cards.description import describe
from duellum.server.protocol.table import Clock, MulliganInfo, PlayerInfo, State, TableInfo
from duellum.server.tables.hosted_game import HostedGame, most_redraws
from duellum.server.tables.log import marked_log
from duellum.server.tables.position import events_as_sent, offers, position
from duellum.server.tables.state import TableState


class Room(NamedTuple):
    """What is true of a table just now, and is not stored."""

    now: float
    card_set_address: str
    seats_present: Sequence[int | None]
    """One for each socket. A spectator's is None."""


def state_for(table: TableState, room: Room, seat: int | None, events_seen: int | None) -> State:
    """With None for `events_seen`, a fresh State."""
    hosted = table.hosted
    view = None if hosted is None else view_since(hosted.game, seat, events_seen)
    made = hosted.history.made if hosted else ()
    endings = [each.events_before - (events_seen or 0) for each in made if each.move == END]
    info = _table_info(table, room, seat)
    earlier = hosted.history.earlier if hosted and events_seen is None else ()
    state = state_of_view(view, info, table.number, events_seen is None, endings, earlier)
    if not events_seen:  # The house rules can change until the game starts.
        state["description"] = describe(table.game, table.house)
    if hosted is None or view is None:
        return state
    state["clock"] = _clock(hosted, room.now)
    if seat is not None:
        state["mulligan"] = _mulligan(hosted, view, seat)
        state["no_blocks"] = hosted.declines_blocks(seat)
        if hosted.taken_back is not None and seat == view.to_move:
            names = [player.name for player in table.players]
            state["taken_back"] = describe_move(sight_in(view), hosted.taken_back, names, seat)
    return state


def state_of_view(
    view: View | None,
    table: TableInfo,
    number: int,
    is_fresh: bool,
    endings: Collection[int] = (),
    earlier: Sequence[Lineup] = (),
) -> State:
    """With no clock and no mulligan. The view's events are the news."""
    news = view.events if view else ()
    told = with_forfeit(news, table.get("forfeit"))
    first, second = (player["name"] if player else "" for player in table["players"])
    log, log_marks = marked_log(view, told, (first, second), endings, earlier) if view else ([], [])
    return {
        "type": "state",
        "number": number,
        "table": table,
        "position": position(view) if view else None,
        "moves": offers(view) if view else [],
        "mulligan": None,
        "no_blocks": False,
        "clock": None,
        "events": [] if is_fresh else events_as_sent(news),
        "log": log,
        "log_marks": log_marks,
        "fresh": is_fresh,
    }


def _table_info(table: TableState, room: Room, seat: int | None) -> TableInfo:
    hosted, rematch = table.hosted, table.rematch
    players = [
        PlayerInfo(
            name=player.name,
            bot=player.bot is not None,
            connected=player.bot is not None or index in room.seats_present,
            expected=hosted is not None and index in hosted.expected and not table.is_over,
        )
        for index, player in enumerate(table.players)
    ]
    next_page = None
    if rematch is not None:
        next_page = f"/watch/{rematch.watch}" if seat is None else f"/table/{rematch.id}"
    return {
        "rules": table.rules,
        "house": table.house,
        "card_set": room.card_set_address,
        "custom": bool(table.custom_rows),
        "seat": seat,
        "players": (players[0], players[1] if players[1:] else None),
        "invitation": table.invitation if seat is not None and hosted is None else None,
        "watch": None if seat is None else table.watch,
        "watchers": room.seats_present.count(None),
        "can_take_back": seat is not None and hosted is not None and hosted.can_take_back(seat),
        "can_hint": seat is not None and table.bot_seat is not None and not table.is_over,
        "called_off": hosted is not None and hosted.is_called_off,
        "forfeit": hosted.forfeit if hosted else None,
        "rematch": {"wanted_by": table.rematch_wanted_by, "next": next_page},
    }


def _mulligan(hosted: HostedGame, view: View, seat: int) -> MulliganInfo | None:
    if not hosted.in_mulligan:
        return None
    held = hosted.held_mulligan if seat != view.first_player else None
    most = most_redraws(sight_in(view), seat)
    return {"waiting": hosted.awaits(seat), "most": most, "redraw": held or ()}


def _clock(hosted: HostedGame, now: float) -> Clock | None:
    if hosted.clock.deadline is None:
        return None
    game = hosted.game
    seconds = hosted.allowance.for_wait(game.turn, game.to_move == hosted.active)
    return {
        "seat": None if hosted.in_mulligan else game.to_move,
        "seconds_left": round(min(hosted.clock.seconds_left(now), seconds), 2),
        "seconds": seconds,
        "strikes": hosted.clock.strikes,
    }
