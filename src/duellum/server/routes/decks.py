"""The deck builder. web/src/decks/protocol.ts is the other end."""

from typing import Any, Final

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, TypeAdapter

from duellum.files.documents import Document
from duellum.server.decks.changes import BLANK, Changes, changed, one_line
from duellum.server.decks.reading import PASTED
from duellum.server.decks.shelf import Shelf
from duellum.server.routes.base import Routes, as_code


class _NewDeck(Changes):
    rules: str


class _Around(BaseModel):
    model_config = ConfigDict(strict=True)

    rules: str
    card: str


class _Trial(BaseModel):
    model_config = ConfigDict(strict=True)

    bot: str = "greedy"
    games: int = 100


_CHANGES: Final = TypeAdapter(Changes)
_NEW_DECK: Final = TypeAdapter(_NewDeck)
_AROUND: Final = TypeAdapter(_Around)
_TRIAL: Final = TypeAdapter(_Trial)
_LONGEST_FILE_NAME: Final = 100


class DeckRoutes(Routes):
    def add_to(self, router: APIRouter) -> None:
        router.get("/decks")(self.decks)
        router.post("/decks")(self.new_deck)
        router.post("/decks/around")(self.around)
        router.post("/decks/reading")(self.reading)
        router.get("/decks/{deck_id}")(self.deck)
        router.patch("/decks/{deck_id}")(self.change)
        router.delete("/decks/{deck_id}")(self.delete)
        router.post("/decks/{deck_id}/trial")(self.trial)

    async def decks(self, request: Request) -> list[dict[str, Any]]:
        return await (await self._shelf(request)).summaries()

    async def new_deck(self, request: Request) -> dict[str, Any]:
        shelf = await self._shelf(request)
        wish = await self._body(request, _NEW_DECK, self._limits.deck_bytes)
        return await shelf.in_full(await shelf.add(wish.rules, changed(BLANK, wish, self._limits)))

    async def around(self, request: Request) -> dict[str, Any]:
        shelf = await self._shelf(request)
        wish = await self._body(request, _AROUND)
        return await shelf.in_full(await shelf.add_around(wish.rules, wish.card))

    async def reading(self, request: Request, rules: str = "", file: str = "") -> dict[str, Any]:
        shelf = await self._shelf(request)
        data = await self._upload(request, self._limits.deck_bytes)
        document = Document(one_line(file)[-_LONGEST_FILE_NAME:] or PASTED, data)
        return (await shelf.read(rules, document)).describe()

    async def deck(self, deck_id: str, request: Request) -> dict[str, Any]:
        shelf = await self._shelf(request)
        return await shelf.in_full(await shelf.find(as_code(deck_id)))

    async def change(self, deck_id: str, request: Request) -> dict[str, Any]:
        shelf = await self._shelf(request)
        changes = await self._body(request, _CHANGES, self._limits.deck_bytes)
        return await shelf.in_full(await shelf.change(as_code(deck_id), changes))

    async def delete(self, deck_id: str, request: Request) -> dict[str, Any]:
        await (await self._shelf(request)).delete(as_code(deck_id))
        return {}

    async def trial(self, deck_id: str, request: Request) -> dict[str, Any]:
        shelf = await self._shelf(request)
        wish = await self._body(request, _TRIAL)
        return (await shelf.start_trial(as_code(deck_id), wish.bot, wish.games)).describe()

    async def _shelf(self, request: Request) -> Shelf:
        return Shelf(self._hall, (await self._caller(request)).id)
