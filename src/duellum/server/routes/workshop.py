"""The card workshop."""

from typing import Annotated, Final

from fastapi import Depends, Request, Response

from duellum.files.documents import Document
from duellum.files.pictures import MAX_PICTURE_BYTES
from duellum.server.errors import LimitError, NotFoundError
from duellum.server.net.rates import remote_address
from duellum.server.profiles import identify
from duellum.server.protocol.jobs import FairCost, JobState, Strength
from duellum.server.protocol.requests import Question, Saving
from duellum.server.protocol.values import Done
from duellum.server.protocol.workshop import (
    Check,
    CustomCardList,
    Form,
    Icons,
    Imported,
    Saved,
    StoredPicture,
)
from duellum.server.routes.base import TAKES_FILE, Caller, Server, Token, new_router, read_body
from duellum.server.workshop.form import describe_form, find_icons
from duellum.server.workshop.service import CustomCardService
from duellum.sheets.export import SheetFormat

_LONGEST_QUERY: Final = 100
_MEDIA_TYPES: Final[dict[SheetFormat, str]] = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

router = new_router("Workshop")


async def _throttled(server: Server, request: Request) -> None:
    """For a request that gives a worker something to read."""
    address = remote_address(request.scope)
    if address is not None and not server.workshop_rate.allows(address):
        raise LimitError("The workshop is getting too many requests from you. Wait a moment.")


Throttled = Annotated[None, Depends(_throttled)]


async def _cards(_: Throttled, rules: str, caller: Caller, server: Server) -> CustomCardService:
    return CustomCardService(server, caller.id, rules)


Cards = Annotated[CustomCardService, Depends(_cards)]


@router.get("/workshop-icons")
async def search_icons(server: Server, q: str = "") -> Icons:
    icons = server.card_sets.icons
    names = find_icons(q[:_LONGEST_QUERY], icons)
    return {"icons": [{"name": name, "paths": icons[name]} for name in names]}


@router.get("/workshop/{rules}")
async def list_cards(rules: str, caller: Caller, server: Server) -> CustomCardList:
    return await CustomCardService(server, caller.id, rules).describe()


@router.get("/workshop/{rules}/form")
async def card_form(rules: str, server: Server) -> Form:
    return describe_form(server.card_sets.get(rules), server.limits)


@router.post("/workshop/{rules}/check")
async def check_card(
    rules: str, asked: Question, _: Throttled, token: Token, server: Server
) -> Check:
    """It needs no profile. With one, the card is read beside the profile's others."""
    owner = (await identify(server.database, token)).id if token else ""
    return await CustomCardService(server, owner, rules).check(asked.id, asked.cells, asked.before)


@router.post("/workshop/{rules}/cards")
async def add_card(card: Saving, cards: Cards) -> Saved:
    return {"id": await cards.save(None, card.cells, card.seen), **await cards.describe()}


@router.put("/workshop/{rules}/cards/{card_id}")
async def change_card(card_id: str, card: Saving, cards: Cards) -> Saved:
    return {"id": await cards.save(card_id, card.cells, card.seen), **await cards.describe()}


@router.delete("/workshop/{rules}/cards/{card_id}")
async def delete_card(card_id: str, cards: Cards) -> Done:
    await cards.delete(card_id)
    return {}


@router.post("/workshop/{rules}/cards/{card_id}/strength")
async def start_strength_test(card_id: str, cards: Cards) -> JobState[Strength]:
    return (await cards.test_strength(card_id)).describe()


@router.post("/workshop/{rules}/cards/{card_id}/fair-cost")
async def start_fair_cost_search(card_id: str, cards: Cards) -> JobState[FairCost]:
    return (await cards.suggest_cost(card_id)).describe()


@router.post("/workshop/{rules}/pictures", openapi_extra=TAKES_FILE)
async def add_picture(cards: Cards, request: Request) -> StoredPicture:
    data = await read_body(request, MAX_PICTURE_BYTES)
    return {"art": await cards.add_picture(Document("The picture", data))}


@router.post("/workshop/{rules}/sheet", openapi_extra=TAKES_FILE)
async def import_sheet(
    cards: Cards, server: Server, request: Request, name: str = "", replace: str = ""
) -> Imported:
    """Unless `replace` is 1, a clash with one of the profile's cards changes nothing."""
    data = await read_body(request, server.limits.sheet_bytes)
    sheet = Document(name[:_LONGEST_QUERY] or "The sheet", data)
    return await cards.import_sheet(sheet, may_replace=replace == "1")


@router.get("/workshop/{rules}/sheet.{ending}", response_class=Response)
async def export_sheet(ending: str, cards: Cards) -> Response:
    for sheet_format, media_type in _MEDIA_TYPES.items():
        if sheet_format == ending:
            return Response(await cards.export_sheet(sheet_format), media_type=media_type)
    raise NotFoundError("A sheet is exported as csv or xlsx.")
