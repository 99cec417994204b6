"""Asking a person for one move, with whatever they look up or pick on the way."""

from collections.abc import Callable
from typing import Protocol

from rich.text import Text

from duellum.cli.terminal.frame import Frame
from duellum.cli.terminal.labels import Scene
from duellum.cli.terminal.lines import plain, wrapped
from duellum.cli.terminal.log import one_to_a_row, sentences
from duellum.cli.terminal.menu import Menu, menu_for, passing_move
from duellum.cli.terminal.pages import PAGE_NAMES, card_page, page_named
from duellum.cli.terminal.screen import Screen
from duellum.engine.move import Move, Verb
from duellum.errors import DuellumError
from duellum.notation.syntax import FORMS
from duellum.suggest import did_you_mean, quoted

_PROMPT = "Number, move or help "
_QUIT = ("quit", "exit", "q")
_WORDS = (*FORMS, *PAGE_NAMES, *_QUIT, "card", "log", "save", "back")


class QuitRequested(Exception):  # noqa: N818
    """The player has asked to quit."""


class Host(Protocol):
    """What the dialogue needs of the game, which it never sees."""

    def play(self, seat: int, *moves: Move | str) -> None:
        """Make all of the moves; or raise IllegalMove and make none."""

    def save(self, file: str) -> str:
        """Save in that file, or in the usual place if it is "", and say where."""


def leave_if_asked(line: str) -> None:
    if line.lower() in _QUIT:
        raise QuitRequested


class Dialogue:
    def __init__(self, screen: Screen, scene: Scene, seen: int, host: Host) -> None:
        self._screen = screen
        self._scene = scene
        self._seen = seen
        self._host = host
        self._menus = [menu_for(scene)]
        self._notice = Text()
        self._previous = ""
        self._has_moved = False

    def run(self) -> None:
        """Returns once a move has been made."""
        shown: Menu | None = None
        while not self._has_moved:
            self._show(is_new=shown is not self._menus[-1])
            shown, self._notice = self._menus[-1], Text()
            line = self._screen.ask(_PROMPT)
            try:
                self._obey(line)
            except DuellumError as error:
                self._notice = plain(str(error), "bold red")
            self._previous = line.lower()

    def _show(self, *, is_new: bool) -> None:
        screen = self._screen
        if screen.height is None and not is_new:
            screen.write(wrapped(self._notice, screen.width) if self._notice else [])
            return
        is_deep = len(self._menus) > 1
        frame = Frame(self._scene, self._menus[-1], self._seen, self._notice, is_deep)
        screen.draw(frame.lines(screen.width, screen.height))
        if screen.height is None:
            self._catch_up()  # The news is still there, further up.

    def _catch_up(self) -> None:
        self._seen = len(self._scene.view.events)

    def _obey(self, line: str) -> None:
        leave_if_asked(line)
        word, _, rest = line.partition(" ")
        word, rest = word.lower(), rest.strip()
        picks = line.replace(",", " ").split()
        commands: dict[str, Callable[[str], None]] = {"card": self._read_card, "save": self._save}
        if word in commands:
            commands[word](rest)
        elif line.lower() in ("0", "back"):
            self._menus = self._menus[:-1] or self._menus
        elif line.lower() in ("end", "e"):
            self._pass()
        elif line.lower() == "concede":
            self._concede()
        elif not picks or picks[0].isdecimal() or self._menus[-1].find(picks[0]):
            self._pick(picks)
        elif word in FORMS and (rest or word not in PAGE_NAMES):
            self._play(line)
        else:
            self._look_up(word)

    def _play(self, *moves: Move | str) -> None:
        self._host.play(self._scene.view.to_move, *moves)
        self._has_moved = True

    def _pick(self, picks: list[str]) -> None:
        """Follow the numbers through the menus. Nothing happens unless all of them are right."""
        decision = self._scene.view.decision
        if decision is not None and decision.kind == "mulligan":
            self._redraw(picks)
            return
        if not picks and self._menus[-1].default is None:
            return
        menus, steps = self._menus.copy(), picks or [""]
        for index, pick in enumerate(steps):
            chosen = _chosen(menus[-1], pick)
            if isinstance(chosen, Menu):
                menus.append(chosen)
            elif index + 1 < len(steps):
                raise DuellumError(
                    f"Nothing is left to pick after {pick}. Make one move at a time."
                )
            else:
                self._play(chosen)
        self._menus = menus
        self._catch_up()  # So that the news no longer crowds out the hand's text.

    def _redraw(self, picks: list[str]) -> None:
        """The whole mulligan is one line, since a card that is marked cannot be unmarked."""
        menu = self._menus[-1]
        chosen = dict.fromkeys(m for pick in picks if isinstance(m := _chosen(menu, pick), Move))
        self._play(*(move for move in chosen if move.verb is Verb.REDRAW), "keep")

    def _pass(self) -> None:
        moves = self._scene.view.legal_moves()
        if (move := passing_move(moves)) is not None:
            self._play(move)
        elif self._previous in ("end", "e"):
            self._play(moves[0])
        else:
            raise DuellumError("This choice must be made. Type end again to take the first answer.")

    def _concede(self) -> None:
        screen = self._screen
        if not screen.is_attended or screen.ask("Concede the game? (y/N) ").lower() in ("y", "yes"):
            self._play("concede")

    def _save(self, file: str) -> None:
        self._notice = plain(self._host.save(file), "green")

    def _read_card(self, name: str) -> None:
        if not name:
            raise DuellumError("Write: card NAME")
        option = self._menus[-1].find(name)
        name = option.card.name if option is not None and option.card is not None else name
        self._screen.page(card_page(self._scene, name, self._screen.width))

    def _look_up(self, word: str) -> None:
        screen = self._screen
        if word == "log":
            told = sentences(self._scene, self._scene.view.events)
            screen.page(one_to_a_row(told, screen.width), from_the_end=True)
        elif (page := page_named(self._scene, word, screen.width)) is not None:
            screen.page(page)
        else:
            hint = did_you_mean(word, _WORDS) or " Type help to see what is."
            raise DuellumError(f"{quoted(word)} is not a move or a command.{hint}")


def _chosen(menu: Menu, pick: str) -> Move | Menu:
    option = menu.find(pick)
    if option is None:
        raise DuellumError(f"{quoted(pick)} is not on the menu: pick 1 to {len(menu.options)}.")
    return option.leads_to
