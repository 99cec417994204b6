"""`duellum tune`: the smallest changes of numbers that make a sheet's cards fair."""

from pathlib import Path
from typing import Annotated

import typer

from duellum.cli.batch.options import (
    RunOptions,
    SchedulerOption,
    SeedOption,
    WorkersOption,
    one_bot,
)
from duellum.cli.options import (
    HouseOption,
    JsonOption,
    RulesOption,
    SkipRefusedOption,
    choose_rules,
    parse_house,
)

_GAMES_A_CARD = 250
_LEAST_USUAL_GAMES = 2_000
_FEWEST_GAMES = 40  # Every round then has a deal.


def tune(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="The cards to tune.")],
    out: Annotated[
        Path,
        typer.Option(
            metavar="NEW",
            dir_okay=False,
            help="The new sheet: .csv or .xlsx. The report goes in a folder beside it.",
        ),
    ],
    games: Annotated[
        int | None,
        typer.Option(
            min=_FEWEST_GAMES,
            metavar="N",
            help=f"Games in all. Default: {_GAMES_A_CARD} a card, at least {_LEAST_USUAL_GAMES}.",
        ),
    ] = None,
    bots: Annotated[str, typer.Option(metavar="B", help="The bot for both seats.")] = "quick",
    seed: SeedOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with a stopped run of the same command.")
    ] = False,
    rules: RulesOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Propose the smallest changes of numbers that make a sheet's cards fair."""
    from duellum.cli.batch.tune_run import check_new_sheet, read_drafts, run_tuning
    from duellum.lab.tune.search import request_for
    from duellum.rules.house import house_rules

    folder = out.with_name(f"{out.stem}-report")
    options = RunOptions(workers=workers, scheduler=scheduler, out=folder, resume=resume)
    bot, overrides = one_bot(bots), parse_house(house)
    game = choose_rules(rules, sheet)
    drafts = read_drafts(game, sheet, skip_refused)
    check_new_sheet(out, sheet)
    games = games or max(_GAMES_A_CARD * len(drafts.rows), _LEAST_USUAL_GAMES)
    request = request_for(game, house_rules(game, overrides), drafts.pool, drafts.rows, bot, games)
    run_tuning(request, drafts, out, options, options.choose_seed(seed), as_json)
