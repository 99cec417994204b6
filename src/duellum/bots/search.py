"""The bots that plan a whole turn, and test their plans on guesses at the hidden cards."""

from __future__ import annotations

import gc
from typing import Any, Final, final

from mypy_extensions import i64

from duellum.api.game import View, sight_in
from duellum.bots.choices import choices_in
from duellum.bots.effort import Effort
from duellum.bots.evaluation import WIN
from duellum.bots.greedy import MOST_MOVES_A_TURN
from duellum.bots.judgement import FittedJudgement, Judgement
from duellum.bots.lethal import all_out, lethal_plan
from duellum.bots.lookahead import Lookahead
from duellum.bots.planning import Beam, Plan, Step, step_at
from duellum.bots.playout import after_plan, chance_of, next_turn
from duellum.engine.chance import Stream, stream_from
from duellum.engine.move import END, Move
from duellum.engine.state import State

# Parts of what is left of the budget.
_FOR_LETHAL: Final = 0.5
_FOR_PLANNING: Final = 0.4
_FOR_AN_ANSWER: Final = 0.3

_WIDENING: Final = 3
_LETHAL_CHECKS: Final = 4  # Guesses on which a win must repeat, to be taken for certain.
_FIRST_IMPRESSION: Final = 2.0  # How many guesses a plan's own score counts for.


@final
class Level:
    """How far a search goes, if its budget lasts."""

    def __init__(
        self, width: i64, plans: i64, guesses: i64, turns: i64, burst: i64 = 0, alike: i64 = 0
    ) -> None:
        self.width = width  # Of the beam.
        self.plans = plans  # How many of the best are tested,
        self.guesses = guesses  # on how many deals of the hidden cards,
        self.turns = turns  # by playing how many more turns.
        # If set, a win is looked for only when the attack on the board is within this of one,
        self.burst = burst
        self.alike = alike  # and the beam holds only this many arrangements of the same cards.

    def __reduce__(self) -> tuple[Any, ...]:
        return Level, (self.width, self.plans, self.guesses, self.turns, self.burst, self.alike)


@final
class SearchBot:
    """Keeps to its plan until something unforeseen happens, so most moves cost nothing.

    `sims` and `ms` limit one move, and 0 is no limit. `simulations` and `moves` are totals.
    """

    def __init__(
        self, seed: int, level: Level, sims: i64, ms: i64, judgement: Judgement | None = None
    ) -> None:
        self._judgement: Judgement = FittedJudgement() if judgement is None else judgement
        self.simulations: i64 = 0
        self.moves: i64 = 0
        self._seed = seed
        self._level = level
        self._sims = sims
        self._ms = ms
        self._chance = stream_from(seed)
        self._steps: list[Step] = []
        self._turn: i64 = 0
        self._moves_made: i64 = 0

    def choose(self, view: View) -> Move:
        moves, sight = choices_in(view), sight_in(view)
        if sight.turn != self._turn:
            self._turn = sight.turn
            self._moves_made = 0
        if sight.turn == 0:
            return self._judgement.mulligan(sight, moves)
        if not sight.asking:
            self._moves_made += 1
            if self._moves_made > MOST_MOVES_A_TURN:
                self._moves_made = 0
                return END
        if not self._goes_to_plan(sight, moves):
            self._steps = [] if len(moves) == 1 else self._search(sight, moves)
        if self._goes_to_plan(sight, moves):
            return self._steps.pop(0)[0]
        return moves[0]

    def _goes_to_plan(self, sight: State, moves: list[Move]) -> bool:
        if not self._steps:
            return False
        step = self._steps[0]
        return step[0] in moves and step == step_at(sight, step[0])

    def _search(self, sight: State, moves: list[Move]) -> list[Step]:
        effort = Effort(self._sims, self._ms)
        plan = Search(sight, self._judgement, self._chance, self._level, effort).run(moves)
        self.simulations += effort.simulations
        self.moves += effort.moves
        return plan.steps

    def __reduce__(self) -> tuple[Any, ...]:
        counts = [self.simulations, self.moves, self._chance.drawn, self._turn, self._moves_made]
        limits = self._level, self._sims, self._ms
        return _restore, (self._seed, *limits, counts, self._steps, self._judgement)


def _restore(
    seed: int,
    level: Level,
    sims: i64,
    ms: i64,
    counts: list[int],
    steps: list[Step],
    judgement: Judgement | None = None,
) -> SearchBot:
    bot = SearchBot(seed, level, sims, ms, judgement)
    bot.simulations, bot.moves, bot._chance.drawn, bot._turn, bot._moves_made = counts
    bot._steps = steps.copy()
    return bot


@final
class _Trial:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.merit = _FIRST_IMPRESSION * chance_of(plan.score)  # And the chance on each guess.


@final
class Search:
    def __init__(
        self, sight: State, judgement: Judgement, chance: Stream, level: Level, effort: Effort
    ) -> None:
        self._sample = judgement.sampler(sight, sight.to_move)
        self._chance = chance
        self._level = level
        self._effort = effort
        self._seat = sight.to_move
        self._lookahead = judgement.lookahead(sight, effort)

    def run(self, moves: list[Move]) -> Plan:
        # Positions hold no cycles, and looking for some took a quarter of a search's time.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return self._best_plan(moves)
        finally:
            if was_collecting:
                gc.enable()

    def _best_plan(self, moves: list[Move]) -> Plan:
        state = self._guess()
        if self._seat != state.active:
            self._effort.allow(_FOR_AN_ANSWER)
            return self._best_of(self._answers(state, moves))
        self._effort.allow(_FOR_LETHAL)
        attack = all_out(state, self._effort)
        lethal = lethal_plan(state, attack) if self._might_win(state) else None
        self._effort.allow(1.0)
        if lethal is not None and self._always_wins(lethal, attack):
            return lethal
        self._effort.allow(_FOR_PLANNING if self._level.guesses else 1.0)
        plans = self._plans(state)
        if lethal is not None:
            plans.append(lethal)
        self._effort.allow(1.0)
        return self._best_of(plans)

    def _guess(self) -> State:
        return self._sample(self._chance.split())

    def _might_win(self, state: State) -> bool:
        reach = self._level.burst
        for piece in state.side(self._seat).board:
            reach += piece.attack
        return not self._level.burst or reach >= state.side(1 - self._seat).player.health()

    def _always_wins(self, plan: Plan, attack: Lookahead) -> bool:
        for _ in range(_LETHAL_CHECKS):
            result = after_plan(self._guess(), plan, attack)
            if attack.evaluator.standing(result, self._seat) < WIN:
                return False
        return True

    def _answers(self, state: State, moves: list[Move]) -> list[Plan]:
        plans: list[Plan] = []
        for move in self._lookahead.sensible_answers(state, moves):
            if self._effort.must_stop():
                break
            score = self._lookahead.evaluator.score(self._lookahead.after(state, move), self._seat)
            plans.append(Plan([step_at(state, move)], score))
        return sorted(plans, key=_by_score)[: self._level.plans]

    def _plans(self, state: State) -> list[Plan]:
        """Those of the widest beam that the budget lets finish."""
        effort, level = self._effort, self._level
        width: i64 = 1 if level.guesses else level.width
        plans: list[Plan] = []
        while True:
            before = effort.spent()
            beam = Beam(state, self._lookahead, width, level.alike)
            if width == 1 or not level.guesses or not effort.must_stop():
                plans = beam.best_plans(level.plans)
            width *= _WIDENING
            foreseen = effort.spent() + (effort.spent() - before) * _WIDENING
            if beam.is_exhaustive or width > level.width or foreseen >= effort.share:
                return plans

    def _best_of(self, plans: list[Plan]) -> Plan:
        """All are tested on the same guesses, and the worse ones drop out as the budget goes."""
        effort, guesses = self._effort, self._level.guesses
        trials = [_Trial(plan) for plan in plans]
        start = effort.spent()
        done: i64 = 0
        while len(trials) > 1 and done < guesses and not effort.must_stop():
            state = self._guess()
            chances = [self._chance_after(trial.plan, state) for trial in trials]
            if effort.must_stop():
                break
            for index in range(len(trials)):
                trials[index].merit += chances[index]
            done += 1
            gone = (effort.spent() - start) / (effort.share - start)
            gone = max(gone, float(done) / float(guesses))
            trials.sort(key=_by_merit)
            del trials[max(2, round(len(plans) * (1 - gone) * (1 - gone))) :]
        return min(trials, key=_by_merit).plan if trials else Plan([], 0.0)

    def _chance_after(self, plan: Plan, start: State) -> float:
        if self._effort.must_stop():
            return 0.0
        state = after_plan(start, plan, self._lookahead)
        for _ in range(self._level.turns):
            if state.outcome is None:
                state = next_turn(state, self._lookahead)
        return chance_of(self._lookahead.evaluator.standing(state, self._seat))


def _by_score(plan: Plan) -> float:
    return -plan.score


def _by_merit(trial: _Trial) -> float:
    return -trial.merit
