"""Telling that one result is plainly better than another, whatever an evaluation thinks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from duellum.bots.lasting import lasting_attack, lasting_health
from duellum.engine.codes import smaller
from duellum.engine.state import Side, State

_AMPLE_DECK: Final = 5  # Drawing costs nothing until fewer cards are left.


def is_free_gain(better: State, worse: State, seat: i64) -> bool:
    """Whether the seat has no less of anything, the enemy has no more, and something differs."""
    if better.turn != worse.turn or better.outcome is not None or worse.outcome is not None:
        return False
    more = _holdings(better, better.side(seat)) + _holdings(worse, worse.side(1 - seat))
    less = _holdings(worse, worse.side(seat)) + _holdings(better, better.side(1 - seat))
    return more != less and all(more[index] >= less[index] for index in range(len(more)))


def _holdings(state: State, side: Side) -> list[float]:
    attack: i64 = 0
    health: i64 = 0
    counters: i64 = 0
    keywords = 0.0
    for piece in side.board:
        attack += lasting_attack(piece, state.turn)
        health += lasting_health(piece, state.turn)
        counters += piece.counters
        for keyword in state.rules.keywords.within(piece.keywords):
            keywords += keyword.worth
    counts = [side.player.health(), side.energy, len(side.hand), len(side.bank), len(side.board)]
    counts += [smaller(len(side.deck), _AMPLE_DECK), attack, health, counters]
    return [float(count) for count in counts] + [keywords]
