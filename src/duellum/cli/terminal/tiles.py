"""A card on the board, as a box: its name in the top edge, and its stats in the bottom one."""

from rich.text import Text

from duellum.api.faces import CardView
from duellum.cli.terminal.labels import SEAT_STYLES, Scene, badge, conditions, current_text
from duellum.cli.terminal.lines import Lines, joined, padded, plain, wrapped

_LIGHT = tuple("╭╮╰╯─│")
_HEAVY = tuple("┏┓┗┛━┃")


def tile(
    scene: Scene, card: CardView, width: int, depth: int, *, number: int | None, ready: bool
) -> Lines:
    """`depth` is the number of rows between the edges. A card that is `ready` to attack is bold."""
    top_left, top_right, bottom_left, bottom_right, edge, wall = _HEAVY if ready else _LIGHT
    style = "bold green" if ready else SEAT_STYLES[card.seat]
    is_resting = card.resting and card.seat == scene.view.active
    inner = width - 2

    def across(left: str, middle: Text, right: str, fill: str) -> Text:
        return Text.assemble((left, style), padded(middle, inner, fill, style), (right, style))

    # Named keywords are short, so they win over restrictions such as "cannot attack".
    named = [tag for tag in conditions(card) if not tag[0].islower()]
    tags = plain(", ".join(named or conditions(card)), "yellow")
    mark = badge(number)
    name = plain(_shortened(card.name, inner - mark.cell_len), "dim" if is_resting else "bold")
    footer = joined([scene.stats(card), Text("zz" * is_resting, "dim"), Text() if depth else tags])
    body = wrapped(current_text(card, "dim"), inner, depth) if depth else []
    body += [Text()] * (depth - len(body))
    return [
        across(top_left, Text.assemble(mark, name), top_right, edge),
        *(across(wall, line, wall, " ") for line in body),
        across(bottom_left, footer, bottom_right, edge),
    ]


def empty_slot(name: str, width: int, depth: int, number: int | None) -> Lines:
    label = joined([badge(number) or Text("·", "dim"), Text(name, "dim")])
    label.align("center", width)
    lines = [Text()] * (depth + 2)
    lines[len(lines) // 2] = label
    return lines


def _shortened(name: str, room: int) -> str:
    """If need be, keeps only the last word in full: it says most about a card."""
    *first, last = name.split()
    if len(name) <= room:
        return name
    initialled = "".join(f"{word[0]}." for word in first) + f" {last}"
    return initialled if len(initialled) <= room else last
