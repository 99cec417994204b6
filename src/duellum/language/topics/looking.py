"""Looking at hidden cards, and choosing among them."""

from duellum.effects import tree
from duellum.effects.node import CARDS, Want
from duellum.effects.terms import Kind, Pick, Ref, Trait, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.dictionary import adds_phrases
from duellum.language.lexing.inflection import article
from duellum.language.lexing.phrasebook import Phrasebook
from duellum.language.lexing.values import Bound, Mark
from duellum.language.lexing.verbs import conjugate
from duellum.language.printing.actions import ActionPrinter, prints
from duellum.language.reading.acting import Act, reads
from duellum.language.reading.nouns import describe, only_thing
from duellum.language.reading.scope import Thing
from duellum.language.reading.token_specs import pool_filter


@adds_phrases
def _phrases(book: Phrasebook) -> None:
    conjugate(book, "look", "look at")
    conjugate(book, "discover", "discover")
    viewed = Mark(test=tree.HasTrait(Trait.VIEWED), zone=Zone.DECK)
    book.add("ADJECTIVE", viewed, "viewed")
    book.add("MODIFIER", viewed, "{from} among [them|those cards]")
    book.add("WHOLE_HAND", Who.ENEMY, "[the|your] [enemy's|enemy player's] hand")


@reads("look")
def _look(act: Act) -> list[tree.Action]:
    thing, *more = act.objects(Want(CARDS))
    match thing.selector:
        case tree.Cards(tree.Filter(side=Who.YOU), Pick.TOP, int(count)) if not more:
            act.scope.note(thing)
            act.scope.looked = True
            return [tree.Look(count)]
        case tree.Cards(tree.Filter(side=Who.ENEMY, zone=Zone.HAND)) if not more:
            act.scope.note(thing)
            act.scope.player = Who.ENEMY
            return [tree.Reveal(thing.selector)]
    raise Refusal(thing, "a player can look at the top of their deck, or at the enemy's hand")


@reads("discover")
def _discover(act: Act) -> list[tree.Action]:
    node = only_thing(act.need("things", "a kind of card"))
    description = describe(node, act.scope)
    if description.mark != Mark(count=Bound(1)) or Kind.PLAYER in description.noun.kinds:
        raise Refusal(node, 'say "a" and a kind of card, which is found in the whole pool')
    among = pool_filter(node, description, act.scope)
    act.scope.note(Thing(Ref.EARLIER, among.kinds, Zone.HAND, side=Who.YOU))
    return [tree.Discover(among)]


@prints(tree.Look)
def _print_look(printer: ActionPrinter, action: tree.Look) -> str:
    top = tree.Cards(tree.Filter(side=Who.YOU, zone=Zone.DECK), Pick.TOP, action.amount)
    printer.earlier, printer.earlier_zone = (frozenset(), action.amount != 1), Zone.DECK
    return f"look at {printer.selector(top)}"


@prints(tree.Discover)
def _print_discovery(printer: ActionPrinter, action: tree.Discover) -> str:
    text = article(printer.describe(action.among, many=False))
    printer.earlier, printer.earlier_zone = (action.among.kinds, False), None
    return f"Discover {text}"
