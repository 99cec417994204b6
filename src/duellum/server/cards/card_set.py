"""A game's cards and starter decks: the server's, or those with a profile's cards on top."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from duellum.api.faces import card_text
from duellum.api.library import bundled_decks, load_deck, load_pool
from duellum.api.new_game import make_match
from duellum.cards.card import CardPool, Deck, PrintedCard
from duellum.cards.game_def import GameDef, House
from duellum.errors import DuellumError
from duellum.rules.deck_rules import deck_breaches
from duellum.rules.fitting import fitted
from duellum.rules.glossary import own_glossary
from duellum.rules.house import house_rules
from duellum.rules.rulebooks import catalog_for
from duellum.server.identifiers import Rows, digest_of
from duellum.server.protocol.lobby import CardFace, DeckInfo
from duellum.server.settings import Settings
from duellum.sheets.collection import Cells, Collection, lay_over
from duellum.sheets.reading import card_to_row, notes_on
from duellum.suggest import did_you_mean, quoted


class Face(NamedTuple):
    drawn: CardFace
    """With no icon yet."""
    art: str


class Setup(NamedTuple):
    """What a worker needs of a card set, besides its cards."""

    rules: GameDef
    house: House
    decks: dict[str, Deck]


@dataclass(frozen=True)
class CardSet:
    """A game as new tables play it."""

    game: GameDef
    pool: CardPool
    digest: str
    house: House
    decks: dict[str, Deck]
    custom_rows: Rows = field(default_factory=list)
    """The custom cards that are in play. `CardSetCache.with_rows` makes the set again of them."""

    @property
    def rules(self) -> str:
        return self.game.name

    @property
    def setup(self) -> Setup:
        return Setup(self.game, self.house, self.decks)

    def deck(self, name: str) -> Deck:
        if name not in self.decks:
            hint = did_you_mean(name, self.decks)
            raise DuellumError(f"{self.game.title} has no deck called {quoted(name)}.{hint}")
        return self.decks[name]


class Changes(NamedTuple):
    """What custom cards make of a card set. Only what differs travels back from the worker."""

    cards: list[PrintedCard]
    digest: str
    decks: dict[str, Deck]
    custom_rows: Rows
    faces: dict[str, Face]
    problems: list[list[str]]
    notes: list[list[str]]
    """Both are for each row."""


def servers_card_set(rules: GameDef, settings: Settings) -> CardSet:
    house = dict(house_rules(rules, settings.house.get(rules.name)))
    pool = load_pool(rules, settings.cards.get(rules.name))
    return CardSet(rules, pool, digest_of(rules, pool), house, _starters(rules, pool, house))


def with_house(card_set: CardSet, overrides: House) -> CardSet:
    """Raises DuellumError unless a game can be dealt by these rules."""
    if not overrides:
        return card_set
    game, pool = card_set.game, card_set.pool
    usual = {key: value for key, value in card_set.house.items() if value != game.choices[key]}
    house = house_rules(game, {**usual, **overrides})
    decks = _starters(game, pool, house)
    make_match(game, [next(iter(decks.values()))] * 2, pool, house)
    return replace(card_set, house=house, decks=decks)


def _starters(game: GameDef, pool: CardPool, house: House) -> dict[str, Deck]:
    decks = bundled_decks(game)
    if not decks:
        raise DuellumError(f"{game.title} has no starter deck. Put one in its decks folder.")
    return {
        name: load_deck(game, fitted(deck, game, pool, house), pool, house)
        for name, deck in decks.items()
    }


def collect(base: CardPool, setup: Setup, rows: Iterable[Cells]) -> Collection:
    return lay_over(base, rows, setup.rules.vocabulary, partial(_spoiled_decks, base, setup))


def work_out_changes(base: CardPool, setup: Setup, rows: list[Cells]) -> Changes:
    collection = collect(base, setup, rows)
    pool = collection.pool
    return Changes(
        cards=[card for card in pool.rows if card is not base.find(card.name)],
        digest=digest_of(setup.rules, pool),
        decks={
            name: load_deck(setup.rules, d, pool, setup.house) for name, d in setup.decks.items()
        },
        custom_rows=[card_to_row(each.card) for each in collection.own if each.ok and each.card],
        faces=faces_of(pool, setup.rules),
        problems=[[*each.problems, *filter(None, [each.text_problem])] for each in collection.own],
        notes=[notes_on(each.card) if each.card else [] for each in collection.own],
    )


def as_cells(row: Mapping[str, object]) -> dict[str, str]:
    return {column: str(cell) for column, cell in row.items()}


def deck_info(deck: Deck, pool: CardPool) -> DeckInfo:
    """The deck need not be legal. With no card that the pool knows, it has no emblem."""
    cards = [card for name in deck.cards if (card := pool.find(name))]
    factions = Counter(card.faction for card in cards)
    faction = max(factions, key=factions.__getitem__, default="")
    dearest = max(cards, key=lambda card: (card.faction == faction, card.cost), default=None)
    emblem = pool.find(deck.paragon or "") or dearest
    return {
        "name": deck.name,
        "plan": deck.plan,
        "faction": emblem.faction if emblem else "",
        "paragon": deck.paragon,
        "emblem": emblem.name if emblem else "",
        "cards": Counter(deck.cards),
    }


def faces_of(pool: CardPool, rules: GameDef) -> dict[str, Face]:
    """Tokens that only a text describes are among them."""
    faces: dict[str, Face] = {}
    own = own_glossary(pool)
    for definition in catalog_for(rules, pool).definitions.values():
        if definition.name:
            faces.setdefault(definition.name, _face(definition.printed, rules, own))
    return faces


def _reminders(rules_text: str, own: Mapping[str, str]) -> dict[str, str]:
    """Of the sheet's own keywords that its text uses, and that those use."""
    reminders: dict[str, str] = {}
    texts = [rules_text]
    for text in texts:
        for name in own.keys() - reminders.keys():
            if re.search(rf"\b{re.escape(name)}\b", text, re.IGNORECASE):
                reminders[name] = own[name]
                texts.append(own[name])
    return dict(sorted(reminders.items()))


def _face(card: PrintedCard, rules: GameDef, own: Mapping[str, str]) -> Face:
    text = card_text(card, rules.vocabulary)
    drawn: CardFace = {
        "name": card.name,
        "type": card.type,
        "faction": card.faction,
        "subtypes": card.subtypes,
        "rarity": card.rarity,
        "cost": card.cost,
        "attack": card.attack,
        "health": card.health,
        "text": text,
        "flavor": card.flavor,
        "icon": [],
        "reminders": _reminders(text, own),
    }
    return Face(drawn, card.art)


def _spoiled_decks(base: CardPool, setup: Setup, card: PrintedCard) -> list[str]:
    """Bots and guests play the starter decks, so a replacement must leave those legal."""
    old = base.find(card.name)
    if old is None or (old.type, old.faction, old.rarity) == (card.type, card.faction, card.rarity):
        return []
    pool = CardPool([*base.rows, card])
    for deck in setup.decks.values():
        for breach in deck_breaches(setup.rules, setup.house, deck, pool):
            return [
                f"The starter deck {deck.name} would not be legal. {breach.message} "
                "Give this card a new name."
            ]
    return []
