"""One profile's decks, judged by the cards that it has today."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final, TypeVar
from weakref import WeakValueDictionary

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.errors import DeckError
from duellum.files.documents import Document
from duellum.lab.deck_search.build import FEWEST_GAMES, Goal
from duellum.lab.deck_search.games import Setting
from duellum.server.cards.card_set import CardSet
from duellum.server.decks import reports
from duellum.server.decks.advice import ADVISING_BOT, MOST_SWAPS, advise
from duellum.server.decks.around import deck_around
from duellum.server.decks.changes import changed, one_line
from duellum.server.decks.reading import Reading, read_list
from duellum.server.decks.trial import Trial
from duellum.server.errors import LimitError, NotFoundError
from duellum.server.identifiers import new_code
from duellum.server.protocol import decks as protocol
from duellum.server.protocol.requests import Changes
from duellum.server.services import Services
from duellum.server.storage import decks as stored
from duellum.server.storage.decks import SavedDeck
from duellum.server.tables import factory
from duellum.server.tables.roster import bundled_level
from duellum.server.workers.jobs import BackgroundJob

Told = TypeVar("Told", bound=protocol.SavedDeck)

# An ordinary deck is judged in a millisecond, with no worker. Near misses are slow to find.
_ORDINARY_SIZE: Final = 100
_FEW_UNKNOWN_NAMES: Final = 5

# By profile. An edit reads a deck and writes it back, and another must not come between.
_locks: Final[WeakValueDictionary[str, asyncio.Lock]] = WeakValueDictionary()


class DeckService:
    def __init__(self, services: Services, profile_id: str) -> None:
        self._services = services
        self._limits = services.settings.limits
        self._owner = profile_id
        self._lock = _locks.setdefault(profile_id, asyncio.Lock())

    async def summaries(self) -> list[protocol.SavedDeck]:
        decks = await self._services.database.read(stored.read_decks, self._owner)
        card_sets = {rules: await self._card_set(rules) for rules in {each.rules for each in decks}}
        return [await self._tell(reports.summary, each, card_sets[each.rules]) for each in decks]

    async def in_full(self, saved: SavedDeck) -> protocol.OpenDeck:
        return await self._tell(reports.in_full, saved, await self._card_set(saved.rules))

    async def find(self, deck_id: str) -> SavedDeck:
        found = await self._services.database.read(stored.read_deck, self._owner, deck_id)
        if found is None:
            raise NotFoundError("You have no such deck. It may have been deleted.")
        return SavedDeck(deck_id, *found)

    async def add(self, rules: str, deck: Deck) -> SavedDeck:
        saved = SavedDeck(new_code(), self._services.card_sets.get(rules).rules, deck)
        most = self._limits.decks_per_profile
        async with self._lock:
            if await self._services.database.read(stored.count_decks, self._owner) >= most:
                raise LimitError(f"You have {most} decks, which is the limit. Delete one first.")
            await self._services.database.write(stored.add_deck(self._owner, saved))
        return saved

    async def add_around(self, rules: str, card: str) -> SavedDeck:
        card_set = await self._card_set(rules)
        deck = await self._services.parsers.run(
            deck_around,
            card_set.pool,
            card_set.game,
            card_set.house,
            card,
            factory.new_seed(),
        )
        name = one_line(deck.name)[: self._limits.deck_name_length].strip()
        return await self.add(rules, replace(deck, name=name, plan=one_line(deck.plan)))

    async def change(self, deck_id: str, changes: Changes) -> SavedDeck:
        async with self._lock:
            saved = await self.find(deck_id)
            saved = saved._replace(deck=changed(saved.deck, changes, self._limits))
            await self._services.database.write(stored.change_deck(self._owner, saved))
        return saved

    async def delete(self, deck_id: str) -> None:
        async with self._lock:
            await self.find(deck_id)
            await self._services.database.write(stored.delete_deck(self._owner, deck_id))

    async def read(self, rules: str, document: Document) -> Reading:
        """For the game that is asked for, unless the list is plainly another's."""
        readings = []
        for game in dict.fromkeys((rules, *self._services.card_sets.by_game)):
            card_set = await self._card_set(game)
            reading = await self._services.parsers.run(
                read_list,
                card_set.pool,
                card_set.game,
                card_set.house,
                document,
                self._limits,
            )
            if reading.fits:
                return reading
            readings.append(reading)
        return readings[0]

    async def start_trial(self, deck_id: str, bot: str, games: int) -> BackgroundJob:
        if not 0 < games <= (most := self._limits.deck_test_games) or games % 2:
            raise DeckError(
                f"A test plays an even number of games against each starter, from 2 to {most}."
            )
        saved = await self.find(deck_id)
        card_set = await self._card_set(saved.rules)
        if problems := (await self._tell(reports.summary, saved, card_set))["problems"]:
            raise DeckError(["Only a legal deck can be tested.", *problems])
        trial = Trial(
            rules=card_set.game,
            pool=card_set.pool,
            house=card_set.house,
            deck=saved.deck,
            starters=tuple(card_set.decks.values()),
            bot=bundled_level(bot),
            games=games,
            seed=factory.new_seed(),
        )
        return self._services.jobs.start(self._owner, trial.play)

    async def start_search(self, deck_id: str, games: int) -> BackgroundJob:
        if not FEWEST_GAMES <= games <= (most := self._limits.deck_search_games):
            raise DeckError(f"A search plays from {FEWEST_GAMES} to {most} games.")
        saved = await self.find(deck_id)
        card_set = await self._card_set(saved.rules)
        setting = Setting(card_set.game, card_set.house, card_set.pool, ADVISING_BOT)
        deck = reports.spelt(saved.deck, card_set.pool)
        goal = Goal(tuple(card_set.decks.values()), games, deck, swaps=MOST_SWAPS)
        work = partial(advise, setting, goal, factory.new_seed())
        return self._services.jobs.start(self._owner, work)

    async def _card_set(self, rules: str) -> CardSet:
        return await self._services.card_sets.for_profile(
            self._owner, rules, self._services.database
        )

    async def _tell(
        self,
        report: Callable[[CardPool, GameDef, House, SavedDeck], Told],
        saved: SavedDeck,
        card_set: CardSet,
    ) -> Told:
        pool, game, house = card_set.pool, card_set.game, card_set.house
        is_large = len(saved.deck.cards) > _ORDINARY_SIZE
        if is_large or len(reports.unknown_names(saved.deck, pool)) > _FEW_UNKNOWN_NAMES:
            told = await self._services.parsers.run(report, pool, game, house, saved)
        else:
            await asyncio.sleep(0)  # Games go on between the decks of a long list.
            told = report(pool, game, house, saved)
        shared = self._services.card_sets.get(saved.rules).pool
        names = reports.names_in(saved.deck) if card_set.custom_rows else []
        told["custom"] = any(pool.find(name) != shared.find(name) for name in names)
        return told
