"""The OpenAPI document. As a script, this prints its types for `make protocol`."""

import json
from functools import cache
from typing import Any, Final

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from duellum.server.protocol.requests import ClientMessage
from duellum.server.protocol.table import ServerMessage
from duellum.server.routes import decks, jobs, lessons, lobby, profiles, replays, workshop
from duellum.version import installed_version

_DESCRIPTION: Final = """\
Games are played on the WebSocket at `/api/socket`. A client sends it `ClientMessage`s, starting
with `Sit`, `Watch` or `Listen`, and receives `ServerMessage`s. Both are among the schemas below.
"""

API: Final = APIRouter()
for _part in (lobby, profiles, decks, workshop, replays, lessons, jobs):
    API.include_router(_part.router)


@cache
def openapi() -> dict[str, Any]:
    document = get_openapi(
        title="Duellum", version=installed_version(), description=_DESCRIPTION, routes=API.routes
    )
    _, messages = TypeAdapter.json_schemas(
        [
            (0, "validation", TypeAdapter(list[ClientMessage])),
            (1, "serialization", TypeAdapter(list[ServerMessage])),
        ],
        ref_template="#/components/schemas/{model}",
    )
    document["components"]["schemas"] |= messages["$defs"]
    return document


def _without_labels(schema: dict[str, Any]) -> dict[str, Any]:
    """Each would become a comment that says nothing."""
    is_label = {"title": isinstance(schema.get("title"), str), "discriminator": True}
    return {key: value for key, value in schema.items() if not is_label.get(key)}


if __name__ == "__main__":
    components = json.loads(json.dumps(openapi()["components"]), object_hook=_without_labels)
    print(json.dumps(openapi() | {"paths": {}, "components": components}))
