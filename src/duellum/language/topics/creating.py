"""Making new cards: creating, transforming and attaching."""

from typing import Final

from duellum.effects import tree
from duellum.effects.node import A_UNIT, IN_A_SLOT, SLOTTED, Want
from duellum.effects.terms import DeckPlace, Feature, Kind, Pick, Ref, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.inflection import article, plural, singular
from duellum.language.lexing.values import Adverb, Mark, Node
from duellum.language.printing.actions import ActionPrinter, prints
from duellum.language.printing.nouns import DIRECTIONS, listed
from duellum.language.reading.acting import Act, reads
from duellum.language.reading.nouns import describe, only_thing, scale
from duellum.language.reading.quantities import take_each, take_figure
from duellum.language.reading.scope import Thing
from duellum.language.reading.token_specs import (
    RELIC,
    is_new,
    read_token_spec,
    without_counters,
    without_place,
    zone_for,
)
from duellum.language.topics.zones import destination

_AN_UPGRADE: Final = Want(frozenset({Kind.UPGRADE}))


def _adds_a_new_card(act: Act) -> bool:
    things = next((part for part in act.step.parts if part.kind == "things"), None)
    if things is None or not (act.step.has("into") or act.step.has("DESTINATION", Zone.BOARD)):
        return False
    first = things.children[0]
    return is_new(first) or (act.step.verb.lemma == "add" and _is_from_nowhere(first, act))


def _moves_to_a_card(act: Act) -> bool:
    return act.step.has("towards") and not act.step.has("into")


@reads("create", "play")
@reads("put", "add", "return", "shuffle", "move", when=_adds_a_new_card)
def _create(act: Act) -> list[tree.Action]:
    node = act.need("things", "something to create")
    zone, whose, place = destination(act, both=True) or (Zone.BOARD, None, DeckPlace.SHUFFLED)
    if place is not DeckPlace.SHUFFLED:
        raise Refusal(node, "a new card is shuffled into a deck")
    whose = Who.ENEMY if act.adverb(Adverb.FOR_THE_ENEMY) else whose
    actions = _make(act, node, zone)
    if whose in (None, Who.YOU):
        return actions
    sides = {part.side for part in tree.walk(tuple(actions)) if isinstance(part, tree.Filter)}
    if (
        sides - {Who.EACH}
        or len(actions) > 1
        or act.scope.actor
        or node.children[0].child("COPY_OF")
    ):
        raise Refusal(node, 'say who makes these: "the enemy creates ..."')
    assert whose
    return [tree.As(whose, tuple(actions))]


def _is_from_nowhere(node: Node, act: Act) -> bool:
    """Tell "add a random Unit to your hand" from one that is taken from some zone."""
    mark = describe(node, act.scope).mark if node.child("head") else Mark()
    return mark.pick is Pick.RANDOM and not mark.zone and not mark.side


def _make(act: Act, node: Node, zone: Zone) -> list[tree.Action]:
    kinds = [part.kind for part in act.step.parts if part.kind in ("into", "each", "equal")]
    if "into" in kinds[1:] or ("into" in kinds and node.children[-1].child("varying")):
        # In "for each card in your Bank", the Bank is where the counted cards are.
        raise Refusal(node, "say where the cards are created before saying how many")
    actions: list[tree.Action] = []
    for child in node.all("thing"):
        card, beside = without_place(child, act.scope) if zone is Zone.BOARD else (child, None)
        card, counters = without_counters(card)
        made = read_token_spec(card, act.scope)
        if made.count is None:
            count = take_figure(act, act.scope)
        elif isinstance(made.count, int) and len(node.children) == 1:
            count = scale(take_each(act, act.scope), made.count)
        else:
            count = made.count
        if count is None:
            raise Refusal(child, "say how many")
        actions.append(tree.Create(made.spec, count, zone_for(made, zone, child), beside))
        if counters and zone is not Zone.BOARD:
            raise Refusal(child, "only a card on the board has counters")
        if counters:
            actions.append(tree.AddCounters(counters, Ref.EARLIER))
        act.scope.note(Thing(Ref.EARLIER, made.kinds, zone, count != 1, Who.YOU))
    return actions


@reads("transform", "become", by_cards=True)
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


@reads("attach")
@reads("move", when=_moves_to_a_card)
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


@prints(tree.Create)
def _print_creation(printer: ActionPrinter, action: tree.Create) -> str:
    what, zone = action.what, action.zone
    adds = zone is not Zone.BOARD and isinstance(what, tree.CopyOf | tree.RandomCard)
    verb, into = ("add", "to") if adds else ("create", "in")
    place = "" if zone is Zone.BOARD else f" {into} {printer.whose(Who.YOU)} {printer.zone(zone)}"
    if action.beside:
        place = f" {DIRECTIONS[action.beside]} {printer.ref(Ref.THIS)}"
    one, many = _token_spec(printer, what), _token_spec(printer, what, True)
    return f"{verb} {printer.several(action.count, one, many, place)}"


@prints(tree.Transform)
def _print_transformation(printer: ActionPrinter, action: tree.Transform) -> str:
    many = printer.is_plural(action.what) and _has_plain_stats(action.into)
    made = _token_spec(printer, action.into, many)
    return f"transform {printer.selector(action.what)} into {made if many else article(made)}"


@prints(tree.Attach)
def _print_attachment(printer: ActionPrinter, action: tree.Attach) -> str:
    what = action.what
    upgrade = (
        printer.taken(what)
        if isinstance(what, Ref | Who | tree.Cards)
        else article(_token_spec(printer, what))
    )
    return f"attach {upgrade} to {printer.selector(action.to)}"


def _token_spec(printer: ActionPrinter, spec: tree.TokenSpec, many: bool = False) -> str:
    match spec:
        case tree.SheetCard(name):
            return plural(name) if many else name
        case tree.CopyOf(original, numbers):
            size = "{}/{} ".format(*numbers) if numbers else ""
            return f"{size}{'copies' if many else 'copy'} of {printer.selector(original)}"
        case tree.RandomCard(found):
            return f"random {printer.describe(found, many)}"
    assert isinstance(spec, tree.Token)
    if spec.type == RELIC:
        rules = listed([printer.granted(ability, Kind.RELIC) for ability in spec.abilities])
        return f"Relic{'s' if many else ''} named {spec.name} with {rules}"
    row = spec.type if Feature.ROWS in printer.vocabulary.features else ""
    name = plural(spec.name) if many else spec.name
    if spec.subtype or (many and singular(name) != spec.name):
        noun = spec.subtype or printer.words.unit
        name = f"{plural(noun) if many else noun} named {spec.name}"
    abilities = listed([printer.granted(ability, Kind.UNIT) for ability in spec.abilities])
    match spec.attack, spec.health:
        case int(attack), int(health):
            words = (f"{attack}/{health}", row, name, abilities and f"with {abilities}")
            return " ".join(filter(None, words))
        case int(attack), amount:
            stats = f"{attack} Attack and Health"
        case amount, int(health):
            stats = f"{health} Health and Attack"
        case amount, _:
            stats = "Attack and Health"
    having = f"{abilities} and {stats}" if abilities else stats
    return f"{name} with {having} equal to {printer.amount(amount)}"


def _has_plain_stats(spec: tree.TokenSpec) -> bool:
    match spec:
        case tree.Token(attack=int(), health=int()):
            return True
    return False
