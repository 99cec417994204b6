"""The bundled lessons: scenarios whose steps include a coach's words (docs/contributing.md)."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from duellum.cards.card import CardPool
from duellum.content import index
from duellum.content.games import bundled_game
from duellum.files.cache import cached
from duellum.scenarios.file import read_scenario_tables
from duellum.server.errors import NotFoundError
from duellum.sheets.reading import compile_pool, open_sheet, read_entries
from duellum.suggest import quoted


class Words(BaseModel):
    """What the coach says before one of the learner's moves, or at the end."""

    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")

    say: str
    also: list[str] = []
    """Moves that do as well as the scripted one."""
    otherwise: str = ""
    """For any other move."""
    hint: str = ""
    """Only a puzzle has one."""


@dataclass(frozen=True)
class Beat:
    """The coach's words, and the moves of both players from there to the next words."""

    words: Words
    moves: list[str]


@dataclass(frozen=True)
class Lesson:
    id: str
    scenario: dict[str, Any]
    """Without the coach's words, so that the scenario runner takes it."""
    beats: list[Beat]

    @property
    def is_puzzle(self) -> bool:
        return bool(self.beats[0].words.hint)


def folder_of(rules: str) -> Path:
    if rules not in index.bundled_names():
        raise NotFoundError(f"There is no game called {quoted(rules)}.")
    return index.folder_of(rules, index.versions_of(rules)[-1])


@cache
def lessons_of(rules: str) -> dict[str, Lesson]:
    lessons = map(_lesson, read_scenario_tables(folder_of(rules) / "lessons.toml"))
    return {lesson.id: lesson for lesson in lessons}


def find_lesson(rules: str, lesson_id: str) -> Lesson:
    if lesson := lessons_of(rules).get(lesson_id):
        return lesson
    raise NotFoundError(f"There is no lesson called {quoted(lesson_id)}.")


@cache
def lesson_pool(rules: str) -> CardPool:
    """The lessons' own cards, which no rebalancing and no server's sheet changes."""
    path, vocabulary = folder_of(rules) / "lesson-cards.csv", bundled_game(rules).vocabulary
    return cached(
        f"{rules}-lessons",
        path.read_bytes(),
        lambda: compile_pool(read_entries(open_sheet(path), vocabulary), vocabulary),
    )


def _lesson(table: dict[str, Any]) -> Lesson:
    steps = []
    beats: list[Beat] = []
    for step in table["steps"]:
        if isinstance(step, dict) and "say" in step:
            beats.append(Beat(Words.model_validate(step), []))
            continue
        steps.append(step)
        if isinstance(step, str):
            beats[-1].moves.append(step)
    lesson_id = "-".join(re.findall("[a-z]+", table["name"].lower()))
    return Lesson(lesson_id, {**table, "steps": steps}, beats)
