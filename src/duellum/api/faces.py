"""The typed, read-only parts of a view. They are made from a sight, so hold no secret."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from duellum.cards.card import PrintedCard
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.tree import Ability, Body, Has
from duellum.engine.codes import BOARD, HAND, NOWHERE, PLAYER, UNIT, UNKNOWN, ZONE_NAMES
from duellum.engine.costs import card_cost
from duellum.engine.entity import SILENCED, Card, Entity
from duellum.engine.event_log import keyword_names
from duellum.engine.move import NO_SPOT, Move, Verb
from duellum.engine.state import Side, State
from duellum.notation.moves import write_move


@dataclass(frozen=True)
class CardView:
    name: str
    type: str
    faction: str
    subtypes: tuple[str, ...]
    rarity: str
    text: str
    zone: str
    seat: int
    """Who controls or holds it."""
    owner: int
    cost: int
    """What it would cost now, if it is the viewer's to play; otherwise as printed."""
    attack: int
    health: int
    max_health: int
    keywords: tuple[str, ...]
    token: bool
    revealed: bool
    """In a hand or a Bank, and known to both players."""
    id: int | None
    """Set on the board, as the rest are."""
    place: str | None
    host: int | None
    """The id of an Upgrade's Unit."""
    counters: int
    resting: bool
    """It has attacked this turn, or must wait a turn."""
    silenced: bool
    granted: tuple[str, ...]
    """Abilities that other cards have given it."""


@dataclass(frozen=True)
class Pile:
    """`cards` are those that the viewer knows, and `size` counts the rest too."""

    size: int
    cards: tuple[CardView, ...]

    def __len__(self) -> int:
        return self.size


@dataclass(frozen=True)
class PlayerView:
    seat: int
    health: int
    max_health: int
    energy: int
    """Energy or mana."""
    max_energy: int
    has_banked: bool
    empty_draws: int
    paragon: CardView | None
    paragon_waits: bool
    granted: tuple[str, ...]
    board: tuple[CardView, ...]
    hand: Pile
    deck: Pile
    """A player knows which cards are left in their own deck. They are listed by name."""
    discard: Pile
    bank: Pile
    singularity: Pile


@dataclass(frozen=True)
class Decision:
    seat: int
    kind: str
    """mulligan, block, target, card, place, option, may or salvage."""
    card: CardView | None
    """The card that asks, the attacker, or the Upgrade to be Salvaged."""
    target: CardView | int | None
    """What is attacked: a card or a seat."""
    texts: tuple[str, ...]
    """The sentence that the answer is for, or one for each option."""
    marked: tuple[int, ...]
    """The indices of the cards in hand marked for the mulligan, if they are the viewer's."""


@dataclass(frozen=True)
class MoveView:
    kind: str
    card: CardView | None
    target: CardView | int | None
    """A card or a seat."""
    place: str | None
    number: int | None
    """Of the ability or the option."""
    answer: bool | None
    """For yes and no."""


def players(sight: State, viewer: int | None) -> tuple[PlayerView, PlayerView]:
    return _player(sight, sight.p1, viewer), _player(sight, sight.p2, viewer)


def _player(sight: State, side: Side, viewer: int | None) -> PlayerView:
    def face(card: Card, zone: int) -> CardView:
        return _card(sight, Entity(card, zone, side.seat), viewer)

    def pile(name: str) -> Pile:
        zone = ZONE_NAMES.index(name)
        cards = side.pile(zone)
        known = [face(card, zone) for card in cards if card.definition.kind != UNKNOWN]
        return Pile(len(cards), tuple(known))

    return PlayerView(
        seat=side.seat,
        health=side.player.health(),
        max_health=side.player.max_health,
        energy=side.energy,
        max_energy=side.max_energy,
        has_banked=side.has_banked,
        empty_draws=side.empty_draws,
        paragon=None if side.paragon is None else face(side.paragon, NOWHERE),
        paragon_waits=side.paragon_waits,
        granted=granted_abilities(sight, side.player),
        board=tuple(_card(sight, piece, viewer) for piece in side.board),
        hand=pile("hand"),
        deck=pile("deck"),
        discard=pile("discard"),
        bank=pile("bank"),
        singularity=pile("singularity"),
    )


def _card(sight: State, entity: Entity, viewer: int | None) -> CardView:
    card = entity.card
    printed = card.definition.printed
    on_board = entity.zone == BOARD
    paragon = sight.side(entity.seat).paragon
    playable = entity.seat == viewer and (entity.zone == HAND or card is paragon)
    return CardView(
        name=printed.name,
        type=printed.type,
        faction=printed.faction,
        subtypes=printed.subtypes,
        rarity=printed.rarity,
        text=card_text(printed, sight.rules.vocabulary),
        zone=ZONE_NAMES[entity.zone],
        seat=entity.seat,
        owner=card.owner,
        cost=card_cost(sight, entity.seat, card) if playable and not on_board else printed.cost,
        attack=entity.attack,
        health=entity.health(),
        max_health=entity.max_health,
        keywords=keyword_names(sight, entity),
        token=card.token,
        revealed=card.revealed,
        id=entity.uid if on_board else None,
        place=sight.rules.layout.place_name(entity.place) if on_board and entity.place else None,
        host=entity.host or None,
        counters=entity.counters,
        resting=on_board and is_resting(sight, entity),
        silenced=bool(entity.marks & SILENCED),
        granted=granted_abilities(sight, entity),
    )


def card_text(printed: PrintedCard, vocabulary: Vocabulary) -> str:
    """A token that another card's text defines has a meaning, but no text of its own."""
    return printed.text or " ".join(_sentences(printed.meaning.abilities, vocabulary))


def is_resting(sight: State, piece: Entity) -> bool:
    return piece.kind == UNIT and bool(sight.rules.combat.is_resting(piece))


def granted_abilities(sight: State, entity: Entity) -> tuple[str, ...]:
    extra = entity.abilities.items
    if not entity.marks & SILENCED:
        extra = extra[len(entity.card.definition.abilities.items) :]
    if not extra:
        return ()
    texts = [
        ability.text for ability in extra if ability.text and not isinstance(ability.text, Has)
    ]
    return _sentences(texts, sight.rules.vocabulary)


def _sentences(abilities: Iterable[Ability], vocabulary: Vocabulary) -> tuple[str, ...]:
    return tuple(ability_text(ability, vocabulary) for ability in abilities)


@lru_cache(maxsize=4096)
def ability_text(ability: Ability, vocabulary: Vocabulary) -> str:
    from duellum.language import describe_ability

    return describe_ability(ability, vocabulary)


@lru_cache(maxsize=4096)
def _describe_body(body: Body, vocabulary: Vocabulary) -> str:
    from duellum.language import describe_body

    return describe_body(body, vocabulary)


def _card_or_seat(sight: State, entity: Entity | None, viewer: int | None) -> CardView | int | None:
    if entity is None:
        return None
    return int(entity.seat) if entity.kind == PLAYER else _card(sight, entity, viewer)


def _actor(sight: State, entity: Entity, viewer: int | None) -> CardView | None:
    """A player acts through their Paragon, if they have one."""
    if entity.kind != PLAYER:
        return _card(sight, entity, viewer)
    paragon = sight.side(entity.seat).paragon
    return None if paragon is None else _card(sight, Entity(paragon, NOWHERE, entity.seat), viewer)


def decision(sight: State, viewer: int | None) -> Decision | None:
    if not sight.asking:
        return None
    question, frame = sight.question(), sight.asking_frame()
    asker = frame.picks[0] if question.kind == "salvage" else frame.source
    side = sight.side(sight.to_move)
    return Decision(
        seat=side.seat,
        kind=question.kind,
        card=None if question.kind == "mulligan" else _actor(sight, asker, viewer),
        target=_card_or_seat(sight, frame.subject, viewer) if question.kind == "block" else None,
        texts=tuple(_describe_body(body, sight.rules.vocabulary) for body in question.about),
        marked=tuple(index for index in range(len(side.hand)) if (side.redraws >> index) & 1),
    )


def explain(sight: State, move: Move) -> MoveView:
    viewer = int(sight.to_move)
    is_placed = move.verb in (Verb.PLAY, Verb.PICK_PLACE) and move.number > 0
    target = None if move.target == NO_SPOT else sight.at(move.target)
    return MoveView(
        kind=move.kind,
        card=None if move.source == NO_SPOT else _actor(sight, sight.at(move.source), viewer),
        target=_card_or_seat(sight, target, viewer),
        place=sight.rules.layout.place_name(move.number) if is_placed else None,
        number=move.number if move.verb in (Verb.USE, Verb.PICK_OPTION) else None,
        answer={Verb.ACCEPT: True, Verb.DECLINE: False}.get(move.verb),
    )


def to_json(sight: State, viewer: int | None, legal: list[Move]) -> str:
    outcome = sight.outcome
    position: dict[str, Any] = {
        "rules": sight.rules.name,
        "house": dict(sight.rules.numbers),
        "seat": viewer,
        "turn": sight.turn,
        "active": sight.active,
        "to_move": sight.to_move,
        "first_player": sight.first_player,
        "outcome": outcome and {"winner": outcome.winner, "reason": outcome.reason},
        "players": players(sight, viewer),
        "decision": decision(sight, viewer),
        "legal_moves": [write_move(sight, move) for move in legal],
    }
    return json.dumps(position, default=vars, ensure_ascii=False)
