"""Actions that move cards: between zones, between players, and about the board."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects import tree
from duellum.effects.terms import DeckPlace, Duration, Pick, Ref, Trait, TriggerKind, Who
from duellum.engine import event_log
from duellum.engine.codes import (
    BANK,
    BOARD,
    BY_TEXT,
    DECK,
    DISCARD,
    EFFECT,
    HAND,
    IS_MOVED,
    IS_PLAYED,
    IS_REVEALED,
    NOBODY,
    PLAYER,
    RESOLVING,
    SINGULARITY,
    UNIT,
    UPGRADE,
    bounded,
    is_hidden,
    larger,
    smaller,
)
from duellum.engine.entity import ARRIVED, Card, Entity
from duellum.engine.event_log import Cause
from duellum.engine.frames import Frame, Program, Question, Step
from duellum.engine.move import PICK_PLACE, Move
from duellum.engine.queries.base import Amount, Selector, seats_of
from duellum.engine.state import State, index_of
from duellum.engine.steps.base import Action, MeasuredAction, affects
from duellum.engine.steps.flow import delay
from duellum.engine.steps.registry import links
from duellum.engine.triggers import fire_triggers
from duellum.engine.work import CARD_MOVED
from duellum.engine.zones import (
    add_to_board,
    arrive,
    draw,
    remove_from_board,
    send,
    send_together,
    take_out,
    upgrades_on,
)

if TYPE_CHECKING:
    from duellum.engine.link.programs import ProgramLinker

MOST_CARDS: Final = 100  # That one action draws or creates.
_ENDINGS: Final = {
    Duration.THIS_TURN: tree.Trigger(TriggerKind.TURN_ENDS, Who.EACH),
    Duration.UNTIL_YOUR_NEXT_TURN: tree.Trigger(TriggerKind.TURN_STARTS, Who.YOU),
    Duration.THROUGH_YOUR_NEXT_TURN: tree.Trigger(TriggerKind.TURN_ENDS, Who.YOU),
    Duration.THROUGH_ENEMY_NEXT_TURN: tree.Trigger(TriggerKind.TURN_ENDS, Who.ENEMY),
    Duration.UNTIL_THIS_LEAVES: tree.Trigger(TriggerKind.LEAVES, Ref.THIS),
}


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
        state.work += len(cards) * (CARD_MOVED + len(cards) // 8)  # Each is looked for in its pile.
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
            state.work += CARD_MOVED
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
    state.work += CARD_MOVED + len(pile) // 8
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
    def __init__(self, selector: Selector, amount: Amount, exact: bool) -> None:
        super().__init__(selector, amount)
        self.exact = exact

    def apply_amount(self, state: State, frame: Frame, entity: Entity, amount: i64) -> i64:
        if entity.zone != HAND:
            return 0
        if self.exact:
            amount -= entity.card.definition.cost + entity.card.surcharge
        card = entity.card.altered(entity.card.revealed, bounded(entity.card.surcharge + amount))
        event_log.in_hidden_zone(state, "reprice", _swap_card(state, frame, entity, card), amount)
        return 1


@links(tree.Reprice)
def _link_reprice(link: ProgramLinker, node: tree.Reprice) -> Step:
    return Reprice(link.selector(node.what), link.amount(node.amount), node.exact)


@final
class Enhance(Action):
    def __init__(self, selector: Selector, attack: Amount, health: Amount) -> None:
        super().__init__(selector)
        self.attack = attack
        self.health = health

    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        old = entity.card.definition
        if entity.kind != UNIT or not is_hidden(entity.zone):
            return False
        frame.recipient = entity
        attack = larger(bounded(old.attack + self.attack.value(state, frame)), 0)
        health = larger(bounded(old.health + self.health.value(state, frame)), 0)
        frame.recipient = None
        new = old.recast(old.printed.type, old.row, attack, health)
        _swap_card(state, frame, entity, entity.card.redefined(new))
        return True


@links(tree.Enhance)
def _link_enhance(link: ProgramLinker, node: tree.Enhance) -> Step:
    return Enhance(link.selector(node.to), link.amount(node.attack), link.amount(node.health))


@final
class Look(Step):
    def __init__(self, amount: i64) -> None:
        self.amount = amount

    def run(self, state: State, frame: Frame) -> None:
        side = state.side(frame.you)
        frame.done = side.viewed = smaller(self.amount, len(side.deck))
        frame.earlier = [
            Entity(card, DECK, side.seat) for card in side.deck if side.is_viewed(card)
        ]


@links(tree.Look)
def _link_look(link: ProgramLinker, node: tree.Look) -> Step:
    return Look(node.amount)


@final
class PlayCard(Action):
    def apply(self, state: State, frame: Frame, entity: Entity) -> bool:
        if entity.is_live() or entity.kind == UPGRADE:
            return False
        if entity.kind == EFFECT:
            # The card that played it may still be resolving, so this one is put away at once.
            played = Entity(entity.card.altered(False, 0), RESOLVING, frame.you)
            event_log.moved(state, entity, played, Cause.PLAY, True)
            take_out(state, entity)
            outer, state.resolving = state.resolving, played.card
            frame.follow(entity, send(state, played, DISCARD, NOBODY, Cause.SPENT))
            state.resolving = outer
        else:
            piece = arrive(state, entity, frame.you, Cause.PLAY)
            if piece is None:
                return False
            played = piece
            frame.follow(entity, piece)
        text = Frame(played.card.definition.on_play, played)
        text.amount = BY_TEXT
        text.assault = state.side(1 - frame.you).has_lost_health
        state.queue.append(text)
        fire_triggers(state, IS_PLAYED, played)
        return True


@links(tree.PlayCard)
def _link_play_card(link: ProgramLinker, node: tree.PlayCard) -> Step:
    return PlayCard(link.selector(node.what))


@final
class TakeControl(Action):
    def __init__(self, selector: Selector, giving_back: Program | None) -> None:
        super().__init__(selector)
        self.giving_back = giving_back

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
        state.stale = True
        if self.giving_back is not None:
            delay(state, frame, self.giving_back, [entity])
        return True


@links(tree.TakeControl)
def _link_take_control(link: ProgramLinker, node: tree.TakeControl) -> Step:
    ending = _ENDINGS.get(node.duration)
    back = tree.As(Who.ENEMY, (tree.TakeControl(Ref.EARLIER),))
    giving_back = None if ending is None else link.delayed(tree.Later(ending, (back,)))
    return TakeControl(link.selector(node.what), giving_back)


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
        state.stale = True
        event_log.about_card(state, "reposition", piece)
        fire_triggers(state, IS_MOVED, piece)


@links(tree.Reposition)
def _link_reposition(link: ProgramLinker, node: tree.Reposition) -> Step:
    return Reposition(link.selector(node.what), node.slot is Pick.RANDOM, (node,))
