"""One game as an agent steps through it, with the opponent's moves made in between."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64

from duellum.api.game import Game, replay, view_without_events
from duellum.bots.greedy import GreedyBot
from duellum.bots.registry import bot, is_bundled
from duellum.engine.chance import Stream, stream_from
from duellum.engine.codes import NOBODY, SEAT
from duellum.engine.legal import legal_moves
from duellum.engine.move import CONCEDE, Move, spot
from duellum.engine.play import make_move
from duellum.envs.encoder import Encoder, encoder_for
from duellum.envs.menu import NOTHING, Menu
from duellum.errors import DuellumError, IllegalMove
from duellum.records.start import Deal

if TYPE_CHECKING:
    from duellum.envs.settings import Settings

_LONGEST_REPLY: Final = 10_000  # Moves in a row, after which the opponent is taken to be in a loop.
_SHOWN_ACTIONS: Final = 12


@final
class Episode:
    """Make one with `begin`. `seat` is the agent's, or NOBODY if the caller plays both."""

    def __init__(
        self,
        settings: Settings,
        seed: int,
        moves: list[Move],
        seat: i64,
        rival: Any,
        chance: Stream,
    ) -> None:
        self.settings = settings
        self.seat = seat
        self.steps: int = 0
        self.truncated = False
        self.forfeited = False
        self.menu: Menu = NOTHING
        self._rival = rival  # None plays at random, with no need of a view.
        self._chance = chance
        self._deal = Deal(settings.match_for(seed), seed, settings.first)
        self._moves = moves
        self._state = replay(self._deal, moves, False)
        self._encoder: Encoder = encoder_for(settings.layout)
        self._max_steps: int = settings.max_steps or 0
        self._forfeits: bool = settings.forfeits
        self._reads_events = not (
            isinstance(settings.opponent, str) and is_bundled(settings.opponent)
        )

    @property
    def game(self) -> Game:
        """It shares the episode's state, so is good until the next move."""
        return Game(self._deal, self._state, self._moves)

    def mover(self) -> i64:
        return self._state.to_move if self.seat == NOBODY else self.seat

    def terminated(self) -> bool:
        return self._state.outcome is not None

    def is_over(self) -> bool:
        return self.truncated or self.terminated()

    def reward(self, seat: i64) -> float:
        outcome = self._state.outcome
        if outcome is None or outcome.winner is None:
            return 0.0
        return 1.0 if outcome.winner == seat else -1.0

    def observation(self, seat: i64) -> bytes:
        return self._encoder.encode(self._state, seat, self._menu_of(seat))

    def mask(self, seat: i64) -> bytearray:
        return self._encoder.coder.mask(self._menu_of(seat))

    def legal_actions(self) -> list[int]:
        return self.menu.actions.copy()

    def vet(self, action: object) -> Move:
        """The move that the action makes, which is a concession if it forfeits."""
        if self.is_over():
            raise DuellumError("The episode is over: call reset()")
        number = as_action(action)
        move = self.menu.move_for(number)
        if move is not None:
            return move
        if self._forfeits:
            return CONCEDE.toward(spot(self.mover(), SEAT, 0))
        raise IllegalMove(refusal(number, self.menu))

    def step(self, move: Move) -> None:
        self.forfeited = move.verb is CONCEDE.verb
        self._push(move)
        self.steps += 1
        self.carry_on()
        if self.steps == self._max_steps and not self.terminated():
            self.truncated = True

    def carry_on(self) -> None:
        """Let the opponent move until the agent must, and list the agent's moves."""
        state = self._state
        replies: i64 = 0
        while state.to_move != self.mover() and not self.is_over():
            self._reply()
            replies += 1
            self.truncated = replies == _LONGEST_REPLY and not self.terminated()
        self.menu = self._encoder.coder.menu(state, legal_moves(state))

    def next_seed(self) -> int:
        """It follows from this episode's seed, however the game went."""
        key = Stream(self._chance.high, self._chance.low, 0)
        return (key.word() >> 1) << 32 | key.word()

    def _push(self, legal: Move) -> None:
        self._moves.append(legal)
        make_move(self._state, legal)

    def _reply(self) -> None:
        if self._rival is None:
            moves = legal_moves(self._state)
            self._push(moves[self._chance.below(len(moves))])
            return
        game = self.game
        moves, seat = game.legal_moves(), game.to_move
        if len(moves) == 1 and isinstance(self._rival, GreedyBot):
            self._push(moves[0])
            return
        view = game.view(seat) if self._reads_events else view_without_events(game)
        try:
            game.push(self._rival.choose(view), seat)
        except IllegalMove as error:
            raise DuellumError(f"The opponent made an illegal move: {error}") from error

    def _menu_of(self, seat: i64) -> Menu:
        return self.menu if seat == self._state.to_move else NOTHING

    def __reduce__(self) -> tuple[Any, ...]:
        chance = self._chance.low, self._chance.high, self._chance.drawn
        progress = self.steps, self.truncated, self.forfeited
        game = self._deal.seed, self._moves
        return _load, (self.settings, game, self.seat, self._rival, chance, progress)


def begin(settings: Settings, seed: int) -> Episode:
    """The game that `new_game` deals with this seed, at the agent's first decision."""
    chance = stream_from(~seed)  # Unrelated to the game's own.
    opponent = settings.opponent
    seat: i64 = settings.seat
    if opponent is None:
        seat = NOBODY
    elif seat == NOBODY:
        seat = chance.below(2)
    rival: Any = opponent
    if isinstance(opponent, str):
        rival = None if opponent == "random" else bot(opponent, chance.word())
    episode = Episode(settings, seed, [], seat, rival, chance)
    episode.carry_on()
    if episode.is_over():
        raise DuellumError("The opponent ended the game before the agent's first decision")
    return episode


def _load(
    settings: Settings,
    game: tuple[int, list[Move]],
    seat: int,
    rival: Any,
    chance: tuple[int, int, int],
    progress: tuple[int, bool, bool],
) -> Episode:
    stream = Stream(chance[0], chance[1], chance[2])
    episode = Episode(settings, game[0], game[1].copy(), seat, rival, stream)
    episode.steps, episode.truncated, episode.forfeited = progress
    episode.carry_on()
    return episode


def as_action(value: Any) -> int:
    if isinstance(value, int):
        return value
    try:
        return operator.index(value)
    except TypeError:
        raise DuellumError(f"An action is a whole number, not {value!r}") from None


def refusal(action: int, menu: Menu) -> str:
    allowed = [str(each) for each in sorted(menu.actions)]
    shown = ", ".join(allowed[:_SHOWN_ACTIONS]) + (", ..." if allowed[_SHOWN_ACTIONS:] else "")
    return f"Action {action} is outside the mask, which allows {shown or 'none'}"
