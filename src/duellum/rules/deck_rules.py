"""Deck rules. Each is a part, and a game lists the parts that it uses."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from duellum.cards.card import LEGENDARY, CardPool, Deck, PrintedCard
from duellum.rules.vocabularies import UNIVERSAL
from duellum.suggest import did_you_mean, quoted


class Breach(NamedTuple):
    message: str
    card: str | None = None
    """The name at fault as the deck spells it, so that a reader can point at its lines."""


@dataclass(frozen=True)
class _Candidate:
    """A deck under inspection."""

    deck: Deck
    pool: CardPool
    numbers: Mapping[str, int]
    copies: Counter[PrintedCard]
    """The cards that the pool knows."""
    paragon: PrintedCard | None


_DeckRule = Callable[[_Candidate], Iterator[Breach]]


def _known_cards(candidate: _Candidate) -> Iterator[Breach]:
    deck, pool = candidate.deck, candidate.pool
    for name in dict.fromkeys((deck.paragon, *deck.cards)):
        if name is not None and pool.find(name) is None:
            hint = did_you_mean(name, (card.name for card in pool))
            yield Breach(f"There is no card called {quoted(name)}.{hint}", name)


def _exact_size(candidate: _Candidate) -> Iterator[Breach]:
    """P1, L1. A Paragon too many is another rule's business."""
    paragons = sum(copies for card, copies in candidate.copies.items() if card.is_paragon)
    size, needed = len(candidate.deck.cards) - paragons, candidate.numbers["deck_size"]
    if size != needed:
        yield Breach(f"The deck has {size} card{'s' * (size != 1)}, and needs exactly {needed}.")


def _copy_limit(candidate: _Candidate) -> Iterator[Breach]:
    """P2, L1."""
    limit = candidate.numbers["max_copies"]
    for card, copies in candidate.copies.items():
        if copies > limit:
            yield Breach(f"{copies} copies of {card.name}: a deck may have {limit}.", card.name)


def _single_legendaries(candidate: _Candidate) -> Iterator[Breach]:
    """P2."""
    for card, copies in candidate.copies.items():
        if card.rarity == LEGENDARY and copies > 1:
            message = f"{copies} copies of the Legendary {card.name}: a deck may have 1."
            yield Breach(message, card.name)


def _no_tokens(candidate: _Candidate) -> Iterator[Breach]:
    """P4."""
    for card in (candidate.paragon, *candidate.copies):
        if card and card.is_token:
            yield Breach(f"{card.name} is a token, and tokens are never in a deck.", card.name)


def _one_paragon(candidate: _Candidate) -> Iterator[Breach]:
    """P1."""
    paragon = candidate.paragon
    if candidate.deck.paragon is None:
        yield Breach('The deck has no Paragon: add a line "Paragon: NAME".')
    elif paragon and not paragon.is_paragon:
        yield Breach(f"{paragon.name} is not a Paragon.", paragon.name)
    for card in candidate.copies:
        if card.is_paragon:
            message = f"{card.name} is a Paragon, and a deck has only one, besides its cards."
            yield Breach(message, card.name)


def _no_paragon(candidate: _Candidate) -> Iterator[Breach]:
    if candidate.deck.paragon is not None:
        yield Breach("This game has no Paragons.", candidate.deck.paragon)


def _one_parallel(candidate: _Candidate) -> Iterator[Breach]:
    """P3, P4."""
    paragon = candidate.paragon
    aligned = [c for c in candidate.copies if c.faction != UNIVERSAL and not c.is_paragon]
    if paragon and paragon.is_paragon:
        for card in aligned:
            if card.faction != paragon.faction:
                yield Breach(
                    f"{card.name} is {card.faction.title()}, but the Paragon {paragon.name} is "
                    f"{paragon.faction.title()}.",
                    card.name,
                )
    elif len(factions := sorted({card.faction.title() for card in aligned})) > 1:
        yield Breach(f"The deck mixes {' and '.join(factions)}, and may have only one Parallel.")


_COMMON: Final = (_known_cards, _exact_size, _copy_limit, _no_tokens)
_RULES: Final[Mapping[str, tuple[_DeckRule, ...]]] = {
    "parallel": (*_COMMON, _single_legendaries, _one_paragon, _one_parallel),
    "lanes": (*_COMMON, _no_paragon),
}


def deck_breaches(
    rules: str, numbers: Mapping[str, int], deck: Deck, pool: CardPool
) -> list[Breach]:
    copies = Counter(card for name in deck.cards if (card := pool.find(name)))
    candidate = _Candidate(deck, pool, numbers, copies, pool.find(deck.paragon or ""))
    return [breach for rule in _RULES[rules] for breach in rule(candidate)]
