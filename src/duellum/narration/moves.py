"""Moves in a player's words, for someone who has never seen the notation.

`sight` is the position before the move, as the player who makes it sees it.
"""

from collections.abc import Sequence
from typing import Final

from duellum.effects.terms import Feature
from duellum.engine.abilities import Activation
from duellum.engine.codes import BOARD, PLAYER, UNIT, UNKNOWN, ZONE_NAMES
from duellum.engine.entity import Entity
from duellum.engine.move import NO_SPOT, Move, Verb
from duellum.engine.state import State
from duellum.narration.words import UNSEEN, Players, ordinal, zone_name

_ROWS: Final = {"m": "melee", "r": "ranged"}
_ON_ITS_OWN: Final = {
    Verb.END: "end the turn",
    Verb.CONCEDE: "concede",
    Verb.TIMEOUT: "let the clock run out",
}


def describe_move(sight: State, move: Move, names: Sequence[str], viewer: int | None = None) -> str:
    """A phrase that can follow "chose to" or "would". `names` are the players', by seat."""
    players = Players(names, viewer)
    if move.verb in _ON_ITS_OWN:
        return _ON_ITS_OWN[move.verb]
    card = "" if move.source == NO_SPOT else _card(sight, sight.at(move.source))
    target = "" if move.target == NO_SPOT else _target(sight, sight.at(move.target), players)
    match move.verb:
        case Verb.PLAY:
            place = describe_place(sight, move.number)
            aim = target and f"{'targeting' if place else 'on'} {target}"
            return _joined("play", card, place, aim)
        case Verb.ATTACK:
            return f"attack {target} with {card}"
        case Verb.USE:
            has_several = len(_activations(sight, move)) > 1
            which = f"{_quoted(describe_ability_used(sight, move))} of" if has_several else ""
            return _joined("use", which, card, target and f"on {target}")
        case Verb.BANK:
            return f"Bank {card}"
        case Verb.BLOCK:
            attacker = _target(sight, sight.asking_frame().source, players)
            return f"block {attacker} with {card}" if card else f"not block {attacker}"
        case Verb.REDRAW:
            return f"redraw {card}"
        case Verb.KEEP:
            return "keep the other cards" if sight.side(sight.to_move).redraws else "keep the hand"
        case Verb.PICK:
            return f"pick {target}"
        case Verb.PICK_PLACE:
            return f"pick {_slot(sight, move.number)}"
    return _answer(sight, move)


def describe_moves(phrases: Sequence[str]) -> str:
    """Several moves' phrases, in order."""
    *rest, last = phrases
    return f"{', '.join(rest)}, then {last}" if rest else last


def describe_place(sight: State, place: int) -> str:
    """Where the player to move puts a card. It is empty if there is nowhere else to put it."""
    if not place:
        return ""
    if _has_slots(sight):
        return f"in {_slot(sight, place)}"
    line = [piece for piece in sight.side(sight.to_move).board if piece.kind == UNIT]
    if place <= len(line):
        return f"left of {_card(sight, line[place - 1])}"
    return f"right of {_card(sight, line[-1])}" if line else ""


def describe_ability_used(sight: State, move: Move) -> str:
    """The sentence of the ability that the move uses."""
    from duellum.language import describe_ability  # Slow to import, and seldom needed.

    text = _activations(sight, move)[move.number - 1].text
    assert text is not None
    return describe_ability(text, sight.rules.vocabulary)


def _activations(sight: State, move: Move) -> list[Activation]:
    return [each for each in sight.at(move.source).abilities.items if isinstance(each, Activation)]


def _answer(sight: State, move: Move) -> str:
    from duellum.language import describe_body

    question, frame = sight.question(), sight.asking_frame()
    if move.verb is Verb.DECLINE and question.kind != "may":
        return "pick nothing"
    verb = {Verb.PICK_OPTION: "pick", Verb.ACCEPT: "accept", Verb.DECLINE: "decline"}[move.verb]
    text = describe_body(question.about[max(move.number - 1, 0)], sight.rules.vocabulary)
    return f"{verb} {_quoted(text)} from {_name(sight, frame.source)}"


def _target(sight: State, target: Entity, players: Players) -> str:
    if target.kind == PLAYER:
        return "yourself" if target.seat == players.viewer else players.name(target.seat)
    if target.zone == BOARD:
        return _card(sight, target, players.whose(target.seat))
    pile = zone_name(ZONE_NAMES[target.zone], sight.rules.vocabulary.words)
    return f"{_name(sight, target)} in {players.whose(target.holder)} {pile}"


def _card(sight: State, card: Entity, whose: str = "") -> str:
    """Its name and, on the board, enough to tell it from its namesakes."""
    name = _name(sight, card)
    namesakes = [each.uid for each in sight.side(card.seat).board if _name(sight, each) == name]
    if len(namesakes) < 2 or card.zone != BOARD or card.uid not in namesakes:
        return _joined(whose, name)
    if card.place and _has_slots(sight):
        return _joined(whose, name, f"in {_slot(sight, card.place)}")
    return f"{whose or 'the'} {ordinal(namesakes.index(card.uid) + 1)} {name}"


def _name(sight: State, card: Entity) -> str:
    if card.kind == PLAYER:  # A player acts through their Paragon, if they have one.
        paragon = sight.side(card.seat).paragon
        return "an ability" if paragon is None else paragon.definition.name
    return UNSEEN if card.kind == UNKNOWN else card.card.definition.name


def _has_slots(sight: State) -> bool:
    return Feature.ROWS in sight.rules.vocabulary.features


def _slot(sight: State, place: int) -> str:
    name = sight.rules.layout.place_name(place)
    return f"{_ROWS[name[0]]} slot {name[1:]}"


def _quoted(sentence: str) -> str:
    return f'"{sentence.removesuffix(".")}"'


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))
