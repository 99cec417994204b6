"""Serve the built client."""

import mimetypes
from pathlib import Path
from typing import Final

from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from duellum.server.errors import NotFoundError
from duellum.server.routes.base import FOR_GOOD

_PAGES: Final = (
    *(".", "table", "join", "watch", "profile"),
    *("decks", "workshop", "print", "history", "replay", "learn", "rules"),
)
# The system's own table may be wrong, as on some Windows machines, and browsers then load nothing.
_MEDIA_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_NOT_BUILT: Final = """\
This copy of Duellum has no browser client, because Node was missing when it was installed.

Install a released wheel, which has one. Or install Node 20 or newer and, in a checkout, run:

    make play

To play without a browser:

    duellum play --terminal
"""


class Pages(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, check_dir=False)
        self._folder = folder
        for ending, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, ending)

    async def check_config(self) -> None:
        """The folder may be missing."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        first = (Path(path).parts or (".",))[0]
        if Path(path) == Path("api/docs"):
            path = "api.html"
        elif first == "api":
            raise NotFoundError("There is no such route.")
        if not (self._folder / "index.html").is_file():
            return PlainTextResponse(_NOT_BUILT, 503)
        response = await super().get_response("index.html" if first in _PAGES else path, scope)
        # The name of each asset holds a digest of its content.
        response.headers.update(FOR_GOOD if first == "assets" else {"Cache-Control": "no-cache"})
        return response
