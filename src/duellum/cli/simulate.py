"""`duellum simulate`: bots play many games."""

from typing import Annotated

import typer

from duellum.cli.batch.options import (
    OutOption,
    RecordsOption,
    ResumeOption,
    RunOptions,
    SchedulerOption,
    SeedOption,
    WorkersOption,
    pair_of_bots,
)
from duellum.cli.options import (
    CardsOption,
    HouseOption,
    JsonOption,
    MoveSecondsOption,
    RulesOption,
    SkipRefusedOption,
    choose_pool,
    choose_rules,
    parse_house,
)


def simulate(
    decks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DECK DECK]",
            help="Files, deck codes or bundled decks' names. Default: the starter decks.",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games.")] = 1000,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="A plays the first deck. A lone bot plays both.")
    ] = "greedy",
    seed: SeedOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    records: RecordsOption = None,
    out: OutOption = None,
    resume: ResumeOption = False,
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    move_seconds: MoveSecondsOption = 60,
    as_json: JsonOption = False,
) -> None:
    """Have two bots play many games, and report who wins."""
    from duellum.api.new_game import make_match
    from duellum.cli.batch.simulate_run import SimulateRun
    from duellum.lab.batch import check_bots
    from duellum.lab.job import Series

    if decks and len(decks) != 2:
        raise typer.BadParameter(f"give two decks or none, not {len(decks)}", param_hint="DECK")
    options = RunOptions(
        workers=workers, scheduler=scheduler, records=records, out=out, resume=resume
    )
    overrides = parse_house(house)
    pair = pair_of_bots(bots)
    game = choose_rules(rules, cards, decks or ())
    match = make_match(game, decks or None, choose_pool(game, cards, skip_refused), overrides)
    job = Series(
        match,
        pair,
        seed=options.choose_seed(seed),
        keep_records=records is not None,
        move_seconds=move_seconds,
    )
    check_bots(job, range(1))
    run = SimulateRun(job, games, options)
    run.run_and_report(as_json)
    if run.summary.failed:
        raise typer.Exit(1)
