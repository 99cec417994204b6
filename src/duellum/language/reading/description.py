"""Gathers the words around a noun into one description, refusing those that clash."""

from dataclasses import fields, replace
from typing import Final

from duellum.effects import tree
from duellum.effects.terms import Pick, Who
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Bound, Joint, Mark, Node, Noun, Pointer

_BLANK: Final = Mark()
_FIELDS: Final = tuple(field.name for field in fields(Mark) if field.name != "test")


class Description:
    def __init__(self, head: Node) -> None:
        self.mark = _BLANK
        self.tests: list[tree.Test] = []
        self.has_determiner = head.children[0].kind not in ("NOUN", "SIZED")
        self.noun = _noun(head)
        if self.noun.test:
            self.tests.append(self.noun.test)
        for child in head.all("DETERMINER", "ADJECTIVE", "negated"):
            if child.kind == "negated":
                self._negate(child)
            else:
                self.add(child, child.read(Mark))
        if self.noun.side:
            self.add(head, Mark(side=self.noun.side))

    def add(self, where: Node, mark: Mark) -> None:
        if mark.test:
            self.tests.append(mark.test)
        changes = {}
        for name in _FIELDS:
            if not (new := getattr(mark, name)):
                continue
            old = getattr(self.mark, name)
            if new == old and name != "count":
                continue
            if name == "side" and old is Who.ENEMY and mark.zone:
                # "An enemy Unit in your Singularity": held by you, but the enemy's.
                self.tests.append(tree.OwnedBy(Who.ENEMY))
            elif old and not (name == "count" and mark.other and new == Bound(1)):
                raise Refusal(where, "this clashes with another word about the same thing")
            changes[name] = (old or new) if name == "count" else new
        if changes:
            self.mark = replace(self.mark, **changes)

    @property
    def is_definite(self) -> bool:
        """Whether it points back at something: "that Unit", but not "the Unit behind this"."""
        if self.mark.pointer is not Pointer.THE:
            return self.mark.pointer is not None
        bare = self.mark == Mark(pointer=Pointer.THE, this_way=self.mark.this_way)
        return bare and self.tests in ([], [self.noun.test])

    @property
    def pick(self) -> Pick:
        if self.mark.pick:
            return self.mark.pick
        return Pick.CHOSEN if self.mark.count else Pick.ALL

    def _negate(self, node: Node) -> None:
        test = node.children[1].read(Mark).test
        if test is None or isinstance(test, tree.Fails | tree.Near | tree.HasStat):
            raise Refusal(node, 'this word cannot follow "non"')
        self.tests.append(tree.Fails(test))


def _noun(head: Node) -> Noun:
    """One noun for "Unit or Relic", or for "Clone or Vehicle"."""
    if sized := head.child("SIZED"):
        raise Refusal(sized, "numbers like these describe a token that is being created")
    first, *rest = (node.read(Noun) for node in head.all("NOUN"))
    if not rest:
        return first
    nouns = [first, *rest]
    joint = head.all("ALSO")[-1]
    each = any(node.value == Mark(pick=Pick.ALL) for node in head.children)
    if joint.value is Joint.COMMA or (joint.value is Joint.AND and not (first.plural or each)):
        raise Refusal(joint, 'say "or" for one of several kinds')
    tests = tuple(noun.test for noun in nouns if noun.test)
    plain = all(noun.kinds and not noun.side and noun.plural == first.plural for noun in nouns)
    if plain and not tests:
        return Noun(frozenset().union(*(noun.kinds for noun in nouns)), first.plural)
    if plain and len(tests) == len(nouns) and len({noun.kinds for noun in nouns}) == 1:
        return Noun(first.kinds, first.plural, tree.Either(tests))
    raise Refusal(joint, "these cannot be named together")
