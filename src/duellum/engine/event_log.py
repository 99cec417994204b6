"""Write what happens into the state's log, if it has one. docs/api.md lists the events."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from duellum.engine.card_def import Label
from duellum.engine.codes import (
    BANK,
    BOARD,
    DECK,
    DISCARD,
    HAND,
    NOWHERE,
    PLAYER,
    SINGULARITY,
    ZONE_NAMES,
    is_hidden,
)
from duellum.engine.entity import SILENCED, Entity
from duellum.engine.events import NEITHER

if TYPE_CHECKING:
    from duellum.engine.events import Log
    from duellum.engine.state import Side, State


class Cause(Enum):
    """Why a card changes zone."""

    SETUP = "setup"
    DEAL = "deal"
    MULLIGAN = "mulligan"
    DRAW = "draw"
    PLAY = "play"
    SPENT = "spent"
    BANK = "bank"
    DESTROY = "destroy"
    BANISH = "banish"
    CREATE = "create"
    TRANSFORM = "transform"
    EFFECT = "effect"
    RULE = "rule"


def about_player(state: State, kind: str, seat: i64, amount: i64 = 0) -> None:
    if state.log is not None:
        state.log.add(kind, {"seat": seat, "amount": amount})


def about_card(state: State, kind: str, entity: Entity, amount: i64 = 0) -> None:
    """An event that all may see, so it shows even a card that was hidden."""
    if state.log is not None:
        state.log.add(kind, {**_who(entity, True), "amount": amount})


def between(state: State, kind: str, source: Entity, target: Entity, amount: i64 = 0) -> None:
    if state.log is not None:
        details = _who(source, True)
        details["target"] = None if target.kind == PLAYER else target.card.definition.name
        details["target_id"] = _id(target)
        details["target_seat"] = target.seat
        details["amount"] = amount
        state.log.add(kind, details)


def about_health(state: State, kind: str, entity: Entity, amount: i64) -> None:
    if state.log is not None:
        state.log.add(kind, {**_who(entity, False), "amount": amount})


def changed(state: State, entity: Entity, lasting: bool) -> None:
    """Report the entity's newest one-off change."""
    if state.log is not None:
        change, keywords = entity.changes[-1], state.catalog.keywords
        details = _who(entity, False)
        details["attack"] = change.attack
        details["health"] = change.health
        details["gains"] = tuple([word.name for word in keywords.within(change.gains.keywords)])
        details["loses"] = tuple([word.name for word in keywords.within(change.loses)])
        details["ability"] = bool(change.gains.listens)
        details["lasting"] = lasting
        state.log.add("change", details)


def in_hidden_zone(state: State, kind: str, entity: Entity, amount: i64 = 0) -> None:
    if state.log is not None:
        details = {**_who(entity, False), "zone": ZONE_NAMES[entity.zone], "amount": amount}
        state.log.add(kind, details, None if entity.card.revealed else entity.holder)


def moved(state: State, origin: Entity, arrival: Entity, cause: Cause, shown: bool) -> None:
    if state.log is None:
        return
    card = arrival.card
    if cause is Cause.DESTROY and card.definition.vanishes:
        cause = Cause.RULE
    audience: int | None = None
    if is_hidden(arrival.zone) and not shown:
        audience = NEITHER if origin.zone == DECK == arrival.zone else int(arrival.holder)
    details = {
        "card": card.definition.name,
        "id": _id(arrival) if arrival.zone == BOARD else _id(origin),
        "cause": cause.value,
        "from_seat": origin.holder,
        "from_zone": ZONE_NAMES[origin.zone],
        "to_seat": arrival.holder,
        "to_zone": ZONE_NAMES[arrival.zone],
        "was_revealed": origin.card.revealed,
    }
    state.log.add("card", details, audience)


def started(state: State) -> None:
    if state.log is not None:
        for side in (state.p1, state.p2):
            paragon = None if side.paragon is None else side.paragon.definition.name
            details = {"seat": side.seat, "deck": len(side.deck), "paragon": paragon}
            state.log.add("start", {**details, "first": side.seat == state.first_player})


def position(state: State) -> None:
    """Report everything, for a game that begins in the middle."""
    started(state)
    for side in (state.p1, state.p2):
        for zone in (HAND, DISCARD, BANK, SINGULARITY):
            for card in side.pile(zone):
                origin, arrival = Entity(card, NOWHERE, side.seat), Entity(card, zone, side.seat)
                moved(state, origin, arrival, Cause.SETUP, card.revealed)
    if state.turn:
        about_player(state, "turn", state.active, state.turn)
    values(state)
    ended(state)


def ended(state: State) -> None:
    if state.log is not None and state.outcome is not None:
        state.log.add("end", {"winner": state.outcome.winner, "reason": state.outcome.reason})


def values(state: State) -> None:
    """Report each player and board card whose values differ from those last reported."""
    log = state.log
    if log is not None:
        for side in (state.p1, state.p2):
            _player_values(log, side)
            for piece in side.board:
                _piece_values(state, log, piece)


def keyword_names(state: State, entity: Entity) -> tuple[str, ...]:
    names: list[str] = []
    if entity.keywords:
        for rule in state.catalog.keywords.rules:
            if entity.keywords & rule.bit:
                keyword, level = rule.keyword, entity.abilities.level_of(rule.bit)
                names.append(f"{keyword.name} {level}" if keyword.numbered else keyword.name)
    levels: dict[str, int] = {}
    for item in entity.abilities.items:
        if isinstance(item, Label) and item.name in item.own_keywords:
            levels[item.name] = levels.get(item.name, 0) + item.level
    return (*names, *[f"{name} {level}" if level else name for name, level in levels.items()])


def _player_values(log: Log, side: Side) -> None:
    health = side.player.health()
    now: tuple[object, ...] = (health, side.energy, side.max_energy, side.paragon_waits)
    if log.shown.get(side.player.uid) != now:
        log.shown[side.player.uid] = now
        details = {"health": health, "energy": side.energy, "max_energy": side.max_energy}
        log.add("player", {"seat": side.seat, **details, "paragon_waits": side.paragon_waits})


def _piece_values(state: State, log: Log, piece: Entity) -> None:
    keywords = keyword_names(state, piece)
    resting = state.rules.combat.is_resting(piece)
    silenced = bool(piece.marks & SILENCED)
    stats = (piece.attack, piece.max_health, piece.damage, piece.counters)
    now: tuple[object, ...] = (
        (piece.seat, piece.place, piece.host),
        stats,
        (keywords, resting, silenced),
    )
    if log.shown.get(piece.uid) != now:
        log.shown[piece.uid] = now
        details = _who(piece, False)
        details["type"] = piece.card.definition.printed.type
        details["place"] = state.rules.layout.place_name(piece.place) if piece.place else None
        details["host"] = piece.host or None
        details["attack"] = piece.attack
        details["health"] = piece.health()
        details["max_health"] = piece.max_health
        details["counters"] = piece.counters
        details["keywords"] = keywords
        details["resting"] = resting
        details["silenced"] = silenced
        log.add("piece", details)


def _who(entity: Entity, acting: bool) -> dict[str, Any]:
    """A player has no card, but one who is acting does so through their Paragon's passive."""
    named = entity.kind != PLAYER or acting
    name = (entity.card.definition.name or None) if named else None
    return {"seat": entity.seat, "card": name, "id": _id(entity)}


def _id(entity: Entity) -> int | None:
    return None if entity.kind == PLAYER or not entity.uid else entity.uid
