"""The tutorials. They need no profile."""

from typing import Annotated, Final

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from duellum.content.games import bundled_game
from duellum.server.lessons import playing
from duellum.server.lessons.lesson_file import find_lesson, lesson_pool, lessons_of
from duellum.server.lessons.playing import Answer
from duellum.server.messages import Preview, Why
from duellum.server.position import Json
from duellum.server.routes.base import Routes


class _Turn(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    moves: list[Answer] = []
    move: Answer | None = None
    question: Annotated[Preview | Why, Field(discriminator="type")] | None = None


_TURN: Final = TypeAdapter(_Turn)


class LessonRoutes(Routes):
    def add_to(self, router: APIRouter) -> None:
        router.get("/lessons/{rules}")(self.contents)
        router.get("/lessons/{rules}/cards")(self.cards)
        router.post("/lessons/{rules}/{lesson_id}")(self.play)

    async def contents(self, rules: str) -> list[Json]:
        return [{"id": id_, "name": it.scenario["name"]} for id_, it in lessons_of(rules).items()]

    async def cards(self, rules: str) -> Json:
        pool = await self._hall.clerks.run(lesson_pool, rules)
        return await self._hall.library.card_set_of(bundled_game(rules), pool)

    async def play(self, rules: str, lesson_id: str, request: Request) -> Json:
        find_lesson(rules, lesson_id)
        turn, clerks = await self._body(request, _TURN), self._hall.clerks
        if turn.question is None:
            return await clerks.run(playing.play, rules, lesson_id, turn.moves, turn.move)
        return await clerks.run(playing.advise, rules, lesson_id, turn.moves, turn.question)
