"""What a legal deck may hold, and what is wrong with one that is not legal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from duellum.cards.card import LEGENDARY, CardPool, Deck, PrintedCard
from duellum.cards.game_def import GameDef, House
from duellum.rules.house import ANY, all_choices
from duellum.suggest import did_you_mean, quoted


class Breach(NamedTuple):
    message: str
    card: str | None = None
    """The name at fault as the deck spells it, so that a reader can point at its lines."""


def deck_breaches(game: GameDef, house: House, deck: Deck, pool: CardPool) -> list[Breach]:
    return list(DeckRules(game, all_choices(game, house)).breaches(deck, pool))


class DeckRules:
    """P1 to P4, and L1."""

    def __init__(self, game: GameDef, choices: House) -> None:
        self.size: int = choices["deck_size"]
        self.has_paragon: bool = choices["paragons"]
        self._one_faction: bool = choices["one_faction"]
        self._max_copies: int = choices["max_copies"]
        legendary = choices["legendary_copies"]
        self._legendary_copies: int | None = None if legendary == ANY else legendary
        self._neutral = game.vocabulary.factions[0]
        self._words = game.vocabulary.words

    def faction_of(self, paragon: PrintedCard | None, cards: Iterable[PrintedCard]) -> str | None:
        """A deck's Paragon's faction, or else its first aligned card's. None if it is open."""
        if paragon is not None:
            return paragon.faction
        return next((card.faction for card in cards if card.faction != self._neutral), None)

    def factions_open_to(self, paragon: PrintedCard | None, pool: CardPool) -> list[str | None]:
        """Each faction that a deck with this Paragon, or with none, could keep to."""
        if paragon is not None or not self._one_faction:
            return [self.faction_of(paragon, ())]
        return [*sorted({card.faction for card in pool} - {self._neutral})] or [None]

    def copies_in(self, card: PrintedCard, faction: str | None) -> int:
        """How many copies a deck of that faction may hold."""
        if self._one_faction and faction and card.faction not in (self._neutral, faction):
            return 0
        if card.rarity == LEGENDARY and self._legendary_copies is not None:
            return min(self._legendary_copies, self._max_copies)
        return self._max_copies

    def breaches(self, deck: Deck, pool: CardPool) -> Iterator[Breach]:
        copies = Counter(card for name in deck.cards if (card := pool.find(name)))
        paragon = pool.find(deck.paragon or "")
        for name in dict.fromkeys((deck.paragon, *deck.cards)):
            if name is not None and pool.find(name) is None:
                hint = did_you_mean(name, (card.name for card in pool))
                yield Breach(f"There is no card called {quoted(name)}.{hint}", name)
        # A Paragon too many is reported below, and not here as well.
        size = len(deck.cards) - sum(count for card, count in copies.items() if card.is_paragon)
        if size != self.size:
            cards = f"{size} card{'s' * (size != 1)}"
            yield Breach(f"The deck has {cards}, and needs exactly {self.size}.")
        yield from self._too_many(copies, paragon)
        yield from self._wrong_paragon(deck, copies, paragon)
        if self._one_faction:
            yield from self._mixed_factions(copies, paragon)

    def _too_many(
        self, copies: Counter[PrintedCard], paragon: PrintedCard | None
    ) -> Iterator[Breach]:
        for card, count in copies.items():
            if count > self._max_copies:
                message = f"{count} copies of {card.name}: a deck may have {self._max_copies}."
                yield Breach(message, card.name)
        for token in (paragon, *copies):
            if token and token.is_token:
                message = f"{token.name} is a token, and tokens are never in a deck."
                yield Breach(message, token.name)
        limit = self._legendary_copies
        for card, count in copies.items():
            if card.rarity == LEGENDARY and limit is not None and count > limit:
                message = f"{count} copies of the Legendary {card.name}: a deck may have {limit}."
                yield Breach(message, card.name)

    def _wrong_paragon(
        self, deck: Deck, cards: Iterable[PrintedCard], paragon: PrintedCard | None
    ) -> Iterator[Breach]:
        word = self._words.paragon
        extras = [card.name for card in cards if card.is_paragon]
        if not self.has_paragon:
            for name in filter(None, (deck.paragon, *extras)):
                yield Breach("This game has no Paragons.", name)
            return
        if deck.paragon is None:
            yield Breach(f'The deck has no {word}: add a line "Paragon: NAME".')
        elif paragon and not paragon.is_paragon:
            yield Breach(f"{paragon.name} is not a {word}.", paragon.name)
        for name in extras:
            yield Breach(f"{name} is a {word}, and a deck has only one, besides its cards.", name)

    def _mixed_factions(
        self, cards: Iterable[PrintedCard], paragon: PrintedCard | None
    ) -> Iterator[Breach]:
        aligned = [card for card in cards if card.faction != self._neutral and not card.is_paragon]
        if paragon and paragon.is_paragon:
            leader = f"the {self._words.paragon} {paragon.name} is {paragon.faction.title()}"
            for card in aligned:
                if card.faction != paragon.faction:
                    yield Breach(f"{card.name} is {card.faction.title()}, but {leader}.", card.name)
        elif len(factions := sorted({card.faction.title() for card in aligned})) > 1:
            mixture = " and ".join(factions)
            yield Breach(f"The deck mixes {mixture}, and may have only one {self._words.faction}.")
