"""Verbs that move cards from zone to zone, or make new ones."""

from dataclasses import replace
from functools import partial
from typing import Final, cast

from duellum.effects import tree
from duellum.effects.terms import DeckPlace, Kind, Pick, Ref, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Bound, Mark, Node, Party, Pointer, Vague
from duellum.language.reading.acting import A_UNIT, IN_A_SLOT, ON_BOARD, Act, Handler
from duellum.language.reading.nouns import describe, only_thing, scale
from duellum.language.reading.quantities import take_each, take_figure
from duellum.language.reading.scope import CARDS, SLOTTED, Thing, Want
from duellum.language.reading.token_specs import is_new, read_token_spec, without_counters, zone_for

_A_CARD: Final = Want(CARDS)
_AN_UPGRADE: Final = Want(frozenset({Kind.UPGRADE}))
_PLACEABLE: Final = Want(SLOTTED | {Kind.RELIC})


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


def _destination(act: Act) -> tuple[Zone, Who | None, DeckPlace] | None:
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
    if whose not in (None, Who.YOU, Who.ENEMY) or (zone is Zone.SINGULARITY and whose != Who.YOU):
        raise Refusal(into, "cards cannot be sent there")
    return zone, whose, place


def put(act: Act) -> list[tree.Action]:
    node = act.need("things", "a card")
    first = node.children[0]
    destination = _destination(act)
    if destination is None:
        raise act.missing('a place, as in "to your hand"')
    zone, whose, place = destination
    if is_new(first) or (act.step.verb.lemma == "add" and _is_from_nowhere(first, act)):
        return _make(act, node, destination)
    returning = act.step.verb.lemma == "return" and zone is not Zone.BOARD
    from_hand = zone in (Zone.BANK, Zone.DECK) and not returning and _is_any_card(first, act)
    things = act.things(node, _A_CARD, Zone.HAND if from_hand else Zone.BOARD)
    if zone is Zone.BOARD:
        act.adverb(Adverb.FOR_FREE)
        if whose is None and all(isinstance(thing.selector, tree.Cards) for thing in things):
            whose = Who.YOU
    return _send(act, things, zone, whose, place)


def _is_from_nowhere(node: Node, act: Act) -> bool:
    """Tell "add a random Unit to your hand" from one that is taken from some zone."""
    mark = describe(node, act.scope).mark if node.child("head") else Mark()
    return mark.pick is Pick.RANDOM and not mark.zone and not mark.side


def _is_any_card(node: Node, act: Act) -> bool:
    """Whether it says just "a card", which is one in the hand unless it is a target."""
    if node.child("head") is None:
        return False
    description = describe(node, act.scope)
    return not description.noun.kinds and description.mark.pick in (None, Pick.RANDOM)


def _to(zone: Zone, home: Zone, act: Act) -> list[tree.Action]:
    """A verb that names its own zone: discard, Waste, Bank, Banish."""
    lemma = act.step.verb.lemma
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


def remove(act: Act) -> list[tree.Action]:
    if not act.take("DESTINATION", Zone.NOWHERE):
        raise act.missing('"from the game"')
    return _send(act, act.objects(_A_CARD), Zone.NOWHERE)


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
    chosen = any(word.value == Mark(pick=Pick.CHOSEN) for word in node.children[0].children)
    if isinstance(cards, tree.Cards) and cards.pick is Pick.CHOSEN and not (chosen or cards.up_to):
        if thing.zone is Zone.DECK:
            return replace(thing, selector=replace(cards, pick=Pick.RANDOM))
    elif thing.zone is Zone.BOARD:
        raise Refusal(thing, "a card on the board cannot be drawn")
    return thing


def _create(act: Act) -> list[tree.Action]:
    node = act.need("things", "something to create")
    if act.step.verb.lemma == "play" and not is_new(node.children[0]):
        raise Refusal(act.step.verb_node, 'text cannot play a card: say "put ... onto the board"')
    return _make(act, node, _destination(act) or (Zone.BOARD, None, DeckPlace.SHUFFLED))


def _make(act: Act, node: Node, where: tuple[Zone, Who | None, DeckPlace]) -> list[tree.Action]:
    zone, whose, place = where
    if whose is Who.ENEMY or place is not DeckPlace.SHUFFLED:
        raise Refusal(node, 'cards are created in your own zones: say "the enemy creates"')
    kinds = [part.kind for part in act.step.parts if part.kind in ("into", "each", "equal")]
    if "into" in kinds[1:] or ("into" in kinds and node.children[-1].child("varying")):
        # In "for each card in your Bank", the Bank is where the counted cards are.
        raise Refusal(node, "say where the cards are created before saying how many")
    actions: list[tree.Action] = []
    for child in node.all("thing"):
        card, counters = without_counters(child)
        made = read_token_spec(card, act.scope)
        if made.count is None:
            count = take_figure(act, act.scope)
        elif isinstance(made.count, int) and len(node.children) == 1:
            count = scale(take_each(act, act.scope), made.count)
        else:
            count = made.count
        if count is None:
            raise Refusal(child, "say how many")
        actions.append(tree.Create(made.spec, count, zone_for(made, zone, child)))
        if counters and zone is not Zone.BOARD:
            raise Refusal(child, "only a card on the board has counters")
        if counters:
            actions.append(tree.AddCounters(counters, Ref.EARLIER))
        act.scope.note(Thing(Ref.EARLIER, made.kinds, zone, count != 1, Who.YOU))
    return actions


def _transform(act: Act) -> list[tree.Action]:
    becomes = act.step.verb.lemma == "become"
    if becomes and act.step.subject is None:
        act.doer = act.scope.this(act.step.verb_node)
    things = [act.subject(IN_A_SLOT)] if act.doer or becomes else act.objects(IN_A_SLOT)
    node = act.take("things") if becomes else act.after("into")
    if node is None:
        raise act.missing('"into" and what it becomes')
    made = read_token_spec(only_thing(node), act.scope, keeps_type=True)
    if made.count not in (1, None) or not made.kinds or not made.kinds <= SLOTTED:
        raise Refusal(node, "a card turns into one card that can stand in its place")
    return [tree.Transform(thing.selector, made.spec) for thing in act.each(things)]


def _attach(act: Act) -> list[tree.Action]:
    node = act.need("things", "an Upgrade")
    what: tree.Selector | tree.TokenSpec
    if is_new(only_thing(node)):
        made = read_token_spec(only_thing(node), act.scope)
        if made.count != 1 or not _AN_UPGRADE.admits(Thing(Ref.EARLIER, made.kinds)):
            raise Refusal(node, "one Upgrade is needed here")
        what = made.spec
    else:
        what = act.things(node, _AN_UPGRADE)[0].selector
    hosts = act.things(act.after("to", "on"), A_UNIT)
    if len(hosts) > 1 or hosts[0].plural:
        raise Refusal(hosts[-1], "an Upgrade goes on one Unit")
    act.scope.note(hosts[0])
    act.scope.contested = True
    return [tree.Attach(what, hosts[0].selector)]


def _move(act: Act) -> list[tree.Action]:
    for adverb, slot in ((Adverb.CHOSEN_SLOT, Pick.CHOSEN), (Adverb.RANDOM_SLOT, Pick.RANDOM)):
        if act.adverb(adverb):
            things = [act.subject(IN_A_SLOT)] if act.doer else act.objects(IN_A_SLOT)
            return [tree.Reposition(thing.selector, slot) for thing in act.each(things)]
    if act.doer:
        raise act.missing('"to an empty slot"')
    return put(act) if act.step.has("into") else _attach(act)


def _reveal(act: Act) -> list[tree.Action]:
    things = act.objects(_A_CARD, Zone.HAND)
    for thing in things:
        if thing.zone not in (None, Zone.HAND, Zone.BANK):
            raise Refusal(thing, "only a card in a hand or a Bank can be revealed")
    return [tree.Reveal(thing.selector) for thing in act.each(things)]


def _steal(act: Act) -> list[tree.Action]:
    things = act.objects(Want(_PLACEABLE.kinds, Zone.BOARD))
    return [tree.TakeControl(thing.selector) for thing in act.each(things)]


def _destroy(act: Act) -> list[tree.Action]:
    things = act.objects(ON_BOARD)
    if act.step.verb.lemma == "sacrifice":
        things = [_own(thing) for thing in things]
    return [tree.Destroy(thing.selector) for thing in act.each(things, Zone.DISCARD)]


def _own(thing: Thing) -> Thing:
    cards = thing.selector
    if not isinstance(cards, tree.Cards):
        return thing
    if thing.side not in (Who.YOU, Who.EACH):
        raise Refusal(thing, "players sacrifice their own cards")
    return replace(thing, selector=replace(cards, filter=replace(cards.filter, side=Who.YOU)))


def _name(home: Zone, act: Act) -> list[tree.Action]:
    things = act.objects(Want(), home)
    for thing in things:
        if not thing.is_picked or (home is Zone.DECK and thing.zone is not home):
            raise Refusal(thing, "there is no choice to make here")
    actions: list[tree.Action] = [tree.Name(thing.selector) for thing in act.each(things)]
    act.scope.singled_out = True
    return actions


TRANSFERS: Final[dict[str, Handler]] = {
    "attach": _attach,
    "banish": partial(_to, Zone.SINGULARITY, Zone.BOARD),
    "bank": partial(_to, Zone.BANK, Zone.HAND),
    "become": _transform,
    "choose": partial(_name, Zone.BOARD),
    "create": _create,
    "destroy": _destroy,
    "discard": partial(_to, Zone.DISCARD, Zone.HAND),
    "draw": _draw,
    "move": _move,
    "play": _create,
    "return": put,
    "reveal": _reveal,
    "sacrifice": _destroy,
    "search": partial(_name, Zone.DECK),
    "shuffle": put,
    "steal": _steal,
    "transform": _transform,
    "waste": partial(_to, Zone.DISCARD, Zone.BOARD),
}
