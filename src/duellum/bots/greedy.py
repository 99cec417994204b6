"""The bot that looks one move ahead."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from duellum.api.game import View, determinizer_of
from duellum.bots.choices import choices_in
from duellum.bots.effort import Effort
from duellum.bots.evaluation import WIN, Evaluator
from duellum.bots.lookahead import NOTICEABLE, Lookahead
from duellum.bots.mulligan import mulligan_move
from duellum.bots.weights import estimated_weights
from duellum.engine.chance import stream_from
from duellum.engine.move import END, Move, Verb
from duellum.engine.state import State

MOST_MOVES_A_TURN: Final = 100  # A loop of free moves may gain something every time round.
EASY_BLUR: Final = 25.0
_BLUR_STEPS: Final = 1000


@final
class GreedyBot:
    """Guesses the hidden cards once for each decision, and tries every move on that guess.

    With `blur`, it misjudges each move that gains something by up to that many points.
    """

    def __init__(
        self, seed: int, blur: float = 0.0, drawn: i64 = 0, turn: i64 = 0, moves_made: i64 = 0
    ) -> None:
        self._seed = seed
        self._blur = blur
        self._chance = stream_from(seed)
        self._chance.drawn = drawn
        self._turn = turn
        self._moves_made = moves_made

    def choose(self, view: View) -> Move:
        moves = choices_in(view)
        if len(moves) == 1:
            return moves[0]
        if view.turn != self._turn:
            self._turn = view.turn
            self._moves_made = 0
        state = determinizer_of(view).sample(self._chance.split())
        if state.turn == 0:
            return mulligan_move(state.side(state.to_move), moves)
        evaluator = Evaluator(state.catalog, estimated_weights(state.rules))
        lookahead = Lookahead(evaluator, Effort())
        if state.asking:
            return _best_answer(state, moves, lookahead)
        if self._moves_made >= MOST_MOVES_A_TURN:
            self._moves_made = 0
            return END
        self._moves_made += 1
        return self._best_move(state, moves, lookahead)

    def _best_move(self, state: State, moves: list[Move], lookahead: Lookahead) -> Move:
        """The move with the best score, among those that gain anything; or else END."""
        seat, evaluator = state.to_move, lookahead.evaluator
        standing_now = evaluator.standing(state, seat)
        score_now = standing_now + evaluator.prospects(state, seat)
        best, best_score = END, -WIN
        bank, bank_score = END, score_now
        for move in moves:
            if move.verb is Verb.END:
                continue
            result = lookahead.after(state, move)
            standing = evaluator.standing(result, seat)
            if standing >= WIN:
                return move
            score = standing + evaluator.prospects(result, seat)
            seeming = score + self._error()
            if move.verb is Verb.BANK:
                if score > score_now and seeming > bank_score:
                    bank, bank_score = move, seeming
            elif (
                seeming > best_score
                and max(standing - standing_now, score - score_now) > NOTICEABLE
            ):
                best, best_score = move, seeming
        # Banking comes first, since its Energy may pay for a better card.
        return best if bank is END else bank

    def _error(self) -> float:
        if not self._blur:
            return 0.0
        return self._blur * float(self._chance.below(_BLUR_STEPS)) / _BLUR_STEPS

    def __reduce__(self) -> tuple[Any, ...]:
        return GreedyBot, (self._seed, self._blur, self._chance.drawn, self._turn, self._moves_made)


def _best_answer(state: State, answers: list[Move], lookahead: Lookahead) -> Move:
    evaluator = lookahead.evaluator
    scores = [evaluator.score(lookahead.after(state, move), state.to_move) for move in answers]
    return answers[scores.index(max(scores))]
