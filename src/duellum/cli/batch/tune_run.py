"""One run of `duellum tune`: the sheet that it reads, and the files that it writes."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from duellum.api.library import pool_with_sheet
from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef
from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.reporting_run import check_folder, command_line, write_json
from duellum.cli.batch.rounds import run_search
from duellum.cli.batch.text import count_games, points_cells, say_wrapped
from duellum.cli.options import load_or_skip
from duellum.cli.output import print_json, print_table, say
from duellum.effects.abilities import CardText
from duellum.errors import DuellumError
from duellum.files.saving import write_whole
from duellum.files.tables import Record
from duellum.lab.balance.figures import Figure
from duellum.lab.batch import check_bots
from duellum.lab.report.files import PAGE, write_tuning
from duellum.lab.report.run import Run
from duellum.lab.report.tables import TUNING_TABLES
from duellum.lab.tune.figures import FORMAT, FORMAT_VERSION, Change, Status, Tuning
from duellum.lab.tune.search import Request, tune
from duellum.sheets.columns import HEADERS
from duellum.sheets.export import OTHER, SheetFormat, write_sheet
from duellum.sheets.reading import entries_of, open_sheet
from duellum.sheets.records import read_sheet

_FORMATS: dict[str, SheetFormat] = {".csv": "csv", ".xlsx": "xlsx"}


class Drafts(NamedTuple):
    path: Path
    records: list[Record]
    pool: CardPool
    rows: dict[str, int]
    """For each of the sheet's cards that a deck can hold, its place in `records`."""


def read_drafts(game: GameDef, path: Path, skip_refused: bool) -> Drafts:
    sheet = open_sheet(path)
    pool = load_or_skip(partial(pool_with_sheet, game, sheet), skip_refused)
    records = read_sheet(sheet).records
    rows = {}
    for place, entry in enumerate(entries_of(records, game.vocabulary, sheet.place)):
        card = pool.find(entry.name)
        # Under the name of a row that was skipped, the pool may have the game's own card.
        is_read = card and entry.ok and entry.card == replace(card, meaning=CardText())
        if card and is_read and not card.is_token:
            rows[card.name] = place
    if not rows:
        raise DuellumError(f"{sheet.place} has no card that a deck can hold.")
    return Drafts(path, records, pool, rows)


def check_new_sheet(new: Path, old: Path) -> None:
    """Before any game is played."""
    if new.suffix.lower() not in _FORMATS:
        raise DuellumError(f"The new sheet's name must end in .csv or .xlsx, and {new} does not.")
    if not new.parent.is_dir():
        raise DuellumError(f"There is no folder {new.parent} for the new sheet.")
    if new.exists() and new.samefile(old):
        raise DuellumError(f"That would overwrite {old}. Give the new sheet another name.")


def run_tuning(
    request: Request, drafts: Drafts, new: Path, options: RunOptions, seed: int, as_json: bool
) -> None:
    folder = options.out
    assert folder is not None
    check_bots(request.trials(request.pool, dict.fromkeys(request.names, 1.0), seed), range(1))
    check_folder(folder, (f"{name}.csv" for name in TUNING_TABLES), FORMAT, drafts.path)
    tuning = run_search(
        tune(request, seed), options, seed, request.bot, vars(request), request.games
    )
    write_whole(new, _new_sheet(drafts, tuning.changes, _FORMATS[new.suffix.lower()]))
    report = {"format": FORMAT, "version": FORMAT_VERSION, **asdict(tuning)}
    write_json(folder, report)
    write_tuning(tuning, folder, Run(command_line()))
    if as_json:
        print_json(report)
    else:
        _show(tuning, request.rules.title)
        say(f"\nNew sheet: {new}\nReport: {folder / PAGE}, with JSON and CSV beside it")


def _new_sheet(drafts: Drafts, changes: Iterable[Change], sheet_format: SheetFormat) -> bytes:
    """Every row, with the designer's own columns too."""
    rows = [
        {**record.cells, **{OTHER + header: cell for header, cell in record.others.items()}}
        for record in drafts.records
    ]
    for change in changes:
        rows[drafts.rows[change.name]][change.field] = str(change.after)
    columns = [column for column in HEADERS if any(column in row for row in rows)]
    return write_sheet(rows, sheet_format, columns)


def _show(tuning: Tuning, title: str) -> None:
    say(f"{title}, {count_games(tuning.games)}, seed {tuning.seed}\n")
    for sentence in tuning.verdict:
        say_wrapped(sentence, indent="")
    say()
    for card in tuning.cards:
        if card.status is not Status.FAIR:
            say_wrapped(f"- {card.text}")
    say_wrapped(tuning.caveat, indent="")
    say()
    print_table(
        ("Card", "Status", "Worth before", "After", "On fresh seeds", "95% interval"),
        (
            (
                card.name,
                card.status,
                _cells(card.before)[0],
                _cells(card.after)[0],
                *_cells(card.confirmed),
            )
            for card in tuning.cards
        ),
    )


def _cells(worth: Figure | None) -> tuple[str, str]:
    return points_cells(worth) if worth else ("", "")
