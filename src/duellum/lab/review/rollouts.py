"""What may follow from a player's sight: the master's plan, and where a course of play leads."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from duellum.bots.effort import Effort
from duellum.bots.hashing import table_hash
from duellum.bots.learned.judgement import LearnedJudgement
from duellum.bots.lethal import all_out, lethal_plan
from duellum.bots.lookahead import Lookahead
from duellum.bots.planning import Plan, Step, step_at
from duellum.bots.playout import after_plan, chance_of, next_turn
from duellum.bots.registry import MASTER
from duellum.bots.search import Search
from duellum.engine.chance import stream_from
from duellum.engine.legal import legal_moves
from duellum.engine.move import END, KEEP, Move
from duellum.engine.sight import Determinizer, sight_of
from duellum.engine.state import State
from duellum.errors import IllegalMove
from duellum.notation.moves import read_move, write_move

_JUDGEMENT: Final = LearnedJudgement()
_MULLIGAN_HORIZON: Final = 6  # An opening hand takes a few turns to show its worth.
_DEALS_FOR_A_LINE: Final = range(-4, 0)
_PLANNING_DEAL: Final = -1


class Course(NamedTuple):
    """A move, if any, and then a plan. Where the plan stops or no longer fits, a policy goes on."""

    first: Move | None
    steps: list[Step]


class Rollouts:
    """It holds a sight and no game, so nothing that it works out can depend on a secret.

    Deals are numbered, and a number gives the same hidden cards for every course tried on it.
    """

    def __init__(self, sight: State, seat: int, sims: int) -> None:
        self._sight = sight
        self._seat = seat
        self._sims = sims
        self._sample = _JUDGEMENT.sampler(sight, seat)
        self._evaluator = _JUDGEMENT.evaluator(sight)
        self._lookahead = Lookahead(self._evaluator, Effort())
        self._horizon = sight.turn + MASTER.turns if sight.turn else _MULLIGAN_HORIZON

    def master_course(self) -> Course:
        is_deciding = self._sight.to_move == self._seat
        return Course(None, self._plan(self._sight) if is_deciding else [])

    def replanned(self, move: Move) -> Course:
        """The move, and the master's plan for the rest of the turn."""
        state = self._after(move, _PLANNING_DEAL)
        if not self._goes_on(state):
            return Course(move, [])
        return Course(move, self._plan(sight_of(state, self._seat)))

    def reordered(self, move: Move, line: Sequence[str]) -> Course:
        """The move, and then as much of the line as can still be played."""
        rest, state = list(line), self._after(move, _PLANNING_DEAL)
        with suppress(ValueError):
            rest.remove(write_move(self._sight, move))
        steps = []
        for text in rest:
            if not self._goes_on(state):
                break
            with suppress(IllegalMove):
                if (step := read_move(state, text)) in legal_moves(state):
                    steps.append(step_at(state, step))
                    state = self._made(state, step)
        return Course(move, steps)

    def line(self, steps: Sequence[Step]) -> list[str]:
        """The steps in notation, for as long as they do not depend on the deal."""
        states = [self._deal(number) for number in _DEALS_FOR_A_LINE]
        line = []
        for move, table, _ in steps:
            if any(table_hash(s, True) != table or move not in legal_moves(s) for s in states):
                break
            texts = {write_move(state, move) for state in states}
            if len(texts) > 1:
                break
            line.append(texts.pop())
            states = [self._made(state, move) for state in states]
        return line

    def positions(self, steps: Sequence[Step]) -> Iterator[tuple[State, Move]]:
        """Each step's move, with the sight before it. The steps must not depend on the deal."""
        state = self._deal(_DEALS_FOR_A_LINE[0])
        for move, _, _ in steps:
            yield sight_of(state, self._seat), move
            state = self._made(state, move)

    def results(self, course: Course, deals: range) -> list[float]:
        """The chance that the course leaves, on each deal."""
        return [self._result(self._follow(course, number)) for number in deals]

    def wins_now(self, course: Course, deals: range) -> bool:
        """Whether it wins within this turn, on every deal."""
        return self._sight.active == self._seat and all(
            self._has_won(self._follow(course, number)) for number in deals
        )

    def keeps_a_win(self, move: Move, deals: range) -> bool:
        """Whether some way to win this turn is left after the move, however chance falls."""
        return all(self._can_win(self._after(move, number)) for number in deals)

    def _deal(self, number: int) -> State:
        # The moves of one turn share their deals, so that noise does not ripple the graph.
        return self._sample(stream_from((self._sight.turn << 32) + number))

    def _after(self, move: Move, deal: int) -> State:
        return self._made(self._deal(deal), move)

    def _made(self, state: State, move: Move) -> State:
        return self._lookahead.answered(self._lookahead.tried(state, move), self._seat)

    def _goes_on(self, state: State) -> bool:
        is_own_turn = state.turn == self._sight.turn and state.active == self._seat
        return state.outcome is None and state.turn > 0 and is_own_turn

    def _plan(self, sight: State) -> list[Step]:
        state = Determinizer(sight).sample(stream_from(0))
        if not state.turn:
            return self._mulligan(state)
        moves = legal_moves(state)
        if moves == [END]:
            return [step_at(state, END)]
        search = Search(sight, _JUDGEMENT, stream_from(state.turn), MASTER, Effort(self._sims))
        return search.run(moves).steps

    def _mulligan(self, state: State) -> list[Step]:
        """Make the mulligan of the player to move, as `master` would."""
        steps: list[Step] = []
        while not steps or steps[-1][0] != KEEP:
            move = _JUDGEMENT.mulligan(state, legal_moves(state))
            steps.append(step_at(state, move))
            self._lookahead.make(state, move)
        return steps

    def _follow(self, course: Course, deal: int) -> State:
        state = self._deal(deal) if course.first is None else self._after(course.first, deal)
        while not state.turn and state.outcome is None:
            self._mulligan(state)
        steps = course.steps if self._sight.turn else []
        return after_plan(state, Plan(steps, 0.0), self._lookahead)

    def _result(self, state: State) -> float:
        while state.outcome is None and state.turn < self._horizon:
            state = next_turn(state, self._lookahead)
        return chance_of(self._evaluator.standing(state, self._seat))

    def _has_won(self, state: State) -> bool:
        is_winner = state.outcome is not None and state.outcome.winner == self._seat
        return is_winner and state.turn == self._sight.turn

    def _can_win(self, state: State) -> bool:
        if not self._goes_on(state):
            return state.outcome is not None and state.outcome.winner == self._seat
        return lethal_plan(state, all_out(state, Effort(self._sims))) is not None
