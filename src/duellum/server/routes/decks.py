"""The deck builder."""

from typing import Annotated, Final

from fastapi import Depends, Request

from duellum.files.documents import Document
from duellum.server.decks.changes import BLANK, changed, one_line
from duellum.server.decks.reading import PASTED
from duellum.server.decks.service import DeckService
from duellum.server.protocol.decks import DeckAdvice, OpenDeck, Reading, SavedDeck
from duellum.server.protocol.jobs import JobState, Trial
from duellum.server.protocol.requests import Changes, DeckAround, NewDeck, NewDeckSearch, NewTrial
from duellum.server.protocol.values import Done
from duellum.server.routes.base import TAKES_FILE, Caller, Server, as_code, new_router, read_body

_LONGEST_FILE_NAME: Final = 100

router = new_router("Decks")


async def _decks(server: Server, caller: Caller) -> DeckService:
    return DeckService(server, caller.id)


Decks = Annotated[DeckService, Depends(_decks)]


@router.get("/decks")
async def list_decks(decks: Decks) -> list[SavedDeck]:
    """The latest changed comes first."""
    return await decks.summaries()


@router.post("/decks")
async def new_deck(wish: NewDeck, decks: Decks, server: Server) -> OpenDeck:
    return await decks.in_full(await decks.add(wish.rules, changed(BLANK, wish, server.limits)))


@router.post("/decks/around")
async def new_deck_around_a_card(wish: DeckAround, decks: Decks) -> OpenDeck:
    return await decks.in_full(await decks.add_around(wish.rules, wish.card))


@router.post("/decks/reading", openapi_extra=TAKES_FILE)
async def read_a_list(
    request: Request, decks: Decks, server: Server, rules: str = "", file: str = ""
) -> Reading:
    """The body is a deck list or a code. Nothing is saved."""
    data = await read_body(request, server.limits.deck_bytes)
    document = Document(one_line(file)[-_LONGEST_FILE_NAME:] or PASTED, data)
    return (await decks.read(rules, document)).describe()


@router.get("/decks/{deck_id}")
async def open_deck(deck_id: str, decks: Decks) -> OpenDeck:
    return await decks.in_full(await decks.find(as_code(deck_id)))


@router.patch("/decks/{deck_id}")
async def change_deck(deck_id: str, changes: Changes, decks: Decks) -> OpenDeck:
    return await decks.in_full(await decks.change(as_code(deck_id), changes))


@router.delete("/decks/{deck_id}")
async def delete_deck(deck_id: str, decks: Decks) -> Done:
    await decks.delete(as_code(deck_id))
    return {}


@router.post("/decks/{deck_id}/trial")
async def start_trial(deck_id: str, wish: NewTrial, decks: Decks) -> JobState[Trial]:
    return (await decks.start_trial(as_code(deck_id), wish.bot, wish.games)).describe()


@router.post("/decks/{deck_id}/search")
async def start_deck_search(
    deck_id: str, wish: NewDeckSearch, decks: Decks
) -> JobState[DeckAdvice]:
    """Finishes a deck that is short of cards, or suggests a few swaps for a whole one."""
    return (await decks.start_search(as_code(deck_id), wish.games)).describe()
