"""The terminal itself: writing lines to it, clearing it, and reading what is typed."""

import io
import sys
from collections.abc import Callable
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from duellum.cli.terminal.lines import Lines, clipped

_HOME_AND_ERASE = "\x1b[H\x1b[J"
_ERASE_SCROLLBACK = "\x1b[3J"
_NARROWEST = 24
_WIDEST = 160
_IN_ASCII = str.maketrans("╭╮╰╯─│┏┓┗┛━┃┄·…▲▼●○■", "++++-|####=#..~^v*o#")


class Screen:
    def __init__(self) -> None:
        self._console = Console()
        self._is_drawable = sys.stdout.isatty() and not self._console.is_dumb_terminal
        self._typed_ahead: str | None = None
        self._forget_history: Callable[[], None] | None = None
        self.is_attended = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self.is_attended:
            with suppress(ImportError):
                import readline  # Importing it gives input() line editing and a history.

                self._forget_history = readline.clear_history

    @property
    def width(self) -> int:
        return min(max(self._console.width, _NARROWEST), _WIDEST)

    @property
    def height(self) -> int | None:
        """The rows above the prompt; or None if output scrolls by, with no page to fill."""
        return max(self._console.height - 1, 4) if self._is_drawable else None

    def write(self, lines: Lines) -> None:
        with self._console.capture() as capture:
            for line in lines:
                trimmed = clipped(line, self.width)
                trimmed.rstrip()
                self._console.print(trimmed, soft_wrap=True)
        is_unicode = self._console.encoding.startswith("utf")
        sys.stdout.write(capture.get() if is_unicode else capture.get().translate(_IN_ASCII))
        sys.stdout.flush()

    def draw(self, lines: Lines) -> None:
        """Replace what is on the screen."""
        sys.stdout.write(_HOME_AND_ERASE if self._is_drawable else "\n")
        self.write(lines)

    def forget(self) -> None:
        """Leave nothing for the next person to scroll back to, or to recall with the Up key."""
        if self._forget_history is not None:
            self._forget_history()
        if self._is_drawable:
            sys.stdout.write(_HOME_AND_ERASE + _ERASE_SCROLLBACK)
        elif sys.stdout.isatty():
            sys.stdout.write("\n" * self._console.height)

    def ask(self, prompt: str) -> str:
        """The next line typed. Raises EOFError at the end of the input."""
        if self._typed_ahead is not None:
            line, self._typed_ahead = self._typed_ahead, None
            return line
        if sys.stdin is None:
            raise EOFError
        line = input(f"{prompt}> ")
        if not self.is_attended:
            self.write([Text()])  # Nothing has echoed the end of the line.
        return line.strip()

    def type_ahead(self, line: str) -> None:
        """Keep a line for the next `ask`."""
        self._typed_ahead = line

    def page(self, lines: Lines, *, from_the_end: bool = False) -> None:
        """Show something to read, a screenful at a time."""
        height = self.height
        if height is None or not self.is_attended:
            self.write(lines)
            return
        while lines:
            if from_the_end:
                shown, lines = lines[-height:], lines[:-height]
            else:
                shown, lines = lines[:height], lines[height:]
            self.draw(shown)
            more = "earlier" if from_the_end else "more"
            line = self.ask(f"Enter for {more}, 0 to go back " if lines else "Enter to go back ")
            if line:
                # A number would pick from a menu that is out of sight.
                if not line[0].isdigit() and line.lower() not in ("q", "back"):
                    self.type_ahead(line)
                return
