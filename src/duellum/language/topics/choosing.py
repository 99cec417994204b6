"""Picking a card out, for a later clause to act on."""

from dataclasses import replace

from duellum.effects import tree
from duellum.effects.node import Want
from duellum.effects.terms import Pick, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.values import (
    Bound,
    Joint,
    Mark,
    Pointer,
    Verb,
)
from duellum.language.parsing.clauses import Step
from duellum.language.printing.actions import ActionPrinter, prints
from duellum.language.reading.acting import Act, reads
from duellum.language.reading.nodes import marks_of, pronoun_in, rule_of, word_at
from duellum.language.reading.shorthand import in_turn, joined, shorthand


@reads("choose", "search")
def _choose(act: Act) -> list[tree.Action]:
    home = Zone.DECK if act.step.verb.lemma == "search" else Zone.BOARD
    things = act.objects(Want(), home)
    for thing in things:
        if not thing.is_picked or (home is Zone.DECK and thing.zone is not home):
            raise Refusal(thing, "there is no choice to make here")
    actions: list[tree.Action] = [tree.Name(thing.selector) for thing in act.each(things)]
    act.scope.singled_out = True
    return actions


@prints(tree.Name)
def _print_choice(printer: ActionPrinter, action: tree.Name) -> str:
    text = printer.selector(action.what)
    match action.what:
        case tree.Cards(tree.Filter(_, Who.YOU, Zone.DECK), Pick.CHOSEN) if not printer.acting:
            return f"search your deck for {text.replace(' in your deck', '', 1)}"
    return f"choose {text}"


@shorthand()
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
    picks = any(mark.count == Bound(1) or mark.pick is Pick.CHOSEN for mark in marks_of(anchor))
    if not picks or Mark(pick=Pick.ALL) not in marks_of(head):
        return None
    chosen = rule_of("things", thing._replace(children=(anchor, *modifiers)))
    related = related._replace(children=(relation, word_at(anchor, "PRONOUN", Pointer.CHOSEN)))
    cards = rule_of("things", thing._replace(children=(head, related)))
    choice = replace(step, verb=Verb("choose"), parts=(chosen,))
    return in_turn(choice, replace(step, parts=(cards, *step.parts[1:])), Joint.THEN)


@joined
def _passed_on(first: Step, second: Step) -> Step | None:
    """One action is meant by "create a Plating and attach it", or "each player picks a Unit and
    destroys it"."""
    made = (first.verb.lemma, second.verb.lemma) == ("create", "attach")
    picked = (first.verb.lemma, pronoun_in(first.subject)) == ("choose", Who.EACH)
    if (
        (made or (picked and second.shares_subject))
        and second.joint in (Joint.AND, Joint.THEN)
        and not (first.tails or second.leads or second.may)
        and second.parts
        and pronoun_in(second.parts[0]) is Pointer.IT
    ):
        parts = (*first.parts, *second.parts[1:])
        return replace(first, verb=second.verb, parts=parts, tails=second.tails)
    return None
