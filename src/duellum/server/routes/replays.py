"""A profile's past games, and all that can be done with a replay."""

from typing import Annotated, Final

from fastapi import Depends, Query, Request, Response

from duellum.api.record import Record
from duellum.server.net.rates import remote_address
from duellum.server.protocol.encoding import encode
from duellum.server.protocol.jobs import GameReview, JobState
from duellum.server.protocol.replays import History, ReplayResponse, Summary, Viewpoint
from duellum.server.protocol.requests import PlayOn
from duellum.server.protocol.values import Created, Done
from duellum.server.replays import tasks
from duellum.server.replays.access import record_text
from duellum.server.replays.summary import summary
from duellum.server.routes.base import (
    TAKES_FILE,
    Caller,
    MaybeCaller,
    Server,
    new_router,
    read_body,
)
from duellum.server.storage.replays import finished_games

_PAGE_SIZE: Final = 20

router = new_router("Replays")


async def _record(replay_id: str, server: Server) -> str:
    return await record_text(server.database, replay_id)


RecordText = Annotated[str, Depends(_record)]


@router.get("/history")
async def history(
    caller: MaybeCaller, server: Server, page: Annotated[int, Query(ge=1, le=1_000_000)] = 1
) -> History:
    """A newcomer has no past, but is told the limits."""
    owner, skip = caller.id if caller else "", (page - 1) * _PAGE_SIZE
    games, total = await server.database.read(finished_games, owner, skip, _PAGE_SIZE)
    return {
        "games": games,
        "total": total,
        "page_size": _PAGE_SIZE,
        "records": await server.uploads.of(owner),
        "most_records": server.limits.records_per_profile,
        "most_bytes": server.limits.record_bytes,
    }


@router.post("/replays", openapi_extra=TAKES_FILE)
async def open_a_record(caller: Caller, server: Server, request: Request) -> Created:
    server.count_creation(remote_address(request.scope))
    data = await read_body(request, server.limits.record_bytes)
    return {"id": await server.uploads.add(caller.id, data)}


@router.delete("/replays/{replay_id}")
async def delete_an_opened_record(replay_id: str, caller: Caller, server: Server) -> Done:
    await server.uploads.delete(caller.id, replay_id)
    return {}


@router.get("/replays/{replay_id}", response_model=ReplayResponse)
async def replay(record: RecordText, server: Server, view: Viewpoint = "all") -> Response:
    rendered = await server.parsers.run(tasks.render, record, view, server.limits.replay_bytes)
    card_set = encode(await server.card_sets.drawn(rendered.game, rendered.pool))
    both = f'{{"card_set":{card_set},"replay":{rendered.text}}}'  # It is too large to read again.
    return Response(both, media_type="application/json")


@router.get("/replays/{replay_id}/summary")
async def game_summary(record: RecordText, server: Server) -> Summary:
    return await server.parsers.run(summary, record)


@router.get("/replays/{replay_id}/record", response_class=Response)
async def record_file(replay_id: str, record: RecordText, server: Server) -> Response:
    file = await server.parsers.run(tasks.record_file, record)
    return _download(file, f"duellum-{replay_id}.json", "application/json")


@router.get("/replays/{replay_id}/scenario", response_class=Response)
async def scenario_file(
    replay_id: str,
    record: RecordText,
    server: Server,
    move: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Response:
    file = await server.parsers.run(tasks.scenario_file, record, move)
    return _download(file, f"duellum-{replay_id}-{move}.toml", "application/toml")


@router.post("/replays/{replay_id}/tables")
async def play_on(
    wish: PlayOn, caller: Caller, text: RecordText, server: Server, request: Request
) -> Created:
    server.count_creation(remote_address(request.scope))
    record = await server.parsers.run(Record.from_json, text)
    return {"id": await server.tables.play_on(caller, record, wish.moves, wish.seat, wish.level)}


@router.post("/replays/{replay_id}/review")
async def start_review(caller: Caller, record: RecordText, server: Server) -> JobState[GameReview]:
    return server.reviews.start(caller.id, record)


def _download(text: str, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type=media_type)
