"""The games, decks and bots on offer, and cards as the client draws them."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

from duellum.api.faces import card_text
from duellum.api.library import bundled_decks, load_deck, load_pool
from duellum.bots.registry import BOTS, DEFAULT_OPPONENT
from duellum.cards.card import CardPool, Deck, PrintedCard
from duellum.cards.suggest import did_you_mean, quoted
from duellum.errors import DuellumError
from duellum.rules.fitting import fitted
from duellum.rules.glossary import BLURBS, glossary
from duellum.rules.house import house_rules
from duellum.rules.rulebooks import catalog_for
from duellum.rules.vocabularies import VOCABULARIES
from duellum.server.encoding import encode
from duellum.server.refusals import NotFoundError
from duellum.server.settings import Settings
from duellum.server.storage.card_sets import digest_of, read_card_set
from duellum.server.storage.database import Database
from duellum.version import installed_version


@dataclass(frozen=True)
class Edition:
    """A game as new tables play it."""

    rules: str
    pool: CardPool
    digest: str
    house: dict[str, int]
    decks: dict[str, Deck]

    def deck(self, name: str) -> Deck:
        if name not in self.decks:
            hint = did_you_mean(name, self.decks)
            raise DuellumError(f"{self.rules.title()} has no deck called {quoted(name)}.{hint}")
        return self.decks[name]


class Library:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        for rules in (*settings.cards, *settings.house):
            house_rules(rules)  # Refuses a game that does not exist.
        self.editions = {rules: _edition(rules, settings) for rules in BLURBS}
        icons = settings.client / "icons.json"
        icon_data = icons.read_bytes() if icons.is_file() else b"{}"
        self._icons: dict[str, list[str]] = json.loads(icon_data)
        # Browsers keep a card set for good, so its address changes with all else that is in it.
        words = encode([installed_version(), *map(glossary, BLURBS)]).encode()
        self._look = hashlib.sha256(icon_data + words).hexdigest()[:12]
        self._card_sets = {e.digest: self._draw(e.rules, e.pool) for e in self.editions.values()}

    def edition(self, rules: str) -> Edition:
        if rules not in self.editions:
            games = " and ".join(self.editions)
            raise DuellumError(f"There is no game called {quoted(rules)}. There are {games}.")
        return self.editions[rules]

    def address_of(self, digest: str) -> str:
        return f"/api/card-sets/{digest}?look={self._look}"

    async def card_set(self, digest: str, database: Database) -> str:
        if digest not in self._card_sets:
            stored = await database.rebuild(read_card_set, digest)
            if stored is None:
                raise NotFoundError("There is no such card set.")
            self._card_sets[digest] = self._draw(*stored)
        return self._card_sets[digest]

    def lobby(self) -> dict[str, Any]:
        games = [
            {
                "rules": rules,
                "title": rules.title(),
                "blurb": BLURBS[rules],
                "decks": [_deck_info(deck, edition.pool) for deck in edition.decks.values()],
                "card_set": self.address_of(edition.digest),
            }
            for rules, edition in self.editions.items()
        ]
        return {
            "games": games,
            "bots": [{"name": name, "description": bot.description} for name, bot in BOTS.items()],
            "default_bot": DEFAULT_OPPONENT,
            "default_clock": self._settings.turn_seconds,
            "share_origin": self._settings.share_origin,
        }

    def _draw(self, rules: str, pool: CardPool) -> str:
        faces: dict[str, dict[str, Any]] = {}
        for blueprint in catalog_for(rules, pool).blueprints.values():
            if blueprint.name:
                faces.setdefault(blueprint.name, self._face(blueprint.printed, rules))
        return encode({"cards": faces, "keywords": glossary(rules)})

    def _face(self, card: PrintedCard, rules: str) -> dict[str, Any]:
        return {
            "name": card.name,
            "type": card.type,
            "faction": card.faction,
            "subtypes": card.subtypes,
            "rarity": card.rarity,
            "cost": card.cost,
            "attack": card.attack,
            "health": card.health,
            "text": card_text(card, VOCABULARIES[rules]),
            "flavor": card.flavor,
            "icon": self._icons.get(card.art, []),
        }


def bot_level(name: str) -> str:
    """Only a bundled bot with no options, since any other name would run code."""
    if name not in BOTS:
        raise DuellumError(f"There is no bot called {quoted(name)}. There are {', '.join(BOTS)}.")
    return name


def _edition(rules: str, settings: Settings) -> Edition:
    house = dict(house_rules(rules, settings.house.get(rules)))
    pool = load_pool(rules, settings.cards.get(rules))
    decks = {
        name: load_deck(rules, fitted(deck, rules, pool, house), pool, house)
        for name, deck in bundled_decks(rules).items()
    }
    return Edition(rules, pool, digest_of(rules, pool), house, decks)


def _deck_info(deck: Deck, pool: CardPool) -> dict[str, Any]:
    cards = [card for name in deck.cards if (card := pool.find(name))]
    paragon = pool.find(deck.paragon or "")
    faction = Counter(card.faction for card in cards).most_common(1)[0][0]
    emblem = paragon or max(cards, key=lambda card: (card.faction == faction, card.cost))
    return {
        "name": deck.name,
        "plan": deck.plan,
        "faction": emblem.faction,
        "paragon": deck.paragon,
        "emblem": emblem.name,
        "cards": Counter(deck.cards),
    }
