"""Finds the "Assault: ... instead" in a body, so that it is printed as it is written."""

from dataclasses import replace
from typing import NamedTuple

from duellum.effects import tree
from duellum.effects.terms import Kind, Pick, Ref


class Parted(NamedTuple):
    usual: tree.Body
    instead: tree.Action
    target: tuple[frozenset[Kind], bool] | None = None
    """The card that both go to, as `NounPrinter.earlier` has it."""


def part_assault(body: tree.Body) -> Parted | None:
    """None unless the two parts would be read back as this body."""
    match body:
        case (
            tree.Name(tree.Cards(found, Pick.CHOSEN | Pick.RANDOM, 1) as cards),
            tree.If(tree.Assault(), (instead,), (tree.Damage() | tree.Modify() as usual,)),
        ) if _are_alike(instead, usual) and usual.to is Ref.EARLIER:
            usual = replace(usual, to=cards)
            if Ref.EARLIER in tree.walk(instead) and Ref.EARLIER not in tree.walk(usual):
                return Parted((usual,), instead, (found.kinds, False))
        case (tree.If(tree.Assault(), (instead,), (usual,)), *rest) if _are_alike(instead, usual):
            picks = any(isinstance(node, tree.Cards) for node in tree.walk(body[0]))
            plain = all(
                isinstance(a, tree.SimpleAction) and type(a) is not type(usual) for a in rest
            )
            if not rest or (plain and not picks and len(rest) == 1):
                return Parted((usual, *rest), instead)
    return None


def _are_alike(one: tree.Action, other: tree.Action) -> bool:
    return isinstance(one, tree.SimpleAction) and type(one) is type(other)
