"""The bot that looks one move ahead."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from duellum.api.game import View, guesser_of
from duellum.bots.choices import choices_in
from duellum.bots.evaluation import WIN, Evaluator
from duellum.bots.lookahead import after
from duellum.bots.mulligan import mulligan_move
from duellum.bots.weights import WEIGHTS
from duellum.engine.chance import stream_from
from duellum.engine.move import END, Move, Verb
from duellum.engine.state import State

MOST_MOVES_A_TURN: Final = 100  # A loop of free moves may gain something every time round.
_NOTICEABLE: Final = 1e-6  # A smaller gain is an error of rounding.


@final
class GreedyBot:
    """Guesses the hidden cards once for each decision, and tries every move on that guess."""

    def __init__(self, seed: int, drawn: i64 = 0, turn: i64 = 0, moves_made: i64 = 0) -> None:
        self._seed = seed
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
        state = guesser_of(view).sample(self._chance.split())
        if state.turn == 0:
            return mulligan_move(state.side(state.to_move), moves)
        evaluator = Evaluator(state.catalog, WEIGHTS[state.rules.name])
        if state.asking:
            return _best_answer(state, moves, evaluator)
        if self._moves_made >= MOST_MOVES_A_TURN:
            self._moves_made = 0
            return END
        self._moves_made += 1
        return _best_move(state, moves, evaluator)

    def __reduce__(self) -> tuple[Any, ...]:
        return GreedyBot, (self._seed, self._chance.drawn, self._turn, self._moves_made)


def _best_answer(state: State, answers: list[Move], evaluator: Evaluator) -> Move:
    scores = [evaluator.score(after(state, move, evaluator), state.to_move) for move in answers]
    return answers[scores.index(max(scores))]


def _best_move(state: State, moves: list[Move], evaluator: Evaluator) -> Move:
    """The move with the best score, among those that gain anything; or else END."""
    seat = state.to_move
    standing_now = evaluator.standing(state, seat)
    score_now = standing_now + evaluator.prospects(state, seat)
    best, best_score = END, -WIN
    bank, bank_score = END, score_now
    for move in moves:
        if move.verb is Verb.END:
            continue
        result = after(state, move, evaluator)
        standing = evaluator.standing(result, seat)
        if standing >= WIN:
            return move
        score = standing + evaluator.prospects(result, seat)
        if move.verb is Verb.BANK:
            if score > bank_score:
                bank, bank_score = move, score
        elif score > best_score and max(standing - standing_now, score - score_now) > _NOTICEABLE:
            best, best_score = move, score
    # Banking comes first, since its Energy may pay for a better card.
    return best if bank is END else bank
