"""What follows "if", "unless" and "as long as"."""

from dataclasses import replace
from typing import Final, cast

from duellum.effects import tree
from duellum.effects.node import BOARD_CARDS, Want
from duellum.effects.terms import (
    Comparison,
    Duration,
    Kind,
    Period,
    Ref,
    Stat,
    TriggerKind,
    Who,
    Zone,
)
from duellum.language.errors import Refusal
from duellum.language.lexing.phrases import DID, DID_NOT, PRESENT
from duellum.language.lexing.values import Bound, Extra, Joint, Mark, Node, Tense, Unable
from duellum.language.parsing.clauses import Parts, Step, clauses_of
from duellum.language.reading.events import Event
from duellum.language.reading.nouns import (
    count_of,
    keyword_test,
    measure,
    only_thing,
    read_amount,
    read_filter,
    read_thing,
)
from duellum.language.reading.quantities import measured, size_of
from duellum.language.reading.scope import Scope, Thing

_OPPOSITE: Final = {
    Comparison.AT_LEAST: Comparison.LESS,
    Comparison.LESS: Comparison.AT_LEAST,
    Comparison.AT_MOST: Comparison.MORE,
    Comparison.MORE: Comparison.AT_MOST,
}


def read_condition(node: Node, scope: Scope) -> tree.Condition:
    steps, joint = clauses_of(node)
    conditions = tuple(read_fact(step, scope) for step in steps)
    if len(conditions) == 1:
        return conditions[0] if node.children[0].value else negate(conditions[0])
    if not node.children[0].value:
        conditions = tuple(negate(condition) for condition in conditions)
        joint = Joint.AND if joint is Joint.OR else Joint.OR
    return tree.AnyOf(conditions) if joint is Joint.OR else tree.AllOf(conditions)


def negate(condition: tree.Condition) -> tree.Condition:
    match condition:
        case tree.Not(inner):
            return inner
        case tree.TurnOf(who):
            return tree.TurnOf(Who.ENEMY if who is Who.YOU else Who.YOU)
        case tree.Compare(left, Comparison.AT_LEAST, 1):
            return tree.Compare(left, Comparison.EXACTLY, 0)
        case tree.Compare(left, Comparison.EXACTLY, 0):
            return tree.Compare(left, Comparison.AT_LEAST, 1)
        case tree.Compare(left, comparison, right) if comparison in _OPPOSITE:
            return tree.Compare(left, _OPPOSITE[comparison], right)
    return tree.Not(condition)


def read_fact(step: Step, scope: Scope) -> tree.Condition:
    if fact := step.node.child("FACT"):
        if fact.value in (DID, DID_NOT) and not scope.acted:
            raise Refusal(fact, "nothing comes before this that could have been done")
        if tree.Assault() in tree.walk(fact.value) and (
            scope.trigger or scope.passive or scope.quoted
        ):
            raise Refusal(fact, "Assault counts only when the card is played")
        if isinstance(fact.value, Unable):
            raise Refusal(fact, "this must follow a sentence in which that player acts")
        if isinstance(fact.value, tree.Matches):
            scope.this(fact)
        return cast(tree.Condition, fact.value)
    closing = scope.trigger is not None and scope.trigger.kind is TriggerKind.TURN_ENDS
    if closing and step.verb.tense is Tense.PAST and _is_undated(step):
        step = step.adding(step.verb_node._replace(kind="DURATION", value=Duration.THIS_TURN))
    if step.has("DURATION", Duration.THIS_TURN) or step.has("PERIOD"):
        condition = _happened(step, scope)
    else:
        parts = Parts(step)
        condition = _state(parts, scope)
        parts.finish()
    return negate(condition) if step.verb.negated else condition


def _is_undated(step: Step) -> bool:
    """At the end of a turn, "if this did not attack" needs no "this turn"."""
    is_state = step.verb.lemma in ("be", "survive") or (step.refers_back and step.verb.passive)
    return not (is_state or step.has("DURATION") or step.has("PERIOD"))


def _happened(step: Step, scope: Scope) -> tree.Condition:
    event = Event(step, scope)
    this_turn = event.parts.take("DURATION")
    period = Period.THIS_TURN if this_turn else event.parts.need("PERIOD", "a turn").read(Period)
    times = event.parts.take("TIMES")
    event.parts.finish()
    if step.verb.tense is Tense.WOULD or event.nth or (times and event.count):
        raise Refusal(step.node, "this is not something that has happened")
    if event.trigger.subject is Ref.THIS and not (scope.topic or (scope.trigger and scope.other())):
        scope.topic = None if scope.subject() else scope.this(step.node)
    bound = Bound(times.read(int)) if times else event.count
    return _compare(tree.Tally(event.trigger, period), bound or Bound(1))


def _compare(
    amount: tree.Amount, bound: Bound, usual: Comparison = Comparison.AT_LEAST
) -> tree.Condition:
    return tree.Compare(amount, bound.comparison or usual, bound.number)


def _state(parts: Parts, scope: Scope) -> tree.Condition:
    step = parts.step
    lemma, subject = step.verb.lemma, step.subject
    if lemma == "exist" and subject is None:
        return _exists(parts, scope)
    if subject is None or step.verb.tense is Tense.WOULD:
        raise Refusal(step.node, "this is not something that can be true or false")
    if subject.kind != "things":
        if lemma != "be":
            raise Refusal(step.verb_node, 'an amount "is" more or less than another')
        return _limit(read_amount(subject, scope), parts, scope)
    counters = measured(step) == (Stat.COUNTERS,)
    want = Want(BOARD_CARDS, Zone.BOARD) if counters else Want()
    thing = read_thing(only_thing(subject), scope, want)
    if isinstance(thing.selector, Who) and lemma in ("control", "have"):
        return _player_has(thing, parts, scope)
    if isinstance(thing.selector, Ref):
        if thing.selector in (Ref.THIS, Ref.HOST):
            scope.topic = thing
        return _card_is(thing, thing.selector, parts, scope)
    raise Refusal(subject, 'say "if you control ...", "if there is ..." or "... this turn"')


def _limit(amount: tree.Amount, parts: Parts, scope: Scope) -> tree.Condition:
    if equal := parts.take("equal"):
        comparison, other = equal.children
        return tree.Compare(amount, comparison.read(Comparison), read_amount(other, scope))
    bound = parts.need("LIMIT", "a number to compare with").read(Bound)
    return _compare(amount, bound, Comparison.EXACTLY)


def _exists(parts: Parts, scope: Scope) -> tree.Condition:
    if measured(parts.step) == (Stat.COUNTERS,) and (holder := parts.after("on")):
        thing = read_thing(only_thing(holder), scope, Want(BOARD_CARDS, Zone.BOARD))
        if isinstance(thing.selector, Ref):
            scope.topic = thing
        return _has_quantity(thing, parts, scope)
    return _count(only_thing(parts.need("things", "something to count")), None, parts, scope)


def _player_has(player: Thing, parts: Parts, scope: Scope) -> tree.Condition:
    assert isinstance(player.selector, Who)
    if player.selector is Who.EACH:
        raise Refusal(player, 'name one player, or say "you ... and the enemy ..."')
    if player.selector is not Who.YOU:
        scope.player = player.selector
    if measured(parts.step):
        return _has_quantity(player, parts, scope)
    node = only_thing(parts.need("things", "something to have"))
    return _count(node, player.selector, parts, scope)


def _count(node: Node, who: Who | None, parts: Parts, scope: Scope) -> tree.Condition:
    found, mark = read_filter(node, scope)
    if who and mark.side and found.side is not who:
        raise Refusal(node, "this names another player's cards")
    amount = count_of(node, replace(found, side=who or found.side), mark, scope)
    if mark.comparison and who and isinstance(amount, tree.Count):
        rival = tree.Count(replace(found, side=_rival(parts, scope)))
        return tree.Compare(amount, mark.comparison, rival)
    if mark.nth or mark.comparison or not isinstance(mark.count, Bound | None):
        raise Refusal(node, "a number of cards is needed here")
    return _compare(amount, mark.count or Bound(1))


def _rival(parts: Parts, scope: Scope) -> Who:
    than = parts.after("than")
    rival = read_thing(only_thing(than), scope).selector if than else None
    if not isinstance(rival, Who) or rival is Who.EACH:
        raise parts.missing('"than" and a player')
    return rival


def _has_quantity(thing: Thing, parts: Parts, scope: Scope) -> tree.Condition:
    quantity = parts.need("quantity", "an amount")
    stat, *more = measured(parts.step)
    size = size_of(quantity)
    if more or not isinstance(stat, Stat) or isinstance(size, Extra):
        raise Refusal(quantity, "one number is needed here")
    amount = measure(stat, thing)
    if isinstance(size, Comparison):
        return tree.Compare(amount, size, tree.StatOf(stat, _rival(parts, scope)))
    if stat is Stat.COUNTERS:
        holder = parts.after("on")
        if holder and read_thing(only_thing(holder), scope).selector != thing.selector:
            raise Refusal(holder, "these are another card's counters")
        size = size or Bound(1)
    elif stat is Stat.ENERGY and not (parts.step.has("LIMIT") or parts.step.has("equal")):
        size = size or Bound(1)
    if isinstance(size, Bound):
        counted = stat in (Stat.COUNTERS, Stat.ENERGY)
        return _compare(amount, size, Comparison.AT_LEAST if counted else Comparison.EXACTLY)
    if size:
        raise Refusal(quantity, "a number is needed here")
    return _limit(amount, parts, scope)


def _card_is(thing: Thing, ref: Ref, parts: Parts, scope: Scope) -> tree.Condition:
    verb = parts.step.verb
    match verb.lemma, verb.passive:
        case "survive", False:
            return tree.Matches(ref, PRESENT)
        case ("die", False) | ("destroy", True) if ref is not Ref.THIS or scope.acted:
            return tree.Not(tree.Matches(ref, PRESENT))
        case "destroy", False if scope.acted and (victim := parts.take("things")):
            card = read_thing(only_thing(victim), scope).selector
            if card is Ref.EARLIER and ref is Ref.THIS:
                return tree.Not(tree.Matches(card, PRESENT))
        case "cost", False:
            bound = parts.need("LIMIT", "a number").read(Bound)
            return _compare(measure(Stat.COST, thing), bound, Comparison.EXACTLY)
        case "have", False if measured(parts.step):
            return _has_quantity(thing, parts, scope)
        case "have", False:
            return _card_has(ref, parts, scope)
        case "be", False:
            return tree.Matches(ref, _predicate(parts, scope))
    raise Refusal(parts.step.verb_node, 'say when this happened: "this turn" or "last turn"')


def _card_has(ref: Ref, parts: Parts, scope: Scope) -> tree.Condition:
    if parts.step.has("grants"):
        return tree.Matches(ref, _predicate(parts, scope))
    node = only_thing(parts.need("things", "a keyword, a number or Upgrades"))
    found, mark = read_filter(node, scope)
    attached = tree.Filter(frozenset({Kind.UPGRADE}), tests=(tree.AttachedTo(ref),))
    if found not in (attached, replace(attached, tests=())) or mark.comparison or mark.kind:
        raise Refusal(node, "a card can have a keyword, a number or Upgrades")
    return _compare(tree.Count(attached), mark.count if isinstance(mark.count, Bound) else Bound(1))


def _predicate(parts: Parts, scope: Scope) -> tree.Filter:
    """What a card is: "damaged", "Armed", "a Unit"."""
    if quality := parts.take("QUALITY"):
        mark = quality.read(Mark)
        side = Who.YOU if mark.side else Who.EACH
        return tree.Filter(side=side, tests=(mark.test,) if mark.test else ())
    if grants := parts.take("grants"):
        if len(grants.children) > 1:
            raise Refusal(grants, "a condition can ask for one keyword")
        return tree.Filter(tests=(keyword_test(grants.children[0]),))
    node = only_thing(parts.need("things", "a description"))
    found, mark = read_filter(node, scope)
    if mark.count != Bound(1) or mark.kind or mark.this_way or found.zone is not Zone.BOARD:
        raise Refusal(node, 'say what it is, as in "a friendly Unit"')
    return found
