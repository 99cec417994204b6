"""Changes to what cards and abilities cost."""

from dataclasses import replace
from typing import Final

from duellum.effects import tree
from duellum.effects.node import CARDS, Want
from duellum.effects.terms import Ref, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.values import (
    Adverb,
    Extra,
    Noun,
    Pointer,
    Verb,
)
from duellum.language.lexing.verbs import ABILITY_COSTS
from duellum.language.parsing.clauses import Step
from duellum.language.printing.actions import (
    ActionPrinter,
    prints,
    unsigned,
)
from duellum.language.printing.nouns import factor, is_countable
from duellum.language.reading.acting import Act, reads
from duellum.language.reading.nodes import pronoun_at, rule_of, things_of, word_at
from duellum.language.reading.quantities import (
    times_each,
)
from duellum.language.reading.shorthand import shorthand
from duellum.language.reading.statics import exact_cost

_WHOSE_ABILITIES: Final = {lemma: who for who, lemma in ABILITY_COSTS.items()}


@shorthand("cost", opening=True)
def _own_cost(step: Step) -> list[Step] | None:
    """A bare "Costs 1 less" is about this card."""
    if step.subject:
        return None
    return [replace(step, subject=pronoun_at(step.verb_node, Pointer.THIS))]


@shorthand(*_WHOSE_ABILITIES)
def _ability_costs(step: Step) -> list[Step] | None:
    """ "Your abilities cost 1 less": your cards cost 1 less to activate."""
    who = _WHOSE_ABILITIES[step.verb.lemma]
    if step.subject and who is not Who.EACH:
        return None
    where = step.verb_node
    cards = things_of(rule_of("head", word_at(where, "NOUN", Noun(plural=True, side=who))))
    step = step.without("ADVERB", Adverb.TO_ACTIVATE)
    step = step.adding(word_at(where, "ADVERB", Adverb.TO_ACTIVATE))
    return [replace(step, verb=Verb("cost"), subject=step.subject or cards)]


@reads("cost", by_cards=True)
def _cost(act: Act) -> list[tree.Action]:
    thing = act.subject(Want(CARDS, Zone.HAND))
    if thing.selector is Ref.THIS:
        raise Refusal(thing, "a card's own cost is changed in a sentence of its own")
    if (price := exact_cost(act)) is not None:
        return [tree.Reprice(card.selector, price, exact=True) for card in act.each([thing])]
    extra = act.need("CHANGE", '"1 less" or "1 more"').read(Extra).number
    return [
        tree.Reprice(card.selector, times_each(act, act.scope, extra)) for card in act.each([thing])
    ]


@prints(tree.Reprice)
def _print_price(printer: ActionPrinter, action: tree.Reprice) -> str:
    if action.exact:
        return f"set the cost of {printer.selector(action.what)} to {printer.amount(action.amount)}"
    times, base = factor(action.amount)
    if base == 1 or is_countable(base):
        size = f"by {abs(times)}{printer.for_each(base)}"
    else:
        size = f"equal to {printer.amount(unsigned(action.amount))}"
    verb = "reduce" if times < 0 else "increase"
    return f"{verb} the cost of {printer.selector(action.what)} {size}"
