"""Legal decks picked evenly at random. `deck_builder` makes ones that a person might build."""

from random import Random

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.errors import DeckError
from duellum.rules.deck_rules import DeckRules
from duellum.rules.house import all_choices, house_rules


def random_deck(game: GameDef, pool: CardPool, chance: Random, house: House | None = None) -> Deck:
    rules = DeckRules(game, all_choices(game, house_rules(game, house)))
    cards = [card for card in pool if not card.is_token]
    paragons = [card for card in cards if card.is_paragon and rules.has_paragon]
    paragon = chance.choice(paragons) if paragons else None
    factions = rules.factions_open_to(paragon, pool)
    faction = chance.choice(factions) if len(factions) > 1 else factions[0]
    copies = [
        card.name
        for card in cards
        if not card.is_paragon
        for _ in range(rules.copies_in(card, faction))
    ]
    if len(copies) < rules.size:
        raise DeckError(
            f"The pool allows a deck of only {len(copies)} cards, and one needs {rules.size}"
        )
    names = tuple(sorted(chance.sample(copies, rules.size)))
    return Deck(names, paragon.name if paragon else None)
