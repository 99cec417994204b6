"""A verdict on every card of a sheet."""

import os
from dataclasses import dataclass

from duellum.cards.game_def import GameDef
from duellum.content.sets import set_entries
from duellum.language import canonical_text
from duellum.sheets.reading import Entry, compile_entries, open_sheet, overlay, read_entries


@dataclass(frozen=True)
class SheetCheck:
    entries: list[Entry]
    canonical: dict[int, str]
    """How each accepted card was understood, by row."""
    problems: list[str]
    """Those of the entries, and of any bundled card whose text the sheet breaks."""


def check_sheet(rules: GameDef, path: str | os.PathLike[str]) -> SheetCheck:
    """Check a sheet as load_pool would load it. Raises SheetError if it cannot be read at all."""
    base = set_entries(rules)
    vocabulary = rules.vocabulary
    own = read_entries(open_sheet(path), vocabulary)
    compiled = compile_entries(overlay(base, own), vocabulary)
    entries = compiled[-len(own) :]
    return SheetCheck(
        entries,
        {e.row: canonical_text(e.card, vocabulary) for e in entries if e.card and e.ok},
        [problem for entry in compiled for problem in entry.problems],
    )
