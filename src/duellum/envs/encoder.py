"""Write a position as an observation.

It reads only what the viewer's sight would hold, so the true state gives the same bytes as the
sight does, without the cost of making one.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.engine.card_def import NO_ABILITIES
from duellum.engine.codes import DECK, DISCARD, HAND, UNIT, larger
from duellum.engine.costs import ability_cost, card_cost
from duellum.engine.entity import Card, Entity
from duellum.engine.legal import activations
from duellum.engine.state import Side, State
from duellum.envs.features import DECISIONS
from duellum.envs.menu import Coder, Menu
from duellum.envs.rows import (
    ENEMY,
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    MARKED,
    ON_BOARD,
    RESTING,
    Rows,
    byte,
    packed,
)

if TYPE_CHECKING:
    from duellum.envs.layouts import Layout

_NO_DECISION: Final = bytes(1 + len(DECISIONS))
_GLOBAL_PARTS: Final = 6  # Before the rows: the turn, the decision, and two for each player.


@final
class Encoder:
    def __init__(self, layout: Layout) -> None:
        count, width = layout.segments["cards"].shape
        start = {name: _GLOBAL_PARTS + rows.offset for name, rows in layout.rows.items()}
        self.coder = Coder(layout)
        self.size: int = layout.observation_size
        self._rows = Rows(layout)
        self._blank = [b""] * _GLOBAL_PARTS + [bytes(width)] * count
        self._own_player: i64 = start["own_player"]
        self._enemy_player: i64 = start["enemy_player"]
        self._choices: i64 = start["choices"]
        self._hand: i64 = start["hand"]
        self._own_paragon: i64 = start["own_paragon"]
        self._enemy_paragon: i64 = start["enemy_paragon"]
        self._own_supports: i64 = start["own_supports"]
        self._enemy_supports: i64 = start["enemy_supports"]
        self._abilities: i64 = start["abilities"]
        self._asker: i64 = start["asker"]

    def encode(self, state: State, viewer: i64, menu: Menu) -> bytes:
        """`menu` holds the viewer's moves, so is empty unless they are to move."""
        own, enemy = state.side(viewer), state.side(1 - viewer)
        parts = self._blank.copy()
        to_move = state.to_move == viewer and state.outcome is None
        turn: int = packed(
            state.turn, to_move, state.active == viewer, state.first_player == viewer, 0, 0
        )
        parts[0] = turn.to_bytes(4, "little")
        parts[1] = _NO_DECISION
        _add_player(own, parts, 2)
        _add_player(enemy, parts, 4)
        self._add_board(state, own, viewer, parts)
        self._add_board(state, enemy, viewer, parts)
        self._add_hand(state, own, parts)
        if enemy.paragon_waits and (paragon := enemy.paragon) is not None:
            parts[self._enemy_paragon] = self._card(paragon, paragon.definition.cost, ENEMY)
        if menu.choices or menu.abilities:
            self._add_menu(state, viewer, menu, parts)
        if state.asking:
            self._add_decision(state, viewer, parts)
        return b"".join(parts)

    def _add_board(self, state: State, side: Side, viewer: i64, parts: list[bytes]) -> None:
        is_own = side.seat == viewer
        player = self._own_player if is_own else self._enemy_player
        support = self._own_supports if is_own else self._enemy_supports
        last = self._enemy_supports if is_own else self._abilities
        parts[player] = self._entity(state, side.player, viewer, 0, 0, None)
        for piece in side.board:
            row = self._entity(state, piece, viewer, piece.card.definition.cost, 0, None)
            if piece.place:
                parts[player + piece.place] = row
            elif support < last:
                parts[support] = row
                support += 1

    def _add_hand(self, state: State, side: Side, parts: list[bytes]) -> None:
        index: i64 = 0
        for card in side.hand:
            flags = IN_HAND | MARKED if (side.redraws >> index) & 1 else IN_HAND
            parts[self._hand + index] = self._card(card, card_cost(state, side.seat, card), flags)
            index += 1
        if side.paragon_waits and (paragon := side.paragon) is not None:
            parts[self._own_paragon] = self._card(paragon, card_cost(state, side.seat, paragon), 0)

    def _add_menu(self, state: State, viewer: i64, menu: Menu, parts: list[bytes]) -> None:
        index = self._choices
        for spot in menu.choices:
            choice = state.at(spot)
            parts[index] = self._entity(state, choice, viewer, choice.card.definition.cost, 0, None)
            index += 1
        index = self._abilities
        for use in menu.abilities:
            holder = state.at(use.source)
            ability = activations(holder)[use.number - 1]
            cost = ability_cost(state, holder, ability)
            parts[index] = self._entity(state, holder, viewer, cost, 0, ability)
            index += 1

    def _add_decision(self, state: State, viewer: i64, parts: list[bytes]) -> None:
        question, frame = state.question(), state.asking_frame()
        kind = question.kind
        picks = byte(frame.wanted) if kind in ("target", "card", "salvage") else 0
        parts[1] = bytes([picks, *[kind == each for each in DECISIONS]])
        if kind == "mulligan":
            return
        asker = frame.picks[0] if kind in ("salvage", "place") else frame.source
        about = question if question.about else None
        parts[self._asker] = self._entity(
            state, asker, viewer, asker.card.definition.cost, 0, about
        )
        if kind == "block" and (target := frame.subject) is not None:
            player = self._own_player if target.seat == viewer else self._enemy_player
            cost = target.card.definition.cost
            parts[player + target.place] = self._entity(state, target, viewer, cost, MARKED, None)
        elif kind == "option" and state.to_move == viewer:
            nobody = state.catalog.plain_player
            for index in range(min(len(question.about), int(self._hand - self._choices))):
                body = question.about[index]
                parts[self._choices + index] = self._rows.row(nobody, NO_ABILITIES, 0, 0, body)

    def _card(self, card: Card, cost: i64, flags: i64) -> bytes:
        face = card.definition
        word = packed(cost, face.attack, face.health, 0, 0, 0) | flags
        return self._rows.row(
            face, face.abilities, face.abilities.keywords | face.innate, word, None
        )

    def _entity(
        self, state: State, entity: Entity, viewer: i64, cost: i64, flags: i64, about: object
    ) -> bytes:
        place = entity.place
        if entity.host and (host := state.piece(entity.host)) is not None:
            place = host.place
        word = packed(cost, entity.attack, entity.health(), entity.damage, entity.counters, place)
        word |= flags | _whereabouts(state, entity)
        if entity.seat != viewer:
            word |= ENEMY
        return self._rows.row(
            entity.card.definition, entity.abilities, entity.keywords, word, about
        )


def _whereabouts(state: State, entity: Entity) -> i64:
    if entity.is_live():
        if entity.kind == UNIT and (state.rules.combat.is_resting(entity)):
            return ON_BOARD | RESTING
        return ON_BOARD
    if entity.zone == HAND:
        return IN_HAND
    if entity.zone == DECK:
        return IN_DECK
    return IN_DISCARD if entity.zone == DISCARD else 0


def _add_player(side: Side, parts: list[bytes], index: i64) -> None:
    """In the order of `features.PLAYER`. Words become bytes faster than lists do."""
    health = side.player.health()
    percent = 100 * health // larger(side.player.max_health, 1)
    income = side.max_energy + len(side.bank)
    banked, hurt = i64(side.has_banked), i64(side.has_lost_health)
    parts[index] = _six_bytes(packed(health, percent, side.energy, income, banked, hurt))
    hand, deck, discard = len(side.hand), len(side.deck), len(side.discard)
    sizes = packed(side.empty_draws, hand, deck, discard, len(side.singularity), len(side.board))
    parts[index + 1] = _six_bytes(sizes)


def _six_bytes(word: int) -> bytes:
    return word.to_bytes(6, "little")


@lru_cache(maxsize=8)
def encoder_for(layout: Layout) -> Encoder:
    return Encoder(layout)
