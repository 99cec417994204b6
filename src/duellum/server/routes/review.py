"""Review a finished game, or an opened record."""

from typing import Any

from fastapi import APIRouter, Request

from duellum.server.hall import Hall
from duellum.server.replays.gate import record_text
from duellum.server.replays.reviews import Reviews
from duellum.server.routes.base import Routes


class ReviewRoutes(Routes):
    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self._reviews = Reviews(hall.errands, self._limits)

    def add_to(self, router: APIRouter) -> None:
        router.post("/replays/{replay_id}/review")(self.review)

    async def review(self, replay_id: str, request: Request) -> dict[str, Any]:
        profile = await self._caller(request)
        return self._reviews.start(profile.id, await record_text(self._hall, replay_id))
