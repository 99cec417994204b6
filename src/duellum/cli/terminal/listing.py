"""Cards as rows of a list: cost, name, stats and text."""

from collections.abc import Sequence

from rich.text import Text

from duellum.api.faces import CardView
from duellum.cli.terminal.labels import COST, Scene, badge, current_text
from duellum.cli.terminal.lines import Lines, clipped, hanging, joined, padded, plain, side_by_side
from duellum.cli.terminal.menu import Menu

_LONGEST_NAME = 22
_BRIEF_WIDTH = 38


def card_rows(
    scene: Scene,
    cards: Sequence[CardView],
    marks: Sequence[Text],
    width: int,
    most: int | None = None,
) -> list[Lines]:
    """For each card, at most `most` lines, which start with its mark."""
    if not cards:
        return []
    mark_width = max(mark.cell_len for mark in marks)
    cost_width = max(len(str(card.cost)) for card in cards) + 2
    name_width = min(max(plain(card.name).cell_len for card in cards), _LONGEST_NAME, width // 2)
    # Stats are enough to tell a Unit, but "melee" and "ranged" say where a creature goes.
    kinds = [
        joined([scene.stats(card), Text(card.type * (card.type != "unit"), "italic")])
        for card in cards
    ]
    kind_width = max(kind.cell_len for kind in kinds) + 1
    rows = []
    for card, mark, kind in zip(cards, marks, kinds, strict=True):
        head = [
            padded(mark, mark_width),
            padded(Text(f"({card.cost})", COST), cost_width),
            padded(plain(card.name, "bold"), name_width),
            padded(kind, kind_width),
        ]
        text = plain(card.text) if card.id is None else current_text(card)
        rows.append(hanging(Text(" ").join(head), text, width, most))
    return rows


def brief_hand_lines(scene: Scene, menu: Menu, width: int) -> Lines:
    """The hand in columns, with little of its text."""
    columns = max(width // _BRIEF_WIDTH, 1)
    each = width // columns
    rows = [clipped(line, each - 1) for line in hand_lines(scene, menu, each + _BRIEF_WIDTH, 1)]
    deep = max(-(-len(rows) // columns), 1)
    return side_by_side([rows[top : top + deep] for top in range(0, len(rows), deep)], each)


def hand_lines(scene: Scene, menu: Menu, width: int, most: int | None) -> Lines:
    """The viewer's hand. A card that the menu offers has its number, and the rest are dimmed."""
    view = scene.view
    if view.seat is None:
        return []
    cards = view.players[view.seat].hand.cards
    numbers = {option.hand_index: n for n, option in enumerate(menu.options, 1)}
    marked = () if view.decision is None else view.decision.marked
    marks = [badge(numbers.get(index)) or Text("   ") for index in range(len(cards))]
    for index in marked:
        marks[index] = Text("out", "red")
    rows = card_rows(scene, cards, marks, width, most)
    for index, row in enumerate(rows):
        if index not in numbers:
            for line in row:
                line.stylize("dim not bold")
    return [line for row in rows for line in row]
