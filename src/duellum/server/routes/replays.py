"""A profile's past games, and all that can be done with a replay."""

from contextlib import suppress
from typing import Annotated, Any, Final

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from duellum.api.record import Record
from duellum.server import messages
from duellum.server.encoding import encode
from duellum.server.hall import Hall
from duellum.server.rates import remote_address
from duellum.server.refusals import UnknownProfileError
from duellum.server.replays import reels
from duellum.server.replays.frames import Onlooker
from duellum.server.replays.gate import record_text
from duellum.server.replays.uploads import Uploads
from duellum.server.routes.base import Routes
from duellum.server.storage.replays import finished_games

_PAGE_SIZE: Final = 20

_Moves = Annotated[int, Field(ge=0, lt=2**31)]


class _Query(BaseModel):
    page: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    view: Onlooker = "all"
    move: _Moves = 0


class _PlayOn(BaseModel):
    model_config = ConfigDict(strict=True)

    moves: _Moves
    seat: Annotated[int, Field(ge=0, le=1)]
    level: str


_QUERY: Final = TypeAdapter(_Query)
_PLAY_ON: Final = TypeAdapter(_PlayOn)


class ReplayRoutes(Routes):
    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self._uploads = Uploads(hall)

    def add_to(self, router: APIRouter) -> None:
        router.get("/history")(self.history)
        router.post("/replays")(self.upload)
        router.delete("/replays/{replay_id}")(self.delete)
        router.get("/replays/{replay_id}")(self.replay)
        router.get("/replays/{replay_id}/record")(self.record)
        router.get("/replays/{replay_id}/scenario")(self.scenario)
        router.post("/replays/{replay_id}/tables")(self.play_on)

    async def history(self, request: Request) -> dict[str, Any]:
        skip = (_query(request).page - 1) * _PAGE_SIZE
        games: list[dict[str, Any]] = []
        total, records = 0, []
        with suppress(UnknownProfileError):  # A newcomer has no past, but is told the limits.
            owner = (await self._caller(request)).id
            games, total = await self._hall.database.read(finished_games, owner, skip, _PAGE_SIZE)
            records = await self._uploads.of(owner)
        return {
            "games": games,
            "total": total,
            "page_size": _PAGE_SIZE,
            "records": records,
            "most_records": self._limits.records_per_profile,
            "most_bytes": self._limits.record_bytes,
        }

    async def upload(self, request: Request) -> dict[str, Any]:
        owner = await self._caller(request)
        self._hall.count_creation(remote_address(request.scope))
        data = await self._upload(request, self._limits.record_bytes)
        return {"id": await self._uploads.add(owner.id, data)}

    async def delete(self, replay_id: str, request: Request) -> dict[str, Any]:
        await self._uploads.delete((await self._caller(request)).id, replay_id)
        return {}

    async def replay(self, replay_id: str, request: Request) -> Response:
        hall, view = self._hall, _query(request).view
        text = await record_text(hall, replay_id)
        reel = await hall.clerks.run(reels.make_reel, text, view, self._limits.replay_bytes)
        card_set = encode(await hall.library.card_set_of(reel.game, reel.pool))
        both = f'{{"card_set":{card_set},"replay":{reel.text}}}'
        return Response(both, media_type="application/json")

    async def record(self, replay_id: str) -> Response:
        text = await record_text(self._hall, replay_id)
        file = await self._hall.clerks.run(reels.record_file, text)
        return _download(file, f"duellum-{replay_id}.json", "application/json")

    async def scenario(self, replay_id: str, request: Request) -> Response:
        move = _query(request).move
        text = await record_text(self._hall, replay_id)
        file = await self._hall.clerks.run(reels.scenario_file, text, move)
        return _download(file, f"duellum-{replay_id}-{move}.toml", "application/toml")

    async def play_on(self, replay_id: str, request: Request) -> dict[str, Any]:
        player = await self._caller(request)
        wish = await self._body(request, _PLAY_ON)
        text = await record_text(self._hall, replay_id)
        self._hall.count_creation(remote_address(request.scope))
        record = await self._hall.clerks.run(Record.from_json, text)
        return {"id": await self._hall.play_on(player, record, wish.moves, wish.seat, wish.level)}


def _query(request: Request) -> _Query:
    return messages.read(_QUERY, encode(dict(request.query_params)))


def _download(text: str, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type=media_type)
