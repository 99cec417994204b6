"""What drawing from an empty deck does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from duellum.engine import event_log
from duellum.engine.codes import DISCARD, HAND, smaller
from duellum.engine.entity import Entity
from duellum.engine.event_log import Cause
from duellum.engine.health import lose_health
from duellum.engine.parts import Fatigue
from duellum.engine.zones import send

if TYPE_CHECKING:
    from duellum.engine.state import Side, State

_MOST_DOUBLINGS: Final = 30


@final
class RisingToll(Fatigue):
    """L10."""

    def draw_from_nothing(self, state: State, side: Side) -> None:
        side.empty_draws += 1
        event_log.about_player(state, "empty_deck", side.seat, side.empty_draws)
        lose_health(state, side.player, side.empty_draws)


@final
class SearchTheWaste(Fatigue):
    """P19, P20."""

    def draw_from_nothing(self, state: State, side: Side) -> None:
        toll = 1 << smaller(side.empty_draws, _MOST_DOUBLINGS)
        side.empty_draws += 1
        event_log.about_player(state, "empty_deck", side.seat, toll)
        lose_health(state, side.player, toll)
        if side.discard:
            found = side.discard[side.chance.below(len(side.discard))]
            send(state, Entity(found, DISCARD, side.seat), HAND, side.seat, Cause.RULE)
