"""Judge one move by what its player could see."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from statistics import fmean, stdev
from typing import Final, NamedTuple

from duellum.engine.legal import legal_moves
from duellum.engine.move import Move, Verb, spot_index
from duellum.engine.state import State
from duellum.errors import IllegalMove
from duellum.lab.review.calibration import calibration_of
from duellum.lab.review.rollouts import Course, Rollouts
from duellum.narration.forfeits import Forfeit
from duellum.narration.moves import describe_move, describe_moves
from duellum.narration.reasons import Reason, explain, explain_mulligan
from duellum.narration.words import Players
from duellum.notation.moves import read_move

_SIMS_A_DEAL: Final = 100
_FEWEST_DEALS: Final = 4
_CLOSER_LOOK: Final = 3  # Times the usual deals, for a move that seems to lose something.
_WORTH_A_LOOK: Final = 0.015
_NOISE: Final = 2.0  # In standard errors. A smaller loss counts as none.


class Grade(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    MISSED_WIN = "missed win"
    TIMEOUT = "timeout"
    """It was not chosen, so it is no fault of judgement, whatever it lost."""


_LEAST_LOSSES: Final = {Grade.BLUNDER: 0.2, Grade.MISTAKE: 0.1, Grade.INACCURACY: 0.04}


def is_costly(grade: Grade | None, loss: float) -> bool:
    if grade is Grade.TIMEOUT:
        return _grade(loss) in _LEAST_LOSSES
    return grade in _LEAST_LOSSES or grade is Grade.MISSED_WIN


class Verdict(NamedTuple):
    chance: float
    """The mover's, before the move, if they play as the master would."""
    loss: float
    """How much of that chance the move gives up, if the rest of the turn is played well."""
    grade: Grade
    line: list[str]
    """What the master would play, in notation."""


class Judge:
    """Of one seat's moves in one position. `sight` is what that seat sees."""

    def __init__(self, sight: State, seat: int, sims: int) -> None:
        self._sight = sight
        self._calibration = calibration_of(sight.rules)
        self._rollouts = Rollouts(sight, seat, sims)
        count = max(sims // _SIMS_A_DEAL, _FEWEST_DEALS)
        self._deals = range(count)
        self._fresh_deals = range(count, count + count * _CLOSER_LOOK)
        self._master = self._rollouts.master_course()
        self._line = self._rollouts.line(self._master.steps)
        self.playout_mean = fmean(self._rollouts.results(self._master, self._deals))
        self.chance = self._calibration.chance(self.playout_mean, sight.turn)

    def verdict(self, move: Move, forfeit: Forfeit | None = None) -> Verdict:
        """`forfeit` is why the move, a concession, was made for the player."""
        loss, grade = self._assess(move)
        if move.verb is Verb.TIMEOUT or forfeit is Forfeit.CLOCK:
            grade = Grade.TIMEOUT
        elif forfeit is Forfeit.SIZE:
            loss, grade = 0.0, Grade.FORCED
        return Verdict(self.chance, loss, grade, self._line)

    def advice(self, names: Sequence[str]) -> str:
        """The master's line in words. With none, the player can only have conceded out of turn."""
        line = self._rollouts.positions(self._master.steps[: len(self._line)])
        phrases = [describe_move(sight, move, names) for sight, move in line]
        return describe_moves(phrases) if phrases else "play on"

    def reason(self, names: Sequence[str]) -> Reason:
        """What the master's line does."""
        sight = self._sight
        if not self._line:
            return Reason("")
        if not sight.turn:
            redraws = [move for move, _, _ in self._master.steps if move.verb is Verb.REDRAW]
            return explain_mulligan(sight, sight.to_move, [spot_index(m.source) for m in redraws])
        return explain(sight, self._moves_of_the_line, Players(names))

    def _moves_of_the_line(self, state: State) -> Iterator[Move]:
        with suppress(IllegalMove):  # The other player may have answered differently.
            for text in self._line:
                yield read_move(state, text)

    def _assess(self, move: Move) -> tuple[float, Grade]:
        steps = self._master.steps
        has_a_win = self._rollouts.wins_now(self._master, self._deals)
        if move.verb is Verb.CONCEDE:
            return self.chance, Grade.MISSED_WIN if has_a_win else _grade(self.chance)
        if legal_moves(self._sight) == [move]:
            return 0.0, Grade.FORCED
        if steps and steps[0][0] == move:
            return 0.0, Grade.BEST
        if has_a_win:
            return self._against_a_win(move)
        course, mean = self._best_course(move)
        loss = self._loss_by(course) if self._falls_short(mean) else 0.0
        return loss, _grade(loss)

    def _against_a_win(self, move: Move) -> tuple[float, Grade]:
        rollouts = self._rollouts
        if rollouts.keeps_a_win(move, range(_FEWEST_DEALS)):
            return 0.0, Grade.GOOD
        if rollouts.wins_now(rollouts.reordered(move, self._line), self._deals):
            return 0.0, Grade.GOOD
        results = rollouts.results(self._best_course(move)[0], self._fresh_deals)
        # However many playouts are won, a later win is not a sure one.
        return max(self._gap(1.0, fmean(results)), 1 / (len(results) + 2)), Grade.MISSED_WIN

    def _falls_short(self, mean: float) -> bool:
        return self._gap(self.playout_mean, mean) > _WORTH_A_LOOK

    def _gap(self, better: float, worse: float) -> float:
        return self._calibration.gap(better, worse, self._sight.turn)

    def _best_course(self, move: Move) -> tuple[Course, float]:
        """The best way to go on from the move, or the first that is as good as the master's."""
        tried: list[tuple[Course, float]] = []
        for course in self._courses(move):
            if all(course != earlier for earlier, _ in tried):
                tried.append((course, fmean(self._rollouts.results(course, self._deals))))
                if not self._falls_short(tried[-1][1]):
                    break
        return max(tried, key=lambda each: each[1])

    def _courses(self, move: Move) -> Iterator[Course]:
        yield self._rollouts.reordered(move, self._line)
        yield self._rollouts.replanned(move)
        yield Course(move, [])

    def _loss_by(self, course: Course) -> float:
        """On fresh deals, since those that picked the course, or cast doubt on it, are biased."""
        best, own = (self._rollouts.results(c, self._fresh_deals) for c in (self._master, course))
        trust = _trust([a - b for a, b in zip(best, own, strict=True)])
        return min(max(self._gap(fmean(best), fmean(own)) * trust, 0.0), self.chance)


def _trust(differences: Sequence[float]) -> float:
    """A non-negative garrote: 0 for a mean that noise could explain, near 1 for a plain one."""
    mean, error = fmean(differences), stdev(differences) / math.sqrt(len(differences))
    return 1 - (_NOISE * error / mean) ** 2 if mean > _NOISE * error else 0.0


def _grade(loss: float) -> Grade:
    return next((grade for grade, least in _LEAST_LOSSES.items() if loss >= least), Grade.GOOD)
