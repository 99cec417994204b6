"""Where a move leads, once its blocks and choices have been made."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from duellum.bots.evaluation import Evaluator
from duellum.engine.legal import legal_moves
from duellum.engine.move import Move
from duellum.engine.play import make_move
from duellum.engine.state import State

_MOST_LINES: Final = 64  # Of answers to compare for one move, since chains of choices multiply.


def after(state: State, move: Move, evaluator: Evaluator) -> State:
    """A copy with the move made, and each question that follows answered as its player likes."""
    return _follow(state, move, evaluator, _MOST_LINES)


def _follow(start: State, move: Move, evaluator: Evaluator, lines: i64) -> State:
    state = start.copy()
    make_move(state, move)
    while state.asking:
        answers = legal_moves(state)
        if lines > 1 and len(answers) > 1:
            return _best_line(state, answers, evaluator, lines // len(answers))
        make_move(state, answers[0])
    return state


def _best_line(state: State, answers: list[Move], evaluator: Evaluator, lines: i64) -> State:
    best: State | None = None
    best_score = 0.0
    for answer in answers:
        result = _follow(state, answer, evaluator, lines)
        score = evaluator.score(result, state.to_move)
        if best is None or score > best_score:
            best, best_score = result, score
    assert best is not None
    return best
