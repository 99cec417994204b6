"""The card workshop. web/src/workshop/protocol.ts is the other end."""

import asyncio
from typing import Annotated, Any, Final

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from duellum.files.documents import Document
from duellum.files.pictures import MAX_PICTURE_BYTES
from duellum.server.hall import Hall
from duellum.server.rates import Throttle, remote_address
from duellum.server.refusals import LimitError, NotFoundError
from duellum.server.routes.base import Routes
from duellum.server.workshop.form import describe_form, find_icons
from duellum.server.workshop.importing import LONGEST_DRAFT_CELL
from duellum.server.workshop.shelf import Shelf
from duellum.sheets.export import SheetFormat

_Cell = Annotated[str, Field(max_length=LONGEST_DRAFT_CELL)]

_NOBODY: Final = ""
_LONGEST_QUERY: Final = 100
_MEDIA_TYPES: Final[dict[SheetFormat, str]] = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class _Saving(BaseModel):
    model_config = ConfigDict(strict=True)
    cells: dict[str, _Cell]
    seen: dict[str, _Cell] | None = None


class _Checking(BaseModel):
    model_config = ConfigDict(strict=True)
    id: str = ""
    cells: dict[str, _Cell] | None
    before: _Cell | None = None


_SAVING: Final = TypeAdapter(_Saving)
_CHECKING: Final = TypeAdapter(_Checking)


class WorkshopRoutes(Routes):
    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self._writing = asyncio.Lock()
        self._throttle = Throttle(self._limits.workshop_rate, hall.now)

    def add_to(self, router: APIRouter) -> None:
        router.get("/workshop-icons")(self.icons)
        router.get("/workshop/{rules}")(self.cards)
        router.get("/workshop/{rules}/form")(self.form)
        router.post("/workshop/{rules}/check")(self.check)
        router.post("/workshop/{rules}/cards")(self.add)
        router.put("/workshop/{rules}/cards/{card_id}")(self.change)
        router.delete("/workshop/{rules}/cards/{card_id}")(self.delete)
        router.post("/workshop/{rules}/cards/{card_id}/strength")(self.strength)
        router.post("/workshop/{rules}/pictures")(self.add_picture)
        router.post("/workshop/{rules}/sheet")(self.import_sheet)
        router.get("/workshop/{rules}/sheet.{ending}")(self.export_sheet)

    async def icons(self, q: str = "") -> dict[str, Any]:
        icons = self._hall.library.icons
        names = find_icons(q[:_LONGEST_QUERY], icons)
        return {"icons": [{"name": name, "paths": icons[name]} for name in names]}

    async def cards(self, rules: str, request: Request) -> dict[str, Any]:
        profile = await self._caller(request)
        return await Shelf(self._hall, self._writing, profile.id, rules).describe()

    async def form(self, rules: str) -> dict[str, Any]:
        return describe_form(self._hall.library.edition(rules), self._limits)

    async def check(self, rules: str, request: Request) -> dict[str, Any]:
        shelf = await self._shelf(rules, request, needs_profile="authorization" in request.headers)
        asked = await self._body(request, _CHECKING, self._limits.card_bytes)
        return await shelf.check(asked.id, asked.cells, asked.before)

    async def add(self, rules: str, request: Request) -> dict[str, Any]:
        return await self._save(rules, None, request)

    async def change(self, rules: str, card_id: str, request: Request) -> dict[str, Any]:
        return await self._save(rules, card_id, request)

    async def delete(self, rules: str, card_id: str, request: Request) -> dict[str, Any]:
        await (await self._shelf(rules, request)).delete(card_id)
        return {}

    async def strength(self, rules: str, card_id: str, request: Request) -> dict[str, Any]:
        shelf = await self._shelf(rules, request)
        return (await shelf.test_strength(card_id)).describe()

    async def add_picture(self, rules: str, request: Request) -> dict[str, str]:
        shelf = await self._shelf(rules, request)
        data = await self._upload(request, MAX_PICTURE_BYTES)
        return {"art": await shelf.add_picture(Document("The picture", data))}

    async def import_sheet(
        self, rules: str, request: Request, name: str = "", replace: str = ""
    ) -> dict[str, Any]:
        shelf = await self._shelf(rules, request)
        data = await self._upload(request, self._limits.sheet_bytes)
        sheet = Document(name[:_LONGEST_QUERY] or "The sheet", data)
        return await shelf.import_sheet(sheet, may_replace=replace == "1") | await shelf.describe()

    async def export_sheet(self, rules: str, ending: str, request: Request) -> Response:
        shelf = await self._shelf(rules, request)
        for sheet_format, media_type in _MEDIA_TYPES.items():
            if sheet_format == ending:
                return Response(await shelf.export_sheet(sheet_format), media_type=media_type)
        raise NotFoundError("A sheet is exported as csv or xlsx.")

    async def _save(self, rules: str, card_id: str | None, request: Request) -> dict[str, Any]:
        shelf = await self._shelf(rules, request)
        body = await self._body(request, _SAVING, 2 * self._limits.card_bytes)
        return {"id": await shelf.save(card_id, body.cells, body.seen)} | await shelf.describe()

    async def _shelf(self, rules: str, request: Request, *, needs_profile: bool = True) -> Shelf:
        """For a request that gives the clerks work."""
        address = remote_address(request.scope)
        if address is not None and not self._throttle.allows(address):
            raise LimitError("The workshop is getting too many requests from you. Wait a moment.")
        profile_id = (await self._caller(request)).id if needs_profile else _NOBODY
        return Shelf(self._hall, self._writing, profile_id, rules)
