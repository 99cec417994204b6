"""What an attack would do, and why a move is not allowed. Both go by the player's view alone."""

import re
from typing import Final

from duellum.api.game import View, sight_in, state_of
from duellum.effects.terms import Feature
from duellum.engine import move as moves
from duellum.engine.codes import BOARD, EFFECT, HAS_HEALTH, NOWHERE, PLAYER, SEAT, UPGRADE
from duellum.engine.entity import Entity
from duellum.engine.legal import legal_moves
from duellum.engine.move import NO_SPOT, Move, Verb, spot
from duellum.engine.play import make_move
from duellum.engine.refusals import check_names, refusal, topic_of, wrong_time
from duellum.engine.state import State
from duellum.engine.work import WORK_LIMIT
from duellum.errors import IllegalMove
from duellum.server.protocol.requests import AskPreview, NamedSpot, Why
from duellum.server.protocol.table import Fate, Preview, Previews, Refused
from duellum.server.tables.position import PILES

_GUESS_SEED: Final = 0
_MOST_QUESTIONS: Final = 50
_ALLOWED: Final = "That is allowed"
_BARE: Final = {
    "play": moves.PLAY,
    "attack": moves.ATTACK,
    "use": moves.USE.at(1),
    "bank": moves.BANK_CARD,
    "block": moves.BLOCK,
    "choose": moves.PICK,
    "end": moves.END,
}
# The engine speaks to someone who types moves, and calls the players p1 and p2.
_REWORDINGS: Final = (
    (r"\b{you} has\b", "you have"),
    (r"\b{you}'s", "your"),
    (r"^{you} must\b", "You must"),
    (r"\b{you}\b", "you"),
    (r"^{other}\b", "The enemy"),
    (r"\b{other}\b", "the enemy"),
    ('name a target after ">"', "it needs a target"),
    (" by its number", ""),
    (r" is in m(\d+)$", r" already stands in melee slot \1"),
    (r" is in r(\d+)$", r" already stands in ranged slot \1"),
)


def advice(view: View, question: AskPreview | Why) -> Previews | Refused:
    if isinstance(question, Why):
        reason = why_not(view, question)
        refused = Refused(type="refused", reason=reason)
        if topic := topic_of(sight_in(view), reason):
            refused["rule"] = topic
        return refused
    attacker = question.attacker
    return Previews(
        type="preview", number=question.number, attacker=attacker, results=previews(view, attacker)
    )


def previews(view: View, attacker_id: int) -> list[Preview]:
    """Together they may do a move's work. Attacks past that get no preview."""
    sight = sight_in(view)
    attacks = [
        (index, move)
        for index, move in enumerate(view.legal_moves())
        if move.verb in (Verb.ATTACK, Verb.BLOCK) and _fighters(sight, move)[0].uid == attacker_id
    ]
    if not attacks:
        return []
    guess = state_of(view.sample(_GUESS_SEED))
    results, work = [], 0
    for index, move in attacks:
        state = guess.copy()
        result = _result(index, state, move)
        work += state.work
        if work >= WORK_LIMIT:
            break
        results.append(result)
    return results


def why_not(view: View, question: Why) -> str:
    sight = sight_in(view)
    if view.outcome is None and view.seat != view.to_move:
        return "It is not your move"
    try:
        reason = _reason(sight, view.legal_moves(), _meant(sight, question))
    except IllegalMove as error:
        reason = str(error)
    seats = {"you": f"p{view.to_move + 1}", "other": f"p{2 - view.to_move}"}
    for pattern, words in _REWORDINGS:
        reason = re.sub(pattern.format(**seats), words, reason)
    return reason


def _fighters(state: State, move: Move) -> tuple[Entity, Entity]:
    """The attacker, and whatever takes the blow."""
    if move.verb is Verb.ATTACK:
        return state.at(move.source), state.at(move.target)
    attack = state.asking_frame()
    assert attack.subject is not None
    return attack.source, attack.subject if move.source == NO_SPOT else state.at(move.source)


def _result(index: int, state: State, move: Move) -> Preview:
    attacker, target = _fighters(state, move)
    can_be_blocked = False
    make_move(state, move)
    for _ in range(_MOST_QUESTIONS):
        if not state.asking:
            break
        question = state.question()
        can_be_blocked |= question.kind == "block"
        make_move(state, question.default(state, state.asking_frame()))
    return Preview(
        index=index, attacker=_fate(attacker), target=_fate(target), can_be_blocked=can_be_blocked
    )


def _fate(entity: Entity) -> Fate:
    dies = entity.health() <= 0 if entity.kind == PLAYER else not entity.is_live()
    return {"health": 0 if dies else entity.health(), "dies": dies}


def _meant(sight: State, question: Why) -> Move:
    move = _BARE[question.kind]
    source = question.source
    if source is not None and move.verb not in (Verb.PICK, Verb.END):
        is_passive = source.zone == "paragon" and move.verb is Verb.USE
        move = move.of(spot(source.seat, SEAT, 0) if is_passive else _spot(sight, source))
    if question.target is not None:
        move = move.toward(_spot(sight, question.target))
    if question.place is not None and move.verb in (Verb.PLAY, Verb.PICK):
        names = sight.rules.layout.place_names()
        if question.place not in names:
            raise IllegalMove("There is no such place")
        number = names.index(question.place) + 1
        move = (moves.PICK_PLACE if move.verb is Verb.PICK else move).at(number)
    return move


def _spot(sight: State, where: NamedSpot) -> int:
    if where.zone == "board":
        if piece := sight.piece(where.id):
            return spot(piece.seat, BOARD, piece.index)
    elif where.zone in ("player", "paragon"):
        return spot(where.seat, SEAT if where.zone == "player" else NOWHERE, 0)
    elif where.index < len(sight.side(where.seat).pile(PILES[where.zone])):
        return spot(where.seat, PILES[where.zone], where.index)
    raise IllegalMove("That card is no longer there")


def _reason(sight: State, legal: list[Move], move: Move) -> str:
    """The move may leave out its place or target, as when a card is only picked up."""
    if move == moves.PICK and any(each.kind == move.kind for each in legal):
        return _ALLOWED  # An option, a yes and a no have nothing to point at.
    if reason := wrong_time(sight, move.verb) or check_names(sight, move):
        return reason
    if any(_completes(each, move) for each in legal):
        return _ALLOWED
    if _is_put_on_something(sight, move):
        return _misplaced(sight, move)
    return refusal(sight, move if move.source == NO_SPOT else _filled_in(sight, move))


def _is_put_on_something(sight: State, move: Move) -> bool:
    """A card gets its place before its target, so what is pointed at first is meant as a place."""
    is_placeless = move.verb is Verb.PLAY and not move.number
    if not is_placeless or NO_SPOT in (move.source, move.target):
        return False
    return bool(sight.at(move.source).kind & HAS_HEALTH)


def _misplaced(sight: State, move: Move) -> str:
    card, obstacle = sight.at(move.source), sight.at(move.target)
    bare = moves.PLAY.of(move.source)
    if not any(_completes(each, bare) for each in legal_moves(sight)):
        return refusal(sight, _filled_in(sight, bare))
    if obstacle.seat != card.seat:
        cause = "it needs a place on your own side"
    elif obstacle.place and Feature.ROWS in sight.rules.vocabulary.features:
        return refusal(sight, bare.at(obstacle.place))
    else:
        cause = "it needs a free place"
    return f"{card.card.definition.name} cannot be played there: {cause}"


def _filled_in(sight: State, move: Move) -> Move:
    if move.verb is Verb.ATTACK and move.target == NO_SPOT:
        return move.toward(spot(1 - sight.to_move, SEAT, 0))
    card = sight.at(move.source)
    if move.verb is Verb.PLAY and not move.number and not card.kind & (EFFECT | UPGRADE | PLAYER):
        return move.at(max(sight.rules.layout.default_place(sight.side(sight.to_move), card), 0))
    return move


def _completes(legal: Move, move: Move) -> bool:
    return (
        legal.verb is move.verb
        and legal.source == move.source
        and move.target in (NO_SPOT, legal.target)
        and (move.number in (0, legal.number) or move.verb is Verb.USE)
    )
