"""The server as an ASGI application."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse

from duellum.errors import DuellumError
from duellum.server.net.guard import Guard, refusal_response
from duellum.server.net.pages import Pages
from duellum.server.net.sockets import Sockets
from duellum.server.routes.schema import API, openapi
from duellum.server.services import Services
from duellum.server.settings import Settings


def create_app(
    settings: Settings | None = None, clock: Callable[[], float] = time.monotonic
) -> FastAPI:
    """Opens the database, which stays claimed until the application shuts down.

    Raises DuellumError if the cards, the house rules or the database cannot be used.
    """
    settings = settings or Settings()
    services = Services(settings, clock)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        timekeeper = asyncio.create_task(services.tables.keep_time())
        try:
            yield
        finally:
            timekeeper.cancel()
            await services.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.services = services
    app.include_router(API)
    app.get("/api/openapi.json")(openapi)
    app.router.add_websocket_route("/api/socket", Sockets(services).serve)
    app.router.add_websocket_route("/{elsewhere:path}", WebSocket.close)
    app.mount("/", Pages(settings.client))
    app.exception_handler(DuellumError)(_refuse)
    app.exception_handler(HTTPException)(_refuse_request)
    app.exception_handler(RequestValidationError)(_refuse_query)
    app.exception_handler(ClientDisconnect)(_drop)
    app.exception_handler(Exception)(_apologise)
    app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(Guard, settings=settings, time=clock)
    return app


async def _refuse(_request: Request, error: DuellumError) -> Response:
    return refusal_response(error)


async def _refuse_request(_request: Request, error: HTTPException) -> Response:
    return JSONResponse({"error": error.detail}, error.status_code)


async def _refuse_query(_request: Request, error: RequestValidationError) -> Response:
    problem = error.errors()[0]
    cause = f"{problem['loc'][-1]}: {problem['msg'].removeprefix('Input ')}."
    return refusal_response(DuellumError(f"That message cannot be read: {cause}"))


async def _drop(_request: Request, _error: ClientDisconnect) -> Response:
    return Response(status_code=400)


async def _apologise(_request: Request, _error: Exception) -> Response:
    return JSONResponse({"error": "Something went wrong on the server."}, 500)
