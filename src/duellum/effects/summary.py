"""Sum up an effect tree as named numbers, for bots and environments. No name in it counts."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from duellum.effects import tree
from duellum.effects.action import Priced
from duellum.effects.terms import Duration, Kind, Pick, Ref, Who

AIMED_FIELDS: Final = ("to", "what", "affects", "second", "who")

_PICKS: Final = {Pick.CHOSEN: "chosen", Pick.ALL: "all", Pick.RANDOM: "random", Pick.TOP: "random"}
_SIDES: Final = {Who.YOU: ("friends",), Who.ENEMY: ("enemies",)}


def summarise(text: object) -> Counter[str]:
    """Of an ability, a body, or a tuple of them."""
    totals: Counter[str] = Counter()
    for node in tree.walk(text):
        for name, amount in node.features().items() if isinstance(node, Priced) else ():
            totals[name] += max(amount, 0)
        for name in _terms(node):
            totals[name] += 1
    return totals


def _terms(node: object) -> Iterator[str]:
    if isinstance(node, tree.Condition):
        yield "conditional"
    if isinstance(node, tree.Figure) and not isinstance(node, tree.Scaled | tree.Sum):
        yield "variable"
    if isinstance(node, Duration) and node is not Duration.PERMANENT:
        yield "temporary"
    for field in AIMED_FIELDS:
        yield from _reach(getattr(node, field, None))


def _reach(selector: object) -> Iterator[str]:
    match selector:
        case tree.Cards():
            yield _PICKS[selector.pick]
            yield from _SIDES.get(selector.filter.side, ("friends", "enemies"))
            if Kind.PLAYER in selector.filter.kinds:
                yield "players"
        case Who():
            yield "players"
            yield from _SIDES.get(selector, ("friends", "enemies"))
        case Ref.THIS | Ref.HOST:
            yield "friends"
