"""What differs between two versions, and which decks a card can reach."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from duellum.cards.card import CardPool, Deck, PrintedCard, name_key
from duellum.cards.game_def import House
from duellum.effects.tree import RandomCard, SheetCard, Token, walk
from duellum.lab.compare.figures import Edit
from duellum.rules.house import shown
from duellum.sheets.reading import card_to_row

_CELLS: Final = ("type", "faction", "subtype", "rarity", "cost", "attack", "health", "text")


def sheet_edits(before: CardPool, after: CardPool) -> list[Edit]:
    """Flavor and art are left out."""
    edits = []
    for name in _all_names(before, after):
        old, new = before.find(name), after.find(name)
        if old is None or new is None:
            edits.append(Edit(name, "card", _describe(old), _describe(new)))
        elif old != new:
            rows = card_to_row(old), card_to_row(new)
            cells = ((cell, *(str(row.get(cell, "")) for row in rows)) for cell in _CELLS)
            edits += [Edit(name, cell, was, now) for cell, was, now in cells if was != now]
    return edits


def deck_edits(before: Deck, after: Deck) -> list[Edit]:
    old, new = Counter(before.cards), Counter(after.cards)
    edits = [Edit("Deck", "paragon", before.paragon or "", after.paragon or "")]
    edits += [Edit(name, "copies", str(old[name]), str(new[name])) for name in sorted(old | new)]
    return [edit for edit in edits if edit.before != edit.after]


def house_edits(before: House, after: House) -> list[Edit]:
    changed = [key for key in before if before[key] != after[key]]
    return [Edit("House rule", key, shown(before[key]), shown(after[key])) for key in changed]


def changed_cards(before: CardPool, after: CardPool) -> list[str]:
    """Those that play differently. A text that is only reworded does not."""
    names = _all_names(before, after)
    return [name for name in names if _essence(before.find(name)) != _essence(after.find(name))]


def listed(deck: Deck) -> set[str]:
    """The keys of the deck's cards, its Paragon among them."""
    return {name_key(name) for name in (*deck.cards, deck.paragon) if name}


def within_reach(keys: Iterable[str], pool: CardPool) -> set[str]:
    """The keys of these cards, and of all that they might bring into a game."""
    reached: set[str] = set()
    waiting = set(keys)
    while waiting:
        reached.add(key := waiting.pop())
        card = pool.find(key)
        for node in walk(card and card.meaning):
            if isinstance(node, SheetCard | Token):
                waiting.add(name_key(node.name))
            elif isinstance(node, RandomCard):
                waiting.update(name_key(c.name) for c in pool if not (c.is_token or c.is_paragon))
        waiting -= reached
    return reached


def _all_names(before: CardPool, after: CardPool) -> list[str]:
    return sorted({name_key(card.name): card.name for card in (*before, *after)}.values())


def _essence(card: PrintedCard | None) -> PrintedCard | None:
    return card and replace(card, name="", text="", flavor="", art="")


def _describe(card: PrintedCard | None) -> str:
    if card is None:
        return "(not in the set)"
    stats = f" {card.attack}/{card.health}" if card.health else ""
    return f"{card.cost}-cost{stats} {card.type}{': ' * bool(card.text)}{card.text}"
