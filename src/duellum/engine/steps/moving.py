"""Actions that move cards: between zones, between players, and about the board."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects import tree
from duellum.effects.terms import DeckPlace, Pick, Trait, Who
from duellum.engine import event_log
from duellum.engine.codes import (
    BANK,
    BOARD,
    DISCARD,
    EFFECT,
    HAND,
    IS_MOVED,
    IS_REVEALED,
    NOBODY,
    PLAYER,
    RESOLVING,
    SINGULARITY,
    UPGRADE,
    bounded,
    smaller,
)
from duellum.engine.entity import ARRIVED, Card, Entity
from duellum.engine.event_log import Cause
from duellum.engine.frames import Frame, Question, Step
from duellum.engine.move import PICK_PLACE, Move
from duellum.engine.queries.base import Amount, Selector, seats_of
from duellum.engine.state import State, index_of
from duellum.engine.steps.base import Action, MeasuredAction, affects
from duellum.engine.steps.registry import links
from duellum.engine.triggers import fire_triggers
from duellum.engine.zones import (
    add_to_board,
    arrive,
    draw,
    remove_from_board,
    send,
    send_together,
    upgrades_on,
)

if TYPE_CHECKING:
    from duellum.engine.link.programs import ProgramLinker

MOST_CARDS: Final = 100  # That one action draws or creates.


@final
class Send(Action):
    def __init__(self, selector: Selector, zone: i64, whose: Who | None, place: DeckPlace) -> None:
        super().__init__(selector)
        self.zone = zone
        self.whose = Who.YOU if zone == SINGULARITY else whose
        self.place = place

    def act(
        self, state: State, frame: Frame, selected: list[Entity], reached: list[Entity]
    ) -> None:
        holder = NOBODY if self.whose is None else seats_of(state, frame, self.whose) - 1
        self.introduce(frame, selected)
        cards = [entity for entity in reached if entity.kind != PLAYER]
        if self.zone == BOARD:
            self._bring_in(state, frame, cards, holder)
            return
        cause = Cause.BANISH if self.zone == SINGULARITY else Cause.EFFECT
        arrivals = send_together(state, cards, self.zone, holder, cause, self.place)
        for index, arrival in enumerate(arrivals):
            frame.follow(cards[index], arrival)
        frame.done = len(cards)

    def _bring_in(self, state: State, frame: Frame, cards: list[Entity], seat: i64) -> None:
        frame.done = 0
        for entity in cards:
            if entity.zone != BOARD and not entity.kind & (EFFECT | UPGRADE):
                controller = entity.card.owner if seat == NOBODY else seat
                piece = arrive(state, entity, controller, Cause.EFFECT)
                if piece is not None:
                    frame.follow(entity, piece)
                    frame.done += 1


@links(tree.Send)
def _link_send(link: ProgramLinker, node: tree.Send) -> Step:
    return Send(link.selector(node.what), node.zone.value, node.whose, node.place)


@final
class Draw(Step):
    def __init__(self, amount: Amount) -> None:
        self.amount = amount

    def run(self, state: State, frame: Frame) -> None:
        drawn: list[Entity] = []
        for _ in range(smaller(self.amount.value(state, frame), MOST_CARDS)):
            card = draw(state, state.side(frame.you))
            if card is not None:
                drawn.append(Entity(card, HAND, frame.you))
        frame.drawn = drawn
        frame.done = len(drawn)


@links(tree.Draw)
def _link_draw(link: ProgramLinker, node: tree.Draw) -> Step:
    return Draw(link.amount(node.amount))


@final
class FinishEffect(Step):
    def run(self, state: State, frame: Frame) -> None:
        if state.resolving is not None:
            spent = Entity(state.resolving, RESOLVING, frame.controller)
            send(state, spent, DISCARD, NOBODY, Cause.SPENT)


def _swap_card(state: State, frame: Frame, handle: Entity, card: Card) -> Entity:
    pile = state.side(handle.holder).pile(handle.zone)
    pile[index_of(handle.card, pile)] = card
    swapped = Entity(card, handle.zone, handle.holder)
    frame.follow(handle, swapped)
    return swapped


@final
class Reveal(Action):
    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        if entity.card.revealed or (entity.zone != HAND and entity.zone != BANK):
            return False
        shown = _swap_card(state, frame, entity, entity.card.altered(True, entity.card.surcharge))
        event_log.in_hidden_zone(state, "reveal", shown)
        fire_triggers(state, IS_REVEALED, shown)
        return True


@links(tree.Reveal)
def _link_reveal(link: ProgramLinker, node: tree.Reveal) -> Step:
    what = node.what
    if isinstance(what, tree.Cards) and what.pick is not Pick.ALL:  # Pick among those face down.
        tests = (*what.filter.tests, tree.Fails(tree.HasTrait(Trait.REVEALED)))
        what = replace(what, filter=replace(what.filter, tests=tests))
    return Reveal(link.selector(what))


@final
class Reprice(MeasuredAction):
    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        if entity.zone != HAND:
            return 0
        card = entity.card.altered(entity.card.revealed, bounded(entity.card.surcharge + amount))
        event_log.in_hidden_zone(state, "reprice", _swap_card(state, frame, entity, card), amount)
        return 1


@links(tree.Reprice)
def _link_reprice(link: ProgramLinker, node: tree.Reprice) -> Step:
    return Reprice(link.selector(node.what), link.amount(node.amount))


@final
class TakeControl(Action):
    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        former = entity.seat
        if entity.zone != BOARD or former == frame.you:
            return False
        place = state.rules.layout.default_place(state.side(frame.you), entity)
        if place < 0:
            return False
        event_log.about_card(state, "control", entity)
        for piece in [entity, *upgrades_on(state, entity)]:
            if piece.seat == former:
                remove_from_board(state, piece)
                add_to_board(state, piece, frame.you, place if piece is entity else 0)
        entity.marks |= ARRIVED
        return True


@links(tree.TakeControl)
def _link_take_control(link: ProgramLinker, node: tree.TakeControl) -> Step:
    return TakeControl(link.selector(node.what))


@final
class Reposition(Question):
    """Move each card selected to an empty place in its row."""

    def __init__(self, selector: Selector, at_random: bool, about: tree.Body) -> None:
        super().__init__("place", (about,))
        self.selector = selector
        self.at_random = at_random

    def run(self, state: State, frame: Frame) -> None:
        selected = self.selector.select(state, frame)
        frame.picks = [e for e in selected if e.zone == BOARD and affects(state, frame, e)]
        frame.done = 0
        if self.selector.introduces:
            frame.earlier = selected
        self._carry_on(state, frame)

    def answers(self, state: State, frame: Frame) -> list[Move]:
        piece = frame.picks[0]
        places = state.rules.layout.moves_for(state.side(piece.seat), piece)
        return [PICK_PLACE.at(place) for place in range(1, 63) if (places >> place) & 1]

    def answer(self, state: State, frame: Frame, move: Move) -> None:
        self._move(state, frame, move.number)
        self._carry_on(state, frame)

    def _carry_on(self, state: State, frame: Frame) -> None:
        while frame.picks:
            moves = self.answers(state, frame)
            if not moves:
                frame.picks = frame.picks[1:]
            elif self.at_random:
                self._move(state, frame, moves[state.chance.below(len(moves))].number)
            elif len(moves) == 1:
                self._move(state, frame, moves[0].number)
            else:
                state.ask(frame.you)
                return

    def _move(self, state: State, frame: Frame, place: i64) -> None:
        piece = frame.picks[0]
        frame.picks = frame.picks[1:]
        frame.done += 1
        remove_from_board(state, piece)
        add_to_board(state, piece, piece.seat, place)
        event_log.about_card(state, "reposition", piece)
        fire_triggers(state, IS_MOVED, piece)


@links(tree.Reposition)
def _link_reposition(link: ProgramLinker, node: tree.Reposition) -> Step:
    return Reposition(link.selector(node.what), node.slot is Pick.RANDOM, (node,))
