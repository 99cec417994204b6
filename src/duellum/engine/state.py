"""Everything that changes during a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.engine.codes import (
    BANK,
    BOARD,
    DECK,
    DISCARD,
    HAND,
    NOBODY,
    NOWHERE,
    RESOLVING,
    SEAT,
    is_hidden,
)
from duellum.engine.entity import Card, Entity
from duellum.engine.frames import EntityMap, Frame, Question
from duellum.engine.move import spot_index, spot_seat, spot_zone

if TYPE_CHECKING:
    from duellum.engine.catalog import Catalog
    from duellum.engine.chance import Stream
    from duellum.engine.events import Log
    from duellum.engine.parts import Rulebook
    from duellum.engine.queries.triggers import TriggerEvent


@final
class Outcome:
    """How a game ended. `winner` is a seat, or None for a draw."""

    def __init__(self, winner: int | None, reason: str) -> None:
        self.winner: Final = winner
        self.reason: Final = reason

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Outcome)
            and self.winner == other.winner
            and self.reason == other.reason
        )

    def __hash__(self) -> int:
        return hash((self.winner, self.reason))

    def __reduce__(self) -> tuple[type[Outcome], tuple[int | None, str]]:
        return Outcome, (self.winner, self.reason)

    def __repr__(self) -> str:
        return f"Outcome(winner={self.winner}, reason={self.reason!r})"


@final
class Side:
    """One player's zones and resources."""

    def __init__(
        self,
        player: Entity,
        chance: Stream,
        board: list[Entity],
        hand: list[Card],
        deck: list[Card],
        discard: list[Card],
        bank: list[Card],
        singularity: list[Card],
    ) -> None:
        self.seat = player.seat
        self.player = player
        self.chance = chance
        self.board = board  # In the order that the layout shows them.
        self.hand = hand
        self.deck = deck  # Its top card is last.
        self.discard = discard
        self.bank = bank
        self.singularity = singularity
        self.paragon: Card | None = None
        self.paragon_waits = False
        self.open_places: i64 = 0  # A bit for each, kept by the layout.
        self.energy: i64 = 0
        self.max_energy: i64 = 0
        self.empty_draws: i64 = 0
        self.viewed: i64 = 0  # How many of the deck's top cards its player is looking at.
        self.has_banked = False
        self.has_lost_health = False
        self.redraws: i64 = 0  # A bit for each card of the hand marked for the mulligan.

    def copy(self) -> Side:
        other = Side(
            self.player.copy(),
            self.chance.copy(),
            [piece.copy() for piece in self.board],
            self.hand.copy(),
            self.deck.copy(),
            self.discard.copy(),
            self.bank.copy(),
            self.singularity.copy(),
        )
        other.take_public_values(self)
        other.redraws = self.redraws
        return other

    def take_public_values(self, source: Side) -> None:
        self.paragon = source.paragon
        self.paragon_waits = source.paragon_waits
        self.open_places = source.open_places
        self.energy = source.energy
        self.max_energy = source.max_energy
        self.empty_draws = source.empty_draws
        self.viewed = source.viewed
        self.has_banked = source.has_banked
        self.has_lost_health = source.has_lost_health

    def pile(self, zone: i64) -> list[Card]:
        if zone == HAND:
            return self.hand
        if zone == DECK:
            return self.deck
        if zone == DISCARD:
            return self.discard
        return self.bank if zone == BANK else self.singularity

    def is_viewed(self, card: Card) -> bool:
        index = index_of(card, self.deck) if self.viewed else -1
        return index >= 0 and index >= len(self.deck) - self.viewed

    def listing(self, zone: i64, viewer: i64) -> list[Card]:
        """The cards of a pile that the viewer may see, in an order that gives nothing away."""
        cards = self.pile(zone)
        if not is_hidden(zone):
            return cards
        if viewer == self.seat:
            return sorted(cards, key=_sort_key) if zone == DECK else cards
        known = [card for card in cards if card.revealed]
        if len(known) > 1:
            known.sort(key=_sort_key)
        return known


def index_of(card: Card, pile: list[Card]) -> i64:
    """Where this very card is in the pile, or -1."""
    index: i64 = len(pile) - 1
    while index >= 0 and pile[index] is not card:
        index -= 1
    return index


def _sort_key(card: Card) -> tuple[str, str, int, int, int, bool, int]:
    face = card.definition
    return face.name_key, face.key, face.attack, face.health, card.owner, card.token, card.surcharge


@final
class State:
    def __init__(self, rules: Rulebook, catalog: Catalog, p1: Side, p2: Side, chance: Stream):
        self.rules = rules
        self.catalog = catalog
        self.p1 = p1
        self.p2 = p2
        self.chance = chance  # For effects. Each deck has its own.
        self.first_player: i64 = 0
        self.turn: i64 = 0  # 0 during the mulligan.
        self.active: i64 = 0
        self.to_move: i64 = 0
        self.outcome: Outcome | None = None
        self.last_uid: i64 = 2  # The players are 1 and 2.
        self.listening: i64 = 0  # What any card on the board listens for.
        self.stale = False  # Stats and `listening` need working out again.
        self.unsettled = False  # Something may have died.
        self.last_expiry: i64 = 0  # No change runs out after this turn; 0 if none will.
        self.this_turn: TriggerEvent | None = None
        self.last_turn: TriggerEvent | None = None
        self.earlier_turns: TriggerEvent | None = None  # Only what is counted "this game".
        self.resolving: Card | None = None
        self.asking = False
        self.overtime = False  # The clock has run out on the active player.
        self.triggers_run: i64 = 0
        self.work: i64 = 0  # Listing moves adds to it too, so each move starts from `work_done`.
        self.work_done: i64 = 0  # By the latest move, and the answers that it asked for.
        self.agenda: Frame | None = None  # A rule's procedure. It waits for all the rest.
        self.queue: list[Frame] = []  # Triggers. They wait for what is running.
        self.running: list[Frame] = []  # The last has interrupted the others.
        self.raised: list[Frame] = []  # Triggers raised together, not yet ordered.
        self.interrupts: list[Frame] = []  # They start as soon as the present step is over.
        self.delayed: list[Frame] = []
        self.log: Log | None = None

    def copy(self) -> State:
        """An independent copy, with events off."""
        other = State(self.rules, self.catalog, self.p1.copy(), self.p2.copy(), self.chance.copy())
        other.take_public_values(self)
        other.work_done = self.work_done  # No part of a sight, since it counts hidden cards.
        other.this_turn = self.this_turn
        other.last_turn = self.last_turn
        other.earlier_turns = self.earlier_turns
        if self.asking or self.delayed:
            other.copy_frames(self, EntityMap(other))
        return other

    def take_public_values(self, source: State) -> None:
        self.first_player = source.first_player
        self.turn = source.turn
        self.active = source.active
        self.to_move = source.to_move
        self.outcome = source.outcome
        self.last_uid = source.last_uid
        self.listening = source.listening
        self.stale = source.stale
        self.unsettled = source.unsettled
        self.last_expiry = source.last_expiry
        self.resolving = source.resolving
        self.asking = source.asking
        self.overtime = source.overtime
        self.triggers_run = source.triggers_run

    def copy_frames(self, source: State, entity_map: EntityMap) -> None:
        self.agenda = None if source.agenda is None else source.agenda.mapped(entity_map)
        self.queue = entity_map.frames(source.queue)
        self.running = entity_map.frames(source.running)
        self.raised = entity_map.frames(source.raised)
        self.interrupts = entity_map.frames(source.interrupts)
        self.delayed = entity_map.frames(source.delayed)

    def side(self, seat: i64) -> Side:
        return self.p2 if seat else self.p1

    def at(self, spot: i64) -> Entity:
        """What the player to move means by a spot."""
        side = self.side(spot_seat(spot))
        zone = spot_zone(spot)
        if zone == BOARD:
            return side.board[spot_index(spot)]
        if zone == SEAT:
            return side.player
        card = side.paragon if zone == NOWHERE else None
        if card is None:
            card = side.listing(zone, self.to_move)[spot_index(spot)]
        handle = Entity(card, zone, side.seat)
        handle.index = spot_index(spot)
        return handle

    def still_holds(self, entity: Entity) -> bool:
        """Whether the entity is still where it says it is."""
        if entity.is_live():
            return True
        if entity.zone == RESOLVING:
            return self.resolving is entity.card
        if entity.zone == NOWHERE:
            return False
        return index_of(entity.card, self.side(entity.holder).pile(entity.zone)) >= 0

    def piece(self, uid: i64) -> Entity | None:
        for piece in self.p1.board:
            if piece.uid == uid:
                return piece
        for piece in self.p2.board:
            if piece.uid == uid:
                return piece
        return None

    def pieces(self) -> list[Entity]:
        return self.p1.board + self.p2.board

    def listeners(self, bits: i64) -> list[Entity]:
        """The players and board cards that listen for any of these, in the order of C5."""
        found: list[Entity] = []
        if self.listening & bits:
            _add_listeners(self.side(self.active), bits, found)
            _add_listeners(self.side(1 - self.active), bits, found)
        return found

    def ask(self, seat: i64) -> None:
        """Stop until this seat answers the question that is running."""
        self.asking = True
        self.to_move = seat

    def asking_frame(self) -> Frame:
        frame = self.running[-1] if self.running else self.agenda
        assert frame is not None
        return frame

    def question(self) -> Question:
        frame = self.asking_frame()
        step = frame.program.steps[frame.next - 1]
        assert isinstance(step, Question)
        return step

    def finish(self, winner: i64, reason: str) -> None:
        """End the game at once, dropping all pending work (C16)."""
        if self.outcome is None:
            self.outcome = Outcome(None if winner == NOBODY else int(winner), reason)
        self.asking = False
        self.overtime = False
        self.agenda = None
        for frames in (self.queue, self.running, self.raised, self.interrupts, self.delayed):
            frames.clear()


def _add_listeners(side: Side, bits: i64, found: list[Entity]) -> None:
    if side.player.abilities.listens & bits:
        found.append(side.player)
    start: i64 = len(found)
    for piece in side.board:
        if piece.abilities.listens & bits:
            index: i64 = len(found)
            while index > start and found[index - 1].uid > piece.uid:
                index -= 1
            found.insert(index, piece)
