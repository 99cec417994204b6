"""Which step performs each action of an effect tree."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, TypeAlias, TypeVar

if TYPE_CHECKING:
    from duellum.engine.frames import Step
    from duellum.engine.link.programs import ProgramLinker

_Node = TypeVar("_Node")
Linker: TypeAlias = Callable[["ProgramLinker", _Node], "Step"]

LINKERS: Final[dict[type, Linker[Any]]] = {}


def links(node: type[_Node]) -> Callable[[Linker[_Node]], Linker[_Node]]:
    """Register the function that turns this kind of node into its step."""

    def register(linker: Linker[_Node]) -> Linker[_Node]:
        if node in LINKERS:
            raise TypeError(f"The action {node.__name__} is linked twice.")
        LINKERS[node] = linker
        return linker

    return register


def step_for(link: ProgramLinker, node: object) -> Step:
    if type(node) not in LINKERS:
        name = type(node).__name__
        raise TypeError(f"No step performs {name}. Add one in engine/steps, with @links({name}).")
    return LINKERS[type(node)](link, node)


def unlinked(node: object) -> TypeError:
    return TypeError(f"The engine cannot run {type(node).__name__}. Add a case in engine/link.")
