"""Pieces of parse trees, for the rewrites that put words into a sentence."""

from duellum.language.lexing.values import Node, Pointer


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
