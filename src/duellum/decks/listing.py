"""A deck as somebody listed it, before the deck rules are checked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from duellum.cards.card import CardPool, Deck
from duellum.errors import DeckError
from duellum.suggest import nearest

MAX_CARDS: Final = 2_000


class Item(NamedTuple):
    name: str
    copies: int = 1
    line: int | None = None


@dataclass(frozen=True)
class DeckList:
    deck: Deck
    """Names that the pool lacks stay as they were written, so that the count of cards is right."""
    place: str = ""
    lines: Mapping[str, list[int]] = field(default_factory=dict)
    """Where each of the deck's names was written."""
    problems: tuple[str, ...] = ()
    """What could not be read."""

    def locate(self, message: str, card: str | None = None) -> str:
        """The message, after the list's place and the lines that name the card."""
        lines = self.lines.get(card or "", [])
        shown = ", ".join(map(str, lines[:8])) + (", ..." if len(lines) > 8 else "")
        where = f"line{'s' * (len(lines) > 1)} {shown}" if lines else ""
        place = ", ".join(filter(None, (self.place, where)))
        return f"{place}: {message}" if place else message


def assemble(
    items: Iterable[Item],
    pool: CardPool,
    *,
    paragon: Item | None = None,
    place: str = "",
    name: str = "",
    plan: str = "",
) -> DeckList:
    """Spell the names as the pool does, and set the Paragon aside if none was named as such."""
    cards: list[str] = []
    lines: defaultdict[str, list[int]] = defaultdict(list)

    def spell(item: Item) -> str:
        card = pool.find(item.name)
        spelling = card.name if card else item.name
        if item.line is not None:
            lines[spelling].append(item.line)
        return spelling

    leader = spell(paragon) if paragon else None
    for item in items:
        if len(cards) + item.copies > MAX_CARDS:
            message = f"The deck has more than the limit of {MAX_CARDS:,} cards."
            raise DeckError(f"{place}: {message}" if place else message)
        if item.copies:
            cards += [spell(item)] * item.copies
    leader = leader or _find_paragon(cards, pool)
    if leader in cards and _is_paragon(leader, pool):
        cards.remove(leader)
    return DeckList(Deck(tuple(cards), leader, name, plan), place, dict(lines))


def _find_paragon(names: list[str], pool: CardPool) -> str | None:
    known_first = sorted(dict.fromkeys(names), key=lambda name: pool.find(name) is None)
    return next((name for name in known_first if _is_paragon(name, pool)), None)


def _is_paragon(name: str, pool: CardPool) -> bool:
    """A misspelt Paragon counts, or one slip would be reported as three problems."""
    card = pool.find(name) or pool.find(nearest(name, (card.name for card in pool)) or "")
    return card is not None and card.is_paragon
