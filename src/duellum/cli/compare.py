"""`duellum compare`: what a change to a sheet, a deck or a house rule does."""

from pathlib import Path
from typing import Annotated

import typer

from duellum.cli.batch.options import (
    RecordsOption,
    ResumeOption,
    SchedulerOption,
    SeedOption,
    WorkersOption,
    pair_of_bots,
    report_options,
)
from duellum.cli.options import (
    CardsOption,
    HouseOption,
    JsonOption,
    RulesOption,
    SkipRefusedOption,
    parse_house,
)

_GAMES_A_VERSION = 4_000
_OUT = Path("duellum-compare")


def compare(
    versions: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[BEFORE] AFTER",
            help="Two sheets, two decks, or two house rules such as health=30 health=20."
            " BEFORE defaults to what is bundled.",
        ),
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME.FIELD=VALUES",
            help="Instead, try a card's cost, attack, health or text at several values,"
            " such as 'Name.cost=2..5'.",
        ),
    ] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(
            "--deck", metavar="DECK", help="A deck to play with. Repeatable. Default: the starters."
        ),
    ] = None,
    random_decks: Annotated[
        bool, typer.Option("--random-decks", help="Play with new random decks for each deal.")
    ] = False,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Games for each matchup in each version."
            f" Default: {_GAMES_A_VERSION}, shared among the matchups.",
        ),
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="B", help="The bot for both seats, or A,B.")
    ] = "quick",
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", file_okay=False, help=f"For the report and the journal. Default: {_OUT}."
        ),
    ] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    records: RecordsOption = None,
    resume: ResumeOption = False,
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play two versions of a sheet, a deck or a house rule on the same deals."""
    from duellum.cli.batch.compare_run import CompareRun
    from duellum.cli.batch.compare_setup import Shared, set_up_comparison, set_up_sweep
    from duellum.lab.batch import check_bots
    from duellum.lab.compare.plan import Field
    from duellum.lab.compare.study import Study

    if deck and random_decks:
        raise typer.BadParameter("give decks or --random-decks, not both", param_hint="--deck")
    if sweep and len(sweep) > 1:
        raise typer.BadParameter("sweep one number at a time", param_hint="--sweep")
    options = report_options(_OUT, out, workers, scheduler, records, resume, as_json)
    pair = pair_of_bots(bots)
    field = Field(tuple(deck or ()), random_decks)
    shared = Shared(rules, cards, skip_refused, parse_house(house), field)
    given = versions or []
    experiment = (
        set_up_sweep(sweep[0], given, shared) if sweep else set_up_comparison(given, shared)
    )
    study = Study(experiment, pair, options.choose_seed(seed), keep_records=records is not None)
    check_bots(study.job, range(1))
    matchups = len(study.job.schedule)
    deals = (games or -(-_GAMES_A_VERSION // matchups)) * matchups
    CompareRun(study, deals, options, cards).run_and_report(as_json)
    if study.tally.failed:
        raise typer.Exit(1)
