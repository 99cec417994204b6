"""The bound on one move (C18). Work is counted in looks at a card, and other acts by their cost."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from duellum.engine import event_log
from duellum.engine.codes import NOBODY

if TYPE_CHECKING:
    from duellum.engine.state import State

TRIGGER_LIMIT: Final = 1000
WORK_LIMIT: Final = 100_000

STEP_RUN: Final = 2
TRIGGER_RAISED: Final = 5
CARD_MOVED: Final = 10
CHOICE_MADE: Final = 50

_CARDS_NAMED: Final = 3


def start_move(state: State) -> None:
    state.triggers_run = 0
    state.work = 0


def count_trigger(state: State) -> None:
    state.triggers_run += 1
    if state.triggers_run > TRIGGER_LIMIT:
        end_in_a_loop(state)


def end_in_a_loop(state: State) -> None:
    """The log names what is running, and the cards on the board that wait to."""
    waiting = [frame for frame in state.queue if frame.source.uid]
    named: list[str] = []
    for frame in state.running + waiting:
        name = frame.source.card.definition.name
        if name and name not in named and len(named) < _CARDS_NAMED:
            named.append(name)
            event_log.about_card(state, "loop", frame.source)
    state.finish(NOBODY, "endless loop")
