"""Profiles, and the way to a table."""

from io import BytesIO
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from duellum.files.pictures import media_type
from duellum.server import messages
from duellum.server.accounts import create_profile, tidy_name
from duellum.server.description import describe
from duellum.server.rates import remote_address
from duellum.server.refusals import NotFoundError, UnknownProfileError
from duellum.server.routes.base import FOR_GOOD, Routes, as_code
from duellum.server.storage.listings import has_played, open_tables_of, table_by_invitation
from duellum.server.storage.profiles import Profile, rename_profile
from duellum.server.tables.table import NO_SUCH_TABLE, Table


class LobbyRoutes(Routes):
    def add_to(self, router: APIRouter) -> None:
        router.get("/lobby")(self.lobby)
        router.get("/card-sets/{digest}")(self.card_set)
        router.get("/icons/{name}")(self.icon)
        router.get("/pictures/{name}")(self.picture)
        router.post("/profiles")(self.new_profile)
        router.get("/profile")(self.profile)
        router.patch("/profile")(self.rename)
        router.post("/tables")(self.new_table)
        router.delete("/tables/{table_id}")(self.close_table)
        router.get("/tables/{table_id}/qr.svg")(self.qr_code)
        router.get("/invitations/{code}")(self.invitation)
        router.post("/invitations/{code}")(self.join)

    async def lobby(self) -> dict[str, Any]:
        return self._hall.library.lobby()

    async def card_set(self, digest: str) -> Response:
        text = await self._hall.library.card_set(as_code(digest), self._hall.database)
        return Response(text, headers=FOR_GOOD, media_type="application/json")

    async def icon(self, name: str) -> dict[str, list[str]]:
        """An unknown one has no paths, and the client draws a letter in its place."""
        return {"paths": self._hall.library.icons.get(name, [])}

    async def picture(self, name: str) -> Response:
        data = await self._hall.library.pictures.data(name, self._hall.database)
        return Response(data, headers=FOR_GOOD, media_type=media_type(name))

    async def new_profile(self, request: Request) -> dict[str, Any]:
        wish = (await self._body(request, messages.NAMING)).name
        name = tidy_name(wish, self._limits.name_length) if wish else None
        self._hall.count_creation(remote_address(request.scope))
        profile, token = await create_profile(self._hall.database, name)
        return {"token": token, "name": profile.name}

    async def profile(self, request: Request) -> dict[str, Any]:
        return await self._describe(await self._caller(request))

    async def rename(self, request: Request) -> dict[str, Any]:
        profile = await self._caller(request)
        wish = (await self._body(request, messages.NAMING)).name or ""
        profile = profile._replace(name=tidy_name(wish, self._limits.name_length))
        await self._hall.database.write(rename_profile(profile))
        await self._hall.rename(profile)
        return await self._describe(profile)

    async def new_table(self, request: Request) -> dict[str, Any]:
        maker = await self._caller(request)
        wish = await self._body(request, messages.NEW_TABLE)
        self._hall.count_creation(remote_address(request.scope))
        return {"id": await self._hall.lay_table(maker, wish)}

    async def close_table(self, table_id: str, request: Request) -> dict[str, Any]:
        table = await self._own_table(table_id, request)
        await table.close("This table has been closed.")
        return {}

    async def qr_code(self, table_id: str, request: Request) -> Response:
        table = await self._own_table(table_id, request)
        origin = self._hall.settings.share_origin or str(request.base_url)
        link = f"{origin.rstrip('/')}/join/{table.sitting.invitation}"
        picture = BytesIO()
        segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def invitation(self, code: str, request: Request) -> dict[str, Any]:
        sitting = (await self._inviting_table(code)).sitting
        try:
            guest = await self._caller(request)
        except UnknownProfileError:
            guest = None
        is_seated = guest is not None and sitting.seat_of(guest.id) is not None
        is_open = sitting.duel is None
        refusals = {}
        if guest is not None and is_open and not is_seated:
            refusals = await self._hall.dealer.refusals(sitting, guest)
        return {
            "rules": sitting.rules,
            "description": describe(sitting.game, sitting.house),
            "host": sitting.players[0].name,
            "clock": sitting.turn_seconds,
            "open": is_open,
            "custom": bool(sitting.custom_rows),
            "card_set": self._hall.library.address_of(sitting.card_set),
            "refusals": refusals,
            "table": sitting.id if is_seated else None,
        }

    async def join(self, code: str, request: Request) -> dict[str, Any]:
        guest = await self._caller(request)
        wish = await self._body(request, messages.JOINING)
        table = await self._inviting_table(code)
        await self._hall.join(table, guest, wish.deck)
        return {"id": table.sitting.id}

    async def _describe(self, profile: Profile) -> dict[str, Any]:
        tables = await self._hall.database.read(open_tables_of, profile.id)
        played = await self._hall.database.read(has_played, profile.id)
        return {"name": profile.name, "tables": tables, "has_played": played}

    async def _own_table(self, table_id: str, request: Request) -> Table:
        profile = await self._caller(request)
        table = await self._hall.table(as_code(table_id))
        if table.sitting.seat_of(profile.id) != table.sitting.maker_seat:
            raise NotFoundError(NO_SUCH_TABLE)
        return table

    async def _inviting_table(self, code: str) -> Table:
        table_id = await self._hall.database.read(table_by_invitation, as_code(code))
        if table_id is None:
            raise NotFoundError("There is no such invitation. Its table may have been closed.")
        return await self._hall.table(table_id)
