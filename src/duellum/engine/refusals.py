"""Why a move is not legal, in a player's words. What is legal is decided in `legal`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from duellum.engine.codes import (
    BOARD,
    EFFECT,
    HAND,
    NOWHERE,
    PLAYER,
    SEAT,
    UNIT,
    UPGRADE,
)
from duellum.engine.costs import ability_cost, card_cost
from duellum.engine.entity import Entity
from duellum.engine.frames import Frame, preview_frame
from duellum.engine.legal import activations, is_spent, legal_moves
from duellum.engine.move import NO_SPOT, Move, Verb, spot_index, spot_seat, spot_zone
from duellum.engine.targets import forbids_targeting, forbids_upgrades

if TYPE_CHECKING:
    from duellum.engine.state import State

_MAIN_VERBS: Final = (Verb.PLAY, Verb.ATTACK, Verb.USE, Verb.BANK, Verb.END)
_DECISIONS: Final = {
    "mulligan": "finish the mulligan, with redraw or keep",
    "block": "decide on a block",
    "may": "choose yes or no",
    "option": "choose an option by its number",
    "place": "choose a slot",
    "card": "choose a card",
    "target": "choose a target",
    "salvage": "choose a Unit for the Upgrade, or no",
}
# The causes that the rules' parts give, and the topic under which a player finds each rule.
_TOPICS: Final = {
    r"it costs \d": "cost",
    r"arrived this turn$": "summoning sickness",
    r"has attacked this turn$": "resting",
    r"stands in front of it$": "cover",
    r"no enemy column is empty": "column",
    r"goes in the \w+ row$": "row",
    r"(slot \d+|is full|are full|free place|own side)$|already has \d|no room for": "place",
    r"been Banked this turn$": "banking",
    r"been used this turn$": "ability",
    r"cannot block|decide on a block": "blocking",
    r"Paragon is played once|only a passive$": "paragon",
    r"\btarget": "target",
    r"cannot attack": "attacking",
}


def topic_of(state: State, reason: str) -> str | None:
    """The keyword that a refusal turns on, or else the topic of its rule."""
    for rule in state.catalog.keywords.rules:
        name = rule.keyword.name
        if rule.keyword.is_named and re.search(rf"(has|lacks) {re.escape(name)}(;|$)", reason):
            return name
    return next((topic for cause, topic in _TOPICS.items() if re.search(cause, reason)), None)


def seat_name(seat: i64) -> str:
    return f"p{seat + 1}"


def name_of(entity: Entity) -> str:
    return seat_name(entity.seat) if entity.kind == PLAYER else entity.card.definition.name


def check_names(state: State, move: Move) -> str:
    """Why the move, which may be from another position, cannot even be read; or ""."""
    if any(spot != NO_SPOT and not _exists(state, spot) for spot in (move.source, move.target)):
        return "That move names a card that is no longer there"
    return ""


def _exists(state: State, spot: i64) -> bool:
    """Whether the player to move sees anything there."""
    side, zone, index = state.side(spot_seat(spot)), spot_zone(spot), spot_index(spot)
    if zone == SEAT or zone == NOWHERE:
        return index == 0 and (zone == SEAT or side.paragon is not None)
    return index < len(side.board if zone == BOARD else side.listing(zone, state.to_move))


def wrong_time(state: State, verb: Verb) -> str:
    """Why no move with this verb can be made now, or "" if one might."""
    if state.outcome is not None:
        return "The game is over"
    if not state.asking:
        if verb in _MAIN_VERBS:
            return ""
        if verb is Verb.REDRAW or verb is Verb.KEEP:
            return "The mulligan is over"
        return "There is no attack to block" if verb is Verb.BLOCK else "There is nothing to choose"
    kind = state.question().kind
    if any(move.verb is verb for move in legal_moves(state)):
        return ""
    if kind == "mulligan" and verb is Verb.REDRAW:
        return "No more cards can be redrawn: keep the hand to go on"
    if kind == "may" and verb is Verb.ACCEPT:
        return "That cannot be done now: choose no"
    return f"{seat_name(state.to_move)} must first {_DECISIONS[kind]}"


def refusal(state: State, move: Move) -> str:
    reason = wrong_time(state, move.verb) or check_names(state, move)
    if reason:
        return reason
    source = None if move.source == NO_SPOT else state.at(move.source)
    target = None if move.target == NO_SPOT else state.at(move.target)
    if source is None:
        if target is not None:
            return f"{name_of(target)} is not one of the choices"
        return "That is not one of the choices"
    name = source.card.definition.name or name_of(source)
    if source.holder != state.to_move:
        return f"{name} belongs to {seat_name(source.holder)}"
    if move.verb is Verb.PLAY:
        return f"{name} cannot be played: {_play(state, move, source, target)}"
    if move.verb is Verb.ATTACK and target is not None:
        return f"{name} cannot attack {name_of(target)}: {_attack(state, source, target)}"
    if move.verb is Verb.USE:
        return f"{name}'s ability cannot be used: {_use(state, move, source, target)}"
    if move.verb is Verb.BANK:
        why = state.rules.economy.refusal(state) if source.zone == HAND else "it is not in the hand"
        return f"{name} cannot be Banked: {why}"
    if move.verb is Verb.BLOCK:
        why = state.rules.combat.forbids_blocker(source, state.asking_frame().subject)
        blocks = state.rules.keywords.blocks
        if not source.keywords & blocks:
            why = f"lacks {state.rules.keywords.rule_of(blocks).keyword.name}"
        return f"{name} cannot block: it {why}"
    return f"{name} is already marked to be redrawn"


def _play(state: State, move: Move, card: Entity, target: Entity | None) -> str:
    side = state.side(state.to_move)
    definition = card.card.definition
    if card.zone == NOWHERE and not side.paragon_waits:
        return "a Paragon is played once a game" if definition.health else "it is only a passive"
    if card.zone != HAND and card.zone != NOWHERE:
        return "it is not in the hand"
    cost = card_cost(state, side.seat, card.card)
    if cost > side.energy:
        return _too_expensive(state, cost)
    if card.kind & (EFFECT | UPGRADE):
        if move.number:
            return "it takes no place on the board"
    elif not (state.rules.layout.places(side, definition) >> move.number) & 1:
        return state.rules.layout.refusal(
            state.rules.vocabulary.words, side, definition, move.number
        )
    if card.kind == UPGRADE and target is not None and (why := forbids_upgrades(state, target)):
        return f"{name_of(target)} {why}"
    return _aim(state, move, preview_frame(card.card, side.seat), cost, target)


def _use(state: State, move: Move, piece: Entity, target: Entity | None) -> str:
    abilities = activations(piece)
    if not piece.is_live() or not abilities:
        return "it has none to use"
    if not 1 <= move.number <= len(abilities):
        return f"it has only {len(abilities)}"
    ability = abilities[move.number - 1]
    if is_spent(state, piece, ability, move.number):
        return "it has been used this turn"
    cost = ability_cost(state, piece, ability)
    if cost > state.side(piece.seat).energy:
        return _too_expensive(state, cost)
    return _aim(state, move, Frame(ability.program, piece), cost, target)


def _too_expensive(state: State, cost: i64) -> str:
    energy = state.rules.vocabulary.words.energy
    has = state.side(state.to_move).energy
    return f"it costs {cost} {energy}, and {seat_name(state.to_move)} has {has}"


def _aim(state: State, move: Move, frame: Frame, cost: i64, target: Entity | None) -> str:
    program = frame.program
    frame.owed = cost
    if program.price is not None and not program.price.can_pay(state, frame):
        return "its cost cannot be paid"
    goes_on_unit = move.verb is Verb.PLAY and frame.source.kind == UPGRADE
    if program.first_target is None and not goes_on_unit:
        return "it takes no target"
    names = [
        name_of(state.at(legal.target))
        for legal in legal_moves(state)
        if legal.verb is move.verb
        and legal.source == move.source
        and legal.number == move.number
        and legal.target != NO_SPOT
    ]
    offer = (
        f"it can target {', '.join(dict.fromkeys(names))}" if names else "it has no legal target"
    )
    if target is None:
        return f'name a target after ">"; {offer}' if names else offer
    why = forbids_targeting(state, target, frame.source.kind, frame.controller)
    return f"{name_of(target)} {why or 'is not a legal target'}; {offer}"


def _attack(state: State, attacker: Entity, target: Entity) -> str:
    if attacker.zone != BOARD or attacker.kind != UNIT:
        return f"only a {state.rules.vocabulary.words.unit} on the board attacks"
    if target.seat == attacker.seat:
        return "only the enemy can be attacked"
    if not target.is_live():
        return "that card is not on the board"
    return state.rules.combat.refusal(attacker, target, state.side(target.seat))
