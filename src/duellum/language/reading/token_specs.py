"""Descriptions of what is created: tokens, sheet rows, copies and random cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from duellum.cards.card import PrintedCard
from duellum.effects import tree
from duellum.effects.node import CARDS, SLOTTED, UNIT, Want
from duellum.effects.terms import Direction, Kind, Pick, Ref, Stat, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Bonus, Bound, Joint, Mark, Node, Noun, Vague, Varying
from duellum.language.reading.description import Description
from duellum.language.reading.nouns import (
    build_filter,
    describe,
    read_amount,
    read_pronoun,
    read_thing,
)
from duellum.language.reading.quantities import read_abilities
from duellum.language.reading.scope import Scope

RELIC: Final = "relic"
_BESIDE: Final = (
    Direction.ADJACENT,
    Direction.LEFT,
    Direction.RIGHT,
    Direction.BEHIND,
    Direction.IN_FRONT,
)


@dataclass(frozen=True)
class Made:
    """`count` is None for a bare plural, which waits for its "equal to"."""

    spec: tree.TokenSpec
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


def read_token_spec(node: Node, scope: Scope, keeps_type: bool = False) -> Made:
    head = node.child("head")
    if node.child("COPY_OF"):
        original = read_thing(node.children[-1], scope, Want(CARDS))
        if Kind.PLAYER in original.kinds:
            raise Refusal(original, "a player cannot be copied")
        sized = node.child("SIZED")
        stats = (sized.read(Bonus).attack, sized.read(Bonus).health) if sized else ()
        return Made(tree.CopyOf(original.selector, stats), original.kinds, _count(node, scope, 1))
    if head is None:
        raise Refusal(node, 'say what is made, as in "a 1/1 Drone" or "a copy of it"')
    if head.child("SIZED"):
        return _token(node, head, scope, keeps_type)
    if varying := node.child("varying"):
        return _varying_token(node, head, varying, scope, keeps_type)
    if node.child("named"):
        return _named(node, head, scope)
    description = describe(node, scope)
    noun, mark = description.noun, description.mark
    if noun.card and len(node.children) == 1:
        row = scope.lexicon.find(noun.card)
        assert row
        return _from_sheet(node, row, _count(head, scope, None if noun.plural else 1))
    if mark != Mark(pick=Pick.RANDOM, count=mark.count) or Kind.PLAYER in noun.kinds:
        raise Refusal(node, 'name a card of the sheet, or give stats as in "a 1/1 Drone"')
    found = pool_filter(node, description, scope)
    return Made(tree.RandomCard(found), found.kinds, _number(node, mark, scope))


def pool_filter(node: Node, description: Description, scope: Scope) -> tree.Filter:
    found = build_filter(node, description, scope)
    if any(not _is_printed(test) for test in found.tests):
        raise Refusal(node, "a card of the pool is told by what is printed on it")
    return found


def _from_sheet(node: Node, row: PrintedCard, count: tree.Amount | None) -> Made:
    if row.is_paragon:
        raise Refusal(node, "a Paragon cannot be created")
    return Made(tree.SheetCard(row.name), frozenset({row.kind}), count)


def _named(node: Node, head: Node, scope: Scope) -> Made:
    """ "A Relic called Cairn" is that row of the sheet, unless its abilities are given."""
    named, *rest = node.children[1:]
    noun, *others = (child.read(Noun) for child in head.all("NOUN"))
    if others or named.kind != "named":
        raise Refusal(node, 'say one type and then the name, as in "a Relic named Cairn"')
    name = scope.lexicon.token_name(named.children[1].read(str), many=False)
    count = _count(head, scope, None if noun.plural else 1)
    row = scope.lexicon.find(name)
    if row and not rest and row.kind in (noun.kinds or CARDS):
        return _from_sheet(node, row, count)
    if not rest or noun.kinds != {Kind.RELIC}:
        raise Refusal(node, 'name a card of the sheet, or give stats as in "a 1/1 Drone"')
    token = tree.Token(name, RELIC, abilities=_abilities(rest, scope, noun.kinds))
    return Made(token, noun.kinds, count)


def _varying_token(node: Node, head: Node, varying: Node, scope: Scope, keeps_type: bool) -> Made:
    noun, *others = (child.read(Noun) for child in head.all("NOUN"))
    name = noun.test.subtype if isinstance(noun.test, tree.HasSubtype) else noun.card
    if others or not name or noun.kinds != UNIT or _count(head, scope, None) != 1:
        raise Refusal(head, 'say "a" and the name of one token')
    stats, amount = varying.children[0].read(Varying), read_amount(varying.children[1], scope)
    attack, health = (amount if stat is None else stat for stat in (stats.attack, stats.health))
    abilities = _abilities(node.children[1:-1], scope, UNIT)
    token = tree.Token(name, _usual_type(scope, keeps_type), attack, health, abilities=abilities)
    return Made(token, UNIT, 1)


def _usual_type(scope: Scope, keeps_type: bool) -> str:
    return "" if keeps_type else next(iter(scope.lexicon.vocabulary.types))


def _abilities(
    modifiers: Sequence[Node], scope: Scope, kinds: frozenset[Kind]
) -> tuple[tree.Ability, ...]:
    abilities: tuple[tree.Ability, ...] = ()
    for modifier in modifiers:
        if modifier.kind != "having" or not modifier.children[0].value:
            raise Refusal(modifier, "this does not describe a new token")
        if any(joint.value is Joint.OR for joint in modifier.all("AND_TRAIT")):
            raise Refusal(modifier, "a token has all of its abilities")
        abilities += read_abilities(modifier.all("TRAIT", "QUOTED_TRAIT"), scope, kinds)
    return abilities


def without_counters(node: Node) -> tuple[Node, int]:
    """Part "a Cairn with 2 counters on it" into the card and the number."""
    match node.children[-1].value:
        case Mark(test=tree.HasStat(Stat.COUNTERS, _, int(number))):
            return node._replace(children=node.children[:-1]), number
    return node, 0


def without_place(node: Node, scope: Scope) -> tuple[Node, Direction | None]:
    """Part "a 1/1 Drone behind this" into the card and where it stands."""
    last = node.children[-1]
    direction = last.children[0].value if last.kind == "related" else None
    if direction not in _BESIDE:
        return node, None
    assert isinstance(direction, Direction)
    anchor = last.children[1]
    read = read_pronoun if anchor.kind == "PRONOUN" else read_thing
    if read(anchor, scope).selector is not Ref.THIS or not scope.holder & SLOTTED or scope.actor:
        raise Refusal(anchor, "a token can be placed only beside the card that makes it")
    return node._replace(children=node.children[:-1]), direction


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
    names += [scope.lexicon.token_name(n.children[1].read(str), False) for n in node.all("named")]
    keywords = [n for n in head.all("TOKEN_NOUN") if isinstance(n.value, tree.Ability)]
    if keywords and names:
        scope.assume(f"the token is called {names[0]}, and the words before that are keywords")
    abilities = read_abilities(keywords, scope, UNIT)
    abilities += _abilities([n for n in node.children[1:] if n.kind != "named"], scope, UNIT)
    if not names and words:
        names = [subtypes.pop() if subtypes else scope.lexicon.vocabulary.words.unit.title()]
    if len(names) != 1 or len(rows) > 1 or len(subtypes) > 1:
        raise Refusal(head, 'a token needs one name, as in "a 1/1 Drone"')
    row, subtype = rows[0] if rows else _usual_type(scope, keeps_type), "".join(subtypes)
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
