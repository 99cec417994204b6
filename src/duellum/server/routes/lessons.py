"""The tutorials. They need no profile."""

from duellum.content.games import bundled_game
from duellum.server.lessons import playing
from duellum.server.lessons.lesson_file import find_lesson, lesson_pool, lessons_of
from duellum.server.protocol.lessons import LessonInfo, Reply
from duellum.server.protocol.lobby import CardSet
from duellum.server.protocol.requests import Turn
from duellum.server.protocol.table import Previews, Refused
from duellum.server.routes.base import Server, new_router

router = new_router("Lessons")


@router.get("/lessons/{rules}")
async def list_lessons(rules: str) -> list[LessonInfo]:
    return [{"id": id_, "name": it.scenario["name"]} for id_, it in lessons_of(rules).items()]


@router.get("/lessons/{rules}/cards")
async def lesson_cards(rules: str, server: Server) -> CardSet:
    pool = await server.parsers.run(lesson_pool, rules)
    return await server.card_sets.drawn(bundled_game(rules), pool)


@router.post("/lessons/{rules}/{lesson_id}")
async def play_lesson(
    rules: str, lesson_id: str, turn: Turn, server: Server
) -> Reply | Previews | Refused:
    """A question gets the message that a table would answer it with."""
    find_lesson(rules, lesson_id)
    if turn.question is None:
        return await server.parsers.run(playing.play, rules, lesson_id, turn.moves, turn.move)
    return await server.parsers.run(playing.advise, rules, lesson_id, turn.moves, turn.question)
