"""Triggers that are written without "when"."""

from dataclasses import replace
from typing import Final

from duellum.effects.terms import Who
from duellum.language.lexing.values import (
    Adverb,
    Deed,
    Node,
    Pointer,
    Tense,
    TurnTime,
    Verb,
)
from duellum.language.parsing.clauses import Step, clauses_of
from duellum.language.reading.nodes import (
    pronoun_at,
    pronoun_in,
    rule_of,
    things_of,
    word_at,
)
from duellum.language.reading.shorthand import shorthand

_EVENTS: Final = frozenset(
    {"attack", "banish", "bank", "block", "deal", "destroy", "die", "discard", "draw", "enter"}
    | {"heal", "leave", "play", "reach", "survive", "take", "target", "waste"}
)


@shorthand()
def _on_their_turn(step: Step) -> list[Step] | None:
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
            return [replace(step, leads=leads, tails=tails, subject=subject)]
    return None


@shorthand(opening=True)
def _if_as_when(step: Step) -> list[Step] | None:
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
    return [replace(step, leads=(when, *step.leads[1:]))]


@shorthand(opening=True)
def _done_to(step: Step) -> list[Step] | None:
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
    return [replace(step, leads=(*step.leads, when), subject=step.subject and pronoun, parts=parts)]


@shorthand("enter with", opening=True)
def _enters_with(step: Step) -> list[Step] | None:
    """ "This enters the Field with 2 counters": when it enters, it gains them."""
    if step.subject is None:
        return None
    when = _when(step.node, step.subject, word_at(step.verb_node, "VERB", Verb("enter")))
    on_it = [
        part
        for part in step.parts
        if part.kind == "towards" and pronoun_in(part.children[1]) in (Pointer.IT, Pointer.THEY)
    ]
    return [
        replace(
            step,
            leads=(*step.leads, when),
            subject=pronoun_at(step.subject, Pointer.IT),
            verb=Verb("gain", Tense.PRESENT),
            parts=tuple(part for part in step.parts if part not in on_it),
        )
    ]


def _when(where: Node, subject: Node, *rest: Node) -> Node:
    clause = Node("clause", where.start, where.end, None, (rule_of("subject", subject), *rest))
    return Node("when", where.start, where.end, None, (word_at(where, "WHEN", 0), clause))
