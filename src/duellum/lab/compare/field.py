"""The decks of a comparison, as each version has them."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from duellum.api.library import bundled_decks, check_deck
from duellum.cards.card import Deck
from duellum.errors import DeckError
from duellum.lab.compare.job import Entrant
from duellum.lab.compare.versions import Version, aligned, carried_over
from duellum.rules.fitting import fitted


def starters(versions: Sequence[Version]) -> list[Entrant]:
    return [_starter(deck, versions) for deck in bundled_decks(versions[0].rules).values()]


def entrants(sources: Sequence[str], versions: Sequence[Version]) -> list[Entrant]:
    """The user's decks, under distinct names. One that is given twice is taken once."""
    found: dict[str, Entrant] = {}
    for source in sources:
        entrant = _entrant(source, versions)
        if not any(same_cards(entrant.decks[0], each.decks[0]) for each in found.values()):
            name = distinct_name(entrant.name, list(found))
            found[name] = replace(entrant, name=name)
    return list(found.values())


def same_cards(one: Deck, other: Deck) -> bool:
    return one.paragon == other.paragon and sorted(one.cards) == sorted(other.cards)


def distinct_name(name: str, taken: Sequence[str]) -> str:
    names = (name, *(f"{name} ({number})" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)


def _entrant(source: str, versions: Sequence[Version]) -> Entrant:
    """It must be legal in some version, unless it is a starter deck."""
    checked = [check_deck(each.rules, source, each.pool, each.house) for each in versions]
    deck, problems = checked[-1]
    if deck == bundled_decks(versions[0].rules).get(deck.name):
        return _starter(deck, versions)
    for home, (deck, faults) in zip(versions, checked, strict=True):
        if not faults:
            return _in_each(deck.name or "Deck", [(deck, home)] * len(versions), versions)
    raise DeckError(problems)


def _starter(deck: Deck, versions: Sequence[Version]) -> Entrant:
    origins = [(fitted(deck, each.rules, each.pool, each.house), each) for each in versions]
    return _in_each(deck.name, origins, versions)


def _in_each(
    name: str, origins: Sequence[tuple[Deck, Version]], versions: Sequence[Version]
) -> Entrant:
    decks = [
        carried_over(deck, home, target, Random(0))
        for (deck, home), target in zip(origins, versions, strict=True)
    ]
    return Entrant(name, tuple(aligned(deck, decks[0]) for deck in decks))
