"""A game at the terminal, from its first question to its end screen or its save file."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType

from rich.text import Text

from duellum.api.game import Game
from duellum.api.record import Record
from duellum.bots.registry import Bot, describe
from duellum.cli.output import say, warn
from duellum.cli.terminal.dialogue import Dialogue, QuitRequested, leave_if_asked
from duellum.cli.terminal.frame import Frame
from duellum.cli.terminal.labels import Scene
from duellum.cli.terminal.lines import joined, plain
from duellum.cli.terminal.log import sentences
from duellum.cli.terminal.menu import Menu
from duellum.cli.terminal.saves import Saves, resume_command
from duellum.cli.terminal.screen import Screen
from duellum.cli.terminal.seating import BOT_SEAT, Seating
from duellum.engine.move import Move
from duellum.errors import DuellumError

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_ROWS_AFTER_THE_END = 4


class Table:
    def __init__(
        self, screen: Screen, game: Game, seating: Seating, bot: Bot | None, saves: Saves
    ) -> None:
        self._screen = screen
        self._game = game
        self._seating = seating
        self._bot = bot
        self._saves = saves
        # For each seat, how many events it has been shown.
        self._seen = [len(game.view(None).events) if game.turn else 0] * 2
        self._at_keyboard: int | None = None

    def run(self) -> None:
        """Play until the game ends or is left. However this ends, the game is saved."""
        try:
            with _handling_stops(_interrupt), suppress(QuitRequested, EOFError):
                self._play_out()
        finally:
            with _handling_stops(signal.SIG_IGN):
                self._put_away()

    def play(self, seat: int, *moves: Move | str) -> None:
        game = self._game.copy()
        for move in moves:
            game.push(move, seat=seat)
        self._game = game

    def save(self, file: str) -> str:
        if not file:
            path, problems = self._saves.save(self._record())
            return " ".join((*problems, f"Saved to {path}"))
        path = Path(file.strip("\"'"))
        self._saves.save_as(self._record(), path)
        return f"Saved a copy to {path}"

    def _play_out(self) -> None:
        while self._game.outcome is None:
            seat = self._game.to_move
            if self._bot is not None and seat == BOT_SEAT:
                self._let_bot_move(self._bot)
                continue
            if self._bot is None and seat != self._at_keyboard:
                self._pass_keyboard(seat)
            self._at_keyboard = seat
            scene = self._scene(seat)
            Dialogue(self._screen, scene, self._seen[seat], self).run()
            self._seen[seat] = len(scene.view.events)
        self._show_ending()

    def _scene(self, seat: int | None) -> Scene:
        first, second = self._seating.names
        return Scene(self._game.view(seat), (first if self._bot is None else "You", second))

    def _let_bot_move(self, bot: Bot) -> None:
        if self._at_keyboard != BOT_SEAT and self._screen.is_attended:
            self._screen.write([plain(f"{self._seating.names[BOT_SEAT]} is thinking…", "dim")])
        self._at_keyboard = BOT_SEAT
        try:
            self.play(BOT_SEAT, bot.choose(self._game.view(BOT_SEAT)))
        except (Exception, SystemExit) as error:
            raise DuellumError(f"The bot {self._seating.bot} failed: {describe(error)}") from error

    def _pass_keyboard(self, seat: int) -> None:
        screen, scene = self._screen, self._scene(None)
        decision = scene.view.decision
        kind = "" if decision is None else decision.kind
        errand = {"": "'s turn", "mulligan": "'s mulligan", "block": " may block"}
        news = f"{scene.names[seat]}{errand.get(kind, ' has a choice to make')}."
        title = joined([plain(news), Text("Pass the keyboard.")])
        title.stylize("reverse")
        screen.forget()
        frame = Frame(scene, Menu(title), self._seen[seat], Text())
        screen.draw(frame.lines(screen.width, screen.height))
        line = screen.ask(f"{scene.names[seat]}: Enter to see your hand ")
        leave_if_asked(line)
        if line and not screen.is_attended:
            screen.type_ahead(line)  # A script has nothing to hide, and need not stop here.

    def _show_ending(self) -> None:
        screen, outcome = self._screen, self._game.outcome
        assert outcome is not None
        viewer = None if self._bot is None else 1 - BOT_SEAT
        scene = self._scene(viewer)
        colours = {None: "yellow", BOT_SEAT: "green" if viewer is None else "red"}
        colour = colours.get(outcome.winner, "green")
        banner = joined([Text("Game over."), *sentences(scene, scene.view.events[-1:])])
        banner.align("center", screen.width)
        banner.stylize(f"reverse {colour}")
        if viewer is None:
            screen.forget()
        height = screen.height and screen.height - _ROWS_AFTER_THE_END
        frame = Frame(scene, Menu(banner), max(self._seen), Text())
        screen.draw(frame.lines(screen.width, height))

    def _record(self) -> Record:
        return self._seating.noted_in(self._game.record(self._seating.names))

    def _put_away(self) -> None:
        path, problems = self._saves.save(self._record())
        is_over = self._game.outcome is not None
        with suppress(OSError):  # The terminal may be gone.
            if self._bot is None and not is_over:
                self._screen.forget()
            for problem in problems:
                warn(problem)
            if is_over:
                say(f"The record of this game is in {path}")
            else:
                say(f"\nThe game is saved. To go on with it:\n  {resume_command(path)}")


def _interrupt(number: int, frame: FrameType | None) -> None:
    raise KeyboardInterrupt


@contextmanager
def _handling_stops(
    handler: Callable[[int, FrameType | None], None] | signal.Handlers,
) -> Iterator[None]:
    """Handle Ctrl-C, a closed window and a polite kill alike."""
    former = {each: signal.signal(each, handler) for each in _STOP_SIGNALS}
    try:
        yield
    finally:
        for each, previous in former.items():
            signal.signal(each, previous)
