"""Cards that text plays, or brings onto the board from a pile."""

from dataclasses import replace

from duellum.effects import tree
from duellum.effects.node import CARDS, Want
from duellum.effects.terms import Kind, Period, Ref, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.dictionary import adds_phrases
from duellum.language.lexing.phrasebook import Phrasebook
from duellum.language.lexing.values import Adverb, Mark, Verb
from duellum.language.lexing.verbs import conjugate
from duellum.language.parsing.clauses import Step
from duellum.language.printing.actions import ActionPrinter, prints
from duellum.language.reading.acting import Act, reads
from duellum.language.reading.nodes import pronoun_in, word_at
from duellum.language.reading.shorthand import shorthand
from duellum.language.reading.token_specs import is_new


@adds_phrases
def _phrases(book: Phrasebook) -> None:
    for spelling in ("resurrect", "resummon", "revive"):
        conjugate(book, "resurrect", spelling)
    book.add("ADVERB", Adverb.FOR_FREE, "without paying [its|their] {energy} [cost|costs]")


def _plays_a_card_that_exists(act: Act) -> bool:
    things = next((part for part in act.step.parts if part.kind == "things"), None)
    return things is not None and not is_new(things.children[0])


@reads("play", when=_plays_a_card_that_exists)
def _play(act: Act) -> list[tree.Action]:
    things = act.objects(Want(CARDS - {Kind.UPGRADE}), Zone.NOWHERE)
    if not act.adverb(Adverb.FOR_FREE):
        act.scope.assume("a card that is played by text costs nothing")
    for thing in things:
        if thing.zone in (Zone.BOARD, Zone.NOWHERE) or thing.selector is Ref.THIS:
            raise Refusal(thing, 'say where the card is, as in "from your hand"')
    actions: list[tree.Action] = [tree.PlayCard(thing.selector) for thing in act.each(things)]
    act.scope.forget_zones()
    return actions


@prints(tree.PlayCard)
def _print_play(printer: ActionPrinter, action: tree.PlayCard) -> str:
    return f"play {printer.taken(action.what)} at no cost"


@shorthand("create")
def _summoned_from_a_pile(step: Step) -> list[Step] | None:
    """ "Summon a Unit from your deck" and "summon it" make nothing new."""
    things = step.parts[0] if step.parts and step.parts[0].kind == "things" else None
    if things is None or step.has("into") or is_new(things.children[0]):
        return None
    exists = pronoun_in(things) or any(
        (word.kind == "within" and word.children[0].value == "from")
        or (isinstance(word.value, Mark) and word.value.period is Period.THIS_GAME)
        for word in things.children[0].children
    )
    if not exists:
        return None
    return [replace(step.adding(word_at(things, "DESTINATION", Zone.BOARD)), verb=Verb("put"))]
