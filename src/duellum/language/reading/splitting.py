"""Rewrites a clause that says two things as two clauses."""

from dataclasses import replace

from duellum.effects.terms import Fold, Pick, Stat, Zone
from duellum.language.lexing.values import Bound, Joint, Mark, Node, Pointer, Verb
from duellum.language.parsing.clauses import Step
from duellum.language.reading.nodes import pronoun_at, pronoun_in, rule_of, word_at


def split_step(step: Step) -> list[Step]:
    return _both_stats(step) or _arrives_with(step) or _picked_anchor(step) or [step]


def _both_stats(step: Step) -> list[Step] | None:
    """ "Double its Attack and Health": double its Attack and double its Health."""
    node = next((part for part in step.parts if part.kind == "both_stats"), None)
    if node is None or step.verb.lemma not in ("set", "double", "increase", "reduce"):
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
    is_known = owner.child("PRONOUN") or any(mark.pointer for mark in _marks(owner.children[0]))
    again = owner if is_known else pronoun_at(node, Pointer.CHOSEN).children[0]
    rest = step.without("both_stats")
    attack, health = stat_of(Stat.ATTACK, owner), stat_of(Stat.HEALTH, again)
    return _in_turn(rest.adding(attack), rest.adding(health), Joint.AND)


def _arrives_with(step: Step) -> list[Step] | None:
    """ "Return it to the Field with +1/+1": return it to the Field, and it gains +1/+1."""
    if len(step.parts) != 3 or step.subject or step.verb.lemma not in ("return", "put", "create"):
        return None
    things, place, gaining = step.parts
    arrives = (place.children[-1] if place.kind == "into" else place).value is Zone.BOARD
    if not arrives or gaining.kind != "gaining" or len(things.children) != 1:
        return None
    is_known = pronoun_in(things) or any(m.pointer for m in _marks(things.children[0].children[0]))
    subject = things if is_known else pronoun_at(gaining, Pointer.CHOSEN)
    gain = Step(step.node, Verb("gain"), subject, gaining.children[1:])
    return _in_turn(step.without("gaining"), replace(gain, tails=step.tails), Joint.AND)


def _picked_anchor(step: Step) -> list[Step] | None:
    """ "Destroy all Upgrades on target Unit": choose the Unit, then destroy its Upgrades."""
    things = step.parts[0] if step.parts and not (step.subject or step.may) else None
    if things is None or things.kind != "things" or len(things.children) > 1:
        return None
    (thing,) = things.children
    if len(thing.children) < 2 or thing.children[1].kind != "related":
        return None
    head, related, *modifiers = thing.children
    relation, anchor = related.children
    picks = any(mark.count == Bound(1) or mark.pick is Pick.CHOSEN for mark in _marks(anchor))
    if not picks or Mark(pick=Pick.ALL) not in _marks(head):
        return None
    chosen = rule_of("things", thing._replace(children=(anchor, *modifiers)))
    related = related._replace(children=(relation, word_at(anchor, "PRONOUN", Pointer.CHOSEN)))
    cards = rule_of("things", thing._replace(children=(head, related)))
    choice = replace(step, verb=Verb("choose"), parts=(chosen,))
    return _in_turn(choice, replace(step, parts=(cards, *step.parts[1:])), Joint.THEN)


def _marks(head: Node) -> list[Mark]:
    return [word.value for word in head.children if isinstance(word.value, Mark)]


def _in_turn(first: Step, second: Step, joint: Joint) -> list[Step] | None:
    if second.tails:
        return None  # It would govern the second alone.
    return [first, replace(second, joint=joint, leads=(), may=False)]
