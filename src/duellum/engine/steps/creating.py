"""Actions that make new cards."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, assert_never, final

from mypy_extensions import i64

from duellum.effects import tree
from duellum.effects.terms import Direction, Pick, Ref, Trait, Who, Zone
from duellum.engine.codes import (
    BOARD,
    DISCARD,
    EFFECT,
    HAND,
    HAS_HEALTH,
    NOBODY,
    NOWHERE,
    PLAYER,
    RESOLVING,
    UNIT,
    UNKNOWN,
    UPGRADE,
    is_hidden,
    larger,
    smaller,
)
from duellum.engine.entity import ARRIVED, ATTACK_MARKS, NO_ENTITIES, Card, Entity
from duellum.engine.event_log import Cause
from duellum.engine.frames import Frame, Step
from duellum.engine.steps.base import Action, affects
from duellum.engine.steps.moving import MOST_CARDS
from duellum.engine.steps.registry import links
from duellum.engine.targets import can_carry_upgrades
from duellum.engine.work import CARD_MOVED
from duellum.engine.zones import (
    arrive,
    fire_entry_triggers,
    new_token,
    put_on_board,
    reattach,
    send,
)

if TYPE_CHECKING:
    from duellum.engine.card_def import CardDef
    from duellum.engine.link.programs import ProgramLinker
    from duellum.engine.queries.base import Amount, Selector
    from duellum.engine.queries.filters import Matcher
    from duellum.engine.state import State

# Where the rules set no limit, these stop cards that copy themselves from filling the memory.
LARGEST_PILE: Final = 1000
LARGEST_BOARD: Final = 200
OFFERED: Final = 3


class TokenSpec:
    @abstractmethod
    def make(self, state: State, frame: Frame, replacing: Entity | None) -> list[Entity]:
        """New tokens, in no zone. Each is revealed unless only its maker can know what it is."""


def _known_token(definition: CardDef, seat: i64, known: bool) -> Entity:
    return Entity(Card(definition, seat, True, known, 0), NOWHERE, seat)


@final
class FromSheet(TokenSpec):
    def __init__(self, definition: CardDef) -> None:
        self.definition = definition

    def make(self, state: State, frame: Frame, replacing: Entity | None) -> list[Entity]:
        return [_known_token(self.definition, frame.you, True)]


@final
class Described(TokenSpec):
    def __init__(self, definition: CardDef, attack: Amount, health: Amount, typed: bool) -> None:
        self.definition = definition
        self.attack = attack
        self.health = health
        self.typed = typed

    def make(self, state: State, frame: Frame, replacing: Entity | None) -> list[Entity]:
        model = self.definition
        if not self.typed and replacing is not None:
            replaced = replacing.card.definition
            if replaced.kind == model.kind and not replaced.is_paragon:
                model = replaced
        attack = larger(self.attack.value(state, frame), 0)
        health = larger(self.health.value(state, frame), 0)
        made = self.definition.recast(model.printed.type, model.row, attack, health)
        return [_known_token(made, frame.you, True)]


@final
class Copied(TokenSpec):
    def __init__(self, original: Selector, stats: tuple[int, ...]) -> None:
        self.original = original
        self.stats = stats

    def make(self, state: State, frame: Frame, replacing: Entity | None) -> list[Entity]:
        return [
            _known_token(self._changed(original.card.definition), frame.you, _is_public(original))
            for original in self.original.select(state, frame)
            if not original.kind & (PLAYER | UNKNOWN)
        ]

    def _changed(self, model: CardDef) -> CardDef:
        if not self.stats or model.kind != UNIT:
            return model
        return model.recast(model.printed.type, model.row, self.stats[0], self.stats[1])


def _is_public(entity: Entity) -> bool:
    return entity.card.revealed or not is_hidden(entity.zone)


@final
class FromPool(TokenSpec):
    def __init__(self, matcher: Matcher) -> None:
        self.matcher = matcher

    def make(self, state: State, frame: Frame, replacing: Entity | None) -> list[Entity]:
        fitting = _fitting(state, frame, self.matcher)
        if not fitting:
            return []
        return [new_token(fitting[state.chance.below(len(fitting))], frame.you)]


def _fitting(state: State, frame: Frame, matcher: Matcher) -> list[CardDef]:
    samples = state.catalog.collectible
    state.work += len(samples)
    return [each.card.definition for each in samples if matcher.describes(state, frame, each)]


def _token_spec(link: ProgramLinker, node: tree.TokenSpec, after: Selector | None) -> TokenSpec:
    if isinstance(node, tree.Token):
        attack, health = link.amount(node.attack), link.amount(node.health)
        return Described(link.card.token(node), attack, health, bool(node.type))
    if isinstance(node, tree.SheetCard):
        return FromSheet(link.card.catalog.definition(node.name))
    if isinstance(node, tree.CopyOf):
        return Copied(link.second_selector(after, node.original), node.stats)
    if isinstance(node, tree.RandomCard):
        return FromPool(link.queries.matcher(node.filter))
    assert_never(node)


@final
class Create(Step):
    def __init__(self, spec: TokenSpec, count: Amount, zone: i64, beside: Direction | None) -> None:
        self.beside = beside
        self.spec = spec
        self.count = count
        self.zone = zone

    def run(self, state: State, frame: Frame) -> None:
        tokens: list[Entity] = []
        for _ in range(smaller(self.count.value(state, frame), MOST_CARDS)):
            tokens += self.spec.make(state, frame, None)
        state.work += len(tokens) * CARD_MOVED
        made: list[Entity] = []
        for token in tokens[:MOST_CARDS]:
            placed = self._place(state, token, frame)
            if placed is not None:
                made.append(placed)
        frame.earlier = made
        frame.done = len(made)

    def _place(self, state: State, token: Entity, frame: Frame) -> Entity | None:
        seat = frame.you
        if self.zone == BOARD:
            place = 0 if self.beside is None else _place_beside(state, token, self.beside, frame)
            if place < 0 or token.kind & (EFFECT | UPGRADE):
                return None
            return arrive(state, token, seat, Cause.CREATE, place)
        side = state.side(seat)
        if len(side.pile(self.zone)) + len(side.discard) >= LARGEST_PILE:
            return None
        return send(state, token, self.zone, seat, Cause.CREATE)


def _place_beside(state: State, token: Entity, direction: Direction, frame: Frame) -> i64:
    side, layout = state.side(frame.you), state.rules.layout
    places = layout.places(side, token.card.definition) if frame.source.zone == BOARD else 0
    for place in range(1, 63):
        if (places >> place) & 1:
            probe = Entity(token.card, RESOLVING, side.seat)
            layout.preview(side, probe, place)
            if layout.relates(probe, direction, frame.source):
                return place
    return -1


@links(tree.Create)
def _link_create(link: ProgramLinker, node: tree.Create) -> Step:
    spec = _token_spec(link, node.what, None)
    return Create(spec, link.amount(node.count), node.zone.value, node.beside)


@final
class Offer(Step):
    """The cards to Discover from lie on the deck, where only its player can look at them."""

    def __init__(self, matcher: Matcher) -> None:
        self.matcher = matcher

    def run(self, state: State, frame: Frame) -> None:
        side, fitting = state.side(frame.you), _fitting(state, frame, self.matcher)
        side.viewed = smaller(OFFERED, len(fitting))
        for _ in range(side.viewed):
            definition = fitting.pop(state.chance.below(len(fitting)))
            side.deck.append(Card(definition, side.seat, True, False, 0))


@final
class KeepOffered(Step):
    def run(self, state: State, frame: Frame) -> None:
        side = state.side(frame.you)
        del side.deck[len(side.deck) - side.viewed :]
        side.viewed = 0
        kept = [new_token(picked.card.definition, side.seat) for picked in frame.picks]
        frame.picks = NO_ENTITIES
        frame.earlier = [send(state, token, HAND, side.seat, Cause.CREATE) for token in kept]
        frame.done = len(kept)


@links(tree.Discover)
def _link_discover(link: ProgramLinker, node: tree.Discover) -> Step:
    link.steps.append(Offer(link.queries.matcher(node.among)))
    offered = tree.Filter(side=Who.YOU, zone=Zone.DECK, tests=(tree.HasTrait(Trait.VIEWED),))
    link.selector(tree.Cards(offered, Pick.CHOSEN))
    return KeepOffered()


@final
class Transform(Action):
    def __init__(self, selector: Selector, spec: TokenSpec) -> None:
        super().__init__(selector)
        self.spec = spec

    def act(
        self, state: State, frame: Frame, selected: list[Entity], reached: list[Entity]
    ) -> None:
        pieces = [entity for entity in reached if entity.zone == BOARD]
        made = [self.spec.make(state, frame, piece) for piece in pieces]
        self.introduce(frame, selected)
        frame.done = 0
        for index, piece in enumerate(pieces):
            tokens = made[index]
            if tokens and piece.zone == BOARD and self._replace(state, frame, piece, tokens[0]):
                frame.done += 1

    def _replace(self, state: State, frame: Frame, piece: Entity, token: Entity) -> bool:
        if token.kind & (EFFECT | UPGRADE):
            return False
        place = piece.place
        if piece.host or (token.kind & HAS_HEALTH != 0) != (place != 0):
            place = state.rules.layout.default_place(state.side(piece.seat), token)
        if place < 0:
            return False
        marks = (piece.marks & ATTACK_MARKS) | (
            ARRIVED if state.rules.combat.is_waiting(piece) else 0
        )
        send(state, piece, DISCARD, NOBODY, Cause.TRANSFORM)
        origin = new_token(token.card.definition, piece.seat)
        successor = put_on_board(state, origin, piece.seat, place, None, Cause.TRANSFORM)
        successor.marks = marks
        fire_entry_triggers(state, successor, None)
        frame.follow(piece, successor)
        return True


@links(tree.Transform)
def _link_transform(link: ProgramLinker, node: tree.Transform) -> Step:
    what = link.selector(node.what)
    return Transform(what, _token_spec(link, node.into, what))


@final
class Attach(Step):
    def __init__(self, existing: Selector | None, spec: TokenSpec | None, hosts: Selector) -> None:
        self.existing = existing
        self.spec = spec
        self.hosts = hosts

    def run(self, state: State, frame: Frame) -> None:
        selected = self.hosts.select(state, frame)
        frame.done = 0
        for host in selected:
            if not can_carry_upgrades(state, host) or not affects(state, frame, host):
                continue
            for upgrade in self._upgrades(state, frame):
                if upgrade.kind == UPGRADE and upgrade.host != host.uid:
                    self._attach(state, frame, upgrade, host)
            if self.existing is not None:
                break  # A card can go on only one Unit.
        if self.hosts.introduces:
            frame.earlier = selected

    def _upgrades(self, state: State, frame: Frame) -> list[Entity]:
        if self.spec is not None:
            return self.spec.make(state, frame, None)
        assert self.existing is not None
        return [e for e in self.existing.select(state, frame) if affects(state, frame, e)]

    def _attach(self, state: State, frame: Frame, upgrade: Entity, host: Entity) -> None:
        if upgrade.zone == BOARD:
            reattach(state, upgrade, host)
        elif len(state.side(frame.you).board) < LARGEST_BOARD:
            cause = Cause.EFFECT if self.spec is None else Cause.CREATE
            piece = put_on_board(state, upgrade, frame.you, 0, host, cause)
            fire_entry_triggers(state, piece, host)
            frame.follow(upgrade, piece)
        else:
            return
        frame.done += 1


@links(tree.Attach)
def _link_attach(link: ProgramLinker, node: tree.Attach) -> Step:
    what = node.what
    if isinstance(what, Ref | Who | tree.Cards):
        existing = link.selector(what)
        return Attach(existing, None, link.second_selector(existing, node.to))
    spec = _token_spec(link, what, None)
    original = spec.original if isinstance(spec, Copied) else None
    return Attach(None, spec, link.second_selector(original, node.to))
