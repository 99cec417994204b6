"""Two-player card duels: one engine, and the games Parallel and Lanes.

The names in `__all__` are the public interface. Everything else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from duellum.api.faces import CardView, Decision, MoveView, Pile, PlayerView
    from duellum.api.game import Game, View
    from duellum.api.new_game import new_game
    from duellum.api.record import Record, load_record
    from duellum.bots.registry import Bot, bot
    from duellum.engine.events import Event
    from duellum.engine.move import Move
    from duellum.engine.state import Outcome
    from duellum.errors import DuellumError, IllegalMove

__all__ = [
    "Bot",
    "CardView",
    "Decision",
    "DuellumError",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "MoveView",
    "Outcome",
    "Pile",
    "PlayerView",
    "Record",
    "View",
    "bot",
    "load_record",
    "new_game",
]

# Each name is imported when first used, so that a command loads only what it needs.
_MODULES = {
    "api.faces": ("CardView", "Decision", "MoveView", "Pile", "PlayerView"),
    "api.game": ("Game", "View"),
    "api.new_game": ("new_game",),
    "api.record": ("Record", "load_record"),
    "bots.registry": ("Bot", "bot"),
    "engine.events": ("Event",),
    "engine.move": ("Move",),
    "engine.state": ("Outcome",),
    "errors": ("DuellumError", "IllegalMove"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name == "envs":
            return import_module(f"{__name__}.envs")
        for module, names in _MODULES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
