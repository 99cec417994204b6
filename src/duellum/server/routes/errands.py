"""Follow background work, and cancel it."""

from typing import Any

from fastapi import APIRouter, Request

from duellum.server.routes.base import Routes
from duellum.server.workers.errands import Errand


class ErrandRoutes(Routes):
    def add_to(self, router: APIRouter) -> None:
        router.get("/errands/{errand_id}")(self.errand)
        router.delete("/errands/{errand_id}")(self.cancel)

    async def errand(self, errand_id: str, request: Request) -> dict[str, Any]:
        return (await self._own(errand_id, request)).describe()

    async def cancel(self, errand_id: str, request: Request) -> dict[str, Any]:
        errand = await self._own(errand_id, request)
        errand.cancel()
        return errand.describe()

    async def _own(self, errand_id: str, request: Request) -> Errand:
        return self._hall.errands.find((await self._caller(request)).id, errand_id)
