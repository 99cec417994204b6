"""What the client is told of a deck. It knows no deck rules of its own."""

from collections import Counter
from dataclasses import replace

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.decks.code import deck_to_code
from duellum.decks.text import deck_to_text
from duellum.rules.deck_rules import Breach, deck_breaches
from duellum.rules.rulebooks import rulebook
from duellum.server.cards.card_set import deck_info
from duellum.server.protocol import decks as protocol
from duellum.server.protocol.lobby import Draft
from duellum.server.storage.decks import SavedDeck
from duellum.suggest import nearest


def draft_of(deck: Deck) -> Draft:
    cards = Counter(deck.cards)
    return {"name": deck.name, "plan": deck.plan, "paragon": deck.paragon, "cards": cards}


def names_in(deck: Deck) -> list[str]:
    return [name for name in dict.fromkeys((deck.paragon, *deck.cards)) if name is not None]


def unknown_names(deck: Deck, pool: CardPool) -> list[str]:
    return [name for name in names_in(deck) if pool.find(name) is None]


def summary(pool: CardPool, game: GameDef, house: House, saved: SavedDeck) -> protocol.SavedDeck:
    """For a list of decks. The caller knows whether it is `custom`."""
    deck = spelt(saved.deck, pool)
    breaches = deck_breaches(game, house, deck, pool)
    return {
        **deck_info(deck, pool),
        "custom": False,
        "id": saved.id,
        "rules": saved.rules,
        "problems": list(map(_in_builders_words, breaches)),
        "at_fault": [breach.card for breach in breaches if breach.card],
    }


def in_full(pool: CardPool, game: GameDef, house: House, saved: SavedDeck) -> protocol.OpenDeck:
    """For the builder."""
    deck = spelt(saved.deck, pool)
    cards = [card for card in pool if not card.is_token]
    paragons = {card.name: card for card in cards if card.is_paragon}
    paragon = paragons.get(deck.paragon or "")
    shape = rulebook(game, house).decks
    names = [card.name for card in cards]
    guesses = {name: nearest(name, names) for name in unknown_names(deck, pool)}
    return {
        **summary(pool, game, house, saved),
        "suggestions": {name: guess for name, guess in guesses.items() if guess},
        "size": int(house["deck_size"]),
        "hands": (int(house["first_hand"]), int(house["second_hand"])),
        "paragons": list(paragons),
        "allowed": {c.name: shape.copies_allowed(c, paragon) for c in cards if not c.is_paragon},
        "text": deck_to_text(deck, pool),
        "code": deck_to_code(deck, saved.rules),
    }


def _in_builders_words(breach: Breach) -> str:
    """The rules advise someone who is editing a file."""
    return breach.message.replace('add a line "Paragon: NAME"', "choose one")


def spelt(deck: Deck, pool: CardPool) -> Deck:
    """Unlike `respell`, it moves no card to the Paragon's place: the deck shows as it was left."""
    spelling = {name: card.name for name in names_in(deck) if (card := pool.find(name))}
    paragon = deck.paragon and spelling.get(deck.paragon, deck.paragon)
    return replace(deck, cards=tuple(spelling.get(n, n) for n in deck.cards), paragon=paragon)
