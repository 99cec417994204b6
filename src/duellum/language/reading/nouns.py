"""Noun phrases: the things that they select and the amounts that they measure.

The two nest in each other: "a Unit with a cost equal to the number of cards in your Bank".
"""

from dataclasses import replace
from typing import Final, cast

from duellum.effects import tree
from duellum.effects.node import ANYTHING, BOARD_CARDS, CARDS, PLAYER, SLOTTED, UNIT, Want
from duellum.effects.queries import Figure
from duellum.effects.terms import (
    Comparison,
    Direction,
    Fold,
    Kind,
    Period,
    Pick,
    Ref,
    Stat,
    Trait,
    TriggerKind,
    Who,
    Zone,
)
from duellum.language.errors import Refusal
from duellum.language.lexing.phrases import ANY_TARGET
from duellum.language.lexing.values import (
    Bound,
    Deed,
    Joint,
    Mark,
    Node,
    Party,
    Pointer,
    Relation,
    Vague,
)
from duellum.language.reading.description import Description
from duellum.language.reading.scope import Scope, Thing

HIDDEN_ZONES: Final = frozenset({Zone.HAND, Zone.DECK, Zone.BANK})
ANY_NUMBER: Final = 999
_ENDING_IN_THE_PILE: Final = (TriggerKind.IS_DESTROYED, TriggerKind.IS_DISCARDED)

_OF_PLAYERS: Final = (Pointer.THAT_PLAYER, Pointer.CONTROLLER, Pointer.OWNER)
_HAS_STAT: Final = {
    Stat.ATTACK: Want(UNIT),
    Stat.HEALTH: Want(SLOTTED | PLAYER),
    Stat.COST: Want(CARDS),
    Stat.COUNTERS: Want(BOARD_CARDS),
    Stat.DAMAGE: Want(SLOTTED),
    Stat.ENERGY: Want(PLAYER),
}

# Things


def read_things(
    node: Node, scope: Scope, want: Want = ANYTHING, home: Zone = Zone.BOARD
) -> list[Thing]:
    """`home` is where cards are looked for when the text does not say."""
    if node.kind != "things":
        raise Refusal(node, "a card or a player is needed here")
    joints = node.all("AND_THING")
    if joints and joints[-1].value is not Joint.AND:
        raise Refusal(joints[-1], 'a list ends with "and"')
    found = node.all("thing")
    for later in found[1:]:
        if later.children[0].children and later.children[0].children[0].kind == "NOUN":
            raise Refusal(later, 'say "a", "target" or "all" before this')
    things = [read_thing(found[0], scope, want, home)]
    if things[0].is_picked and len(found) > 1:
        # In "target Unit and adjacent Units", the rest are told from the first.
        scope = scope.fork()
        scope.note(things[0])
        scope.listing = True
    return things + [read_thing(child, scope, want, home) for child in found[1:]]


def only_thing(things: Node) -> Node:
    if things.kind != "things" or len(things.children) > 1:
        raise Refusal(things, "one card or player is needed here")
    return things.children[0]


def read_thing(node: Node, scope: Scope, want: Want = ANYTHING, home: Zone = Zone.BOARD) -> Thing:
    if pronoun := node.child("PRONOUN"):
        return read_pronoun(pronoun, scope, want)
    if hand := node.child("WHOLE_HAND"):
        side = scope.who(hand, cast(Party, hand.value))
        whole = tree.Cards(tree.Filter(side=side, zone=Zone.HAND))
        return Thing(whole, frozenset(), Zone.HAND, True, side).at(node)
    description = describe(node, scope)
    if description.is_definite:
        return _definite(node, description, scope, want)
    mark, pick = description.mark, description.pick
    if mark.period is Period.THIS_GAME and mark.kind in _ENDING_IN_THE_PILE:
        pile = scope.lexicon.vocabulary.words.discard
        scope.assume(f"these are found in your {pile}, however they came there")
        mark = description.mark = replace(mark, kind=None, period=None, zone=Zone.DISCARD)
    if mark.nth or mark.next or mark.this_way or mark.kind or mark.comparison:
        raise Refusal(node, "cards cannot be picked this way")
    noun = description.noun
    is_bare = not (description.has_determiner or noun.plural) and len(node.children) == 1
    if is_bare and noun.card == scope.card.name:
        return scope.this(node)
    if not (description.has_determiner or noun.plural or mark.pick or mark.pointer):
        if not noun.card:
            raise Refusal(node, 'say which: "a", "target", "a random" or "all"')
        pick = Pick.CHOSEN
    if mark.extreme and not (noun.plural or mark.pick):
        pick = Pick.CHOSEN  # Among those that tie.
    if pick is Pick.ALL and not (noun.plural or mark.pick or _is_positional(description)):
        raise Refusal(node, 'say which: "a", "target", "a random" or "all"')
    if _is_of_both_piles(node, mark):
        description.mark = replace(mark, side=Who.EACH)
    found = build_filter(node, description, scope, Zone.DECK if pick is Pick.TOP else home)
    if found.kinds == PLAYER and pick is Pick.ALL:
        return Thing(found.side, PLAYER).at(node)
    cards = _cards(node, description, found, pick, scope)
    many = cards.count != 1 or (pick is Pick.ALL and (noun.plural or bool(mark.pick)))
    return Thing(cards, found.kinds, found.zone, many, found.side).at(node)


def _is_of_both_piles(node: Node, mark: Mark) -> bool:
    """ "All banked cards" names no player, as "all Units" names none."""
    in_the_open = mark.zone in (Zone.BANK, Zone.DISCARD) and not node.child("within")
    return in_the_open and mark.pick is Pick.ALL and not mark.side


def _is_positional(description: Description) -> bool:
    return any(isinstance(test, tree.Near) for test in description.tests)


def _cards(
    node: Node, description: Description, found: tree.Filter, pick: Pick, scope: Scope
) -> tree.Cards:
    mark = description.mark
    count: tree.Amount = 1
    if isinstance(mark.count, Bound):
        if mark.count.comparison or not mark.count.number or pick is Pick.ALL:
            raise Refusal(node, "this is not a number of cards that can be picked")
        count = mark.count.number
    elif mark.count:
        count = ANY_NUMBER if mark.count is Vague.ALL else scope.that_much(node)
    if pick is not Pick.ALL and description.noun.plural == (count == 1) and not mark.side:
        raise Refusal(node, "the number and the noun do not agree")
    if pick is Pick.TOP and (found.zone is not Zone.DECK or found.kinds or found.tests):
        raise Refusal(node, 'only a deck has a top: say "the top card of your deck"')
    in_piles = found.side is Who.EACH and found.zone is not Zone.BOARD
    if in_piles and pick is not Pick.ALL and mark.pooled == (pick is Pick.TOP):
        raise Refusal(node, "this could be one player's or both: name the player")
    unseen = found.zone in HIDDEN_ZONES and found.side is not Who.YOU
    if pick is Pick.CHOSEN and unseen and scope.shown and found.zone is Zone.HAND:
        tests = {*found.tests, tree.HasTrait(Trait.REVEALED)}
        found = replace(found, tests=tuple(sorted(tests, key=repr)))
    if pick is Pick.CHOSEN and unseen and tree.HasTrait(Trait.REVEALED) not in found.tests:
        if mark.pick and found.zone is not Zone.BANK:
            raise Refusal(node, 'hidden cards cannot be chosen: say "a random card"')
        scope.assume("hidden cards cannot be chosen, so this takes them at random")
        pick = Pick.RANDOM
    if mark.extreme and count != 1:
        scope.assume("this takes several only if they tie")
    if mark.up_to and pick is not Pick.CHOSEN:
        raise Refusal(node, '"up to" needs a choice to be made')
    return tree.Cards(found, pick, count, mark.up_to)


def read_pronoun(node: Node, scope: Scope, want: Want = ANYTHING) -> Thing:
    party = cast(Party, node.value)
    names_player = isinstance(party, Who) or party in _OF_PLAYERS
    if party is Pointer.THEY:
        cards = any(thing and thing.plural for thing in (scope.local, scope.latest))
        names_player = not cards or not want.kinds & CARDS
    if names_player:
        return Thing(scope.who(node, party), PLAYER).at(node)
    assert isinstance(party, Pointer)
    return scope.resolve(node, party, want)


def _definite(node: Node, description: Description, scope: Scope, want: Want) -> Thing:
    mark, noun = description.mark, description.noun
    assert mark.pointer
    if replace(mark, pointer=None, kind=None, this_way=False) != Mark() or (
        description.tests not in ([], [noun.test])
    ):
        raise Refusal(node, "a card that is already known cannot be described further")
    pointer = mark.pointer
    if noun.kinds == PLAYER:
        return Thing(scope.who(node, Pointer.THAT_PLAYER), PLAYER).at(node)
    if mark.kind and scope.trigger and scope.trigger.kind is mark.kind and scope.subject():
        pointer = Pointer.TRIGGERING
    elif (mark.kind or mark.this_way) and scope.latest:
        pointer = Pointer.DRAWN if scope.latest.selector is Ref.DRAWN else Pointer.CHOSEN
    if pointer is Pointer.THIS and noun.kinds and scope.holder and not noun.kinds & scope.holder:
        raise Refusal(node, "this card is not of that type")
    thing = scope.resolve(node, pointer, want, noun.kinds)
    if mark.kind in (TriggerKind.IS_BANKED, TriggerKind.IS_REVEALED) and thing.zone is Zone.BOARD:
        raise Refusal(node, "only the last card that was taken or made can be referred to")
    return thing


def describe(node: Node, scope: Scope) -> Description:
    """Gather a `thing` or a bare `head`, with its modifiers."""
    head = node if node.kind == "head" else node.child("head")
    if head is None:
        raise Refusal(node, "a description of cards is needed here")
    description = Description(head)
    for child in () if node is head else node.children[1:]:
        description.add(child, _modifier(child, scope))
        if child.kind == "having":
            description.tests += _keyword_tests(child)
    return description


def _modifier(node: Node, scope: Scope) -> Mark:
    first, last = node.children[:1], node.children[-1:]
    match node.kind:
        case "MODIFIER" if isinstance(node.value, Relation | Direction):
            return _related(node.value, node._replace(kind="PRONOUN", value=Pointer.IT), scope)
        case "MODIFIER" if isinstance(node.value, Deed):
            raise Refusal(node, 'this needs a line of its own, or "When ... would ..."')
        case "MODIFIER":
            return node.read(Mark)
        case "within":
            whose = node.child("WHOSE")
            side = cast(Party, whose.value) if whose and whose.value is not Pointer.THE else None
            pooled = side is Pointer.EITHER_PLAYER
            return Mark(zone=last[0].read(Zone), side=Who.EACH if pooled else side, pooled=pooled)
        case "bounded":
            return Mark(test=_bounded(node))
        case "compared":
            amount = read_amount(last[0], scope)
            comparison = node.children[1].read(Comparison)
            return Mark(test=tree.HasStat(first[0].read(Stat), comparison, amount))
        case "varying":
            raise Refusal(node, "stats like these describe a token that is being created")
        case "named":
            name = scope.lexicon.token_name(last[0].read(str), many=False)
            if not scope.lexicon.knows(name):
                raise Refusal(last[0], "no card has this name")
            return Mark(test=tree.HasName(name))
        case "related":
            return _related(first[0].value, last[0], scope)
    return Mark()


def _bounded(node: Node) -> tree.Test:
    (bound,) = (child.read(Bound) for child in node.all("BOUND"))
    if node.children[0].value is False:
        raise Refusal(node, 'say "with" and the numbers that count')
    stat = node.children[0].read(Stat) if len(node.children) == 2 else stat_in(node.children[2])
    usual = Comparison.AT_LEAST if stat is Stat.COUNTERS else Comparison.EXACTLY
    return tree.HasStat(stat, bound.comparison or usual, bound.number)


def stat_in(node: Node) -> Stat:
    return cast(tuple[Stat], node.value)[0]


def keyword_test(node: Node) -> tree.Test:
    match node.value:
        case tree.Has(keyword, 0) if keyword.is_named:
            return tree.HasKeyword(keyword)
        case tree.OwnKeyword(name, 0):
            return tree.HasOwnKeyword(name)
    raise Refusal(node, "cards can be told apart by a named keyword, but not by this")


def _keyword_tests(node: Node) -> list[tree.Test]:
    tests: list[tree.Test] = []
    for trait in node.all("TRAIT", "QUOTED_TRAIT"):
        tests.append(keyword_test(trait))
    joints = node.all("AND_TRAIT")
    if joints and joints[-1].value is Joint.COMMA:
        raise Refusal(joints[-1], 'a list ends with "and" or "or"')
    either = bool(joints) and joints[-1].value is Joint.OR
    if node.children[0].value:
        return [tree.Either(tuple(tests))] if either else tests
    return [tree.Fails(test) for test in tests]


def _related(relation: object, node: Node, scope: Scope) -> Mark:
    thing = read_pronoun(node, scope) if node.kind == "PRONOUN" else read_thing(node, scope)
    if relation is Relation.ATTACHED_TO:
        if thing.selector == tree.Cards(tree.Filter(UNIT, thing.side)):
            return Mark(side=thing.side)
        if thing.selector is not Ref.EARLIER and not Want(zone=Zone.BOARD).admits(thing):
            raise Refusal(node, "this card has left the board, so nothing is attached to it")
        if isinstance(thing.selector, Ref) and Want(UNIT).admits(thing):
            return Mark(test=tree.AttachedTo(thing.selector))
    elif isinstance(thing.selector, Ref):
        if relation is Relation.OTHER_THAN:
            return Mark(test=tree.Fails(tree.SameAs(thing.selector)))
        if relation is Relation.SAME_NAME:
            return Mark(test=tree.SameNameAs(thing.selector))
        if isinstance(relation, Direction) and Want(SLOTTED).admits(thing):
            return Mark(test=tree.Near(relation, thing.selector))
    raise Refusal(node, "this must be one card that is already known, such as this one")


def build_filter(
    node: Node, description: Description, scope: Scope, home: Zone = Zone.BOARD
) -> tree.Filter:
    mark = description.mark
    kinds = description.noun.kinds
    if kinds == ANY_TARGET:
        kinds = frozenset(kind for kind in kinds if scope.lexicon.has(kind))
    zone = mark.zone or home
    tests = [_anchor(node, test, scope) for test in description.tests]
    if mark.side is Who.ENEMY and zone is Zone.SINGULARITY and not node.child("within"):
        side = Who.YOU
        tests.append(tree.OwnedBy(Who.ENEMY))
    elif mark.side and mark.side is not Who.EACH:
        side = scope.who(node, mark.side)
    else:
        side = Who.EACH if mark.side or zone is Zone.BOARD else Who.YOU
    if mark.other:
        tests.append(_other_than(node, tree.Filter(kinds, side, zone), scope))
    found = tree.Filter(kinds, side, zone, tuple(sorted(set(tests), key=repr)))
    if mark.extreme:
        stat, fold = mark.extreme
        best = tree.HasStat(stat, Comparison.EXACTLY, tree.StatOf(stat, tree.Cards(found), fold))
        found = replace(found, tests=tuple(sorted((*found.tests, best), key=repr)))
    _check_filter(node, found, scope)
    return found


def _anchor(node: Node, test: tree.Test, scope: Scope) -> tree.Test:
    """Find the card that "adjacent" is said of."""
    if not isinstance(test, tree.Near) or test.of is not Ref.THIS:
        return test
    earlier = scope.earlier
    has_rival = bool(earlier and not earlier.plural and Want(SLOTTED).admits(earlier))
    is_stated = bool(node.child("related"))
    if has_rival and scope.listing and not is_stated:
        return replace(test, of=Ref.EARLIER)
    if scope.holder & (SLOTTED | {Kind.UPGRADE}):
        if has_rival and not is_stated:
            scope.assume("this means beside this card, and not beside the one named before")
        return replace(test, of=Ref.HOST) if Kind.UPGRADE in scope.holder else test
    if has_rival:
        return replace(test, of=Ref.EARLIER)
    raise Refusal(node, "this card has no place on the board, so nothing is next to it")


def _other_than(node: Node, found: tree.Filter, scope: Scope) -> tree.Test:
    """Find the card that "another" leaves out."""
    own = None
    if Kind.UPGRADE in scope.holder and Kind.UNIT in found.kinds:
        own = scope.host(node)
    elif scope.holder & BOARD_CARDS and not (scope.passive and scope.subject()):
        own = scope.this(node)
    earlier = scope.earlier if scope.earlier and not scope.earlier.plural else None
    known = [thing for thing in (scope.subject(), earlier, own) if thing]
    fitting = [
        thing
        for thing in known
        if Want(found.kinds or CARDS, found.zone).admits(thing)
        and {thing.side, found.side} != {Who.YOU, Who.ENEMY}
    ]
    if len(fitting) > 1:
        raise Refusal(node, 'this could leave out either of two cards: say "other than this"')
    if not known:
        raise Refusal(node, 'there is no card for "other" to leave out')
    ref = (fitting or known)[0].selector
    assert isinstance(ref, Ref)
    return tree.Fails(tree.SameAs(ref))


def _check_filter(node: Node, found: tree.Filter, scope: Scope) -> None:
    if Kind.PLAYER in found.kinds and found.zone is not Zone.BOARD:
        raise Refusal(node, "only cards are found there")
    if found.kinds == PLAYER and found.tests:
        raise Refusal(node, "this describes a card, not a player")
    if tree.HasTrait(Trait.VIEWED) in found.tests and not (scope.looked and found.side is Who.YOU):
        raise Refusal(node, 'first say "look at the top ... of your deck"')
    for test in found.tests:
        match test:
            case tree.HasSubtype(subtype):
                possible = scope.lexicon.kinds_of(subtype)
            case tree.HasStat(stat):
                possible = _HAS_STAT[stat].kinds
            case tree.AttachedTo():
                possible = frozenset({Kind.UPGRADE})
            case tree.HasTrait(Trait.DAMAGED) | tree.Near() | tree.InRow():
                possible = SLOTTED
            case tree.HasTrait(Trait.UPGRADED):
                possible = UNIT
            case _:
                continue
        if found.kinds and not found.kinds & possible:
            raise Refusal(node, "no card can fit this description")


def read_filter(node: Node, scope: Scope) -> tuple[tree.Filter, Mark]:
    """A description that picks nothing, as in a count or a trigger, and what else it says."""
    description = describe(node, scope)
    mark = description.mark
    if (
        (mark.next and scope.holder != PLAYER)
        or description.is_definite
        or mark.up_to
        or mark.pick not in (None, Pick.ALL)
    ):
        raise Refusal(node, 'nothing is picked here: say "a" or "each"')
    return build_filter(node, description, scope), mark


# Amounts


def read_amount(node: Node, scope: Scope) -> tree.Amount:
    match node.kind:
        case "scaled":
            times, per = cast(tuple[int, int], node.children[0].value)
            inner = read_amount(node.children[1], scope)
            if isinstance(inner, int | tree.Scaled) or not times:
                raise Refusal(node, "this can be said more simply")
            return tree.Scaled(inner, times, per) if times != per else inner
        case "number_of":
            return read_count(node.children[1], scope)
        case "stat_of":
            return _stat_of(node, scope)
    return node.value if isinstance(node.value, int | Figure) else scope.that_much(node)


def read_count(node: Node, scope: Scope) -> tree.Amount:
    """What follows "for each" or "the number of"."""
    if node.kind == "COUNTED":
        return node.read(Figure)
    if node.kind == "counters":
        return measure(Stat.COUNTERS, read_thing(node.children[1], scope, _HAS_STAT[Stat.COUNTERS]))
    found, mark = read_filter(node, scope)
    if mark.nth or mark.comparison or (mark.count and not mark.other):
        raise Refusal(node, "a count takes no number of its own")
    return count_of(node, found, mark, scope)


def count_of(node: Node, found: tree.Filter, mark: Mark, scope: Scope) -> tree.Amount:
    if mark.this_way:
        if isinstance(mark.this_way, TriggerKind) and mark.this_way not in scope.outcome:
            raise Refusal(node, "the action just before this does not do that to its cards")
        earlier = scope.latest.kinds if scope.latest else frozenset()
        if not scope.acted or found not in (tree.Filter(), tree.Filter(earlier)):
            raise Refusal(node, "this must count all that the action before it reached")
        return tree.EarlierAmount()
    if mark.kind and mark.period and found.zone is Zone.BOARD:
        return tree.Tally(tree.Trigger(mark.kind, found), mark.period)
    if mark.kind:
        raise Refusal(node, 'say when: "this turn", "last turn" or "this game"')
    if found.kinds == {Kind.EFFECT} and found.zone is Zone.BOARD:
        raise Refusal(node, "such cards are never on the board: say where they are")
    return tree.Count(found)


def _stat_of(node: Node, scope: Scope) -> tree.Amount:
    first, last = node.children[0], node.children[-1]
    if first.kind == "BEST":
        stat, fold = cast(tuple[Stat, Fold], first.value)
        found = replace(read_filter(last, scope)[0], side=Who.YOU)
        return measure(stat, Thing(tree.Cards(found), found.kinds).at(node), fold)
    if first.kind == "STAT_OF":
        stat, fold = cast(tuple[Stat, Fold], first.value)
        return measure(stat, read_thing(last, scope, _HAS_STAT[stat]), fold)
    stat = stat_in(last)
    if first.kind == "OWNER":
        return measure(stat, read_pronoun(first, scope, _HAS_STAT[stat]))
    return measure(stat, read_thing(first, scope, _HAS_STAT[stat]))


def measure(stat: Stat, thing: Thing, fold: Fold = Fold.TOTAL) -> tree.Amount:
    if isinstance(thing.selector, tree.Cards) and thing.selector.pick in (Pick.CHOSEN, Pick.RANDOM):
        raise Refusal(thing, "an amount cannot pick a card: choose it first, then refer to it")
    if not _HAS_STAT[stat].admits(thing):
        raise Refusal(thing, f"this has no {stat.name.lower()}")
    return tree.StatOf(stat, thing.selector, fold)


def scale(amount: tree.Amount, times: int) -> tree.Amount:
    if isinstance(amount, int) or times == 0:
        return amount * times if isinstance(amount, int) else 0
    if times == 1:
        return amount
    if isinstance(amount, tree.Scaled):
        return replace(amount, times=amount.times * times)
    return tree.Scaled(amount, times)
