"""The games on offer, their cards, and the way to a table."""

from io import BytesIO

import segno
from fastapi import Request, Response

from duellum.files.pictures import media_type
from duellum.server.cards.description import describe
from duellum.server.errors import NotFoundError
from duellum.server.net.rates import remote_address
from duellum.server.protocol.lobby import CardSet, Icon, Invitation, Lobby, Rematching
from duellum.server.protocol.requests import Joining, NewTable
from duellum.server.protocol.values import Created, Done
from duellum.server.routes.base import FOR_GOOD, Caller, MaybeCaller, Server, as_code, new_router
from duellum.server.storage.listings import table_by_invitation
from duellum.server.tables.table import NO_SUCH_TABLE, Table

router = new_router("Lobby")


@router.get("/lobby")
async def lobby(server: Server) -> Lobby:
    return server.card_sets.offered()


@router.get("/card-sets/{digest}", response_model=CardSet)
async def card_set(digest: str, server: Server) -> Response:
    text = await server.card_sets.drawn_json(as_code(digest), server.database)
    return Response(text, headers=FOR_GOOD, media_type="application/json")


@router.get("/icons/{name}")
async def icon(name: str, server: Server) -> Icon:
    """An unknown one has no paths, and the client draws a letter in its place."""
    return {"paths": server.card_sets.icons.get(name, [])}


@router.get("/pictures/{name}", response_class=Response)
async def picture(name: str, server: Server) -> Response:
    data = await server.card_sets.pictures.data(name, server.database)
    return Response(data, headers=FOR_GOOD, media_type=media_type(name))


@router.post("/tables")
async def new_table(wish: NewTable, caller: Caller, server: Server, request: Request) -> Created:
    server.count_creation(remote_address(request.scope))
    return {"id": await server.tables.create(caller, wish)}


@router.delete("/tables/{table_id}")
async def close_table(table_id: str, caller: Caller, server: Server) -> Done:
    """Only its maker may, and only until someone joins."""
    table = await _own_table(table_id, caller, server)
    await table.close("This table has been closed.")
    return {}


@router.put("/tables/{table_id}/rematch")
async def ask_for_rematch(
    table_id: str, caller: Caller, server: Server, request: Request
) -> Rematching:
    """As the socket's `rematch` does, for a player who has left the table."""
    table, seat = await _seat_at(table_id, caller, server)
    server.count_creation(remote_address(request.scope))
    await server.tables.ask_for_rematch(table, seat)
    rematch = table.state.rematch
    return {"table": rematch.id if rematch else None}


@router.delete("/tables/{table_id}/rematch")
async def withdraw_rematch(table_id: str, caller: Caller, server: Server) -> Done:
    await server.tables.withdraw_rematch(*await _seat_at(table_id, caller, server))
    return {}


@router.get("/tables/{table_id}/qr.svg", response_class=Response)
async def invitation_as_qr_code(
    table_id: str, caller: Caller, server: Server, request: Request
) -> Response:
    table = await _own_table(table_id, caller, server)
    origin = server.settings.share_origin or str(request.base_url)
    link = f"{origin.rstrip('/')}/join/{table.state.invitation}"
    picture = BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/invitations/{code}")
async def invitation(code: str, guest: MaybeCaller, server: Server) -> Invitation:
    state = (await _inviting_table(code, server)).state
    is_seated = guest is not None and state.seat_of(guest.id) is not None
    is_open = state.hosted is None
    refusals = {}
    if guest is not None and is_open and not is_seated:
        refusals = await server.tables.factory.refusals(state, guest)
    return {
        "rules": state.rules,
        "description": describe(state.game, state.house),
        "host": state.players[0].name,
        "clock": state.turn_seconds,
        "open": is_open,
        "custom": bool(state.custom_rows),
        "card_set": server.card_sets.address_of(state.card_set),
        "refusals": refusals,
        "table": state.id if is_seated else None,
    }


@router.post("/invitations/{code}")
async def take_the_seat(code: str, wish: Joining, guest: Caller, server: Server) -> Created:
    table = await _inviting_table(code, server)
    await server.tables.join(table, guest, wish.deck)
    return {"id": table.state.id}


async def _seat_at(table_id: str, caller: Caller, server: Server) -> tuple[Table, int]:
    table = await server.tables.get(as_code(table_id))
    seat = table.state.seat_of(caller.id)
    if seat is None:
        raise NotFoundError(NO_SUCH_TABLE)
    return table, seat


async def _own_table(table_id: str, caller: Caller, server: Server) -> Table:
    table, seat = await _seat_at(table_id, caller, server)
    if seat != table.state.maker_seat:
        raise NotFoundError(NO_SUCH_TABLE)
    return table


async def _inviting_table(code: str, server: Server) -> Table:
    table_id = await server.database.read(table_by_invitation, as_code(code))
    if table_id is None:
        raise NotFoundError("There is no such invitation. Its table may have been closed.")
    return await server.tables.get(table_id)
