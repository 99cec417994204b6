"""A review for the terminal: a graph of winning chances, and sentences."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence

from duellum.api.record import notes_of
from duellum.cli.output import say
from duellum.lab.review.game import Review, ReviewedMove
from duellum.lab.review.judge import Grade
from duellum.narration.forfeits import Forfeit, forfeit_in

_HEIGHT = 9  # Odd, so that an even game has a row of its own.
_MARGIN = 6
_WIDEST = 80
_NARROWEST = 30
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_PLAIN_EIGHTHS = " ...::###"
_LABELS = {_HEIGHT - 1: "100%", _HEIGHT // 2: "50%", 0: "0%"}


def print_review(review: Review) -> None:
    record = review.record
    names = [" ".join(name.split()) for name in record.players]
    if names[0] == names[1]:
        names = [f"{name} (p{seat + 1})" for seat, name in enumerate(names)]
    width = max(min(shutil.get_terminal_size().columns, _WIDEST), _NARROWEST)
    say(f"{record.definition.title}: {names[0]} against {names[1]}. {_ending(review, names)}")
    if not review.moves:
        say("No move has been made.")
        return
    say(f"\nThe chance that {names[0]} wins, as the player to move could judge it:\n")
    say("\n".join(line.rstrip() for line in _graph(review, width - _MARGIN)))
    for seat, name in enumerate(names):
        indices = review.costliest(seat)
        say(
            f"\nWhat cost {name} most (^):" if indices else f"\nNo costly move by {name} was found."
        )
        for index in indices:
            story = _story(index, review.moves[index])
            say(textwrap.fill(story, width, initial_indent="  ", subsequent_indent="    "))


def _ending(review: Review, names: Sequence[str]) -> str:
    outcome = review.record.outcome
    if outcome is None:
        return "The game is unfinished."
    if outcome.winner is None:
        return "It was a draw."
    is_on_time = forfeit_in(notes_of(review.record)) is Forfeit.CLOCK
    return f"{names[outcome.winner]} won{' on time' * is_on_time}."


def _story(index: int, move: ReviewedMove) -> str:
    assert move.chance is not None
    assert move.loss is not None
    when = f"turn {move.turn}" if move.turn else "the mulligan"
    deed = f"Having {move.words}" if move.grade is Grade.TIMEOUT else f"Choosing to {move.words}"
    return (
        f"Move {index + 1}, {when}: {move.grade}. {deed} took the chance from"
        f" {move.chance:.0%} to {move.chance - move.loss:.0%}."
        f" The master would {move.expert_words}. {move.expert_why}"
    ).strip()


def _graph(review: Review, width: int) -> Iterator[str]:
    moves = review.moves
    shown = [moves[column * len(moves) // width] for column in range(width)]
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    blocks = _EIGHTHS if is_unicode else _PLAIN_EIGHTHS
    for row in reversed(range(_HEIGHT)):
        cells = "".join(_cell(move, row, blocks) for move in shown)
        yield f"{_LABELS.get(row, ''):>4} |{cells}"
    costly = review.costliest(0) + review.costliest(1)
    marked = {min(-(-index * width // len(moves)), width - 1) for index in costly}
    yield "     +" + "".join("^" if column in marked else "-" for column in range(width))
    yield "Turn  " + _turn_labels(shown)


def _cell(move: ReviewedMove, row: int, blocks: str) -> str:
    if move.chance is None:
        return "?" if row == 0 else " "
    chance = 1 - move.chance if move.seat else move.chance
    eighths = round((chance * _HEIGHT - row) * 8)
    return blocks[min(max(eighths, 0), 8)]


def _turn_labels(shown: Sequence[ReviewedMove]) -> str:
    """Each turn's number stands where the turn begins, if there is room."""
    text, last = "", None
    for column, move in enumerate(shown):
        label = str(move.turn)
        is_clear = not text or column > len(text) + 1
        if move.turn and move.turn != last and is_clear and column + len(label) <= len(shown):
            text = text.ljust(column) + label
        last = move.turn
    return text
