"""Moving cards from zone to zone: returning, discarding, drawing, searching."""

from dataclasses import replace
from typing import Final, cast

from duellum.effects import tree
from duellum.effects.node import CARDS, ON_BOARD, SLOTTED, Want
from duellum.effects.terms import DeckPlace, Kind, Pick, Ref, Trait, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.values import (
    Adverb,
    Bound,
    Joint,
    Mark,
    Node,
    Noun,
    Party,
    Pointer,
    Vague,
    Verb,
)
from duellum.language.parsing.clauses import CARD_BY_CARD, Step
from duellum.language.printing.actions import ActionPrinter, prints
from duellum.language.reading.acting import Act, reads
from duellum.language.reading.nodes import marks_of, pronoun_at, pronoun_in, rule_of, word_at
from duellum.language.reading.nouns import describe, only_thing, scale
from duellum.language.reading.quantities import take_each, take_figure
from duellum.language.reading.scope import Thing
from duellum.language.reading.shorthand import in_turn, shorthand

_A_CARD: Final = Want(CARDS)


_PLACEABLE: Final = Want(SLOTTED | {Kind.RELIC})


# The verbs that name their own zone, and where they find a card if the text does not say.
_SENDING: Final = {
    "banish": (Zone.SINGULARITY, Zone.BOARD),
    "bank": (Zone.BANK, Zone.HAND),
    "discard": (Zone.DISCARD, Zone.HAND),
    "waste": (Zone.DISCARD, Zone.BOARD),
}
_PLACES: Final = {
    DeckPlace.SHUFFLED: "into",
    DeckPlace.TOP: "on top of",
    DeckPlace.BOTTOM: "on the bottom of",
}


_WHOLE_HAND: Final = tree.Cards(tree.Filter(side=Who.YOU, zone=Zone.HAND))


def _send(
    act: Act,
    things: list[Thing],
    zone: Zone,
    whose: Who | None = None,
    place: DeckPlace = DeckPlace.SHUFFLED,
) -> list[tree.Action]:
    actions: list[tree.Action] = []
    _take_source(act, things)
    for thing in act.each(things, zone):
        if thing.selector is Ref.THIS and Kind.EFFECT in thing.kinds:
            raise Refusal(thing, "this card goes to the discard pile once it has been played")
        if zone is Zone.BOARD:
            act.check(thing, _PLACEABLE)
        stays = thing.zone is zone and (zone is Zone.BOARD or whose in (None, thing.side))
        if stays and place is DeckPlace.SHUFFLED:
            raise Refusal(thing, "this is there already: say where it comes from")
        actions.append(tree.Send(thing.selector, zone, whose, place))
    return actions


def _take_source(act: Act, things: list[Thing]) -> None:
    """A known card may still be said to come "from your Waste", if that is where it is."""
    if len(things) == 1 and isinstance(things[0].selector, Ref):
        source = act.take("out_of")
        if source and source.children[-1].value is not things[0].zone:
            raise Refusal(source, "that card is not known to be there")


def destination(act: Act, both: bool = False) -> tuple[Zone, Who | None, DeckPlace] | None:
    if named := act.take("DESTINATION", Zone.BOARD):
        return named.read(Zone), Who.YOU, DeckPlace.SHUFFLED
    into = act.take("into")
    if into is None:
        return None
    place, zone = into.children[0].read(DeckPlace), into.children[-1].read(Zone)
    if place is not DeckPlace.SHUFFLED and zone is not Zone.DECK:
        raise Refusal(into, "only a deck has a top and a bottom")
    owner = into.child("WHOSE")
    party = cast(Party, owner.value) if owner else Pointer.THE
    scope = act.scope
    if party is Pointer.THEY and not (scope.actor or scope.player or scope.trigger or scope.acted):
        party = Pointer.OWNER  # No player has been named, so "their hand" is the card's owner's.
    if party in (Pointer.OWNER, Pointer.THE):
        whose = Who.YOU if zone is Zone.SINGULARITY else None
    else:
        whose = act.scope.who(into, party)
    if whose not in (None, Who.YOU, Who.ENEMY, Who.EACH if both else None) or (
        zone is Zone.SINGULARITY and whose != Who.YOU
    ):
        raise Refusal(into, "cards cannot be sent there")
    return zone, whose, place


@reads("put", "add", "return", "shuffle")
@reads("move", when=lambda act: act.step.has("into"))
def _put(act: Act) -> list[tree.Action]:
    node = act.need("things", "a card")
    first = node.children[0]
    where = destination(act)
    if where is None:
        raise act.missing('a place, as in "to your hand"')
    zone, whose, place = where
    returning = act.step.verb.lemma == "return" and zone is not Zone.BOARD
    from_hand = zone in (Zone.BANK, Zone.DECK) and not returning and _is_any_card(first, act)
    things = act.things(node, _A_CARD, Zone.HAND if from_hand else Zone.BOARD)
    if zone is Zone.BOARD:
        act.adverb(Adverb.FOR_FREE)
        if whose is None and all(isinstance(thing.selector, tree.Cards) for thing in things):
            whose = Who.YOU
    return _send(act, things, zone, whose, place)


def _is_any_card(node: Node, act: Act) -> bool:
    """Whether it says just "a card", which is one in the hand unless it is a target."""
    if node.child("head") is None:
        return False
    description = describe(node, act.scope)
    return not description.noun.kinds and description.mark.pick in (None, Pick.RANDOM)


@reads(*_SENDING)
def _to_own_zone(act: Act) -> list[tree.Action]:
    lemma = act.step.verb.lemma
    zone, home = _SENDING[lemma]
    if lemma == "discard" and (count := _bare_count(act)):
        cards = tree.Cards(tree.Filter(side=Who.YOU, zone=home), Pick.CHOSEN, count)
        things = [Thing(cards, frozenset(), home, count != 1, Who.YOU)]
    else:
        things = act.objects(_A_CARD, home)
    if zone is Zone.SINGULARITY:
        act.take("DESTINATION", zone)
    for thing in things:
        if lemma == "discard" and thing.zone not in (None, Zone.HAND, Zone.DECK):
            raise Refusal(thing, "only a card in a hand or a deck is discarded")
        if lemma == "bank" and thing.side is not Who.YOU and isinstance(thing.selector, tree.Cards):
            raise Refusal(thing, 'say whose Bank: "put ... into your Bank"')
    return _send(act, things, zone, None if zone is Zone.DISCARD else Who.YOU)


@reads("resurrect")
def _resurrect(act: Act) -> list[tree.Action]:
    things = act.objects(_A_CARD, Zone.DISCARD)
    described = all(isinstance(thing.selector, tree.Cards) for thing in things)
    return _send(act, things, Zone.BOARD, Who.YOU if described else None)


@reads("remove", "exile")
def _remove(act: Act) -> list[tree.Action]:
    if not act.take("DESTINATION", Zone.NOWHERE) and act.step.verb.lemma == "remove":
        raise act.missing('"from the game"')
    return _send(act, act.objects(_A_CARD), Zone.NOWHERE)


@reads("draw")
def _draw(act: Act) -> list[tree.Action]:
    count = _bare_count(act)
    if count is None:
        node = act.need("things", '"a card" or a number of cards')
        count = _plain_draw(only_thing(node), act) if len(node.children) == 1 else None
    if count is None:
        things = act.things(node, _A_CARD, Zone.DECK)
        return _send(act, [_drawn_blind(thing, node) for thing in things], Zone.HAND, Who.YOU)
    act.scope.note(Thing(Ref.DRAWN, frozenset(), Zone.HAND, count != 1, Who.YOU))
    return [tree.Draw(count)]


def _bare_count(act: Act) -> tree.Amount | None:
    """The number in "draw 2" or "draw that many"."""
    if vague := act.take("BY", Vague.THAT_MUCH):
        return act.scope.that_much(vague)
    limit = act.take("LIMIT")
    if limit and (limit.read(Bound).comparison or not limit.read(Bound).number):
        raise Refusal(limit, "say how many cards")
    return limit.read(Bound).number if limit else None


def _plain_draw(node: Node, act: Act) -> tree.Amount | None:
    """How many, if the cards are simply the next of the deck."""
    if not node.child("head"):
        return None
    description = describe(node, act.scope)
    mark = description.mark
    own_deck = mark.zone in (None, Zone.DECK) and mark.side in (None, Who.YOU, Pointer.THEY)
    rest = replace(mark, count=None, zone=None, side=None, other=False)
    if description.noun.kinds or description.tests or rest != Mark() or not own_deck:
        return None
    if mark.side:
        act.scope.who(node, mark.side)
    match mark.count:
        case Bound(number, None) if number:
            return scale(take_each(act, act.scope), number)
        case Vague.THAT_MUCH:
            return act.scope.that_much(node)
        case None if description.noun.plural and (amount := take_figure(act, act.scope)):
            return amount
    raise Refusal(node, "say how many cards")


def _drawn_blind(thing: Thing, node: Node) -> Thing:
    """Nobody looks through a deck to "draw a Vehicle": it is one at random."""
    cards = thing.selector
    words = (*node.children[0].children, *node.children[0].children[0].children)
    chosen = any(word.value == Mark(pick=Pick.CHOSEN) for word in words)
    if isinstance(cards, tree.Cards) and tree.HasTrait(Trait.VIEWED) in cards.filter.tests:
        return thing
    if isinstance(cards, tree.Cards) and cards.pick is Pick.CHOSEN and not (chosen or cards.up_to):
        if thing.zone is Zone.DECK:
            return replace(thing, selector=replace(cards, pick=Pick.RANDOM))
    elif thing.zone is Zone.BOARD:
        raise Refusal(thing, "a card on the board cannot be drawn")
    return thing


@reads("sacrifice")
def _sacrifice(act: Act) -> list[tree.Action]:
    things = [_own(thing) for thing in act.objects(ON_BOARD)]
    return [tree.Destroy(thing.selector) for thing in act.each(things, Zone.DISCARD)]


def _own(thing: Thing) -> Thing:
    cards = thing.selector
    if not isinstance(cards, tree.Cards):
        return thing
    if thing.side not in (Who.YOU, Who.EACH):
        raise Refusal(thing, "players sacrifice their own cards")
    return replace(thing, selector=replace(cards, filter=replace(cards.filter, side=Who.YOU)))


@prints(tree.Draw)
def _print_draw(printer: ActionPrinter, action: tree.Draw) -> str:
    return f"draw {printer.several(action.amount, 'card', 'cards')}"


@prints(tree.Send)
def _print_sending(printer: ActionPrinter, action: tree.Send) -> str:
    what, zone, whose = action.what, action.zone, action.whose
    found = what.filter if isinstance(what, tree.Cards) else None
    text = printer.selector(what) if zone is Zone.NOWHERE else printer.taken(what)
    if found and found.zone is Zone.BOARD and not found.kinds:
        text += f" on the {printer.words.board}"
    if what == _WHOLE_HAND:
        text = f"{printer.whose(Who.YOU)} hand"
    own = found is not None and found.side is Who.YOU
    if zone is Zone.NOWHERE:
        return f"remove {text} from the game"
    if zone is Zone.SINGULARITY:
        return f"Banish {text}"
    if zone is Zone.BANK and whose is Who.YOU and own:
        return f"Bank {text}"
    if zone is Zone.DISCARD and whose is None and found and found.zone is Zone.HAND:
        return f"discard {text.removesuffix(f' from {printer.whose(Who.YOU)} hand')}"
    if zone is Zone.DISCARD and whose is None and " " not in printer.words.discard:
        return f"{printer.words.discard} {text}"
    owner = "their owners'" if printer.is_plural(what) else "its owner's"
    owner = printer.whose(whose) if whose else owner
    if zone is Zone.BOARD:
        return f"put {text} onto {owner if whose else 'the'} {printer.words.board}"
    source = printer.earlier_zone if what is Ref.EARLIER else Zone.BOARD
    if zone is Zone.HAND and (found.zone if found else source) in (Zone.BOARD, Zone.DISCARD):
        return (
            f"return {text} to {owner} hand{'s' if printer.is_plural(what) and not whose else ''}"
        )
    verb = "shuffle" if zone is Zone.DECK and action.place is DeckPlace.SHUFFLED else "put"
    return f"{verb} {text} {_PLACES[action.place]} {owner} {printer.zone(zone)}"


@shorthand(*CARD_BY_CARD)
def _one_at_a_time(step: Step) -> list[Step] | None:
    """ "Discard cards equal to ...": discard a card, that many times."""
    if not step.has("equal") or not step.parts:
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
    return [replace(step, parts=(card, *rest, word_at(head, "ADVERB", Adverb.SO_MANY_TIMES)))]


@shorthand("return", "put", "create")
def _arrives_with(step: Step) -> list[Step] | None:
    """ "Return it to the Field with +1/+1": return it to the Field, and it gains +1/+1."""
    if len(step.parts) != 3 or step.subject:
        return None
    things, place, gaining = step.parts
    arrives = (place.children[-1] if place.kind == "into" else place).value is Zone.BOARD
    if not arrives or gaining.kind != "gaining" or len(things.children) != 1:
        return None
    is_known = pronoun_in(things) or any(
        m.pointer for m in marks_of(things.children[0].children[0])
    )
    subject = things if is_known else pronoun_at(gaining, Pointer.CHOSEN)
    gain = Step(step.node, Verb("gain"), subject, gaining.children[1:])
    return in_turn(step.without("gaining"), replace(gain, tails=step.tails), Joint.AND)
