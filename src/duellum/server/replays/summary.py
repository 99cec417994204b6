"""A game at a glance, for the screen that ends it. Unlike a review, it takes no search."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Final

from duellum.bots.learned.judgement import LearnedJudgement
from duellum.bots.playout import chance_of
from duellum.engine.state import State
from duellum.records import storage
from duellum.records.history import states_along
from duellum.records.schema import StoredEvent, StoredGame
from duellum.server.protocol.replays import Deeds, Summary

_CARDS_A_SEAT: Final = 3
_WORTH: Final = {"damage": 1, "healing": 1, "kills": 3}

_Doer = tuple[int, str | None]  # A seat, and the name of its card.


def summary(record_json: str) -> Summary:
    game = storage.from_json(record_json, "The record")
    deeds: defaultdict[_Doer, Counter[str]] = defaultdict(Counter)
    for (seat, card), deed, amount in _deeds(game):
        deeds[seat, card][deed] += amount
    return {"chances": list(_chances(game)), "cards": (_best(deeds, 0), _best(deeds, 1))}


def _chances(game: StoredGame) -> Iterator[float | None]:
    """The learned evaluation knows a position as a turn is about to end."""
    for state, next_events in zip(states_along(game), game.events[1:], strict=False):
        if any(event.kind == "turn" and event.amount > 1 for event in next_events):
            yield None if state is None else round(_chance(state), 3)
    if game.outcome is not None:
        yield 0.5 if game.outcome.winner is None else float(game.outcome.winner == 0)


def _chance(state: State) -> float:
    return chance_of(LearnedJudgement().evaluator(state).standing(state, 0))


def _deeds(game: StoredGame) -> Iterator[tuple[_Doer, str, int]]:
    """An event that names no doer is put down to the card that last acted."""
    for events in game.events:
        actor: _Doer | None = None
        hit_by: dict[int | None, _Doer] = {}
        for event in events:
            actor = _actor(event) or actor
            if event.kind == "damage" and event.seat != event.target_seat:
                hit_by[event.target_id] = (event.seat, event.card)
                yield (event.seat, event.card), "damage", event.amount
            elif event.kind == "gain_health" and actor and actor[0] == event.seat:
                yield actor, "healing", event.amount
            elif event.cause in ("destroy", "banish") and event.from_zone == "board":
                killer = hit_by.get(event.id, actor)
                if killer and killer[0] != event.from_seat:
                    yield killer, "kills", 1


def _actor(event: StoredEvent) -> _Doer | None:
    if event.cause == "play":
        return event.to_seat, event.card
    is_act = event.kind in ("use", "trigger", "attack", "target", "option")
    return (event.seat, event.card) if is_act else None


def _best(deeds: dict[_Doer, Counter[str]], seat: int) -> list[Deeds]:
    worth = Counter(
        {
            card: sum(_WORTH[deed] * amount for deed, amount in done.items())
            for (owner, card), done in deeds.items()
            if owner == seat and card
        }
    )
    return [
        Deeds(card=card, damage=done["damage"], kills=done["kills"], healing=done["healing"])
        for card, _ in (+worth).most_common(_CARDS_A_SEAT)
        if (done := deeds[seat, card])
    ]
