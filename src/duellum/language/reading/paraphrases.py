"""Rewrites roundabout sentences as the plain ones that they mean, before they are read."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Final, TypeAlias

from duellum.effects.terms import Stat, Who
from duellum.language.lexing.values import (
    Adverb,
    Bound,
    Deed,
    Extra,
    Joint,
    Mark,
    Node,
    Noun,
    Pointer,
    Tense,
    TurnTime,
    Verb,
)
from duellum.language.lexing.verbs import ABILITY_COSTS
from duellum.language.parsing.clauses import CARD_BY_CARD, Step, clauses_of
from duellum.language.reading.nodes import pronoun_at, pronoun_in, rule_of, things_of, word_at
from duellum.language.reading.splitting import split_step

_Rewrite: TypeAlias = Callable[[Step], Step | None]

_WHOSE_ABILITIES: Final = {lemma: who for who, lemma in ABILITY_COSTS.items()}
_EVENTS: Final = frozenset(
    {"attack", "banish", "bank", "block", "deal", "destroy", "die", "discard", "draw", "enter"}
    | {"heal", "leave", "play", "reach", "survive", "take", "target", "waste"}
)


def plainly(steps: list[Step], stands_alone: bool) -> list[Step]:
    """`stands_alone` if no ability comes before the sentence on its line."""
    rewrites: tuple[_Rewrite, ...] = (_on_their_turn,)
    if stands_alone:
        rewrites += (_if_as_when, _done_to, _enters_with, _stated_stat, _own_cost)
    first = steps[0]
    for rewrite in rewrites:
        first = rewrite(first) or first
    steps = [
        _one_at_a_time(step) or _becomes(step) or _ability_costs(step) or step
        for step in (first, *steps[1:])
    ]
    steps = _gains_after_each(_each_picks(_attach_at_once(steps)))
    return [part for step in steps for part in split_step(step)]


def _if_as_when(step: Step) -> Step | None:
    """ "If this Unit is destroyed, ..." waits for that to happen."""
    if not step.leads or step.leads[0].kind != "if" or not step.leads[0].children[0].value:
        return None
    lead = step.leads[0]
    for clause in clauses_of(lead)[0]:
        looks_back = clause.has("DURATION") or clause.has("PERIOD") or clause.refers_back
        if clause.verb.lemma not in _EVENTS or not clause.is_order or looks_back:
            return None
    opener = word_at(lead.children[0], "WHEN", 0)
    when = lead._replace(kind="when", children=(opener, *lead.children[1:]))
    return replace(step, leads=(when, *step.leads[1:]))


def _on_their_turn(step: Step) -> Step | None:
    """ "Each player draws at the start of their turn": on each turn, that player draws."""
    player = pronoun_in(step.subject)
    if step.subject is None or player not in (Who.EACH, Who.ENEMY):
        return None
    for node in (*step.leads, *step.tails):
        if isinstance(node.value, TurnTime) and node.value.who is Who.CURRENT:
            assert isinstance(player, Who)
            time = node._replace(value=replace(node.value, who=player))
            leads = tuple(time if lead is node else lead for lead in step.leads)
            tails = tuple(time if tail is node else tail for tail in step.tails)
            subject = pronoun_at(step.subject, Pointer.THAT_PLAYER)
            return replace(step, leads=leads, tails=tails, subject=subject)
    return None


def _done_to(step: Step) -> Step | None:
    """ "Destroy any Unit damaged by this": when this damages a Unit, destroy that Unit."""
    things = step.subject or next((part for part in step.parts if part.kind == "things"), None)
    if things is None or things.kind != "things" or len(things.children) > 1:
        return None
    (thing,) = things.children
    *words, last = thing.children
    phrase = last.children[0] if last.kind == "related" else last
    if not isinstance(deed := phrase.value, Deed):
        return None
    cards = things._replace(children=(thing._replace(children=tuple(words)),))
    verb = word_at(phrase, "VERB", deed.verb)
    if last is phrase:
        when, pointer = _when(things, cards, verb), Pointer.TRIGGERING
    elif deed.by_them:
        when, pointer = _when(things, cards, verb, things_of(last.children[1])), Pointer.TRIGGERING
    else:
        in_combat = deed.in_combat or step.has("ADVERB", Adverb.IN_COMBAT)
        adverbs = [word_at(phrase, "ADVERB", Adverb.IN_COMBAT)] if in_combat else []
        when, pointer = (
            _when(things, things_of(last.children[1]), verb, cards, *adverbs),
            Pointer.OTHER,
        )
        step = step.without("ADVERB", Adverb.IN_COMBAT)
    pronoun = pronoun_at(things, pointer)
    parts = tuple(pronoun if part is things else part for part in step.parts)
    return replace(step, leads=(*step.leads, when), subject=step.subject and pronoun, parts=parts)


def _enters_with(step: Step) -> Step | None:
    """ "This enters the Field with 2 counters": when it enters, it gains them."""
    if step.verb.lemma != "enter with" or step.subject is None:
        return None
    when = _when(step.node, step.subject, word_at(step.verb_node, "VERB", Verb("enter")))
    on_it = [
        part
        for part in step.parts
        if part.kind == "towards" and pronoun_in(part.children[1]) in (Pointer.IT, Pointer.THEY)
    ]
    return replace(
        step,
        leads=(*step.leads, when),
        subject=pronoun_at(step.subject, Pointer.IT),
        verb=Verb("gain", Tense.PRESENT),
        parts=tuple(part for part in step.parts if part not in on_it),
    )


def _stated_stat(step: Step) -> Step | None:
    """ "Its Attack is equal to ..." and "its cost is reduced by 1" say what a card has or costs."""
    subject = step.subject
    if subject is None or subject.kind != "stat_of" or subject.child("BEST"):
        return None
    stat, owner = stat_and_owner(subject)
    if step.verb == Verb("be") and step.has("equal"):
        quantity = rule_of("quantity", word_at(subject, "MEASURE", (stat,)))
        return replace(step.adding(quantity), verb=Verb("have"), subject=owner)
    sign = {"reduce": -1, "increase": 1}.get(step.verb.lemma)
    by = next((part for part in step.parts if part.kind == "BY"), None)
    if stat is Stat.COST and sign and step.verb.passive and by and isinstance(by.value, int):
        step = step.without("BY").adding(word_at(by, "CHANGE", Extra(sign * by.value)))
        return replace(step, verb=Verb("cost"), subject=owner)
    return None


def _own_cost(step: Step) -> Step | None:
    """A bare "Costs 1 less" is about this card."""
    if step.verb.lemma != "cost" or step.subject:
        return None
    return replace(step, subject=pronoun_at(step.verb_node, Pointer.THIS))


def _ability_costs(step: Step) -> Step | None:
    """ "Your abilities cost 1 less": your cards cost 1 less to activate."""
    who = _WHOSE_ABILITIES.get(step.verb.lemma)
    if who is None or (step.subject and who is not Who.EACH):
        return None
    where = step.verb_node
    cards = things_of(rule_of("head", word_at(where, "NOUN", Noun(plural=True, side=who))))
    step = step.without("ADVERB", Adverb.TO_ACTIVATE)
    step = step.adding(word_at(where, "ADVERB", Adverb.TO_ACTIVATE))
    return replace(step, verb=Verb("cost"), subject=step.subject or cards)


def _one_at_a_time(step: Step) -> Step | None:
    """ "Discard cards equal to ...": discard a card, that many times."""
    if step.verb.lemma not in CARD_BY_CARD or not step.has("equal") or not step.parts:
        return None
    things, *rest = step.parts
    thing = things.children[0] if things.kind == "things" and len(things.children) == 1 else None
    head = thing and thing.child("head")
    if not (thing and head) or head.child("DETERMINER"):
        return None
    *adjectives, noun = head.children
    if not isinstance(noun.value, Noun) or not noun.value.plural:
        return None
    one = word_at(head, "DETERMINER", Mark(count=Bound(1)))
    noun = noun._replace(value=replace(noun.value, plural=False))
    head = head._replace(children=(one, *adjectives, noun))
    card = rule_of("things", thing._replace(children=(head, *thing.children[1:])))
    return replace(step, parts=(card, *rest, word_at(head, "ADVERB", Adverb.SO_MANY_TIMES)))


def _becomes(step: Step) -> Step | None:
    """ "Its Attack becomes 1": set its Attack to 1."""
    if step.verb.lemma != "become" or not step.subject or step.subject.kind != "stat_of":
        return None
    parts = [
        word_at(part, "TO_NUMBER", part.value.number)
        if part.kind == "LIMIT" and isinstance(part.value, Bound) and not part.value.comparison
        else part
        for part in step.parts
    ]
    return replace(step, verb=Verb("set"), subject=None, parts=(step.subject, *parts))


def _attach_at_once(steps: list[Step]) -> list[Step]:
    """ "Create a Plating and attach it to ...": an Upgrade is made where it is attached."""
    for index, (made, attached) in enumerate(pairwise(steps)):
        if (
            (made.verb.lemma, attached.verb.lemma) == ("create", "attach")
            and attached.joint in (Joint.AND, Joint.THEN)
            and not (made.tails or attached.leads or attached.may)
            and attached.parts
            and pronoun_in(attached.parts[0]) is Pointer.IT
        ):
            parts = (*made.parts, *attached.parts[1:])
            merged = replace(made, verb=attached.verb, parts=parts, tails=attached.tails)
            return [*steps[:index], merged, *steps[index + 2 :]]
    return steps


def _each_picks(steps: list[Step]) -> list[Step]:
    """ "Each player picks a Unit and destroys it": each player destroys a Unit."""
    if len(steps) < 2:
        return steps
    pick, deed, *rest = steps
    if (
        (pick.verb.lemma, pronoun_in(pick.subject)) == ("choose", Who.EACH)
        and deed.shares_subject
        and deed.joint in (Joint.AND, Joint.THEN)
        and not (pick.tails or deed.may)
        and deed.parts
        and pronoun_in(deed.parts[0]) is Pointer.IT
    ):
        parts = (*pick.parts, *deed.parts[1:])
        return [replace(pick, verb=deed.verb, parts=parts, tails=deed.tails), *rest]
    return steps


def _gains_after_each(steps: list[Step]) -> list[Step]:
    """In "+1/+1 for each Relic and Armed", the keyword is one more thing that is gained."""
    for index, (before, step) in enumerate(pairwise(steps)):
        if step.verb.lemma or step.subject or step.leads or step.may or step.joint is not Joint.AND:
            continue
        grants, each = (before.node.child(kind) for kind in ("grants", "each"))
        more = step.node.child("grants")
        if not (grants and each and more) or before.tails or more.child("BONUS"):
            continue
        if each.children[-1].children[-1].kind == "having":
            continue  # "For each Unit with Armed and Defender" is all one description.
        joint = word_at(more, "AND_GRANT", Joint.AND)
        joined = grants._replace(children=(*grants.children, joint, *more.children))
        parts = (joined, *before.without("grants").parts, *step.without("grants").parts)
        return [*steps[:index], replace(before, parts=parts, tails=step.tails), *steps[index + 2 :]]
    return steps


def stat_and_owner(node: Node) -> tuple[Stat, Node]:
    """The two halves of "target Unit's Attack" or "the Attack of target Unit"."""
    first, last = node.children[0], node.children[-1]
    if first.kind == "STAT_OF":
        return first.read(tuple)[0], rule_of("things", last)
    owner = first._replace(kind="PRONOUN") if first.kind == "OWNER" else first
    return last.read(tuple)[0], things_of(owner)


def _when(where: Node, subject: Node, *rest: Node) -> Node:
    clause = Node("clause", where.start, where.end, None, (rule_of("subject", subject), *rest))
    return Node("when", where.start, where.end, None, (word_at(where, "WHEN", 0), clause))
