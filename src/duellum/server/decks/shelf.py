"""One profile's decks, judged by the cards that it has today."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final
from weakref import WeakValueDictionary

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.errors import DeckError
from duellum.files.documents import Document
from duellum.server.decks import reports
from duellum.server.decks.around import deck_around
from duellum.server.decks.changes import Changes, changed, one_line
from duellum.server.decks.reading import Reading, read_list
from duellum.server.decks.trial import Trial
from duellum.server.editions import Edition
from duellum.server.hall import Hall
from duellum.server.identifiers import new_code
from duellum.server.refusals import LimitError, NotFoundError
from duellum.server.roster import bundled_level
from duellum.server.storage import decks as stored
from duellum.server.storage.decks import SavedDeck
from duellum.server.tables import dealer
from duellum.server.workers.errands import Errand

_Report = Callable[[CardPool, GameDef, House, SavedDeck], dict[str, Any]]

# An ordinary deck is judged in a millisecond, and waits for no clerk. Near misses are slow to find.
_ORDINARY_SIZE: Final = 100
_FEW_UNKNOWN_NAMES: Final = 5

# By profile. An edit reads a deck and writes it back, and another must not come between.
_locks: Final[WeakValueDictionary[str, asyncio.Lock]] = WeakValueDictionary()


class Shelf:
    def __init__(self, hall: Hall, profile_id: str) -> None:
        self._hall = hall
        self._limits = hall.settings.limits
        self._owner = profile_id
        self._lock = _locks.setdefault(profile_id, asyncio.Lock())

    async def summaries(self) -> list[dict[str, Any]]:
        decks = await self._hall.database.read(stored.read_decks, self._owner)
        editions = {rules: await self._edition(rules) for rules in {each.rules for each in decks}}
        return [await self._tell(reports.summary, each, editions[each.rules]) for each in decks]

    async def in_full(self, saved: SavedDeck) -> dict[str, Any]:
        return await self._tell(reports.in_full, saved, await self._edition(saved.rules))

    async def find(self, deck_id: str) -> SavedDeck:
        found = await self._hall.database.read(stored.read_deck, self._owner, deck_id)
        if found is None:
            raise NotFoundError("You have no such deck. It may have been deleted.")
        return SavedDeck(deck_id, *found)

    async def add(self, rules: str, deck: Deck) -> SavedDeck:
        saved = SavedDeck(new_code(), self._hall.library.edition(rules).rules, deck)
        most = self._limits.decks_per_profile
        async with self._lock:
            if await self._hall.database.read(stored.count_decks, self._owner) >= most:
                raise LimitError(f"You have {most} decks, which is the limit. Delete one first.")
            await self._hall.database.write(stored.add_deck(self._owner, saved))
        return saved

    async def add_around(self, rules: str, card: str) -> SavedDeck:
        edition = await self._edition(rules)
        deck = await self._hall.clerks.run_with_pool(
            edition.digest,
            edition.pool,
            deck_around,
            edition.game,
            edition.house,
            card,
            dealer.new_seed(),
        )
        name = one_line(deck.name)[: self._limits.deck_name_length].strip()
        return await self.add(rules, replace(deck, name=name, plan=one_line(deck.plan)))

    async def change(self, deck_id: str, changes: Changes) -> SavedDeck:
        async with self._lock:
            saved = await self.find(deck_id)
            saved = saved._replace(deck=changed(saved.deck, changes, self._limits))
            await self._hall.database.write(stored.change_deck(self._owner, saved))
        return saved

    async def delete(self, deck_id: str) -> None:
        async with self._lock:
            await self.find(deck_id)
            await self._hall.database.write(stored.delete_deck(self._owner, deck_id))

    async def read(self, rules: str, document: Document) -> Reading:
        """For the game that is asked for, unless the list is plainly another's."""
        readings = []
        for game in dict.fromkeys((rules, *self._hall.library.editions)):
            edition = await self._edition(game)
            reading = await self._hall.clerks.run_with_pool(
                edition.digest,
                edition.pool,
                read_list,
                edition.game,
                edition.house,
                document,
                self._limits,
            )
            if reading.fits:
                return reading
            readings.append(reading)
        return readings[0]

    async def start_trial(self, deck_id: str, bot: str, games: int) -> Errand:
        if not 0 < games <= (most := self._limits.deck_test_games) or games % 2:
            raise DeckError(
                f"A test plays an even number of games against each starter, from 2 to {most}."
            )
        saved = await self.find(deck_id)
        edition = await self._edition(saved.rules)
        if problems := (await self._tell(reports.summary, saved, edition))["problems"]:
            raise DeckError(["Only a legal deck can be tested.", *problems])
        trial = Trial(
            rules=saved.rules,
            pool=edition.pool,
            house=edition.house,
            deck=saved.deck,
            starters=tuple(edition.decks.values()),
            bot=bundled_level(bot),
            games=games,
            seed=dealer.new_seed(),
        )
        return self._hall.errands.start(self._owner, trial.play)

    async def _edition(self, rules: str) -> Edition:
        return await self._hall.library.edition_for(self._owner, rules, self._hall.database)

    async def _tell(self, report: _Report, saved: SavedDeck, edition: Edition) -> dict[str, Any]:
        pool, game, house = edition.pool, edition.game, edition.house
        is_large = len(saved.deck.cards) > _ORDINARY_SIZE
        if is_large or len(reports.unknown_names(saved.deck, pool)) > _FEW_UNKNOWN_NAMES:
            told = await self._hall.clerks.run_with_pool(
                edition.digest, pool, report, game, house, saved
            )
        else:
            await asyncio.sleep(0)  # Games go on between the decks of a long list.
            told = report(pool, game, house, saved)
        shared = self._hall.library.edition(saved.rules).pool
        names = reports.names_in(saved.deck) if edition.custom_rows else []
        return told | {"custom": any(pool.find(name) != shared.find(name) for name in names)}
