"""Actions that make new cards."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, assert_never, final

from mypy_extensions import i64

from duellum.effects import tree
from duellum.effects.terms import Ref, Who
from duellum.engine.codes import (
    BOARD,
    DISCARD,
    EFFECT,
    HAS_HEALTH,
    NOBODY,
    NOWHERE,
    PLAYER,
    UNKNOWN,
    UPGRADE,
    is_hidden,
    larger,
    smaller,
)
from duellum.engine.entity import ARRIVED, ATTACK_MARKS, Card, Entity
from duellum.engine.event_log import Cause
from duellum.engine.frames import Frame, Step
from duellum.engine.steps.base import Action, affects
from duellum.engine.steps.moving import MOST_CARDS
from duellum.engine.steps.registry import links
from duellum.engine.targets import can_carry_upgrades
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
    def __init__(self, original: Selector) -> None:
        self.original = original

    def make(self, state: State, frame: Frame, replacing: Entity | None) -> list[Entity]:
        return [
            _known_token(original.card.definition, frame.you, _is_public(original))
            for original in self.original.select(state, frame)
            if not original.kind & (PLAYER | UNKNOWN)
        ]


def _is_public(entity: Entity) -> bool:
    return entity.card.revealed or not is_hidden(entity.zone)


@final
class FromPool(TokenSpec):
    def __init__(self, matcher: Matcher) -> None:
        self.matcher = matcher

    def make(self, state: State, frame: Frame, replacing: Entity | None) -> list[Entity]:
        fitting = [
            sample.card.definition
            for sample in state.catalog.collectible
            if self.matcher.describes(state, frame, sample)
        ]
        if not fitting:
            return []
        return [new_token(fitting[state.chance.below(len(fitting))], frame.you)]


def _token_spec(link: ProgramLinker, node: tree.TokenSpec, after: Selector | None) -> TokenSpec:
    if isinstance(node, tree.Token):
        attack, health = link.amount(node.attack), link.amount(node.health)
        return Described(link.card.token(node), attack, health, bool(node.type))
    if isinstance(node, tree.SheetCard):
        return FromSheet(link.card.catalog.definition(node.name))
    if isinstance(node, tree.CopyOf):
        return Copied(link.second_selector(after, node.original))
    if isinstance(node, tree.RandomCard):
        return FromPool(link.queries.matcher(node.filter))
    assert_never(node)


@final
class Create(Step):
    def __init__(self, spec: TokenSpec, count: Amount, zone: i64) -> None:
        self.spec = spec
        self.count = count
        self.zone = zone

    def run(self, state: State, frame: Frame) -> None:
        tokens: list[Entity] = []
        for _ in range(smaller(self.count.value(state, frame), MOST_CARDS)):
            tokens += self.spec.make(state, frame, None)
        made: list[Entity] = []
        for token in tokens[:MOST_CARDS]:
            placed = self._place(state, token, frame.you)
            if placed is not None:
                made.append(placed)
        frame.earlier = made
        frame.done = len(made)

    def _place(self, state: State, token: Entity, seat: i64) -> Entity | None:
        if self.zone == BOARD:
            stands_alone = not token.kind & (EFFECT | UPGRADE)
            return arrive(state, token, seat, Cause.CREATE) if stands_alone else None
        side = state.side(seat)
        if len(side.pile(self.zone)) + len(side.discard) >= LARGEST_PILE:
            return None
        return send(state, token, self.zone, seat, Cause.CREATE)


@links(tree.Create)
def _link_create(link: ProgramLinker, node: tree.Create) -> Step:
    return Create(_token_spec(link, node.what, None), link.amount(node.count), node.zone.value)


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
