"""Rewrites roundabout sentences as the plain ones that they mean, before they are read."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Final, TypeAlias

from duellum.cards.language.steps import CARD_BY_CARD, Step, clauses_of
from duellum.cards.language.syntax import (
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
from duellum.cards.terms import Stat, Who

_Rewrite: TypeAlias = Callable[[Step], Step | None]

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
    steps = [_one_at_a_time(step) or _becomes(step) or step for step in (first, *steps[1:])]
    return _attach_at_once(steps)


def _if_as_when(step: Step) -> Step | None:
    """ "If this Unit is destroyed, ..." waits for that to happen."""
    if not step.leads or step.leads[0].kind != "if" or not step.leads[0].children[0].value:
        return None
    lead = step.leads[0]
    for clause in clauses_of(lead)[0]:
        looks_back = clause.has("DURATION") or clause.has("PERIOD") or clause.refers_back
        if clause.verb.lemma not in _EVENTS or not clause.is_order or looks_back:
            return None
    opener = _word(lead.children[0], "WHEN", 0)
    when = lead._replace(kind="when", children=(opener, *lead.children[1:]))
    return replace(step, leads=(when, *step.leads[1:]))


def _on_their_turn(step: Step) -> Step | None:
    """ "Each player draws at the start of their turn": on each turn, that player draws."""
    player = _pronoun_of(step.subject)
    if step.subject is None or player not in (Who.EACH, Who.ENEMY):
        return None
    for node in (*step.leads, *step.tails):
        if isinstance(node.value, TurnTime) and node.value.who is Who.CURRENT:
            assert isinstance(player, Who)
            time = node._replace(value=replace(node.value, who=player))
            leads = tuple(time if lead is node else lead for lead in step.leads)
            tails = tuple(time if tail is node else tail for tail in step.tails)
            subject = _pronoun(step.subject, Pointer.THAT_PLAYER)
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
    verb = _word(phrase, "VERB", deed.verb)
    if last is phrase:
        when, pointer = _when(things, cards, verb), Pointer.TRIGGERING
    else:
        in_combat = deed.in_combat or step.has("ADVERB", Adverb.IN_COMBAT)
        adverbs = [_word(phrase, "ADVERB", Adverb.IN_COMBAT)] if in_combat else []
        when, pointer = (
            _when(things, _things(last.children[1]), verb, cards, *adverbs),
            Pointer.OTHER,
        )
        step = step.without("ADVERB", Adverb.IN_COMBAT)
    pronoun = _pronoun(things, pointer)
    parts = tuple(pronoun if part is things else part for part in step.parts)
    return replace(step, leads=(*step.leads, when), subject=step.subject and pronoun, parts=parts)


def _enters_with(step: Step) -> Step | None:
    """ "This enters the Field with 2 counters": when it enters, it gains them."""
    if step.verb.lemma != "enter with" or step.subject is None:
        return None
    when = _when(step.node, step.subject, _word(step.verb_node, "VERB", Verb("enter")))
    on_it = [
        part
        for part in step.parts
        if part.kind == "towards" and _pronoun_of(part.children[1]) in (Pointer.IT, Pointer.THEY)
    ]
    return replace(
        step,
        leads=(*step.leads, when),
        subject=_pronoun(step.subject, Pointer.IT),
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
        quantity = _rule("quantity", _word(subject, "MEASURE", (stat,)))
        return replace(step.adding(quantity), verb=Verb("have"), subject=owner)
    sign = {"reduce": -1, "increase": 1}.get(step.verb.lemma)
    by = next((part for part in step.parts if part.kind == "BY"), None)
    if stat is Stat.COST and sign and step.verb.passive and by and isinstance(by.value, int):
        step = step.without("BY").adding(_word(by, "CHANGE", Extra(sign * by.value)))
        return replace(step, verb=Verb("cost"), subject=owner)
    return None


def _own_cost(step: Step) -> Step | None:
    """A bare "Costs 1 less" is about this card."""
    if step.verb.lemma != "cost" or step.subject:
        return None
    return replace(step, subject=_pronoun(step.verb_node, Pointer.THIS))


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
    one = _word(head, "DETERMINER", Mark(count=Bound(1)))
    noun = noun._replace(value=replace(noun.value, plural=False))
    head = head._replace(children=(one, *adjectives, noun))
    card = _rule("things", thing._replace(children=(head, *thing.children[1:])))
    return replace(step, parts=(card, *rest, _word(head, "ADVERB", Adverb.SO_MANY_TIMES)))


def _becomes(step: Step) -> Step | None:
    """ "Its Attack becomes 1": set its Attack to 1."""
    if step.verb.lemma != "become" or not step.subject or step.subject.kind != "stat_of":
        return None
    parts = [
        _word(part, "TO_NUMBER", part.value.number)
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
            and _pronoun_of(attached.parts[0]) is Pointer.IT
        ):
            parts = (*made.parts, *attached.parts[1:])
            merged = replace(made, verb=attached.verb, parts=parts, tails=attached.tails)
            return [*steps[:index], merged, *steps[index + 2 :]]
    return steps


def stat_and_owner(node: Node) -> tuple[Stat, Node]:
    """The two halves of "target Unit's Attack" or "the Attack of target Unit"."""
    first, last = node.children[0], node.children[-1]
    if first.kind == "STAT_OF":
        return first.read(tuple)[0], _rule("things", last)
    owner = first._replace(kind="PRONOUN") if first.kind == "OWNER" else first
    return last.read(tuple)[0], _things(owner)


def _word(where: Node, kind: str, value: object) -> Node:
    return Node(kind, where.start, where.end, value)


def _rule(kind: str, child: Node) -> Node:
    return Node(kind, child.start, child.end, None, (child,))


def _things(word: Node) -> Node:
    return _rule("things", _rule("thing", word))


def _pronoun(where: Node, pointer: Pointer) -> Node:
    return _things(_word(where, "PRONOUN", pointer))


def _pronoun_of(things: Node | None) -> object:
    if things is None or things.kind != "things" or len(things.children) > 1:
        return None
    pronoun = things.children[0].child("PRONOUN")
    return pronoun and pronoun.value


def _when(where: Node, subject: Node, *rest: Node) -> Node:
    clause = Node("clause", where.start, where.end, None, (_rule("subject", subject), *rest))
    return Node("when", where.start, where.end, None, (_word(where, "WHEN", 0), clause))
