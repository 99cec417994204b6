"""Clauses that are short for others. A topic says what they stand for, and those are read."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, NamedTuple, TypeAlias

from duellum.language.lexing.values import Joint
from duellum.language.parsing.clauses import Step

_Expand: TypeAlias = Callable[[Step], list[Step] | None]
_Join: TypeAlias = Callable[[Step, Step], Step | None]


class _Shorthand(NamedTuple):
    expand: _Expand
    lemmas: tuple[str, ...]
    opening: bool


_SHORTHANDS: Final[list[_Shorthand]] = []
_JOINS: Final[list[_Join]] = []


def shorthand(*lemmas: str, opening: bool = False) -> Callable[[_Expand], _Expand]:
    """Registers what clauses with these verbs, or with any, may stand for.

    With `opening`, it holds only for the first clause of a sentence that stands alone.
    """

    def register(expand: _Expand) -> _Expand:
        _SHORTHANDS.append(_Shorthand(expand, lemmas, opening))
        return expand

    return register


def joined(join: _Join) -> _Join:
    """Registers the one clause that two in a row may stand for."""
    _JOINS.append(join)
    return join


def spelt_out(steps: list[Step], stands_alone: bool) -> list[Step]:
    """`stands_alone` if no ability comes before the sentence on its line."""
    merged = steps[:1]
    for step in steps[1:]:
        both = next(filter(None, (join(merged[-1], step) for join in _JOINS)), None)
        merged[-1:] = [both] if both else [merged[-1], step]
    return [
        part
        for index, step in enumerate(merged)
        for part in _expanded(step, opens=stands_alone and not index)
    ]


def _expanded(step: Step, opens: bool) -> list[Step]:
    for expand, lemmas, opening in _SHORTHANDS:
        applies = (opens or not opening) and (not lemmas or step.verb.lemma in lemmas)
        if applies and (steps := expand(step)):
            first, *rest = steps
            return [*_expanded(first, opens), *rest]
    return [step]


def in_turn(first: Step, second: Step, joint: Joint) -> list[Step] | None:
    if second.tails:
        return None  # It would govern the second alone.
    return [first, replace(second, joint=joint, leads=(), may=False)]
