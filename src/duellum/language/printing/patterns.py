"""Chooses the pattern that a node is printed by."""

from dataclasses import fields
from typing import Any

from duellum.effects.node import Say, Worded
from duellum.language.lexing.patterns import SLOT


def suiting(node: Worded) -> Say:
    """The first pattern that says all that the node holds."""
    for say in node.says:
        if _suits(say, node):
            return say
    raise TypeError(f"{node} cannot be printed: it needs a pattern in `says`, or a printer.")


def _suits(say: Say, node: Any) -> bool:
    slots = {name for name, _ in SLOT.findall(say.pattern)}
    return all(
        getattr(node, field.name) is not None or say.all_means is None
        if field.name in slots
        else getattr(node, field.name) == say.fixed.get(field.name, field.default)
        for field in fields(node)
    )
