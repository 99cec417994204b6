"""One profile's cards for one game, and all that can be done with them."""

from dataclasses import replace
from functools import partial
from typing import cast

from duellum.cards.card import Deck, name_key
from duellum.errors import DuellumError
from duellum.files.documents import Document
from duellum.files.pictures import read_picture
from duellum.lab.compare.versions import Version
from duellum.server.cards.cache import Overlay
from duellum.server.errors import LimitError, NotFoundError
from duellum.server.identifiers import new_code
from duellum.server.protocol import workshop
from duellum.server.protocol.lobby import Art
from duellum.server.protocol.workshop import Check, CustomCardList, Imported
from duellum.server.services import Services
from duellum.server.storage.custom_cards import (
    StoredCard,
    art_in_use,
    drop_custom_cards,
    keep_custom_cards,
    read_custom_cards,
)
from duellum.server.storage.database import Write
from duellum.server.storage.decks import change_deck, read_decks
from duellum.server.storage.pictures import keep_picture, uploaded_by
from duellum.server.workers.jobs import BackgroundJob
from duellum.server.workshop.checking import Neighbour, check_card
from duellum.server.workshop.fair_cost import find_fair_cost
from duellum.server.workshop.importing import ORDER, merge, next_place, place_of, read_rows
from duellum.server.workshop.strength import measure_strength
from duellum.sheets.collection import REFUSED, Cells
from duellum.sheets.export import SheetFormat, tidy_cells, write_sheet
from duellum.suggest import quoted


class CustomCardService:
    def __init__(self, services: Services, profile_id: str, rules: str) -> None:
        self._services = services
        self._limits = services.settings.limits
        self._writing = services.workshop_lock
        self._profile_id = profile_id
        self._base = services.card_sets.get(rules)

    async def describe(self) -> CustomCardList:
        cards = await self._read()
        overlay = await self._overlay(cards)
        return {
            "card_set": self._services.card_sets.address_of(overlay.card_set.digest),
            "cards": [
                {
                    "id": card.id,
                    "name": " ".join(card.cells["name"].split()),
                    "cells": cast(workshop.Cells, tidy_cells(card.cells)),
                    "problems": problems,
                    "notes": notes,
                    "replaces": self._base.pool.find(card.cells["name"]) is not None,
                    **self._art(card.cells),
                }
                for card, problems, notes in zip(
                    cards, overlay.problems, overlay.notes, strict=True
                )
            ],
        }

    async def check(self, card_id: str, cells: Cells | None, before: str | None) -> Check:
        cards = await self._read()
        problems = (await self._overlay(cards)).problems
        others = [
            Neighbour(card.cells, is_in_play=not faults)
            for card, faults in zip(cards, problems, strict=True)
            if card.id != card_id
        ]
        base = self._base
        answer = await self._services.parsers.run(
            check_card, base.pool, base.setup, others, cells, before
        )
        return {**answer, **self._art(tidy_cells(cells or {}))}

    async def save(self, card_id: str | None, typed: Cells, seen: Cells | None) -> str:
        """Gives the card's id. One with a fault is kept too, as a draft.

        `seen` is the card as its editor last had it from here.
        """
        cells = tidy_cells(typed)
        name = cells["name"]
        if not name:
            raise DuellumError("Give the card a name, and it can be saved.")
        async with self._writing:
            kept = await self._read()
            old = (
                {"name": "", ORDER: str(next_place(kept))}
                if card_id is None
                else _find(kept, card_id).cells
            )
            if card_id and seen is not None and tidy_cells(old) not in (tidy_cells(seen), cells):
                raise DuellumError(
                    "This card has been saved elsewhere since you opened it. Reload the page to "
                    "see that version: your changes are kept, and saving then replaces it."
                )
            names = {name_key(each.cells["name"]) for each in kept} - {name_key(old["name"])}
            if name_key(name) in names:
                raise DuellumError(f"You already have a card called {quoted(name)}.")
            carried = {key: cell for key, cell in old.items() if key != REFUSED}
            card = StoredCard(card_id or new_code(), carried | cells)
            await self._keep(kept, [card], *await self._renames(old["name"], name))
        return card.id

    async def _renames(self, old: str, new: str) -> list[Write]:
        """Where the card replaced one of the game's, that one comes back, and decks keep it."""
        if not old or old == new or self._base.pool.find(old):
            return []
        return [
            change_deck(self._profile_id, saved._replace(deck=deck))
            for saved in await self._services.database.read(read_decks, self._profile_id)
            if saved.rules == self._base.rules
            and (deck := _renamed(saved.deck, old, new)) != saved.deck
        ]

    async def delete(self, card_id: str) -> None:
        async with self._writing:
            _find(await self._read(), card_id)
            await self._services.database.write(drop_custom_cards(self._profile_id, [card_id]))

    async def import_sheet(self, sheet: Document, *, may_replace: bool) -> Imported:
        rules, most = self._base.game, self._limits.custom_cards
        rows, notes = await self._services.parsers.run(read_rows, sheet, rules, most)
        async with self._writing:
            kept = await self._read()
            cards, clashes = merge(kept, [cells for _, cells in rows])
            is_stored = may_replace or not clashes
            if is_stored:
                await self._keep(kept, cards)
        return {
            **await self.describe(),
            "stored": is_stored,
            "clashes": clashes,
            "rows": [
                {"row": row, "id": card.id} for (row, _), card in zip(rows, cards, strict=True)
            ],
            "notes": notes,
        }

    async def add_picture(self, upload: Document) -> str:
        """Gives its name, for a card's `art`. At the limit, those that no card uses make room."""
        picture = await self._services.parsers.run(read_picture, upload)
        database, most = self._services.database, self._limits.pictures_per_profile
        async with self._writing:
            others = await database.read(uploaded_by, self._profile_id) - {picture.name}
            unused: set[str] = set()
            if len(others) >= most:
                unused = others - await database.read(art_in_use, self._profile_id)
                if not unused:
                    raise LimitError(f"Your cards have {most} pictures, which is the limit.")
            await database.write(keep_picture(self._profile_id, picture, unused))
        return picture.name

    async def export_sheet(self, sheet_format: SheetFormat) -> bytes:
        rows = [card.cells for card in sorted(await self._read(), key=place_of)]
        return await self._services.parsers.run(write_sheet, rows, sheet_format)

    async def test_strength(self, card_id: str) -> BackgroundJob:
        cards = await self._read()
        card = await self._playable(cards, card_id)
        without = await self._version([each for each in cards if each is not card])
        pool, deals = (await self._version(cards)).pool, self._limits.strength_deals
        work = partial(measure_strength, card.cells["name"], without, pool, deals)
        return self._services.jobs.start(self._profile_id, work)

    async def suggest_cost(self, card_id: str) -> BackgroundJob:
        cards = await self._read()
        card, games = await self._playable(cards, card_id), 2 * self._limits.strength_deals
        work = partial(find_fair_cost, card.cells["name"], await self._version(cards), games)
        return self._services.jobs.start(self._profile_id, work)

    async def _playable(self, cards: list[StoredCard], card_id: str) -> StoredCard:
        card = _find(cards, card_id)
        if (await self._overlay(cards)).problems[cards.index(card)]:
            raise DuellumError("A draft cannot be played. Mend it first.")
        return card

    async def _version(self, cards: list[StoredCard]) -> Version:
        card_set = (await self._overlay(cards)).card_set
        return Version("your cards", card_set.game, card_set.house, card_set.pool)

    async def _read(self) -> list[StoredCard]:
        return await self._services.database.read(
            read_custom_cards, self._profile_id, self._base.rules
        )

    async def _overlay(self, cards: list[StoredCard]) -> Overlay:
        return await self._services.card_sets.overlay(
            self._base.rules, [card.cells for card in cards]
        )

    async def _keep(self, kept: list[StoredCard], cards: list[StoredCard], *also: Write) -> None:
        count, most = len({card.id for card in [*kept, *cards]}), self._limits.custom_cards
        if count > max(most, len(kept)):
            game = self._base.game.title
            raise LimitError(
                f"That would make {count:,} cards for {game}, and the limit is {most:,}. "
                "Export some, and delete them."
            )
        writes = (keep_custom_cards(self._profile_id, self._base.rules, cards), *also)
        await self._services.database.write(*writes)

    def _art(self, cells: Cells) -> Art:
        return self._services.card_sets.art(self._base.rules, cells["art"])


def _find(cards: list[StoredCard], card_id: str) -> StoredCard:
    for card in cards:
        if card.id == card_id:
            return card
    raise NotFoundError("You have no such card. It may have been deleted.")


def _renamed(deck: Deck, old: str, new: str) -> Deck:
    def spelt(name: str) -> str:
        return new if name_key(name) == name_key(old) else name

    return replace(
        deck, cards=tuple(map(spelt, deck.cards)), paragon=deck.paragon and spelt(deck.paragon)
    )
