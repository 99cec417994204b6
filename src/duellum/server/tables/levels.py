"""The bundled bots as players know them: by a level, from the weakest up."""

from typing import Final

from duellum.bots.registry import BOTS
from duellum.server.protocol.lobby import Level

_TITLES: Final = {
    "easy": "Beginner",
    "greedy": "Apprentice",
    "normal": "Adept",
    "expert": "Expert",
    "master": "Master",
}


def levels() -> list[Level]:
    return [
        {"name": name, "title": title, "description": BOTS[name].description}
        for name, title in _TITLES.items()
    ]


def bot_name(level: str) -> str:
    return f"{_TITLES.get(level, level.title())} bot"
