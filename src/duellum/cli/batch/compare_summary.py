"""A comparison or a sweep in the terminal."""

from collections.abc import Sequence

from duellum.cli.batch.text import count_games, rate_cells, say_wrapped
from duellum.cli.output import print_table, say
from duellum.content.rulebook import title_of
from duellum.lab.compare.figures import Comparison, Difference, Setting, Sweep
from duellum.lab.compare.verdict import level, shift, span
from duellum.lab.report.units import counted
from duellum.lab.statistics import Estimate

_EDITS_LISTED = 20
_ROWS_LISTED = 40
_PLOT_WIDTH = 41
_KEY = "Changes are in percentage points, or turns. * is clear after the correction."


def show_comparison(result: Comparison) -> None:
    _open(f"From {result.before} to {result.after}", result.setting, result.verdict)
    if edits := result.edits:
        say()
        rows = [(each.subject, each.field, each.before, each.after) for each in edits]
        print_table(("What differs", "", "Before", "After"), rows[:_EDITS_LISTED])
        _say_more(len(edits) - _EDITS_LISTED)
    if differences := result.differences:
        say()
        shown = set(sorted(differences, key=lambda each: not each.clear)[:_ROWS_LISTED])
        print_table(
            ("Win rate, or length", "Pairs", "Before", "After", "Change", "95% interval", ""),
            (_comparison_row(each) for each in differences if each in shown),
        )
        _say_more(len(differences) - _ROWS_LISTED)
        say(_KEY)


def show_sweep(result: Sweep) -> None:
    _open(f"{result.card} by {result.field}", result.setting, result.verdict)
    held = {point.value: point.held for point in result.points if point.held}
    drawn = {point.value: point.drawn for point in result.points if point.drawn}
    for title, points in (("Decks with it", held), ("When drawn", drawn)):
        if points:
            say()
            print_table(
                (result.field.title(), title, "95% interval", "Change", "95% interval", ""),
                (_sweep_row(value, each, result.present) for value, each in points.items()),
            )
    if held:
        say(_KEY.replace(", or turns", ""))
        say()
        say(f"Win rate of decks with {result.card}")
        for line in plot({f"{result.field} {value}": each.after for value, each in held.items()}):
            say(line)


def plot(rates: dict[str, Estimate]) -> list[str]:
    """Each rate as an o within its interval, above a shared axis."""
    low, high = min(r.low for r in rates.values()), max(r.high for r in rates.values())
    margin = max(map(len, rates)) + 2

    def column(rate: float) -> int:
        return round((rate - low) / (high - low) * (_PLOT_WIDTH - 1))

    lines = []
    for label, rate in rates.items():
        left, centre, right = column(rate.low), column(rate.value), column(rate.high)
        bar = f"{' ' * left}{'-' * (centre - left)}o{'-' * (right - centre)}"
        lines.append(f"{label:<{margin}}{bar}")
    half = _PLOT_WIDTH // 2
    axis = f"+{'-' * (half - 1)}+{'-' * (half - 1)}+"
    ticks = f"{low:<7.1%}{(low + high) / 2:^{_PLOT_WIDTH - 14}.1%}{high:>7.1%}"
    return [*lines, " " * margin + axis, " " * margin + ticks]


def _open(title: str, setting: Setting, verdict: Sequence[str]) -> None:
    matchups = counted(setting.matchups, "matchup")
    say(title)
    say(
        f"{title_of(setting.rules)}, {count_games(setting.pairs)} of each version in {matchups},"
        f" seed {setting.seed}"
    )
    for sentences in filter(None, (verdict, setting.notes)):
        say()
        for sentence in sentences:
            say_wrapped(sentence)


def _say_more(count: int) -> None:
    if count > 0:
        say(f"... and {count:,} more, in the report.")


def _comparison_row(found: Difference) -> tuple[str, ...]:
    sides = (level(found.measure, side.value) for side in (found.before, found.after))
    return found.label, f"{found.pairs:,}", *sides, *_change_cells(found)


def _sweep_row(value: int, found: Difference, present: int) -> tuple[str, ...]:
    change = ("(now)", "", "") if value == present else _change_cells(found)
    return str(value), *rate_cells(found.after), *change


def _change_cells(found: Difference) -> tuple[str, str, str]:
    measure, change = found.measure, found.change
    return shift(measure, change.value), span(measure, change), "*" * found.clear
