"""The server as an ASGI application."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response, WebSocket
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse

from duellum.errors import DuellumError
from duellum.server.guard import Guard, refusal_response
from duellum.server.hall import Hall
from duellum.server.pages import Pages
from duellum.server.routes.decks import DeckRoutes
from duellum.server.routes.errands import ErrandRoutes
from duellum.server.routes.lessons import LessonRoutes
from duellum.server.routes.lobby import LobbyRoutes
from duellum.server.routes.replays import ReplayRoutes
from duellum.server.routes.review import ReviewRoutes
from duellum.server.routes.workshop import WorkshopRoutes
from duellum.server.settings import Settings
from duellum.server.tables.sockets import Sockets

_ROUTES = (
    LobbyRoutes,
    ErrandRoutes,
    LessonRoutes,
    WorkshopRoutes,
    ReviewRoutes,
    ReplayRoutes,
    DeckRoutes,
)


def create_app(
    settings: Settings | None = None, clock: Callable[[], float] = time.monotonic
) -> FastAPI:
    """Opens the database, which stays claimed until the application shuts down.

    Raises DuellumError if the cards, the house rules or the database cannot be used.
    """
    settings = settings or Settings()
    hall = Hall(settings, clock)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        timekeeper = asyncio.create_task(hall.keep_time())
        try:
            yield
        finally:
            timekeeper.cancel()
            await hall.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.hall = hall
    router = APIRouter(prefix="/api")
    for routes in _ROUTES:
        routes(hall).add_to(router)
    app.include_router(router)
    app.router.add_websocket_route("/api/socket", Sockets(hall).serve)
    app.router.add_websocket_route("/{elsewhere:path}", WebSocket.close)
    app.mount("/", Pages(settings.client))
    app.exception_handler(DuellumError)(_refuse)
    app.exception_handler(HTTPException)(_refuse_request)
    app.exception_handler(BrokenExecutor)(_give_up)
    app.exception_handler(ClientDisconnect)(_drop)
    app.exception_handler(Exception)(_apologise)
    app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(Guard, settings=settings, time=clock)
    return app


async def _refuse(_request: Request, error: DuellumError) -> Response:
    return refusal_response(error)


async def _refuse_request(_request: Request, error: HTTPException) -> Response:
    return JSONResponse({"error": error.detail}, error.status_code)


async def _give_up(_request: Request, _error: BrokenExecutor) -> Response:
    return refusal_response(DuellumError("That took too long to work out, and was stopped."))


async def _drop(_request: Request, _error: ClientDisconnect) -> Response:
    return Response(status_code=400)


async def _apologise(_request: Request, _error: Exception) -> Response:
    return JSONResponse({"error": "Something went wrong on the server."}, 500)
