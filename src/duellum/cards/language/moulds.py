"""Descriptions of what is created: tokens, sheet rows, copies and random cards."""

from dataclasses import dataclass

from duellum.cards import tree
from duellum.cards.language.errors import Refusal
from duellum.cards.language.nouns import build_filter, describe, read_thing
from duellum.cards.language.quantities import read_abilities
from duellum.cards.language.scope import CARDS, UNIT, Scope, Want
from duellum.cards.language.syntax import Bonus, Bound, Joint, Mark, Node, Noun, Vague
from duellum.cards.terms import Kind, Pick, Zone


@dataclass(frozen=True)
class Made:
    """`count` is None for a bare plural, which waits for its "equal to"."""

    mould: tree.Mould
    kinds: frozenset[Kind]
    count: tree.Amount | None


def is_new(node: Node) -> bool:
    """Whether a noun phrase can only mean a card that is yet to be made."""
    head = node.child("head")
    if head is None:
        return node.child("COPY_OF") is not None
    if len(node.children) > 1 and not head.child("SIZED"):
        return False
    noun = head.children[-1].value
    is_row = isinstance(noun, Noun) and bool(noun.card) and head.children[0].kind == "DETERMINER"
    return head.child("SIZED") is not None or (is_row and len(head.children) == 2)


def read_mould(node: Node, scope: Scope, keeps_type: bool = False) -> Made:
    head = node.child("head")
    if node.child("COPY_OF"):
        original = read_thing(node.children[-1], scope, Want(CARDS))
        if Kind.PLAYER in original.kinds:
            raise Refusal(original, "a player cannot be copied")
        return Made(tree.CopyOf(original.selector), original.kinds, _count(node, scope, 1))
    if head is None:
        raise Refusal(node, 'say what is made, as in "a 1/1 Drone" or "a copy of it"')
    if head.child("SIZED"):
        return _token(node, head, scope, keeps_type)
    description = describe(node, scope)
    noun, mark = description.noun, description.mark
    if noun.card and len(node.children) == 1:
        row = scope.lexicon.find(noun.card)
        assert row
        if row.is_paragon:
            raise Refusal(node, "a Paragon cannot be created")
        count = _count(head, scope, None if noun.plural else 1)
        return Made(tree.SheetCard(row.name), frozenset({row.kind}), count)
    if mark != Mark(pick=Pick.RANDOM, count=mark.count) or Kind.PLAYER in noun.kinds:
        raise Refusal(node, 'name a card of the sheet, or give stats as in "a 1/1 Drone"')
    found = build_filter(node, description, scope)
    if any(not _is_printed(test) for test in found.tests):
        raise Refusal(node, "a random card is told by what is printed on it")
    return Made(tree.RandomCard(found), found.kinds, _number(node, mark, scope))


def _is_printed(test: tree.Test) -> bool:
    if isinstance(test, tree.Fails):
        return _is_printed(test.test)
    return not isinstance(
        test, tree.HasTrait | tree.Near | tree.AttachedTo | tree.SameAs | tree.OwnedBy
    )


def _count(node: Node, scope: Scope, default: int | None) -> tree.Amount | None:
    words = node.all("DETERMINER", "ADJECTIVE", "negated")
    if not words:
        return default
    mark = words[0].value
    if len(words) > 1 or not isinstance(mark, Mark) or mark != Mark(count=mark.count):
        another = len(words) == 1 and mark == Mark(count=Bound(1), other=True)
        if not another:
            raise Refusal(words[-1], "only a number goes before what is created")
    return _number(words[0], words[0].read(Mark), scope)


def _number(node: Node, mark: Mark, scope: Scope) -> tree.Amount | None:
    match mark.count:
        case None:
            return None
        case Vague.THAT_MUCH:
            return scope.that_much(node)
        case Bound(number, None) if number:
            return number
    raise Refusal(node, "an exact number is needed here")


def _token(node: Node, head: Node, scope: Scope, keeps_type: bool) -> Made:
    count = _count(head, scope, None)
    (stats,) = (child.read(Bonus) for child in head.all("SIZED"))
    words = [child.value for child in head.all("TOKEN_NOUN")]
    rows = [word.row for word in words if isinstance(word, tree.InRow)]
    subtypes = [word.subtype for word in words if isinstance(word, tree.HasSubtype)]
    names = [scope.lexicon.token_name(n.read(str), count != 1) for n in head.all("NEW_NAME")]
    abilities: tuple[tree.Ability, ...] = ()
    for modifier in node.children[1:]:
        if modifier.kind == "named":
            names.append(scope.lexicon.token_name(modifier.children[1].read(str), many=False))
        elif modifier.kind == "having" and modifier.children[0].value:
            if any(joint.value is Joint.OR for joint in modifier.all("AND_TRAIT")):
                raise Refusal(modifier, "a token has all of its abilities")
            abilities += read_abilities(modifier.all("TRAIT", "QUOTED_TRAIT"), scope, UNIT)
        else:
            raise Refusal(modifier, "this does not describe a new token")
    if len(names) != 1 or len(rows) > 1 or len(subtypes) > 1:
        raise Refusal(head, 'a token needs one name, as in "a 1/1 Drone"')
    usual = "" if keeps_type else next(iter(scope.lexicon.vocabulary.types))
    row, subtype = rows[0] if rows else usual, "".join(subtypes)
    token = tree.Token(names[0], row, stats.attack, stats.health, subtype, abilities)
    return Made(token, UNIT, count)


def zone_for(made: Made, zone: Zone, where: Node) -> Zone:
    """Refuse a zone that the new card cannot be made in."""
    if zone in (Zone.SINGULARITY, Zone.NOWHERE):
        raise Refusal(where, "cards cannot be created there")
    unplaceable = made.kinds & {Kind.EFFECT, Kind.UPGRADE}
    if zone is Zone.BOARD and (unplaceable or not made.kinds):
        raise Refusal(where, 'this cannot be created on the board: say "in your hand"')
    return zone
