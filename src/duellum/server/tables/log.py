"""A table's log: its sentences, and which of them begin something new."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Final

from duellum.api.game import View
from duellum.engine.events import Event
from duellum.narration.events import describe_events
from duellum.narration.lineups import Lineup, players_at
from duellum.server.protocol.table import LogMark

_MOVES: Final = ("attack", "block", "use", "mulligan", "timeout")


def marked_log(
    view: View,
    events: Sequence[Event],
    names: tuple[str, str],
    endings: Collection[int] = (),
    earlier: Sequence[Lineup] = (),
) -> tuple[list[str], list[LogMark | None]]:
    """`endings` are where in `events` a turn was ended, since no event says so."""
    marks = {at: LogMark(kind="ending", seat=None) for at in endings if 0 <= at < len(events)}
    marks |= {at: mark for at, event in enumerate(events) if (mark := _mark(event))}
    log: list[str] = []
    log_marks: list[LogMark | None] = []
    changes = [each.until for each in earlier]
    for start, stop in pairwise(sorted({0, *marks, *changes, len(events)})):
        players = players_at(earlier, start, names)
        is_viewers = view.seat is not None and players[view.seat] == names[view.seat]
        viewer = view.seat if is_viewers else None
        if sentences := describe_events(events[start:stop], view.definition, players, viewer):
            log += sentences
            log_marks += [marks.get(start), *[None] * (len(sentences) - 1)]
        if stop in changes:
            log.append(
                "From here on, {} plays against {}".format(*players_at(earlier, stop, names))
            )
            log_marks.append(LogMark(kind="note", seat=None))
    return log, log_marks


def _mark(event: Event) -> LogMark | None:
    details = event.details
    if event.kind == "turn":
        return {"kind": "turn", "seat": details["seat"]}
    if event.kind in _MOVES:
        return {"kind": "move", "seat": details["seat"]}
    if event.kind == "card" and details["cause"] in ("play", "bank"):
        return {"kind": "move", "seat": details["to_seat"]}
    return {"kind": "result", "seat": details["winner"]} if event.kind == "end" else None
