"""What a learner is told."""

from typing import Literal

from typing_extensions import TypedDict

from duellum.server.protocol.requests import Answer
from duellum.server.protocol.table import State


class LessonInfo(TypedDict):
    id: str
    name: str


class Coaching(TypedDict):
    stage: Literal["task", "stuck", "done"]
    say: str
    hint: str
    """Empty unless this is a puzzle."""
    lit: list[Answer]


class Reply(TypedDict):
    state: State
    """It always has a description."""
    refused: bool
    """The move was not what the lesson wants, and changed nothing."""
    coaching: Coaching
