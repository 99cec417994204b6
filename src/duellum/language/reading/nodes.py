"""Makes pieces of parse trees, and looks into them."""

from duellum.effects.terms import Stat
from duellum.language.lexing.values import Mark, Node, Pointer


def word_at(where: Node, kind: str, value: object) -> Node:
    return Node(kind, where.start, where.end, value)


def rule_of(kind: str, child: Node) -> Node:
    return Node(kind, child.start, child.end, None, (child,))


def things_of(word: Node) -> Node:
    return rule_of("things", rule_of("thing", word))


def pronoun_at(where: Node, pointer: Pointer) -> Node:
    return things_of(word_at(where, "PRONOUN", pointer))


def pronoun_in(things: Node | None) -> object:
    if things is None or things.kind != "things" or len(things.children) > 1:
        return None
    pronoun = things.children[0].child("PRONOUN")
    return pronoun and pronoun.value


def marks_of(head: Node) -> list[Mark]:
    return [word.value for word in head.children if isinstance(word.value, Mark)]


def stat_and_owner(node: Node) -> tuple[Stat, Node]:
    """The two halves of "target Unit's Attack" or "the Attack of target Unit"."""
    first, last = node.children[0], node.children[-1]
    if first.kind == "STAT_OF":
        return first.read(tuple)[0], rule_of("things", last)
    owner = first._replace(kind="PRONOUN") if first.kind == "OWNER" else first
    return last.read(tuple)[0], things_of(owner)
