"""Moves to text and back. Both read only what the player to move can see."""

from collections.abc import Iterator
from typing import Final

from duellum.cards.card import name_key
from duellum.engine import move as moves
from duellum.engine.codes import (
    ACTIVATIONS,
    BOARD,
    DECK,
    DISCARD,
    EFFECT,
    HAND,
    NOWHERE,
    SEAT,
    UPGRADE,
    ZONE_NAMES,
)
from duellum.engine.legal import legal_moves
from duellum.engine.move import NO_SPOT, Move, Verb, spot, spot_index, spot_seat, spot_zone
from duellum.engine.refusals import seat_name, wrong_time
from duellum.engine.state import State
from duellum.errors import IllegalMove
from duellum.notation.syntax import SEATS, ZONES, Mention, Phrase, parse_phrase, write_name
from duellum.suggest import did_you_mean, quoted

_BARE: Final = {
    "play": moves.PLAY,
    "attack": moves.ATTACK,
    "use": moves.USE,
    "bank": moves.BANK_CARD,
    "block": moves.BLOCK,
    "redraw": moves.REDRAW,
    "keep": moves.KEEP,
    "end": moves.END,
    "timeout": moves.TIMEOUT,
}
_FROM_HAND: Final = (Verb.PLAY, Verb.BANK, Verb.REDRAW)

_Area = tuple[int, int]  # A seat and a zone.


def read_move(state: State, text: str, seat: int | None = None) -> Move:
    """The move that the text means here, legal or not. `seat` is who a bare "concede" is by."""
    phrase = parse_phrase(text)
    if phrase.verb == "concede":
        speaker = state.to_move if seat is None else seat
        loser = speaker if phrase.target is None else SEATS[phrase.target.word]
        return moves.CONCEDE.toward(spot(loser, SEAT, 0))
    move = _choice(state, phrase) if phrase.verb == "choose" else _BARE[phrase.verb]
    if move.verb is not Verb.TIMEOUT and (reason := wrong_time(state, move.verb)):
        raise IllegalMove(reason)
    card = phrase.card
    if card is not None and not (move.verb is Verb.BLOCK and card.word == "none"):
        move = move.of(_find(state, card, _source_areas(state, move.verb), move.verb))
    if move.verb is Verb.PLAY:
        move = move.at(_place(state, phrase.number) if phrase.number else _any_place(state, move))
    elif move.verb is Verb.USE:
        move = move.at(int(phrase.number or 1))
    target = phrase.target
    if target is None or move.verb in (Verb.ACCEPT, Verb.DECLINE):
        return move
    if target.word in SEATS:
        return move.toward(spot(SEATS[target.word], SEAT, 0))
    return move.toward(_find(state, target, _target_areas(state, move), move.verb))


def write_move(state: State, move: Move) -> str:
    """Text that reads back as the move. The cards that the move names must be there."""
    verb = move.verb
    if verb is Verb.PICK:
        return f"choose {_target_text(state, move)}"
    if verb is Verb.PICK_PLACE:
        return f"choose {state.rules.layout.place_name(move.number)}"
    if verb in (Verb.PICK_OPTION, Verb.ACCEPT, Verb.DECLINE):
        return f"choose {move.number or verb.value}"
    if verb is Verb.CONCEDE:
        return f"concede {seat_name(spot_seat(move.target))}"
    words = [verb.value]
    if move.source != NO_SPOT:
        words.append(_card_text(state, move.source, _source_areas(state, verb), verb))
    elif verb is Verb.BLOCK:
        words.append("none")
    if verb is Verb.PLAY and move.number:
        words.append(f"at {state.rules.layout.place_name(move.number)}")
    elif verb is Verb.USE and move.number > 1:
        words.append(f"ability {move.number}")
    if move.target != NO_SPOT:
        words.append(f"> {_target_text(state, move)}")
    return " ".join(words)


def _choice(state: State, phrase: Phrase) -> Move:
    if phrase.number.isdigit():
        return moves.PICK_OPTION.at(int(phrase.number))
    if phrase.number:
        return moves.PICK_PLACE.at(_place(state, phrase.number))
    assert phrase.target is not None
    return {"yes": moves.ACCEPT, "no": moves.DECLINE}.get(phrase.target.word, moves.PICK)


def _place(state: State, name: str) -> int:
    names = state.rules.layout.place_names()
    if name not in names:
        raise IllegalMove(f"There is no place {name}: they run from {names[0]} to {names[-1]}")
    return names.index(name) + 1


def _any_place(state: State, play: Move) -> int:
    card = state.at(play.source)
    if card.kind & (EFFECT | UPGRADE) or card.zone == BOARD:
        return 0
    return max(int(state.rules.layout.default_place(state.side(state.to_move), card)), 0)


def _source_areas(state: State, verb: Verb) -> list[_Area]:
    mover = state.to_move
    if verb in _FROM_HAND:
        return [(mover, HAND), (mover, NOWHERE)]
    # A passive's ability goes by the Paragon's name.
    has_ability = verb is Verb.USE and state.side(mover).player.abilities.listens & ACTIVATIONS
    return [(mover, BOARD), (mover, SEAT)] if has_ability else [(mover, BOARD)]


def _target_areas(state: State, move: Move) -> list[_Area]:
    """The boards, unless the move takes its target from a pile."""
    mover = state.to_move
    if move.verb is not Verb.ATTACK:
        areas = {
            (spot_seat(legal.target), spot_zone(legal.target))
            for legal in legal_moves(state)
            if legal.target != NO_SPOT
            and (legal.verb, legal.source, legal.number) == (move.verb, move.source, move.number)
        }
        piles = [area for area in areas if area[1] not in (BOARD, SEAT)]
        if piles:
            return sorted(piles, key=lambda area: area[0] != mover)
    return [(1 - mover, BOARD), (mover, BOARD)]


def _narrowed(state: State, areas: list[_Area], seat: int | None, zone: int | None) -> list[_Area]:
    mover = state.to_move
    if zone is not None:
        fallback = [(mover, zone), (1 - mover, zone)]
        areas = list(dict.fromkeys([area for area in areas if area[1] == zone] + fallback))
    if seat is None:
        return areas
    return list(dict.fromkeys((seat, each) for _, each in areas))


def _cards(state: State, areas: list[_Area], verb: Verb) -> Iterator[tuple[int, str]]:
    """The spot and name of each card there."""
    for seat, zone in areas:
        side = state.side(seat)
        if zone == BOARD:
            cards = [piece.card for piece in side.board]
        elif zone == SEAT:
            cards = [side.player.card]
        elif zone == NOWHERE:
            cards = [] if side.paragon is None else [side.paragon]
        else:
            cards = side.listing(zone, state.to_move)
        marked = (
            side.redraws if verb is Verb.REDRAW and (seat, zone) == (state.to_move, HAND) else 0
        )
        # Copies in a deck all go by the place of the first, so that one must stay.
        picked = (
            state.asking_frame().picks
            if verb is Verb.PICK and state.asking and zone != DECK
            else []
        )
        for index, card in enumerate(cards):
            gone = zone != BOARD and any(pick.card is card for pick in picked)
            if not gone and not (marked >> index) & 1:
                yield spot(seat, zone, index), card.definition.name or seat_name(seat)


def _namesakes(state: State, areas: list[_Area], verb: Verb, name: str) -> list[int]:
    key = name_key(name)
    return [found for found, each in _cards(state, areas, verb) if name_key(each) == key]


def _find(state: State, mention: Mention, areas: list[_Area], verb: Verb) -> int:
    areas = _narrowed(state, areas, mention.seat, mention.zone)
    name = mention.name or mention.word
    spots = _namesakes(state, areas, verb, name)
    if 1 <= mention.nth <= len(spots):
        return spots[mention.nth - 1]
    where = _describe(state, areas)
    if spots:
        raise IllegalMove(f"There is no {name}#{mention.nth} {where}: count from 1 to {len(spots)}")
    hint = did_you_mean(name, {each for _, each in _cards(state, areas, verb)})
    unmarked = "unmarked " if verb is Verb.REDRAW else ""
    raise IllegalMove(f"There is no {unmarked}{quoted(name)} {where}.{hint}")


def _describe(state: State, areas: list[_Area]) -> str:
    words = state.rules.vocabulary.words
    seat, zone = areas[0]
    whose = "either" if len({seat for seat, _ in areas}) > 1 else f"{seat_name(seat)}'s"
    if zone == BOARD:
        return f"on {whose} {words.board}"
    return f"in {whose} {words.discard if zone == DISCARD else ZONE_NAMES[zone]}"


def _target_text(state: State, move: Move) -> str:
    if spot_zone(move.target) == SEAT:
        return seat_name(spot_seat(move.target))
    zone = spot_zone(move.target)
    if zone == BOARD:
        return _card_text(state, move.target, _target_areas(state, move), move.verb)
    own_word = state.rules.vocabulary.words.discard.split()[0].lower()
    word = own_word if ZONES.get(own_word) == zone else ZONE_NAMES[zone]
    areas = _narrowed(state, _target_areas(state, move), None, zone)
    return _card_text(state, move.target, areas, move.verb, f"{word}:")


def _card_text(state: State, card: int, areas: list[_Area], verb: Verb, zone: str = "") -> str:
    seat = spot_seat(card)
    name = state.at(card).card.definition.name or seat_name(seat)
    everywhere = _namesakes(state, areas, verb, name)
    side = "" if everywhere and spot_seat(everywhere[0]) == seat else f"{seat_name(seat)}:"
    on_side = [each for each in everywhere if spot_seat(each) == seat]
    nth = on_side.index(card) + 1 if card in on_side else spot_index(card) + 1
    return f"{side}{zone}{write_name(name)}{f'#{nth}' if nth > 1 else ''}"
