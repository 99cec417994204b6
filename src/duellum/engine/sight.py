"""What one player knows of a game (C19), and complete games guessed from that."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.engine.chance import Stream
from duellum.engine.codes import BANK, DECK, HAND, UNKNOWN, is_hidden
from duellum.engine.entity import Card, Entity
from duellum.engine.frames import EntityMap, Frame
from duellum.engine.queries.triggers import TriggerEvent
from duellum.engine.state import Side, State

if TYPE_CHECKING:
    from duellum.engine.card_def import CardDef
    from duellum.engine.catalog import Catalog
    from duellum.engine.parts import Rulebook


def sight_of(state: State, viewer: i64) -> State:
    """A state made of only what this seat may see; NOBODY is a spectator.

    It has no chance in it, and each hidden card is a stand-in of the kind UNKNOWN.
    """
    p1, p2 = _side_seen(state, state.p1, viewer), _side_seen(state, state.p2, viewer)
    sight = State(state.rules, state.catalog, p1, p2, Stream(0, 0, 0))
    sight.take_public_values(state)
    censor = _ViewMap(sight, viewer)
    sight.copy_frames(state, censor)
    if sight.asking:
        sight.queue = censor.known_triggers(sight.queue)
        sight.raised = censor.known_triggers(sight.raised)
    sight.this_turn = censor.history(state.this_turn)
    sight.last_turn = censor.history(state.last_turn)
    sight.earlier_turns = censor.history(state.earlier_turns)
    return sight


def _side_seen(state: State, side: Side, viewer: i64) -> Side:
    unknown = Card(state.catalog.unknown, side.seat, False, False, 0)
    seen = Side(
        side.player.copy(),
        Stream(0, 0, 0),
        [piece.copy() for piece in side.board],
        _pile_seen(side, HAND, viewer, unknown),
        _pile_seen(side, DECK, viewer, unknown),
        side.discard.copy(),
        _pile_seen(side, BANK, viewer, unknown),
        side.singularity.copy(),
    )
    seen.take_public_values(side)
    if viewer == side.seat:
        seen.redraws = side.redraws
        if side.viewed:
            rest = [card for card in seen.deck if not side.is_viewed(card)]
            seen.deck = rest + side.deck[len(rest) :]
    return seen


def _pile_seen(side: Side, zone: i64, viewer: i64, unknown: Card) -> list[Card]:
    known = side.listing(zone, viewer)
    return known + [unknown] * (len(side.pile(zone)) - len(known))


@final
class _ViewMap(EntityMap):
    def __init__(self, sight: State, viewer: i64) -> None:
        super().__init__(sight)
        self.viewer = viewer

    def one(self, entity: Entity) -> Entity:
        return self.source(entity) if entity.is_live() else self._handle(entity)

    def picks(self, entities: list[Entity], chooser: i64) -> list[Entity]:
        if chooser == self.viewer:
            return [self.source(e) if e.holder == chooser else self.one(e) for e in entities]
        return [self._placeholder(e) if is_hidden(e.zone) else self.one(e) for e in entities]

    def known_triggers(self, waiting: list[Frame]) -> list[Frame]:
        """A hidden card shows itself when its trigger starts, and no sooner."""
        return [frame for frame in waiting if self._handle(frame.source).kind != UNKNOWN]

    def history(self, latest: TriggerEvent | None) -> TriggerEvent | None:
        events: list[TriggerEvent] = []
        while latest is not None:
            events.append(latest)
            latest = latest.previous
        for event in reversed(events):
            other = None if event.other is None else self._handle(event.other)
            seen = TriggerEvent(
                event.kind,
                self._handle(event.subject),
                other,
                event.amount,
                event.in_combat,
            )
            seen.active = event.active
            seen.previous = latest
            latest = seen
        return latest

    def _handle(self, entity: Entity) -> Entity:
        if not is_hidden(entity.zone) or entity.uid:
            return entity
        known = entity.zone != DECK or self.copy.side(entity.holder).is_viewed(entity.card)
        if entity.card.revealed or (entity.holder == self.viewer and known):
            return Entity(entity.card, entity.zone, entity.holder)
        return self._placeholder(entity)

    def _placeholder(self, entity: Entity) -> Entity:
        card = Card(self.copy.catalog.unknown, entity.holder, False, False, 0)
        return Entity(card, entity.zone, entity.holder)


@final
class Determinizer:
    """Deals complete games that agree with a sight, guessing from the whole card pool."""

    def __init__(self, sight: State) -> None:
        self.sight = sight
        self.unseen = [_unseen_copies(sight, sight.p1), _unseen_copies(sight, sight.p2)]

    def assume(self, seat: i64, deck: list[CardDef]) -> None:
        """Guess this seat's cards from its list, while any of that is left unseen."""
        seen, unseen = seen_copies(self.sight, seat), []
        for definition in deck:
            seen[definition.key] = seen.get(definition.key, 0) - 1
            if seen[definition.key] < 0:
                unseen.append(definition)
        self.unseen[seat] = unseen or self.unseen[seat]

    def sample(self, chance: Stream) -> State:
        state = self.sight.copy()
        state.chance = chance.split()
        self._fill(state.p1, chance)
        self._fill(state.p2, chance)
        return state

    def _fill(self, side: Side, chance: Stream) -> None:
        side.chance = chance.split()
        unseen = self.unseen[side.seat].copy()
        for pile in (side.hand, side.bank, side.deck):
            for index in range(len(pile)):
                if pile[index].definition.kind == UNKNOWN:
                    unseen = unseen or self.unseen[side.seat].copy()
                    drawn = chance.below(len(unseen))
                    pile[index] = Card(unseen[drawn], side.seat, False, False, 0)
                    unseen[drawn] = unseen[-1]
                    unseen.pop()
        depth = len(side.deck) - side.viewed
        viewed = side.deck[depth:]
        del side.deck[depth:]
        chance.shuffle(side.deck)
        side.deck += viewed


def _unseen_copies(sight: State, side: Side) -> list[CardDef]:
    """Each copy that this player's deck may hold and that has not been seen."""
    piles = (side.hand, side.bank, side.deck)
    if not any(card.definition.kind == UNKNOWN for pile in piles for card in pile):
        return []
    seen = seen_copies(sight, side.seat)
    paragon = None if side.paragon is None else side.paragon.definition
    copies: list[CardDef] = []
    for allowance in _allowances(sight.rules, sight.catalog, paragon):
        unseen: i64 = allowance.copies - seen.get(allowance.definition.key, 0)
        while unseen > 0:
            copies.append(allowance.definition)
            unseen -= 1
    # A scenario's decks need not be legal, so there may be nothing left that a legal one holds.
    return (
        copies
        or [each.card.definition for each in sight.catalog.collectible]
        or [sight.catalog.unknown]
    )


@final
class _Allowance:
    def __init__(self, definition: CardDef, copies: i64) -> None:
        self.definition = definition
        self.copies = copies


@lru_cache(maxsize=64)
def _allowances(rules: Rulebook, catalog: Catalog, paragon: CardDef | None) -> list[_Allowance]:
    """How many of each card a deck under this Paragon may hold."""
    leader = None if paragon is None else paragon.printed
    definitions = [handle.card.definition for handle in catalog.collectible]
    every = [
        _Allowance(each, rules.decks.copies_allowed(each.printed, leader)) for each in definitions
    ]
    return [allowance for allowance in every if allowance.copies]


def seen_copies(sight: State, seat: i64) -> dict[str, int]:
    cards = [piece.card for piece in sight.pieces()]
    for each in (sight.p1, sight.p2):
        cards += each.hand + each.deck + each.discard + each.bank + each.singularity
    seen: dict[str, int] = {}
    for card in cards:
        if card.owner == seat and not card.token:
            seen[card.definition.key] = seen.get(card.definition.key, 0) + 1
    return seen
