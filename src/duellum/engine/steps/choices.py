"""Steps that ask a player something (C1, C12)."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.engine import event_log
from duellum.engine.codes import DECK, is_hidden
from duellum.engine.entity import NO_ENTITIES, Entity
from duellum.engine.frames import Frame, Question, Step
from duellum.engine.move import ACCEPT, DECLINE, PICK, PICK_OPTION, Move, Verb
from duellum.engine.queries.base import Amount, Selector
from duellum.engine.targets import aim_at, forbids_targeting

if TYPE_CHECKING:
    from duellum.effects.tree import Body
    from duellum.engine.queries.filters import Matcher
    from duellum.engine.state import State


@final
class Choose(Question):
    """Have cards or players picked, one at a time, into `frame.picks`."""

    def __init__(
        self, matcher: Matcher, count: Amount, *, up_to: bool, not_itself: bool, about: Body
    ) -> None:
        super().__init__("card" if is_hidden(matcher.zone) else "target", (about,))
        self.matcher = matcher
        self.count = count
        self.up_to = up_to
        self.not_itself = not_itself
        self.hidden = is_hidden(matcher.zone)
        self.searches = matcher.zone == DECK  # So the deck is shuffled afterwards.
        self.positional = True  # The candidates depend on where the card is put.

    def candidates(self, state: State, frame: Frame) -> list[Entity]:
        source = frame.source
        found = self.matcher.collect(state, frame, True)
        index: i64 = len(found)
        while index:
            index -= 1
            entity = found[index]
            if (self.not_itself and entity is source) or (
                entity.keywords and forbids_targeting(state, entity, source.kind, frame.controller)
            ):
                found.pop(index)
        return found

    def can_pay(self, state: State, frame: Frame) -> bool:
        wanted = 1 if self.up_to else self.count.value(state, frame)
        return len(self.candidates(state, frame)) >= wanted

    def run(self, state: State, frame: Frame) -> None:
        frame.former_picks = frame.picks
        frame.picks = NO_ENTITIES
        frame.wanted = self.count.value(state, frame)
        first = frame.first_target
        if self is frame.program.first_target and first is not None and frame.wanted > 0:
            frame.picks = [first]
            frame.wanted -= 1
        self._carry_on(state, frame)

    def answers(self, state: State, frame: Frame) -> list[Move]:
        moves = [PICK.toward(spot) for spot in self._spots(state, frame, self._left(state, frame))]
        moves = list(dict.fromkeys(moves)) if self.matcher.zone == DECK else moves
        # A sample may have dealt the chooser nothing that fits.
        return [*moves, DECLINE] if self.up_to or not moves else moves

    def default(self, state: State, frame: Frame) -> Move:
        return DECLINE if self.up_to else self.answers(state, frame)[0]

    def answer(self, state: State, frame: Frame, move: Move) -> None:
        if move.verb is Verb.DECLINE:
            frame.wanted = 0
        left = self._left(state, frame)
        spots = self._spots(state, frame, left)
        if move.target in spots:
            self._take(state, frame, left[spots.index(move.target)])
        self._carry_on(state, frame)

    def _carry_on(self, state: State, frame: Frame) -> None:
        left = self._left(state, frame) if frame.wanted > 0 else NO_ENTITIES
        if self._must_ask(state, frame, len(left)):
            state.ask(frame.you)
            return
        for entity in left:
            self._take(state, frame, entity)
        if self.searches:
            side = state.side(frame.you)
            side.viewed = 0
            side.chance.shuffle(side.deck)

    def _must_ask(self, state: State, frame: Frame, left: i64) -> bool:
        if left:
            return self.hidden or self.up_to or left > frame.wanted
        if not (self.hidden and self.up_to and frame.wanted > 0):
            return False
        # Not asking would tell the enemy that none of the other cards there fits.
        side = state.side(frame.you)
        if self.matcher.zone == DECK and not self.searches:
            return side.viewed > len(frame.picks)
        return len(side.pile(self.matcher.zone)) > len(frame.picks)

    def _left(self, state: State, frame: Frame) -> list[Entity]:
        candidates = self.candidates(state, frame)
        for picked in frame.picks:
            candidates = [entity for entity in candidates if not entity.is_same(picked)]
        return candidates

    def _spots(self, state: State, frame: Frame, entities: list[Entity]) -> list[int]:
        if self.matcher.zone == DECK:
            # Copies in a deck cannot be told apart, so each goes by the place of the first.
            listing = state.side(frame.you).listing(DECK, frame.you)
            for entity in entities:
                while entity.index and listing[entity.index - 1].looks_like(entity.card):
                    entity.index -= 1
        return [entity.spot() for entity in entities]

    def _take(self, state: State, frame: Frame, entity: Entity) -> None:
        frame.picks = [*frame.picks, entity]
        frame.wanted -= 1
        if not self.hidden:
            aim_at(state, frame, entity)


@final
class Picked(Selector):
    """What a `Choose` just before the action took; or, with `former`, the one before that."""

    def __init__(self, choose: Choose) -> None:
        super().__init__(True)
        self.choose = choose
        self.former = False

    def select(self, state: State, frame: Frame) -> list[Entity]:
        return frame.former_picks if self.former else frame.picks

    def has_enough(self, state: State, frame: Frame) -> bool:
        return self.choose.can_pay(state, frame)


@final
class May(Question):
    def __init__(self, about: Body) -> None:
        super().__init__("may", (about,))
        self.otherwise: i64 = 0
        self.needs: Step | None = None  # Without this there is nothing to say yes to.
        self.secret = False  # Not asking would tell the enemy about hidden cards.

    def run(self, state: State, frame: Frame) -> None:
        if self.secret or self._is_possible(state, frame):
            state.ask(frame.you)
        else:
            self._skip(frame)

    def answers(self, state: State, frame: Frame) -> list[Move]:
        return [ACCEPT, DECLINE] if self._is_possible(state, frame) else [DECLINE]

    def default(self, state: State, frame: Frame) -> Move:
        return DECLINE

    def answer(self, state: State, frame: Frame, move: Move) -> None:
        if move.verb is Verb.DECLINE:
            event_log.about_card(state, "decline", frame.source)
            self._skip(frame)

    def _is_possible(self, state: State, frame: Frame) -> bool:
        return self.needs is None or self.needs.can_pay(state, frame)

    def _skip(self, frame: Frame) -> None:
        frame.done = 0
        frame.next = self.otherwise


@final
class ChooseOption(Question):
    def __init__(self, about: tuple[Body, ...]) -> None:
        super().__init__("option", about)
        self.starts: list[int] = []
        self.prices: list[Step | None] = []
        self.end: i64 = 0
        self.secret = False

    def can_pay(self, state: State, frame: Frame) -> bool:
        return bool(self._open(state, frame))

    def run(self, state: State, frame: Frame) -> None:
        options = self._open(state, frame)
        if len(options) > 1 or self.secret:
            state.ask(frame.you)
        else:
            self.answer(state, frame, options[0] if options else DECLINE)

    def answers(self, state: State, frame: Frame) -> list[Move]:
        return self._open(state, frame) or [DECLINE]

    def answer(self, state: State, frame: Frame, move: Move) -> None:
        if move.verb is Verb.DECLINE:
            frame.next = self.end
        else:
            event_log.about_card(state, "option", frame.source, move.number)
            frame.next = self.starts[move.number - 1]

    def _open(self, state: State, frame: Frame) -> list[Move]:
        return [
            PICK_OPTION.at(index + 1)
            for index, price in enumerate(self.prices)
            if price is None or price.can_pay(state, frame)
        ]
