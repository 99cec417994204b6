"""One screenful: the board, the log, the hand and the menu, fitted to the terminal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from rich.text import Text

from duellum.cli.terminal.board import Board
from duellum.cli.terminal.labels import Scene, badge
from duellum.cli.terminal.lines import Lines, flowed, heading, joined, padded, wrapped
from duellum.cli.terminal.listing import brief_hand_lines, hand_lines
from duellum.cli.terminal.log import Log, one_to_a_row, sentences
from duellum.cli.terminal.menu import Menu
from duellum.effects.terms import Feature

_ROOM_FOR_A_SIDE_LOG = 110
_ROWS_BESIDE_THE_TILES = 23
_DEEPEST_TILE = 3
_LEAST_LOG = 2
_GUTTER = 2


@dataclass(frozen=True)
class Frame:
    scene: Scene
    menu: Menu
    seen: int
    """How many of the view's events the player has been shown."""
    notice: Text
    can_go_back: bool = False

    def lines(self, width: int, height: int | None) -> Lines:
        """With no height, nothing is cut short, and the log holds only what is new."""
        footer = self._footer(width)
        if height is None:
            news = sentences(self.scene, self.scene.view.events[self.seen :])
            board = Board(self.scene, self.menu, width, 1).lines()
            return [*one_to_a_row(news, width), *board, *self._hand(width, None), *footer]
        has_hand = self.scene.view.seat is not None
        is_split = has_hand and width >= _ROOM_FOR_A_SIDE_LOG
        hand_width = width * 5 // 9 if is_split else width
        log = Log(self.scene, self.seen, width - hand_width - _GUTTER if is_split else width)
        wanted = max(log.rows_needed(), _LEAST_LOG)
        for board, hand in self._layouts(width, hand_width, height):
            room = height - len(board) - len(footer)
            if room >= (max(wanted, len(hand)) if is_split else wanted + len(hand)):
                break
        if not is_split:
            return [*board, *log.lines(max(room - len(hand), 1)), *hand, *footer]
        rows = zip_longest(hand, log.lines(max(room, len(hand), 1)), fillvalue=Text())
        middle = [Text.assemble(padded(left, hand_width + _GUTTER), right) for left, right in rows]
        return [*board, *middle, *footer]

    def _layouts(self, width: int, hand_width: int, height: int) -> Iterator[tuple[Lines, Lines]]:
        """Ways to draw the board and the hand, from the roomiest to the tightest."""
        rows_of_tiles = 4 if Feature.ROWS in self.scene.vocabulary.features else 2
        spare = (height - _ROWS_BESIDE_THE_TILES) // (rows_of_tiles + 2)
        board: Lines = []
        for depth in range(min(max(spare, 0), _DEEPEST_TILE), -1, -1):
            board = Board(self.scene, self.menu, width, depth).lines()
            yield board, self._hand(hand_width, None)
            yield board, self._hand(hand_width, 1)
        yield board, hand_lines(self.scene, self.menu, hand_width, 1)
        yield board, brief_hand_lines(self.scene, self.menu, hand_width)

    def _hand(self, width: int, most: int | None) -> Lines:
        hand = hand_lines(self.scene, self.menu, width, most)
        return [heading(Text("Your hand", "bold"), width), *hand] if hand else []

    def _footer(self, width: int) -> Lines:
        title = self.menu.title.copy()
        title.stylize_before("bold")
        cells, group = [title], ""
        for number, option in enumerate(self.menu.options, 1):
            if option.hand_index is None:
                opening = Text(option.group if option.group != group else "")
                key = Text("(Enter)" if option is self.menu.default else "", "dim")
                cells.append(joined([opening, badge(number), option.label, key]))
                group = option.group
        if self.can_go_back:
            cells.append(joined([badge(0), Text("Back")]))
        return [*flowed(cells, width), *(wrapped(self.notice, width) if self.notice else [])]
