"""Results as rows for CSV, the header first. Rates run from 0 to 1, as they do in the JSON."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from typing import Final

from duellum.files.spreadsheet import Cell
from duellum.lab.balance.figures import (
    BalanceFigures,
    CardFigures,
    DeckFigures,
    Figure,
    Finding,
    Matchup,
)
from duellum.lab.compare.figures import Comparison, Difference, Edit, Setting, Sweep
from duellum.lab.statistics import Estimate, wilson
from duellum.lab.tune.figures import Change, TunedCard, Tuning

Rows = list[list[Cell]]

TUNING_TABLES: Final = ("changes", "evidence")
_DECIMALS: Final = 6
# The columns that follow a field's own, by the field's type.
_SUFFIXES: Final[dict[object, tuple[str, ...]]] = {
    Figure | None: ("low", "high", "games"),
    Estimate: ("low", "high"),
}


def balance_tables(figures: BalanceFigures) -> dict[str, Rows]:
    return {
        "findings": _table(Finding, figures.findings),
        "matchups": _table(Matchup, figures.matchups),
        "decks": _table(DeckFigures, figures.decks),
        "cards": _table(CardFigures, figures.cards),
        "lengths": _shares("turns", figures.turns.counts if figures.turns else {}),
        "endings": _shares("ending", figures.endings),
    }


def comparison_tables(result: Comparison) -> dict[str, Rows]:
    rows = ([*_cells(each), _yes_or_no(each.clear)] for each in result.differences)
    return {
        "findings": _sentences(result.verdict, result.setting),
        "edits": _table(Edit, result.edits),
        "differences": [[*_header(Difference), "clear"], *rows],
    }


def sweep_tables(result: Sweep) -> dict[str, Rows]:
    rows = (
        [result.field, point.value, *_cells(each), _yes_or_no(each.clear)]
        for point in result.points
        for each in (point.held, point.drawn)
        if each
    )
    return {
        "findings": _sentences(result.verdict, result.setting),
        "sweep": [["field", "value", *_header(Difference), "clear"], *rows],
    }


def tuning_tables(tuning: Tuning) -> dict[str, Rows]:
    tables = _table(Change, tuning.changes), _table(TunedCard, tuning.cards)
    return dict(zip(TUNING_TABLES, tables, strict=True))


def _table(kind: type, items: Iterable[object]) -> Rows:
    return [list(_header(kind)), *(list(_cells(item)) for item in items)]


def _header(kind: type) -> Iterator[Cell]:
    for field in fields(kind):
        yield field.name
        yield from (f"{field.name}_{suffix}" for suffix in _SUFFIXES.get(field.type, ()))


def _cells(item: object) -> Iterator[Cell]:
    for field in fields(type(item)):  # type: ignore[arg-type]
        value = getattr(item, field.name)
        if field.type in _SUFFIXES:
            for part in ("value", *_SUFFIXES[field.type]):
                yield _cell(None if value is None else getattr(value, part))
        else:
            yield _cell(value)


def _cell(value: Cell | tuple[str, ...]) -> Cell:
    if isinstance(value, bool):
        return _yes_or_no(value)
    if isinstance(value, tuple):
        return " | ".join(value)
    return round(value, _DECIMALS) if isinstance(value, float) else value


def _shares(subject: str, counts: Mapping[int, int] | Mapping[str, int]) -> Rows:
    total = sum(counts.values())
    rows: Rows = [[subject, "games", "share", "share_low", "share_high", "share_games"]]
    for key, count in counts.items():
        rows.append([key, count, *map(_cell, wilson(count, total)), total])
    return rows


def _sentences(verdict: Iterable[str], setting: Setting) -> Rows:
    rows: Rows = [["topic", "text"]]
    rows += (["verdict", text] for text in verdict)
    rows += (["note", text] for text in setting.notes)
    return rows


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"
