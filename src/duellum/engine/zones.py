"""Move cards between zones, and onto the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from duellum.effects.terms import DeckPlace
from duellum.engine import event_log
from duellum.engine.changes import end_changes_anchored_to
from duellum.engine.codes import (
    BANK,
    BOARD,
    DECK,
    DISCARD,
    ENTERS,
    HAND,
    IS_BANISHED,
    IS_BANKED,
    IS_DESTROYED,
    IS_DISCARDED,
    IS_DRAWN,
    IS_UPGRADED,
    IS_WASTED,
    LEAVES,
    NOBODY,
    NOWHERE,
    RESOLVING,
    SINGULARITY,
    UNIT,
    is_hidden,
)
from duellum.engine.entity import ARRIVED, FELL_IN_COMBAT, NO_ENTITIES, Card, Entity
from duellum.engine.event_log import Cause
from duellum.engine.state import index_of
from duellum.engine.stats import note_arrival, note_departure, refresh
from duellum.engine.triggers import fire_triggers, is_replaced
from duellum.engine.work import CARD_MOVED

if TYPE_CHECKING:
    from duellum.engine.card_def import CardDef
    from duellum.engine.state import Side, State


def new_token(definition: CardDef, seat: i64) -> Entity:
    """A card that is in no zone yet."""
    return Entity(Card(definition, seat, True, False, 0), NOWHERE, seat)


def has_no_listeners(state: State, card: Card, kind: i64) -> bool:
    """Whether no log or trigger needs to hear that a card moves between its holder's own piles."""
    listening = state.listening | state.catalog.remembers | card.definition.abilities.listens
    return state.log is None and not listening & kind and not card.surcharge


def draw(state: State, side: Side) -> Card | None:
    """Returns the card if it reaches the hand."""
    if is_replaced(state, IS_DRAWN, side.player):
        return None
    if not side.deck:
        state.rules.fatigue.draw_from_nothing(state, side)
        return None
    fits = len(side.hand) < state.rules.zones.hand_limit
    if fits and not side.viewed and has_no_listeners(state, side.deck[-1], IS_DRAWN):
        side.hand.append(side.deck.pop())
    else:
        send(state, top_card(side), HAND, side.seat, Cause.DRAW)
    return side.hand[-1] if fits else None


def top_card(side: Side) -> Entity:
    return Entity(side.deck[-1], DECK, side.seat)


def send(state: State, entity: Entity, zone: i64, holder: i64, cause: Cause) -> Entity:
    """Move one card to a pile. The holder NOBODY is its owner. Returns it in its new place."""
    from_zone = entity.zone
    arrival = relocate(state, entity, zone, holder, cause, DeckPlace.SHUFFLED)
    fire_arrival_triggers(state, entity, from_zone, arrival, cause)
    if from_zone == BOARD:
        release_upgrades(state, arrival, cause)
    return arrival


def send_together(
    state: State, entities: list[Entity], zone: i64, holder: i64, cause: Cause, place: DeckPlace
) -> list[Entity]:
    """Move cards at one moment, so that none of them sees another go (C6)."""
    if len(entities) == 1 and place is DeckPlace.SHUFFLED:
        return [send(state, entities[0], zone, holder, cause)]
    from_zones = [entity.zone for entity in entities]
    arrivals = [relocate(state, entity, zone, holder, cause, place) for entity in entities]
    for index, arrival in enumerate(arrivals):
        fire_arrival_triggers(state, entities[index], from_zones[index], arrival, cause)
    for index, arrival in enumerate(arrivals):
        if from_zones[index] == BOARD:
            release_upgrades(state, arrival, cause)
    return arrivals


def relocate(
    state: State, entity: Entity, zone: i64, holder: i64, cause: Cause, place: DeckPlace
) -> Entity:
    """Move a card with no triggers. It keeps its last values for the text that moved it."""
    card = entity.card
    if holder == NOBODY:
        holder = card.owner
    if entity.zone == BOARD and (card.token or card.definition.is_paragon):
        zone = NOWHERE  # C11, P30
    elif zone == SINGULARITY and not state.rules.zones.has_singularity(state.side(holder)):
        zone = NOWHERE
    elif zone == HAND and len(state.side(holder).hand) >= state.rules.zones.hand_limit:
        zone = DISCARD
        holder = card.owner
    # Both players know a card that was in the open, or that passes from one to the other.
    shown = card.revealed or holder != entity.holder or not is_hidden(entity.zone)
    if cause is Cause.CREATE:
        shown = card.revealed
    arrival = entity.copy()
    arrival.card = card.altered(shown and (zone == HAND or zone == BANK), 0)
    if card.definition.is_recast and not (
        card.token or (is_hidden(entity.zone) and is_hidden(zone))
    ):
        arrival.card = arrival.card.redefined(state.catalog.definitions[card.definition.key])
    arrival.zone = zone
    arrival.holder = holder
    arrival.index = 0  # Its place among hidden cards would tell of the others.
    if is_hidden(zone):
        arrival.seat = holder
    event_log.moved(state, entity, arrival, cause, shown)
    take_out(state, entity)
    if zone == DECK:
        _put_in_deck(state.side(holder), arrival.card, place)
    elif zone != NOWHERE:
        state.side(holder).pile(zone).append(arrival.card)
    return arrival


def _put_in_deck(side: Side, card: Card, place: DeckPlace) -> None:
    if place is not DeckPlace.BOTTOM:
        side.viewed = 0
    if place is DeckPlace.SHUFFLED:
        side.deck.insert(side.chance.below(len(side.deck) + 1), card)
    else:
        side.deck.insert(len(side.deck) if place is DeckPlace.TOP else 0, card)


def take_out(state: State, entity: Entity) -> None:
    side = state.side(entity.holder)
    if entity.zone == BOARD:
        remove_from_board(state, entity)
        entity.zone = NOWHERE
        if state.catalog.has_anchored_changes:
            end_changes_anchored_to(state, entity)
    elif entity.zone == RESOLVING:
        state.resolving = None
    elif entity.zone != NOWHERE:
        if side.viewed and side.is_viewed(entity.card):
            side.viewed -= 1
        pile = side.pile(entity.zone)
        pile.pop(index_of(entity.card, pile))


def remove_from_board(state: State, piece: Entity) -> None:
    """Take a card out of its place on the board."""
    side = state.side(piece.seat)
    side.board.pop(piece.index)
    state.rules.layout.arrange(side)
    note_departure(state, piece)


def add_to_board(state: State, piece: Entity, seat: i64, place: i64) -> None:
    piece.seat = seat
    piece.holder = seat
    state.rules.layout.insert(state.side(seat), piece, place)


def fire_arrival_triggers(
    state: State, origin: Entity, from_zone: i64, arrival: Entity, cause: Cause
) -> None:
    if cause is Cause.DESTROY and not arrival.card.definition.vanishes:
        fire_triggers(state, IS_DESTROYED, arrival, None, 0, arrival.marks & FELL_IN_COMBAT != 0)
    if from_zone == BOARD:
        fire_triggers(state, LEAVES, origin)
    zone = arrival.zone
    if cause is Cause.BANISH:
        fire_triggers(state, IS_BANISHED, arrival, state.side(arrival.holder).player)
    elif zone == HAND and from_zone == DECK:
        fire_triggers(state, IS_DRAWN, arrival)
    elif zone == BANK:
        fire_triggers(state, IS_BANKED, arrival)
    elif zone == DISCARD:
        if from_zone == HAND:
            fire_triggers(state, IS_DISCARDED, arrival)
        if not is_replaced(state, IS_WASTED, arrival):
            fire_triggers(state, IS_WASTED, arrival)


def upgrades_on(state: State, unit: Entity) -> list[Entity]:
    """Oldest first."""
    return _add_upgrades(state.p2, unit, _add_upgrades(state.p1, unit, NO_ENTITIES))


def _add_upgrades(side: Side, unit: Entity, found: list[Entity]) -> list[Entity]:
    for piece in side.board:
        if piece.host == unit.uid:
            index: i64 = len(found)
            while index > 0 and found[index - 1].uid > piece.uid:
                index -= 1
            found = found.copy()
            found.insert(index, piece)
    return found


def release_upgrades(state: State, last_seen: Entity, cause: Cause) -> None:
    """Send a Unit's Upgrades after it (P27), unless one of its keywords sees to them."""
    if last_seen.kind != UNIT:
        return
    upgrades = upgrades_on(state, last_seen)
    if not upgrades:
        return
    if cause is Cause.DESTROY:
        for rule in state.rules.keywords.keeps_upgrades.rules:
            if last_seen.keywords & rule.bit and rule.keeps_upgrades(state, last_seen, upgrades):
                return
    for upgrade in upgrades:
        discard_upgrade(state, upgrade)


def discard_upgrade(state: State, upgrade: Entity) -> None:
    arrival = send(state, upgrade, DISCARD, NOBODY, Cause.RULE)
    # Its Unit's departure may have triggered it, and that text may yet refer to it.
    for frame in state.raised + state.queue:
        if frame.source is upgrade:
            frame.source = arrival


def put_on_board(
    state: State, origin: Entity, seat: i64, place: i64, host: Entity | None, cause: Cause
) -> Entity:
    """Put a card that is not on the board there, with no triggers."""
    take_out(state, origin)
    state.work += CARD_MOVED
    piece = Entity(origin.card.altered(False, 0), BOARD, seat)
    state.last_uid += 1
    piece.uid = state.last_uid
    piece.marks = ARRIVED
    piece.host = 0 if host is None else host.uid
    add_to_board(state, piece, seat, place)
    note_arrival(state, piece)
    event_log.moved(state, origin, piece, cause, True)
    return piece


def fire_entry_triggers(state: State, piece: Entity, host: Entity | None) -> None:
    fire_triggers(state, ENTERS, piece)
    if host is not None:
        fire_triggers(state, IS_UPGRADED, host, piece)


def arrive(state: State, origin: Entity, seat: i64, cause: Cause, place: i64 = 0) -> Entity | None:
    """Bring a card onto the board without playing it, if there is room (C14)."""
    fresh = Entity(origin.card, NOWHERE, seat)
    place = place or state.rules.layout.default_place(state.side(seat), fresh)
    if place < 0:
        return None
    piece = put_on_board(state, origin, seat, place, None, cause)
    fire_entry_triggers(state, piece, None)
    return piece


def reattach(state: State, upgrade: Entity, host: Entity) -> None:
    upgrade.host = host.uid
    event_log.between(state, "attach", upgrade, host)
    refresh(state)
    fire_triggers(state, IS_UPGRADED, host, upgrade)
