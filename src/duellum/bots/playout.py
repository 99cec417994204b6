"""Playing on from a position, fast and tolerably well."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from duellum.bots.evaluation import WIN
from duellum.bots.hashing import card_of, distinct_moves, hand_hash, table_hash
from duellum.bots.lookahead import NOTICEABLE, Lookahead
from duellum.bots.planning import Plan
from duellum.bots.weights import LOG_ODDS_A_POINT
from duellum.engine.codes import NOBODY
from duellum.engine.legal import legal_moves
from duellum.engine.move import END, Move, Verb, spot_index
from duellum.engine.state import Side, State

_MOST_DECISIONS: Final = 40  # In one turn.
_CERTAIN: Final = 50.0  # In log odds.
_BAND: Final = 1 << 32  # Of ranks, for one kind of move.


def chance_of(score: float) -> float:
    log_odds = score * LOG_ODDS_A_POINT
    if abs(log_odds) > _CERTAIN:
        return 1.0 if log_odds > 0 else 0.0
    return 1 / (1 + _exp(-log_odds))


def _exp(power: float) -> float:
    """By arithmetic alone, since the last digit of `math.exp` differs from machine to machine."""
    result = 1.0
    for term in range(14, 0, -1):
        result = 1 + result * power / float(128 * term)
    for _ in range(7):
        result *= result
    return result


def after_plan(start: State, plan: Plan, lookahead: Lookahead) -> State:
    """The end of the turn, in a guess that may differ from the one the plan was made on."""
    seat, state = start.to_move, start.copy()
    for move, table, hand in plan.steps:
        if state.outcome is not None or table_hash(state, True) != table:
            break
        if move.verb is Verb.END:
            if hand_hash(state.side(seat)) == hand:
                return state
        elif move in legal_moves(state):
            lookahead.make(state, move)
            state = lookahead.answered(state, seat)
        else:
            break
    return rest_of_turn(state, lookahead)


def next_turn(state: State, lookahead: Lookahead) -> State:
    """End this turn, and play the next up to its end. It may change `state`."""
    lookahead.make(state, END)
    return rest_of_turn(state, lookahead)


def rest_of_turn(state: State, lookahead: Lookahead) -> State:
    """Go once through the active player's cards, making the best move of each. Stops before END.

    It may change `state`.
    """
    state = lookahead.answered(state, NOBODY)
    ceiling: i64 = 5 * _BAND
    moves = distinct_moves(state, lookahead.evaluator.prices)
    for _ in range(_MOST_DECISIONS):
        side = state.side(state.active)
        rank: i64 = 0
        group: list[Move] = []
        for move in moves:
            own = _rank(side, move)
            if rank < own <= ceiling:
                rank, group = own, [move]
            elif own == rank:
                group.append(move)
        if not rank or lookahead.effort.must_stop():
            break
        result = _best_result(state, group, lookahead)
        if result is state:
            ceiling = rank - 1
        else:
            state, ceiling = result, rank
            moves = distinct_moves(state, lookahead.evaluator.prices)
    return state


def _rank(side: Side, move: Move) -> i64:
    """Banking comes first, then cards from the dearest, abilities, and attacks from the weakest."""
    verb = move.verb
    if verb is Verb.BANK:
        return 4 * _BAND
    if verb is Verb.PLAY:
        return 3 * _BAND + card_of(side, move).definition.cost
    if verb is Verb.USE:
        return 2 * _BAND + move.source
    if verb is Verb.ATTACK:
        attacker = side.board[spot_index(move.source)]
        return 2 * _BAND - (attacker.attack << 10) - attacker.uid
    return 0


def _best_result(state: State, moves: list[Move], lookahead: Lookahead) -> State:
    """Or `state` itself, if none of the moves gains anything."""
    evaluator, seat = lookahead.evaluator, state.active
    standing_now = evaluator.standing(state, seat)
    score_now = standing_now + evaluator.prospects(state, seat)
    best, best_score = state, -WIN
    for move in moves:
        if lookahead.effort.must_stop():
            break
        result = lookahead.after(state, move)
        standing = evaluator.standing(result, seat)
        score = standing + evaluator.prospects(result, seat)
        if score > best_score and max(standing - standing_now, score - score_now) > NOTICEABLE:
            best, best_score = result, score
    return best
