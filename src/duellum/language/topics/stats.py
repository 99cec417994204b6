"""Bonuses, keywords and abilities that are gained or lost, and stats that are set or shifted."""

from dataclasses import replace
from typing import Final

from duellum.effects import tree
from duellum.effects.node import (
    A_UNIT,
    BOARD_CARDS,
    CARDS,
    HURTABLE,
    IN_A_SLOT,
    ON_BOARD,
    PLAYER,
    UNIT,
    Want,
)
from duellum.effects.terms import Duration, Fold, Kind, Stat, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.phrases import GIVING
from duellum.language.lexing.values import (
    Bound,
    Extra,
    Joint,
    Node,
    Pointer,
    Verb,
)
from duellum.language.parsing.clauses import Step
from duellum.language.printing.actions import (
    DURATIONS,
    ActionPrinter,
    is_restriction,
    prints,
)
from duellum.language.reading.acting import YOU, Act, as_recipient, reads
from duellum.language.reading.nodes import marks_of, pronoun_at, rule_of, stat_and_owner, word_at
from duellum.language.reading.nouns import scale
from duellum.language.reading.quantities import (
    measured,
    need_amount,
    take_change,
    take_figure,
)
from duellum.language.reading.scope import Thing
from duellum.language.reading.shorthand import in_turn, joined, shorthand

_CHANGEABLE: Final = Want(BOARD_CARDS | PLAYER, Zone.BOARD)


def _is_health_of_a_card(act: Act) -> bool:
    """A card's health, or health for a while, is a change to its stats."""
    of_card = act.doer is not None and Kind.PLAYER not in act.doer.kinds
    return measured(act.step) == (Stat.HEALTH,) and (of_card or act.step.has("DURATION"))


def _has_grants(act: Act) -> bool:
    return act.step.has("grants")


@reads("gain", "lose", when=_is_health_of_a_card, by_cards=True)
@reads("", "gain", "have", "lose", by_cards=True)
def _gain(act: Act) -> list[tree.Action]:
    """Also "lose", and a clause with no verb, such as "target Unit cannot attack"."""
    lemma, stats = act.step.verb.lemma, measured(act.step)
    thing = act.doer
    if thing is None:
        is_player = stats == (Stat.HEALTH,) or act.step.subject
        thing = YOU if is_player else act.scope.this(act.step.verb_node)
    return _change(act, [thing], losing=lemma == "lose")


@reads("give")
@reads("add", "put", when=_has_grants)
def _give(act: Act) -> list[tree.Action]:
    node = act.take("things") or act.after("to", "on")
    try:
        things = act.things(node, _CHANGEABLE)
    except Refusal:
        things = act.things(node, Want())
    return _change(act, things, False)


@reads(GIVING, by_cards=True)
def _give_by_its_verb(act: Act) -> list[tree.Action]:
    """ "Freeze an enemy" is said of those that can be Frozen."""
    things = []
    for thing in act.objects(HURTABLE):
        cards = thing.selector
        if isinstance(cards, tree.Cards) and thing.kinds > UNIT:
            cards = replace(cards, filter=replace(cards.filter, kinds=UNIT))
        things.append(replace(thing, selector=cards, kinds=thing.kinds & UNIT or thing.kinds))
    return _change(act, things, False)


@reads("remove", when=_has_grants)
def _take_away(act: Act) -> list[tree.Action]:
    return _change(act, act.things(act.after("from"), ON_BOARD), losing=True)


def _change(act: Act, things: list[Thing], losing: bool) -> list[tree.Action]:
    actions: list[tree.Action] = []
    for thing in act.each(things):
        if thing.zone in (Zone.HAND, Zone.DECK):
            actions.append(_enhance(act, thing, losing))
            continue
        if measured(act.step) == (Stat.HEALTH,) and not act.step.has("DURATION"):
            act.check(thing, HURTABLE)
            if Kind.PLAYER in thing.kinds:
                amount = need_amount(act, act.scope, act.take("quantity"))
                action = tree.LoseHealth if losing else tree.GainHealth
                actions.append(action(amount, thing.selector))
                continue
        actions.append(_modify(act, act.check(thing, _CHANGEABLE), losing))
    return actions


def _enhance(act: Act, thing: Thing, losing: bool) -> tree.Action:
    change = take_change(act, act.scope, act.check(thing, Want(UNIT)), losing)
    if change.gains or change.loses:
        raise Refusal(
            thing, "a card in a hand or a deck can gain attack and health, but no ability"
        )
    return tree.Enhance(thing.selector, change.attack, change.health)


def _modify(act: Act, thing: Thing, losing: bool) -> tree.Action:
    if Kind.PLAYER in thing.kinds and isinstance(thing.selector, tree.Cards):
        raise Refusal(thing, "this cannot be done to a player")
    if thing.kinds == PLAYER and losing:
        raise Refusal(thing, "a player has no keywords or stats to lose")
    change = take_change(act, act.scope, thing, losing)
    if any(
        isinstance(gain, tree.OnPlay | tree.AttachesTo) for gain in tree.spelt_out(change.gains)
    ):
        raise Refusal(act.step.node, "a card on the board has been played already")
    return tree.Modify(
        thing.selector, change.attack, change.health, change.gains, change.loses, act.duration()
    )


def _stat_and_owner(act: Act) -> tuple[Stat, Thing]:
    """The "target Unit's Attack" of "set" and "reduce", which unlike an amount may pick."""
    node = act.need("stat_of", 'a stat, as in "target Unit\'s Attack"')
    if node.child("BEST"):
        raise Refusal(node, "name the card whose stat changes")
    stat, owner = stat_and_owner(node)
    want = {Stat.ATTACK: A_UNIT, Stat.HEALTH: HURTABLE, Stat.COST: Want(CARDS, Zone.HAND)}.get(stat)
    if want is None:
        raise Refusal(node, "this cannot be changed that way")
    return stat, act.things(owner, want)[0]


@reads("set")
def _set(act: Act) -> list[tree.Action]:
    stat, owner = _stat_and_owner(act)
    actions: list[tree.Action] = []
    for thing in act.each([owner]):
        number = act.take("TO_NUMBER")
        amount = number.read(int) if number else take_figure(act, act.scope)
        if amount is None or (stat is Stat.COST and not number):
            raise act.missing("a number")
        if stat is Stat.COST:
            actions.append(tree.Reprice(thing.selector, amount, exact=True))
            continue
        duration = Duration.PERMANENT if Kind.PLAYER in thing.kinds else act.duration()
        actions.append(tree.SetStat(stat, amount, thing.selector, duration))
    return actions


@reads("double", "increase", "reduce")
def _adjust(act: Act) -> list[tree.Action]:
    if act.step.verb.lemma == "reduce" and act.step.has("TO_NUMBER", 0):
        return _set(act)
    stat, owner = _stat_and_owner(act)
    sign = -1 if act.step.verb.lemma == "reduce" else 1
    actions: list[tree.Action] = []
    for thing in act.each([owner]):
        if act.step.verb.lemma == "double":
            amount: tree.Amount = tree.StatOf(stat, (as_recipient(thing) or thing).selector)
        else:
            amount = scale(need_amount(act, act.scope, None), sign)
        if stat is Stat.COST:
            actions.append(tree.Reprice(thing.selector, amount))
        else:
            act.check(thing, IN_A_SLOT)
            attack, health = (amount, 0) if stat is Stat.ATTACK else (0, amount)
            actions.append(tree.Modify(thing.selector, attack, health, duration=act.duration()))
    return actions


@prints(tree.Modify)
def _print_change(printer: ActionPrinter, action: tree.Modify) -> str:
    to = action.to
    changes = printer.changes(action)
    lasts = DURATIONS[action.duration]
    match action:
        case tree.Modify(Who.YOU, gains=(tree.CostChange(once=True) as rule,)) if not (
            printer.causing or printer.acting
        ):
            text = printer.quoted(rule, None)
            return f"{text[0].lower()}{text[1:]}{lasts}"
        case tree.Modify(_, 0, 0, (tree.Has(keyword),), ()) if keyword.verb and not lasts:
            return f"{keyword.verb} {printer.selector(to)}"
        case tree.Modify(_, 0, 0, (tree.Has(keyword),), ()) if lasts and not (
            printer.causing or printer.acting
        ):
            if is_restriction(keyword):
                return f"{printer.selector(to)} {keyword.name}{lasts}"
    if [verb for verb, _ in changes] == ["gain"] and (printer.acting or isinstance(to, tree.Cards)):
        return f"give {printer.selector(to)} {changes[0][1]}{lasts}"
    return " and ".join(f"{printer.does(to, verb)} {what}{lasts}" for verb, what in changes)


@prints(tree.Enhance)
def _print_enhancement(printer: ActionPrinter, action: tree.Enhance) -> str:
    return _print_change(printer, tree.Modify(action.to, action.attack, action.health))


@prints(tree.SetStat)
def _print_setting(printer: ActionPrinter, action: tree.SetStat) -> str:
    amount, to, stat = action.amount, action.to, printer.stat(action.stat)
    value = f"to {amount}" if isinstance(amount, int) else f"equal to {printer.amount(amount)}"
    owned = f"{printer.whose(to)} {stat}" if to is Who.YOU else ""
    owned = owned or f"the {stat} of {printer.selector(to)}"
    return f"set {owned} {value}{DURATIONS[action.duration]}"


@shorthand("be", "reduce", "increase", opening=True)
def _stated_stat(step: Step) -> list[Step] | None:
    """ "Its Attack is equal to ..." and "its cost is reduced by 1" say what a card has or costs."""
    subject = step.subject
    if subject is None or subject.kind != "stat_of" or subject.child("BEST"):
        return None
    stat, owner = stat_and_owner(subject)
    if step.verb == Verb("be") and step.has("equal"):
        quantity = rule_of("quantity", word_at(subject, "MEASURE", (stat,)))
        return [replace(step.adding(quantity), verb=Verb("have"), subject=owner)]
    sign = {"reduce": -1, "increase": 1}.get(step.verb.lemma)
    by = next((part for part in step.parts if part.kind == "BY"), None)
    if stat is Stat.COST and sign and step.verb.passive and by and isinstance(by.value, int):
        step = step.without("BY").adding(word_at(by, "CHANGE", Extra(sign * by.value)))
        return [replace(step, verb=Verb("cost"), subject=owner)]
    return None


@shorthand("become")
def _becomes(step: Step) -> list[Step] | None:
    """ "Its Attack becomes 1": set its Attack to 1."""
    if not step.subject or step.subject.kind != "stat_of":
        return None
    parts = [
        word_at(part, "TO_NUMBER", part.value.number)
        if part.kind == "LIMIT" and isinstance(part.value, Bound) and not part.value.comparison
        else part
        for part in step.parts
    ]
    return [replace(step, verb=Verb("set"), subject=None, parts=(step.subject, *parts))]


@shorthand("set", "double", "increase", "reduce")
def _both_stats(step: Step) -> list[Step] | None:
    """ "Double its Attack and Health": double its Attack and double its Health."""
    node = next((part for part in step.parts if part.kind == "both_stats"), None)
    if node is None:
        return None
    if step.has("equal"):
        return None  # The first change could alter the amount of the second.

    def stat_of(stat: Stat, owner: Node) -> Node:
        children = (word_at(node, "STAT_OF", (stat, Fold.TOTAL)), owner)
        return node._replace(kind="stat_of", children=children)

    first, last = node.children[0], node.children[-1]
    if first.kind == "BOTH_STATS_OF":
        owner = last
    else:
        owner = rule_of("thing", first._replace(kind="PRONOUN") if first.kind == "OWNER" else first)
    is_known = owner.child("PRONOUN") or any(mark.pointer for mark in marks_of(owner.children[0]))
    again = owner if is_known else pronoun_at(node, Pointer.CHOSEN).children[0]
    rest = step.without("both_stats")
    attack, health = stat_of(Stat.ATTACK, owner), stat_of(Stat.HEALTH, again)
    return in_turn(rest.adding(attack), rest.adding(health), Joint.AND)


@joined
def _gains_after_each(before: Step, step: Step) -> Step | None:
    """In "+1/+1 for each Relic and Armed", the keyword is one more thing that is gained."""
    if step.verb.lemma or step.subject or step.leads or step.may or step.joint is not Joint.AND:
        return None
    grants, each = (before.node.child(kind) for kind in ("grants", "each"))
    more = step.node.child("grants")
    if not (grants and each and more) or before.tails or more.child("BONUS"):
        return None
    if each.children[-1].children[-1].kind == "having":
        return None  # "For each Unit with Armed and Defender" is all one description.
    joint = word_at(more, "AND_GRANT", Joint.AND)
    both = grants._replace(children=(*grants.children, joint, *more.children))
    parts = (both, *before.without("grants").parts, *step.without("grants").parts)
    return replace(before, parts=parts, tails=step.tails)
