"""`duellum cards`: check a sheet, and list a pool."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duellum.cli.options import (
    CardsOption,
    JsonOption,
    RulesOption,
    SkipRefusedOption,
    choose_pool,
    choose_rules,
)
from duellum.cli.output import print_json, print_table, say
from duellum.errors import SheetError

if TYPE_CHECKING:
    from duellum.api.sheet_check import SheetCheck
    from duellum.cards.card import PrintedCard
    from duellum.sheets.reading import Entry

app = typer.Typer(help="Check and list cards.", no_args_is_help=True)


@app.command()
def check(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="A CSV, TSV or xlsx file.")],
    rules: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how each card of a sheet is understood, or why it is refused."""
    from duellum.api.sheet_check import check_sheet

    game = choose_rules(rules, sheet)
    try:
        result = check_sheet(game, sheet)
    except SheetError as error:
        if as_json:
            print_json(
                {
                    "ok": False,
                    "rules": game.name,
                    "cards": [],
                    "notes": [],
                    "errors": error.problems,
                }
            )
        raise
    if as_json:
        cards, errors = _verdicts(result), result.problems
        found = {"cards": cards, "notes": result.notes, "errors": errors}
        print_json({"ok": not errors, "rules": game.name, **found})
    else:
        accepted = [
            (e.row, e.name, *_summary(e.card)[1:4], _reading(result, e))
            for e in result.entries
            if e.ok and e.card
        ]
        if accepted:
            print_table(("Row", "Card", "Type", "Cost", "Stats", "Reads as"), accepted)
        for note in result.notes:
            say(f"Note: {note}")
        say(f"{len(accepted)} accepted, {len(result.entries) - len(accepted)} refused")
    if result.problems:
        raise SheetError(result.problems)


@app.command("list")
def list_cards(
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    as_json: JsonOption = False,
) -> None:
    """List the cards that a game is played with."""
    from duellum.sheets.reading import card_to_row

    game = choose_rules(rules, cards)
    pool = choose_pool(game, cards, skip_refused)
    if as_json:
        print_json({"rules": game.name, "cards": [card_to_row(card) for card in pool]})
    else:
        print_table(("Card", "Type", "Cost", "Stats", "Text"), map(_summary, pool))


def _verdicts(result: "SheetCheck") -> list[dict[str, object]]:
    verdicts = []
    for entry in result.entries:
        verdict: dict[str, object] = {"row": entry.row, "name": entry.name, "ok": entry.ok}
        verdict["notes"] = entry.notes
        if entry.card:
            verdict |= {
                key: getattr(entry.card, key) for key in ("type", "cost", "attack", "health")
            }
        if entry.ok:
            verdict["canonical"] = result.canonical[entry.name]
        else:
            verdict["error"] = "\n".join(entry.problems)
        verdicts.append(verdict)
    return verdicts


def _reading(result: "SheetCheck", entry: "Entry") -> str:
    return "\n".join([result.canonical[entry.name], *(f"Note: {note}" for note in entry.notes)])


def _summary(card: "PrintedCard") -> tuple[object, ...]:
    kind = " ".join(filter(None, (card.faction, card.type, "token" * card.is_token)))
    stats = f"{card.attack}/{card.health}" if card.attack or card.health else ""
    return card.name, kind, "" if card.is_keyword else card.cost, stats, card.text
