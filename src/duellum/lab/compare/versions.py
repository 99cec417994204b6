"""One version of the game, and decks that stay as alike as they can from one to the next."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from duellum.cards.card import CardPool, Deck, PrintedCard
from duellum.cards.game_def import GameDef, House
from duellum.errors import DeckError
from duellum.lab.balance.trials import role_of
from duellum.rules.rulebooks import rulebook


@dataclass(frozen=True)
class Version:
    label: str
    rules: GameDef
    house: House
    """All of the numbers."""
    pool: CardPool


def aligned(deck: Deck, model: Deck) -> Deck:
    """The deck, with each card that the model shares in the same place as there.

    A shuffle moves places, whatever is in them. So one seed then deals the same hands from both,
    apart from the cards that differ.
    """
    spare = Counter(deck.cards)
    places: list[str | None] = []
    for name in model.cards[: len(deck.cards)]:
        places.append(name if spare[name] > 0 else None)
        spare[name] -= 1
    rest = iter(sorted(spare.elements()))
    cards = [name or next(rest) for name in places]
    return replace(deck, cards=(*cards, *rest))


def carried_over(deck: Deck, home: Version, target: Version, chance: Random) -> Deck:
    """A deck that is legal at home, with stand-ins for whatever the target does not allow."""
    shape = rulebook(target.rules, target.house).decks
    paragon = _paragon_for(deck, home, target)
    size = target.house["deck_size"]

    def has_room(card: PrintedCard) -> bool:
        is_collectible = not (card.is_token or card.is_paragon)
        return is_collectible and held[card.name] < shape.copies_allowed(card, paragon)

    held: Counter[str] = Counter()
    places: list[str | PrintedCard | None] = []
    for name in deck.cards:
        card = target.pool.find(name)
        if card is not None and has_room(card):
            held[card.name] += 1
            places.append(card.name)
        else:
            places.append(home.pool.find(name))
    while len(places) > size:
        del places[chance.randrange(len(places))]
    places += [None] * (size - len(places))

    def stand_in(lost: PrintedCard | None) -> str:
        choices = [card for card in target.pool if has_room(card)]
        if not choices:
            raise DeckError(f"With {target.label}, too few cards are allowed to fill a deck.")
        chance.shuffle(choices)
        card = min(choices, key=lambda card: _distance(card, lost, target)) if lost else choices[0]
        held[card.name] += 1
        return card.name

    cards = tuple(place if isinstance(place, str) else stand_in(place) for place in places)
    return replace(deck, cards=cards, paragon=paragon.name if paragon else None)


def _paragon_for(deck: Deck, home: Version, target: Version) -> PrintedCard | None:
    leader = home.pool.find(deck.paragon or "")
    if leader is None:
        return None
    namesake = target.pool.find(leader.name)
    if namesake is not None and namesake.is_paragon and not namesake.is_token:
        return namesake
    paragons = [card for card in target.pool if card.is_paragon and not card.is_token]
    if not paragons:
        raise DeckError(f"With {target.label}, there is no Paragon to lead a deck.")
    return min(paragons, key=lambda card: card.faction != leader.faction)


def _distance(card: PrintedCard, lost: PrintedCard, target: Version) -> int:
    """A new card meets any of its role, as in `balance`: its own cost must not set the bar."""
    if target.pool.find(lost.name) is None:
        return role_of(card) is not role_of(lost)
    return abs(card.cost - lost.cost) + (card.kind is not lost.kind)
