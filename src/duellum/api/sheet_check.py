"""A verdict on every card of a sheet."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from duellum.cards.game_def import GameDef
from duellum.content.sets import set_entries
from duellum.errors import DuellumError
from duellum.files.pictures import is_picture_name, picture_beside
from duellum.language import canonical_text
from duellum.sheets.reading import (
    Entry,
    compile_entries,
    entries_of,
    open_sheet,
    overlay,
    problems_of,
)
from duellum.sheets.records import read_sheet


@dataclass(frozen=True)
class SheetCheck:
    entries: list[Entry]
    canonical: dict[str, str]
    """How each accepted row was understood, by name."""
    notes: list[str]
    """What of the file was not read."""
    problems: list[str]
    """Those of the entries, and of any bundled card whose text the sheet breaks."""


def check_sheet(rules: GameDef, path: str | os.PathLike[str]) -> SheetCheck:
    """Check a sheet as load_pool would load it. Raises SheetError if it cannot be read at all."""
    base = set_entries(rules)
    vocabulary = rules.vocabulary
    sheet = open_sheet(path)
    records, notes = read_sheet(sheet)
    own = entries_of(records, vocabulary, sheet.place)
    compiled = compile_entries(overlay(base, own), vocabulary)
    entries = compiled[-len(own) :]
    return SheetCheck(
        entries,
        {e.name: canonical_text(e.card, vocabulary) for e in entries if e.card and e.ok},
        [*notes, *_picture_problems(Path(path), entries)],
        problems_of(compiled),
    )


def _picture_problems(sheet: Path, entries: list[Entry]) -> Iterator[str]:
    for art in dict.fromkeys(entry.card.art for entry in entries if entry.card):
        try:
            if is_picture_name(art):
                picture_beside(sheet, art)
        except DuellumError as error:
            yield f"{error} The card is drawn with an icon."
