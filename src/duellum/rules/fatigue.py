"""What drawing from an empty deck does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from duellum.engine import event_log
from duellum.engine.codes import DISCARD, HAND, smaller
from duellum.engine.entity import DOOMED, Entity
from duellum.engine.event_log import Cause
from duellum.engine.health import lose_health
from duellum.engine.parts import Fatigue
from duellum.engine.zones import send

if TYPE_CHECKING:
    from duellum.engine.state import Side, State

_MOST_DOUBLINGS: Final = 30


@final
class RisingDamage(Fatigue):
    """L10."""

    def draw_from_nothing(self, state: State, side: Side) -> None:
        side.empty_draws += 1
        event_log.about_player(state, "empty_deck", side.seat, side.empty_draws)
        lose_health(state, side.player, side.empty_draws)


@final
class SearchDiscardPile(Fatigue):
    """P19, P20."""

    def draw_from_nothing(self, state: State, side: Side) -> None:
        price = 1 << smaller(side.empty_draws, _MOST_DOUBLINGS)
        side.empty_draws += 1
        event_log.about_player(state, "empty_deck", side.seat, price)
        lose_health(state, side.player, price)
        if side.discard:
            found = side.discard[side.chance.below(len(side.discard))]
            send(state, Entity(found, DISCARD, side.seat), HAND, side.seat, Cause.RULE)


@final
class LoseGame(Fatigue):
    def draw_from_nothing(self, state: State, side: Side) -> None:
        health = side.player.health()
        side.empty_draws += 1
        event_log.about_player(state, "empty_deck", side.seat, health)
        lose_health(state, side.player, health)
        side.player.marks |= DOOMED  # Health gained before the next check does not save them.


@final
class NoFatigue(Fatigue):
    def draw_from_nothing(self, state: State, side: Side) -> None:
        event_log.about_player(state, "empty_deck", side.seat, 0)


FATIGUES: Final[dict[str, Fatigue]] = {
    "search": SearchDiscardPile(),
    "rising": RisingDamage(),
    "lose": LoseGame(),
    "none": NoFatigue(),
}
