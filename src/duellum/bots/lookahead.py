"""Where a move leads, once its blocks and choices have been made."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from duellum.bots.dominance import is_free_gain
from duellum.bots.effort import Effort
from duellum.bots.evaluation import Evaluator
from duellum.engine.codes import NOBODY
from duellum.engine.legal import legal_moves
from duellum.engine.move import DECLINE, Move
from duellum.engine.play import make_move
from duellum.engine.state import State

MOST_LINES: Final = 64  # Of answers to compare for one move, since chains of choices multiply.
NOTICEABLE: Final = 1e-6  # A smaller gain is an error of rounding.


@final
class Lookahead:
    """Makes moves for a bot, and counts them.

    With `takes_gifts`, a plan never passes over a free gain, however the evaluation rates it.
    """

    def __init__(self, evaluator: Evaluator, effort: Effort, takes_gifts: bool = False) -> None:
        self.takes_gifts = takes_gifts
        self.evaluator = evaluator
        self.effort = effort

    def make(self, state: State, move: Move) -> None:
        self.effort.moves += 1
        before = state.work_done
        make_move(state, move)
        self.effort.work += state.work - before

    def tried(self, start: State, move: Move) -> State:
        """A copy with the move made."""
        state = start.copy()
        self.effort.simulations += 1
        self.make(state, move)
        return state

    def after(self, start: State, move: Move) -> State:
        """A copy with the move made, and each question that follows answered."""
        return self.answered(self.tried(start, move), NOBODY)

    def sensible_answers(self, state: State, answers: list[Move]) -> list[Move]:
        """Without "no", if another answer is a free gain over it."""
        if not self.takes_gifts or len(answers) < 2 or DECLINE not in answers:
            return answers
        others = [answer for answer in answers if answer is not DECLINE]
        declined = self._declining(state, DECLINE)
        for answer in others:
            if is_free_gain(self._declining(state, answer), declined, state.to_move):
                return others
        return answers

    def _declining(self, start: State, move: Move) -> State:
        """A copy with the move made, and what it then offers turned down."""
        state = self.tried(start, move)
        while state.asking:
            answers = legal_moves(state)
            self.make(state, DECLINE if DECLINE in answers else answers[0])
        return state

    def answered(self, state: State, exempt: i64, lines: i64 = MOST_LINES) -> State:
        """Answer as each player likes, up to a question for `exempt`. It may change `state`."""
        while state.asking and state.to_move != exempt:
            answers = legal_moves(state)
            if lines > 1 and len(answers) > 1 and not self.effort.must_stop():
                return self._best_line(state, answers, exempt, lines // len(answers))
            self.make(state, answers[0])
        return state

    def _best_line(self, state: State, answers: list[Move], exempt: i64, lines: i64) -> State:
        best: State | None = None
        best_score = 0.0
        for answer in answers:
            result = self.answered(self.tried(state, answer), exempt, lines)
            score = self.evaluator.score(result, state.to_move)
            if best is None or score > best_score:
                best, best_score = result, score
            if self.effort.must_stop():
                break
        assert best is not None
        return best
