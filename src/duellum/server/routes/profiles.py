"""Profiles. A request names its own by `Authorization: Bearer TOKEN`."""

from typing import Final

from fastapi import Request, Response

from duellum.server.net.rates import remote_address
from duellum.server.profiles import create_profile, tidy_name
from duellum.server.protocol.lobby import NewProfile, Profile, RememberedToken
from duellum.server.protocol.replays import Tally
from duellum.server.protocol.requests import Enrolling, Naming
from duellum.server.routes.base import Caller, Server, Token, as_code, new_router
from duellum.server.storage.listings import has_played, open_tables_of
from duellum.server.storage.profiles import rename_profile
from duellum.server.storage.replays import tallies_of

_COOKIE_SECONDS: Final = 400 * 24 * 60 * 60  # The longest that browsers allow.

router = new_router("Profiles")


@router.post("/profiles")
async def new_profile(
    wish: Enrolling, server: Server, request: Request, response: Response
) -> NewProfile:
    name = tidy_name(wish.name, server.limits.name_length) if wish.name else None
    server.count_creation(remote_address(request.scope))
    profile, token = await create_profile(server.database, name, wish.token)
    _remember(token, request, response)
    return {"token": token, "name": profile.name}


@router.get("/profile")
async def own_profile(caller: Caller, server: Server) -> Profile:
    return {
        "name": caller.name,
        "tables": await server.database.read(open_tables_of, caller.id),
        "has_played": await server.database.read(has_played, caller.id),
    }


@router.get("/profile/tallies")
async def results_against_bots(caller: Caller, server: Server) -> list[Tally]:
    return await server.database.read(tallies_of, caller.id)


@router.patch("/profile")
async def rename(wish: Naming, caller: Caller, server: Server) -> Profile:
    caller = caller._replace(name=tidy_name(wish.name or "", server.limits.name_length))
    await server.database.write(rename_profile(caller))
    await server.tables.rename(caller)
    return await own_profile(caller, server)


@router.post("/profile/token")
async def keep_token(token: Token, request: Request, response: Response) -> RememberedToken:
    """Copies the caller's token to a cookie. With no token, gives the one in the cookie.

    Safari clears a site's storage after a week without a visit, but keeps a server's cookies.
    """
    kept = as_code(token or request.cookies.get(_cookie_name(request), ""))
    if kept:
        _remember(kept, request, response)
    return {"token": kept or None}


def _remember(token: str, request: Request, response: Response) -> None:
    response.set_cookie(
        _cookie_name(request),
        token,
        _COOKIE_SECONDS,
        path="/api/profile/token",
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )


def _cookie_name(request: Request) -> str:
    """Storage belongs to one port, and cookies do not."""
    return f"duellum-{request.headers['host'].rpartition(']')[2].partition(':')[2]}"
