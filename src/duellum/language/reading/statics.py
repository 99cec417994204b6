"""Sentences that state a rule: keywords, standing effects, and changes to costs and damage."""

from dataclasses import replace

from duellum.effects import tree
from duellum.effects.node import ON_BOARD, PLAYER, SLOTTED, UNIT
from duellum.effects.terms import (
    Comparison,
    Duration,
    Kind,
    Ref,
    Stat,
    TriggerKind,
    Who,
    Zone,
)
from duellum.language.errors import Refusal
from duellum.language.lexing.phrases import PRESENT
from duellum.language.lexing.values import Adverb, Bound, Extra, Joint, Mark, Node
from duellum.language.parsing.clauses import Parts, Step
from duellum.language.reading.acting import Act, as_recipient
from duellum.language.reading.conditions import read_condition
from duellum.language.reading.events import read_pattern
from duellum.language.reading.nodes import marks_of
from duellum.language.reading.nouns import only_thing, read_filter
from duellum.language.reading.quantities import measured, size_of, take_change, times_each
from duellum.language.reading.scope import Scope, Thing

_ALL_DAMAGE = ("damage dealt", "damage taken", "damage both")
_STATING = ("", "have", "start with", "attach this", *_ALL_DAMAGE)
_GRANTABLE = (tree.Has, tree.Triggered, tree.Replacement, tree.Activated, tree.OwnKeyword)


def is_rule(step: Step) -> bool:
    """Whether a clause can only be a rule, and never an action."""
    if step.has("DURATION") or step.may:
        return False
    if step.verb.lemma in _STATING or _changes_damage(step):
        return True
    return step.verb.lemma == "cost" and not _names_a_hand(step)


def may_be_rule(step: Step) -> bool:
    """Whether it is a rule when nothing says when it happens: "Other Clones gain +1/+1"."""
    changes = step.verb.lemma in ("gain", "lose") and step.subject is not None
    stats = step.has("grants") or Stat.ATTACK in measured(step)
    return is_rule(step) or (changes and stats and not step.has("DURATION") and not step.may)


def _changes_damage(step: Step) -> bool:
    quantities = [part for part in step.parts if part.kind == "quantity"]
    extra = bool(quantities) and isinstance(size_of(quantities[0]), Extra)
    return extra and measured(step) == (Stat.DAMAGE,) and step.subject is not None


def _names_a_hand(step: Step) -> bool:
    thing = step.subject.children[0] if step.subject and step.subject.children else None
    return thing is not None and thing.child("within") is not None


def read_rules(steps: list[Step], scope: Scope) -> list[tree.Ability]:
    for step in steps[1:]:
        is_clause = step.verb.lemma or step.subject
        if step.joint is not Joint.AND or step.leads or not (is_clause and may_be_rule(step)):
            raise Refusal(step.node, "this does not go with the standing effect before it")
    if any(step.tails for step in steps[:-1]):
        raise Refusal(steps[0].node, "put the condition at the start of the sentence")
    conditions = [_condition(node, scope) for node in steps[0].leads]
    tails = steps[-1].tails
    if tails and steps[0].subject:
        # "This Unit has Armed while it is damaged."
        first = Act(steps[0], scope, None)
        if steps[0].verb.lemma != "cost" and not _changes_damage(steps[0]):
            subject = first.things(steps[0].subject, ON_BOARD)[0]
            scope.topic = subject if isinstance(subject.selector, Ref) else None
            scope.acted = scope.topic is None
    conditions += [_condition(node, scope) for node in tails]
    for adverb, who in ((Adverb.ON_YOUR_TURN, Who.YOU), (Adverb.ON_ENEMY_TURN, Who.ENEMY)):
        if steps[-1].has("ADVERB", adverb):
            steps = [*steps[:-1], steps[-1].without("ADVERB", adverb)]
            conditions.append(tree.TurnOf(who))
    scope.acted = False
    stated = [condition for condition in conditions if condition]
    if len(stated) > 1:
        raise Refusal(steps[0].node, 'join the conditions with "and"')
    condition = stated[0] if stated else None
    return [rule for step in steps for rule in _rules(step, scope, condition)]


def assault_discount(steps: list[Step], scope: Scope) -> tree.Ability | None:
    """Read what follows "Assault:", if it is "this card costs 1 less"."""
    if len(steps) > 1 or steps[0].verb.lemma != "cost" or not is_rule(steps[0]):
        return None
    match read_rules(steps, scope):
        case [tree.CostChange(Ref.THIS, amount, None, False)]:
            losses = tree.Tally(tree.Trigger(TriggerKind.LOSES_HEALTH, Who.ENEMY))
            return tree.CostChange(Ref.THIS, amount, tree.Compare(losses, Comparison.AT_LEAST, 1))
    return None


def _condition(node: Node, scope: Scope) -> tree.Condition | None:
    if node.value in (Adverb.ON_YOUR_TURN, Adverb.ON_ENEMY_TURN):
        return tree.TurnOf(Who.YOU if node.value is Adverb.ON_YOUR_TURN else Who.ENEMY)
    if node.kind not in ("if", "while"):
        raise Refusal(node, "this does not go with a standing effect")
    condition = read_condition(node, scope)
    passing = tree.Assault | tree.EarlierAmount | tree.Chance
    if any(isinstance(part, passing) for part in tree.walk(condition)):
        raise Refusal(node, "a standing effect cannot depend on this")
    return None if goes_without_saying(condition, scope) else condition


def goes_without_saying(condition: tree.Condition, scope: Scope) -> bool:
    """Every ability but a passive works only "while this is on the Field"."""
    return condition == tree.Matches(Ref.THIS, PRESENT) and not scope.passive


def _rules(step: Step, scope: Scope, condition: tree.Condition | None) -> list[tree.Ability]:
    if not step.is_order or step.verb.passive:
        raise Refusal(step.verb_node, "a standing effect is told in the present")
    act = Act(step, scope, None)
    rules: list[tree.Ability]
    if step.verb.lemma == "cost":
        rules = [_cost_change(act, condition)]
    elif Kind.EFFECT in scope.holder:
        raise Refusal(step.node, 'this card does not stay on the board: say "gains ... this turn"')
    elif step.verb.lemma in _ALL_DAMAGE and step.subject is None:
        rules = _all_damage(act, condition)
    elif _changes_damage(step):
        rules = [_damage_change(act, condition)]
    elif step.verb.lemma in ("start with", "attach this"):
        if condition or step.subject or scope.quoted:
            raise Refusal(step.node, "this must be a plain sentence of its own")
        rules = [_starting_health(act) if step.verb.lemma == "start with" else _attaches_to(act)]
    else:
        rules = _standing(act, condition)
    act.finish()
    return rules


def _standing(act: Act, condition: tree.Condition | None) -> list[tree.Ability]:
    step, scope = act.step, act.scope
    if step.subject:
        things = act.things(step.subject, ON_BOARD)
    elif Kind.UPGRADE in scope.holder:
        things = [scope.host(step.node)]
    else:
        things = [scope.this(step.node)]
    rules: list[tree.Ability] = []
    for thing in things:
        if thing.is_picked:
            raise Refusal(thing, 'a standing effect picks nothing: say when, or "gains"')
        parts = act if thing is things[-1] else Act(step, scope, None)
        scope.local = as_recipient(thing)
        change = take_change(parts, scope, thing, losing=step.verb.lemma == "lose")
        if step.has("equal") and step.verb.lemma == "have":
            _check_base(step, thing, scope)
        rule = tree.Standing(
            thing.selector, change.attack, change.health, change.gains, change.loses, condition
        )
        innate = rule == tree.Standing(Ref.THIS, gains=change.gains) and step.verb.lemma != "lose"
        given = change.gains if innate else tree.spelt_out(change.gains)
        if not all(isinstance(gain, _GRANTABLE) for gain in given):
            raise Refusal(step.node, "a standing effect gives keywords, triggers and abilities")
        rules += change.gains if innate and (not scope.passive or not step.subject) else [rule]
    return rules


def _check_base(step: Step, thing: Thing, scope: Scope) -> None:
    """A bonus is the same as "has Attack equal to ..." only where the printed stat is 0."""
    printed = {Stat.ATTACK: scope.card.attack, Stat.HEALTH: scope.card.health}
    from_zero = not any(value for stat, value in printed.items() if stat in measured(step))
    if thing.selector is not Ref.THIS or scope.quoted or not from_zero:
        raise Refusal(step.verb_node, 'this could set the stat or add to it: say "gains"')


def _cost_change(act: Act, condition: tree.Condition | None) -> tree.CostChange:
    step, scope = act.step, act.scope
    if step.subject is None:
        raise Refusal(step.verb_node, "say which cards cost this")
    of_abilities = act.adverb(Adverb.TO_ACTIVATE)
    what, mark = read_pattern(only_thing(step.subject), scope)
    if isinstance(what, Who) or (what is Ref.HOST and not of_abilities):
        raise Refusal(step.subject, "only a card that is yet to be played has a cost to change")
    if mark.count not in (None, Bound(1)) or mark.kind not in (None, TriggerKind.IS_PLAYED):
        raise Refusal(step.subject, "say which cards cost this")
    if mark.nth and mark.period and isinstance(what, tree.Filter) and not condition:
        played = tree.Tally(tree.Trigger(TriggerKind.IS_PLAYED, what))
        condition = tree.Compare(played, Comparison.EXACTLY, mark.nth - 1)
    elif mark.nth or mark.period or mark.this_way:
        raise Refusal(step.subject, 'say "the first ... you play each turn", with no condition')
    tests = what.tests if isinstance(what, tree.Filter) and not of_abilities else ()
    if any(isinstance(test, tree.AttachedTo | tree.Near) for test in tests):
        raise Refusal(step.subject, "only a card that is yet to be played has a cost to change")
    if what is Ref.THIS and not of_abilities and (scope.quoted or scope.passive):
        raise Refusal(step.subject, "a card's own cost is changed in its own text")
    if Kind.EFFECT in scope.holder and (what is not Ref.THIS or of_abilities):
        raise Refusal(step.node, 'this card does not stay on the board: say "this turn"')
    if mark.next and (condition or of_abilities):
        raise Refusal(step.subject, 'say "the next ... you play", with no condition')
    if what is not Ref.THIS and not of_abilities and (price := exact_cost(act)) is not None:
        return tree.CostChange(what, price, condition, once=mark.next, exact=True)
    return tree.CostChange(what, _extra_cost(act, what), condition, of_abilities, mark.next)


def exact_cost(act: Act) -> int | None:
    """The 1 of "it costs 1"."""
    limit = act.take("LIMIT")
    if limit and limit.read(Bound).comparison:
        raise Refusal(limit, "an exact number is needed here")
    return limit.read(Bound).number if limit else None


def names_the_next(step: Step) -> bool:
    head = step.subject.children[0].children[:1] if step.subject and step.subject.children else ()
    return any(mark.next for node in head for mark in marks_of(node))


def _extra_cost(act: Act, what: tree.Pattern) -> tree.Amount:
    size = size_of(act.take("quantity")) if measured(act.step) == (Stat.ENERGY,) else None
    limit = act.take("LIMIT")
    price = limit.value if limit else size
    if isinstance(price, Bound) and not price.comparison and what is Ref.THIS:
        act.adverb(Adverb.INSTEAD)
        extra = price.number - act.scope.card.cost
    elif price is None:
        extra = act.need("CHANGE", '"1 less" or "1 more"').read(Extra).number
    else:
        extra = 0
    if not extra:
        raise act.missing('"1 less" or "1 more"')
    return times_each(act, act.scope, extra)


def _damage_change(act: Act, condition: tree.Condition | None) -> tree.DamageChange:
    step, scope = act.step, act.scope
    assert step.subject
    extra = size_of(act.take("quantity"))
    assert isinstance(extra, Extra)
    deals = step.verb.lemma == "deal"
    if not extra.number or step.verb.lemma not in ("deal", "take", "gain"):
        raise Refusal(step.verb_node, 'say "deals" or "takes", and how much more or less')
    subject = _party(step.subject, scope, deals)
    node = act.after("to" if deals else "from")
    other = _party(node, scope, not deals) if node else None
    victim, source = (other, subject) if deals else (subject, other)
    return tree.DamageChange(times_each(act, scope, extra.number), victim, source, condition)


def _all_damage(act: Act, condition: tree.Condition | None) -> list[tree.Ability]:
    """Read "all damage dealt by friendly Units is increased by 1"."""
    things = act.need("things", "the cards that it is about")
    extra = act.need("SHIFT", '"is increased by" or "is reduced by"').read(Extra).number
    if not extra:
        raise act.missing("a number, 1 or more")
    rules: list[tree.Ability] = []
    if act.step.verb.lemma != "damage taken":
        rules.append(tree.DamageChange(extra, None, _party(things, act.scope, True), condition))
    if act.step.verb.lemma != "damage dealt":
        rules.append(tree.DamageChange(extra, _party(things, act.scope, False), None, condition))
    return rules


def _party(things: Node, scope: Scope, is_source: bool) -> tree.Pattern:
    pattern, mark = read_pattern(only_thing(things), scope)
    if mark.nth or mark.period or mark.this_way or mark.count not in (None, Bound(1)):
        raise Refusal(things, "this applies to every card of a kind")
    if isinstance(pattern, Who):
        return tree.Filter(side=pattern) if is_source else pattern
    kinds = scope.holder if pattern is Ref.THIS else UNIT
    kinds = pattern.kinds if isinstance(pattern, tree.Filter) else kinds
    if not is_source and kinds and not kinds & (SLOTTED | PLAYER):
        raise Refusal(things, "this cannot take damage")
    return pattern


def _starting_health(act: Act) -> tree.Ability:
    if not act.scope.passive:
        raise Refusal(act.step.verb_node, "only a Paragon's passive sets the starting health")
    limit = act.take("LIMIT")
    health = limit.value if limit else None
    if measured(act.step) == (Stat.HEALTH,) and not limit:
        health = size_of(act.take("quantity"))
    if not isinstance(health, Bound) or health.comparison or not health.number:
        raise act.missing("a number, 1 or more")
    return tree.StartingHealth(health.number)


def _attaches_to(act: Act) -> tree.Ability:
    node = only_thing(act.need("things", "the Units that it may go on"))
    host, mark = read_filter(node, act.scope)
    if Kind.UPGRADE not in act.scope.holder or host.kinds != UNIT or host.zone is not Zone.BOARD:
        raise Refusal(node, "only an Upgrade is attached, and only to a Unit")
    if replace(mark, side=None) != Mark(count=Bound(1)) or Ref.HOST in tree.walk(host):
        raise Refusal(node, 'say "a" and the Units that it may go on')
    return tree.AttachesTo(host)


def read_temporary_rule(step: Step, scope: Scope) -> tree.Action | None:
    """A rule that a player gains for a while: "Effects you play this turn cost 1 less"."""
    changes_costs = step.verb.lemma == "cost" and not _names_a_hand(step)
    if not (changes_costs or _changes_damage(step)):
        return None
    parts = Parts(step)
    duration = parts.take("DURATION")
    if duration is None and not names_the_next(step):
        return None
    lasting = replace(scope.fresh(), holder=PLAYER, quoted=True)
    rules = _rules(step.without("DURATION"), lasting, None)
    lasts = duration.read(Duration) if duration else Duration.PERMANENT
    return tree.Modify(Who.YOU, gains=tuple(rules), duration=lasts)
