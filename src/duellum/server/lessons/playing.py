"""Play a lesson. Nothing is stored: each request brings all of the learner's moves so far."""

from collections.abc import Sequence
from typing import Final, Literal

from duellum.api.game import Game, View, sight_in, state_of, view_since
from duellum.content.games import bundled_game
from duellum.engine.move import END, NO_SPOT, Move, spot_index, spot_seat, spot_zone
from duellum.errors import DuellumError, IllegalMove
from duellum.notation.moves import read_move
from duellum.notation.syntax import parse_phrase
from duellum.scenarios.runner import game_at
from duellum.server.cards.description import describe
from duellum.server.lessons.lesson_file import Beat, Lesson, find_lesson, lesson_pool
from duellum.server.protocol.lessons import Coaching, Reply
from duellum.server.protocol.requests import Answer, AskPreview, Why
from duellum.server.protocol.table import PlayerInfo, Previews, Refused, State, TableInfo
from duellum.server.tables.advice import advice
from duellum.server.tables.hosted_game import most_redraws
from duellum.server.tables.messages import state_of_view

_LEARNER: Final = 0
_NOT_THAT: Final = "Not that one just now."
_NOT_YET: Final = "The enemy would still be standing. Keep trying, or go back a move."
_STUCK: Final = "Close, but the enemy is still standing. Go back a move, or restart."


class Attempt:
    """One go at a lesson."""

    def __init__(self, rules: str, lesson: Lesson) -> None:
        self.game = game_at(lesson.scenario, bundled_game(rules), lesson_pool(rules))
        self._lesson = lesson
        self._beats_done = 0

    @property
    def is_done(self) -> bool:
        return self._beats_done == len(self._lesson.beats) - 1

    def accepted(self) -> list[Answer]:
        game = self.game
        if self.is_done:
            return []
        if game.turn == 0:
            redraws = self._beat.moves[: self._beat.moves.index("keep")]
            return [sorted(spot_index(read_move(state_of(game), m).source) for m in redraws)]
        legal = list(enumerate(game.legal_moves()))
        if self._lesson.is_puzzle:
            return [index for index, move in legal if move != END]
        return self._matching(self._beat.moves[0], *self._beat.words.also)

    def take(self, answer: Answer) -> bool:
        """Make the move and the opponent's replies; or, if it is not accepted, change nothing."""
        if (sorted(answer) if isinstance(answer, list) else answer) not in self.accepted():
            return False
        game, script = self.game, self._beat.moves
        if isinstance(answer, int):
            game.push(game.legal_moves()[answer])
            script = script[1:]
        if self._lesson.is_puzzle:
            while game.outcome is None and game.to_move != _LEARNER:
                game.push(next(move for move in game.legal_moves() if move.source != NO_SPOT))
            self._beats_done += game.outcome is not None and game.outcome.winner == _LEARNER
        else:
            for text in script:
                game.push(text)
            self._beats_done += 1
        return True

    def coaching(self, is_refusal: bool) -> Coaching:
        words, is_puzzle = self._beat.words, self._lesson.is_puzzle
        accepted = self.accepted()
        stage: Literal["done", "task", "stuck"] = (
            "done" if self.is_done else "task" if accepted else "stuck"
        )
        say = _STUCK if stage == "stuck" else words.say
        if is_refusal and stage == "task":
            say = _NOT_YET if is_puzzle else words.otherwise or f"{_NOT_THAT} {_last_sentence(say)}"
        lit = [] if is_puzzle else accepted
        if lit and self.game.turn:
            lit = self._matching(self._beat.moves[0])
        return {"stage": stage, "say": say, "hint": words.hint, "lit": lit}

    @property
    def _beat(self) -> Beat:
        return self._lesson.beats[self._beats_done]

    def _matching(self, *texts: str) -> list[Answer]:
        legal = enumerate(self.game.legal_moves())
        return [i for i, move in legal if any(_amounts_to(self.game, move, t) for t in texts)]


def play(rules: str, lesson_id: str, moves: list[Answer], move: Answer | None) -> Reply:
    """The table and the coach after the moves so far, and then after one more if it is accepted."""
    attempt = _resumed(rules, lesson_id, moves)
    events_seen = len(attempt.game.view(_LEARNER).events)
    is_taken = move is not None and attempt.take(move)
    view = view_since(attempt.game, _LEARNER, events_seen if is_taken else None)
    state = _state(view, len(moves) + is_taken, not is_taken)
    if attempt.is_done:
        state["moves"] = []
    is_refusal = move is not None and not is_taken
    return {"state": state, "refused": is_refusal, "coaching": attempt.coaching(is_refusal)}


def advise(
    rules: str, lesson_id: str, moves: list[Answer], question: AskPreview | Why
) -> Previews | Refused:
    """The message that a real table would answer with."""
    attempt = _resumed(rules, lesson_id, moves)
    if isinstance(question, Why) and attempt.is_done:
        return Refused(type="refused", reason="This lesson is over")
    return advice(attempt.game.view(_LEARNER), question)


def _resumed(rules: str, lesson_id: str, moves: Sequence[Answer]) -> Attempt:
    attempt = Attempt(rules, find_lesson(rules, lesson_id))
    if not all(map(attempt.take, moves)):
        raise DuellumError("Those moves do not fit this lesson. Restart it.")
    return attempt


def _amounts_to(game: Game, move: Move, text: str) -> bool:
    """Any copy of a card will do, and any place unless the text names one."""
    state = state_of(game)
    try:
        meant = read_move(state, text)
    except IllegalMove:
        return False

    def named(spot: int) -> object:
        if spot == NO_SPOT:
            return None
        return spot_seat(spot), spot_zone(spot), state.at(spot).card.definition.name

    is_place_free = move.kind == "play" and not parse_phrase(text).number
    return (
        move.verb is meant.verb
        and (is_place_free or move.number == meant.number)
        and (named(move.source), named(move.target)) == (named(meant.source), named(meant.target))
    )


def _last_sentence(text: str) -> str:
    return text.rpartition(". ")[2]


def _state(view: View, number: int, is_fresh: bool) -> State:
    learner = PlayerInfo(name="You", bot=False, connected=True)
    table: TableInfo = {
        "rules": view.rules,
        "house": view.house,
        "card_set": "",
        "seat": _LEARNER,
        "players": (learner, {**learner, "name": "Sparring bot"}),
        "invitation": None,
        "watch": None,
        "watchers": 0,
        "can_take_back": False,
        "can_hint": False,
        "rematch": {"wanted_by": [], "next": None},
    }
    state = state_of_view(view, table, number, is_fresh)
    state["description"] = describe(view.definition, view.house)
    if not view.turn:
        most = most_redraws(sight_in(view), _LEARNER)
        state["mulligan"] = {"waiting": True, "most": most, "redraw": []}
    return state
