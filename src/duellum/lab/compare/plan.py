"""Choose the matchups that can show what a change does."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Final

from duellum.cards.card import Deck, name_key
from duellum.errors import DuellumError
from duellum.lab.compare.carriers import Carriers, find_carriers
from duellum.lab.compare.edits import changed_cards, listed, within_reach
from duellum.lab.compare.field import distinct_name, entrants, same_cards, starters
from duellum.lab.compare.job import Entrant
from duellum.lab.compare.versions import Version, aligned

Matchup = tuple[Entrant, Entrant]

_RANDOM: Final = Entrant("A random deck")
_NAMES_LISTED: Final = 5


@dataclass(frozen=True)
class Field:
    """What the user asked to play with. With neither, it is the starter decks."""

    decks: tuple[str, ...] = ()
    random: bool = False


@dataclass(frozen=True)
class Plan:
    versions: tuple[Version, ...]
    schedule: tuple[Matchup, ...]
    notes: tuple[str, ...] = ()
    carriers: Carriers = field(default_factory=dict)
    """Of the cards whose own figures are wanted."""


def plan_decks(before: Deck, after: Deck, versions: tuple[Version, Version], asked: Field) -> Plan:
    name = before.name or after.name or "The deck"
    opponents = [_RANDOM] if asked.random else entrants(asked.decks, versions)
    if not opponents:
        opponents = [
            each
            for each in starters(versions)
            if not any(same_cards(each.decks[0], deck) for deck in (before, after))
        ]
    opponents = [replace(each, name=distinct_name(each.name, [name])) for each in opponents]
    subject = Entrant(name, (before, aligned(after, before)), is_affected=True)
    return Plan(versions, tuple((subject, each) for each in opponents))


def plan_house(versions: tuple[Version, Version], asked: Field) -> Plan:
    if asked.random:
        return Plan(versions, ((_RANDOM, _RANDOM),))
    schedule = _round_robin(asked, versions, lambda _: True)
    return Plan(versions, schedule, _stand_in_notes(schedule, versions))


def plan_sheets(versions: tuple[Version, Version], asked: Field) -> Plan:
    changed = changed_cards(versions[0].pool, versions[1].pool)
    carriers = find_carriers(changed, versions)
    notes = []
    if idle := [card for card in changed if card not in carriers]:
        notes.append(f"No deck can hold or create {_list(idle)}.")
    if not carriers:
        plan = plan_house(versions, asked)
        return replace(plan, notes=(*notes, *plan.notes))

    keys = {name_key(card) for card in changed}

    def is_touched(entrant: Entrant) -> bool:
        each = zip(entrant.decks, versions, strict=True)
        return any(keys & within_reach(listed(deck), version.pool) for deck, version in each)

    matchups = () if asked.random else _round_robin(asked, versions, is_touched)
    schedule = tuple(each for each in matchups if each[0].is_affected)
    if schedule and len(schedule) < len(matchups):
        notes.append(f"The change touches {len(schedule)} of the {len(matchups)} matchups.")
    notes += _stand_in_notes(schedule, versions)
    playing = {entrant for matchup in schedule for entrant in matchup}
    missing = [card for card in carriers if not any(_holds(e, carriers[card]) for e in playing)]
    if missing:
        schedule += (_built_for(missing, carriers),)
        if not asked.random:
            notes.append(_built_note(missing))
    if any(version.pool.find(card) is None for card in carriers for version in versions):
        notes.append("Where a version lacks a card, ordinary cards take its places.")
    return Plan(versions, schedule, tuple(notes), carriers)


def plan_sweep(card: str, versions: tuple[Version, ...], asked: Field) -> Plan:
    """Only a deck that holds the card against one that does not."""
    carriers = find_carriers([card], versions[:1])
    if not carriers:
        raise DuellumError(f"No deck can hold or create {card}, so it has no win rate.")
    names = carriers[card]
    matchups = () if asked.random else _round_robin(asked, versions, lambda e: _holds(e, names))
    holders = [each for matchup in matchups for each in matchup if each.is_affected]
    schedule = tuple((a, b) for a, b in matchups if a.is_affected and not b.is_affected)
    if schedule:
        return Plan(versions, schedule, (), carriers)
    if holders:
        schedule = tuple((each, _RANDOM) for each in dict.fromkeys(holders))
        note = f"Every deck holds {card}, so they play against random decks."
        return Plan(versions, schedule, (note,), carriers)
    notes = () if asked.random else (_built_note([card]),)
    return Plan(versions, (_built_for([card], carriers),), notes, carriers)


def _round_robin(
    asked: Field, versions: Sequence[Version], is_affected: Callable[[Entrant], bool]
) -> tuple[Matchup, ...]:
    """Each pair of decks, an affected one first. A lone deck meets the starter decks."""
    decks = entrants(asked.decks, versions) or starters(versions)
    if len(decks) > 1:
        marked = [replace(each, is_affected=is_affected(each)) for each in decks]
        return tuple(combinations(sorted(marked, key=lambda each: not each.is_affected), 2))
    lone = replace(decks[0], is_affected=is_affected(decks[0]))
    others = [
        replace(each, name=distinct_name(each.name, [lone.name]), is_affected=is_affected(each))
        for each in starters(versions)
        if not same_cards(each.decks[0], lone.decks[0])
    ]
    return tuple((e, lone) if e.is_affected > lone.is_affected else (lone, e) for e in others)


def _holds(entrant: Entrant, names: Collection[str]) -> bool:
    return any(name in names for deck in entrant.decks for name in (deck.paragon, *deck.cards))


def _built_for(cards: Sequence[str], carriers: Carriers) -> Matchup:
    featured = tuple(sorted({carrier for card in cards for carrier in carriers[card].items()}))
    title = f"A random deck with {cards[0] if len(cards) == 1 else 'a changed card'}"
    # For one card, the card's own figure says the same.
    return Entrant(title, featured=featured, is_affected=len(cards) > 1), _RANDOM


def _built_note(cards: Sequence[str]) -> str:
    them = "it" if len(cards) == 1 else "one of them"
    return (
        f"None of the decks holds {_list(cards)}, so random decks were built to hold {them}, "
        "and played against other random decks."
    )


def _stand_in_notes(schedule: Sequence[Matchup], versions: Sequence[Version]) -> tuple[str, ...]:
    playing = dict.fromkeys(entrant for matchup in schedule for entrant in matchup)
    refitted = [each.name for each in playing if not same_cards(*each.decks)]
    if refitted:
        return (f"To be legal in both versions, {_list(refitted)} had some cards changed.",)
    if versions[0].house["max_copies"] != versions[1].house["max_copies"]:
        return ("No deck uses the higher limit on copies. Give one that does with --deck.",)
    return ()


def _list(names: Sequence[str]) -> str:
    """With semicolons where a name has a comma of its own."""
    shown = list(names[:_NAMES_LISTED])
    if len(names) > len(shown):
        shown.append(f"{len(names) - len(shown):,} more")
    separator = "; " if any("," in name for name in shown) else ", "
    return " and ".join(filter(None, (separator.join(shown[:-1]), shown[-1])))
