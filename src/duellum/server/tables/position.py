"""A view as the client's Position and Offers. They are made from its sight, so hold no secret."""

from collections.abc import Iterable
from typing import Any, Final, cast

from duellum.api.faces import CardView, ability_text, granted_abilities, is_resting
from duellum.api.game import View, sight_in
from duellum.engine.codes import BOARD, HAND, NOWHERE, SEAT, UNKNOWN, ZONE_NAMES
from duellum.engine.costs import card_cost
from duellum.engine.entity import SILENCED, Entity
from duellum.engine.event_log import keyword_names
from duellum.engine.events import Event
from duellum.engine.legal import activations
from duellum.engine.move import NO_SPOT, Move, Verb, spot_index, spot_seat, spot_zone
from duellum.engine.state import Side, State
from duellum.server.protocol.position import (
    Decision,
    GameEvent,
    KnownCard,
    Offer,
    Piece,
    Pile,
    Piles,
    Player,
    Position,
    Spot,
)
from duellum.server.protocol.values import MoveKind, PileName

PILES: Final = {
    name: ZONE_NAMES.index(name) for name in ("hand", "deck", "discard", "bank", "singularity")
}


def position(view: View) -> Position:
    sight, outcome = sight_in(view), view.outcome
    return {
        "turn": sight.turn,
        "active": sight.active,
        "to_move": sight.to_move,
        "first_player": sight.first_player,
        "outcome": None
        if outcome is None
        else {"winner": outcome.winner, "reason": outcome.reason},
        "players": (_player(sight, sight.p1, view.seat), _player(sight, sight.p2, view.seat)),
        "decision": _decision(view),
    }


def events_as_sent(events: Iterable[Event]) -> list[GameEvent]:
    return [{"kind": event.kind, **event.details} for event in events]


def offers(view: View) -> list[Offer]:
    sight = sight_in(view)
    return [_offer(sight, move) for move in view.legal_moves()] if sight.turn else []


def _player(sight: State, side: Side, viewer: int | None) -> Player:
    is_own = side.seat == viewer
    paragon = side.paragon
    return {
        "health": side.player.health(),
        "max_health": side.player.max_health,
        "energy": side.energy,
        "max_energy": side.max_energy,
        "has_banked": side.has_banked,
        "has_singularity": bool(side.singularity)
        or (
            paragon is not None
            and paragon.definition.printed.faction in sight.rules.zones.singularity_factions
        ),
        "paragon": None
        if paragon is None
        else {
            "name": paragon.definition.name,
            "cost": card_cost(sight, side.seat, paragon) if is_own else paragon.definition.cost,
            "waits": side.paragon_waits,
        },
        "granted": granted_abilities(sight, side.player),
        "board": [_piece(sight, piece) for piece in side.board],
        "piles": cast(
            Piles, {name: _pile(sight, side, zone, is_own) for name, zone in PILES.items()}
        ),
    }


def _pile(sight: State, side: Side, zone: int, is_own: bool) -> Pile:
    pile = side.pile(zone)
    is_playable = is_own and zone == HAND
    known = []
    for card in pile:
        definition = card.definition
        if definition.kind == UNKNOWN:
            break  # A sight lists the known cards first.
        face: KnownCard = {"name": definition.name}
        if is_playable and (cost := card_cost(sight, side.seat, card)) != definition.cost:
            face["cost"] = cost
        if card.revealed:
            face["revealed"] = True
        known.append(face)
    return {"size": len(pile), "cards": known}


def _piece(sight: State, piece: Entity) -> Piece:
    definition = piece.card.definition
    return {
        "id": piece.uid,
        "name": definition.name,
        "type": definition.printed.type,
        "place": sight.rules.layout.place_name(piece.place) if piece.place else None,
        "host": piece.host or None,
        "attack": piece.attack,
        "health": piece.health(),
        "max_health": piece.max_health,
        "printed": (definition.attack, definition.health),
        "keywords": keyword_names(sight, piece),
        "counters": piece.counters,
        "resting": is_resting(sight, piece),
        "silenced": bool(piece.marks & SILENCED),
        "granted": granted_abilities(sight, piece),
    }


def _decision(view: View) -> Decision | None:
    decision = view.decision
    if decision is None:
        return None
    card, target = decision.card, decision.target
    spot: Spot | None = None
    if isinstance(target, CardView):
        assert target.id is not None
        spot = {"zone": "board", "id": target.id}
    elif target is not None:
        spot = {"zone": "player", "seat": target}
    return {
        "seat": decision.seat,
        "kind": cast(Any, decision.kind),
        "card": {"name": card.name, "id": card.id} if card and card.name else None,
        "target": spot,
        "texts": decision.texts,
    }


def _offer(sight: State, move: Move) -> Offer:
    verb = move.verb
    offer: Offer = {"kind": cast(MoveKind, move.kind)}
    if move.source != NO_SPOT:
        offer["source"] = _spot(sight, move.source, True)
    if move.target != NO_SPOT:
        offer["target"] = _spot(sight, move.target, False)
    if verb is Verb.USE:
        ability = activations(sight.at(move.source))[move.number - 1].text
        offer["number"] = move.number
        if ability is not None:
            offer["text"] = ability_text(ability, sight.rules.vocabulary)
    elif verb is Verb.PICK_OPTION:
        offer["number"] = move.number
    elif move.number:
        offer["place"] = sight.rules.layout.place_name(move.number)
    elif verb is Verb.ACCEPT or verb is Verb.DECLINE:
        offer["answer"] = verb is Verb.ACCEPT
    return offer


def _spot(sight: State, spot: int, is_source: bool) -> Spot:
    """A player is a target as themselves, but acts through their Paragon."""
    seat, zone = spot_seat(spot), spot_zone(spot)
    if zone == BOARD:
        return {"zone": "board", "id": sight.side(seat).board[spot_index(spot)].uid}
    if zone == SEAT and not is_source:
        return {"zone": "player", "seat": seat}
    if zone == SEAT or zone == NOWHERE:
        return {"zone": "paragon", "seat": seat}
    return {"zone": cast(PileName, ZONE_NAMES[zone]), "seat": seat, "index": spot_index(spot)}
