"""An effect tree as one line of text, so that a stored card does not depend on the grammar.

The line is written like Python, as in `CardText(abilities=[OnPlay(body=[Draw(amount=2)])])`, and is
never run. Fields at their default are left out. The names and defaults of nodes and fields, and the
names of terms, are therefore part of the stored format.
"""

import ast
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, Final, get_args, get_origin, get_type_hints

from duellum.effects.action import Priced
from duellum.effects.keyword import Keyword
from duellum.effects.node import Worded, node_types
from duellum.effects.tree import CardText
from duellum.engine.codes import LARGEST
from duellum.rules.keywords import KEYWORDS

MAX_MEANING_LENGTH: Final = 100_000


def write_meaning(node: object) -> str:
    if isinstance(node, Keyword):
        return repr(node.name)
    if isinstance(node, Enum):
        return f"{type(node).__name__}.{node.name}"
    if isinstance(node, tuple | frozenset):
        items = map(write_meaning, node)
        return f"[{','.join(items if isinstance(node, tuple) else sorted(items))}]"
    if is_dataclass(node):
        given = [f.name for f in fields(node) if f.compare and getattr(node, f.name) != f.default]
        arguments = (f"{name}={write_meaning(getattr(node, name))}" for name in given)
        return f"{type(node).__name__}({','.join(arguments)})"
    if node is None or isinstance(node, int | str):
        return repr(node)
    raise TypeError(f"An effect tree holds a {type(node).__name__}, which cannot be stored.")


def read_meaning(text: str) -> CardText:
    """Raises ValueError unless every part is of a type that its place in the tree allows."""
    if len(text) > MAX_MEANING_LENGTH:
        raise ValueError(f"it is over the limit of {MAX_MEANING_LENGTH:,} characters")
    try:
        meaning: CardText = _read(ast.parse(text, mode="eval").body, CardText)
    except (SyntaxError, TypeError, KeyError, RecursionError, MemoryError):
        raise ValueError("it is not an effect tree") from None
    return meaning


def _read(part: ast.expr, hint: Any) -> Any:
    allowed = _alternatives(hint)
    match part:
        case ast.Call(func=ast.Name(id=name), args=[]) if is_dataclass(allowed.get(name)):
            hints = _hints(allowed[name])
            values = {str(each.arg): each.value for each in part.keywords}
            return allowed[name](**{key: _read(each, hints[key]) for key, each in values.items()})
        case ast.Attribute(value=ast.Name(id=name)) if name in allowed:
            return allowed[name][part.attr]
        case ast.List() if many := allowed.get("tuple") or allowed.get("frozenset"):
            return get_origin(many)(_read(item, get_args(many)[0]) for item in part.elts)
        case ast.Constant(value=str(name)) if "Keyword" in allowed:
            return KEYWORDS[name]
        case ast.Constant() | ast.UnaryOp():
            value = ast.literal_eval(part)
            if type(value).__name__ in allowed and not (
                isinstance(value, int) and abs(value) > LARGEST
            ):
                return value
    raise ValueError(f"{ast.unparse(part)[:40]} is out of place")


@cache
def _alternatives(hint: Any) -> dict[str, Any]:
    members = get_args(hint) if isinstance(hint, UnionType) else (hint,)
    families = [
        member
        for member in members
        if get_origin(member) is None and issubclass(member, Worded | Priced)
    ]
    nodes = [node for family in families for node in node_types(family)]
    return {member.__name__: member for member in (*members, *nodes)}


_hints: Final = cache(get_type_hints)
