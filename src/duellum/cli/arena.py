"""`duellum arena`: a round robin of bots, with ratings."""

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
    split_bots,
)
from duellum.cli.options import (
    CardsOption,
    HouseOption,
    JsonOption,
    RulesOption,
    SkipRefusedOption,
    choose_pool,
    choose_rules,
    parse_house,
)

_MOST_MOVE_SECONDS = 86_400
# Less than they have as shipped, so that the default run takes a minute or two.
_LADDER_BUDGETS = {"normal": ":sims=500", "expert": ":sims=5000", "master": ":sims=5000"}


def arena(
    entrants: Annotated[
        list[str] | None,
        typer.Argument(metavar="[BOT]...", help="Two or more. Default: the bundled ladder."),
    ] = None,
    bots: Annotated[
        str | None, typer.Option(metavar="A,B,C", help="Another way to name the bots.")
    ] = None,
    decks: Annotated[
        list[str] | None,
        typer.Option(
            "--deck",
            metavar="DECK",
            help="A file, deck code or bundled deck. Repeatable. Default: every starter deck.",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="For each pairing; rounded up to even.")
    ] = 20,
    move_seconds: Annotated[
        float, typer.Option(metavar="T", help="A bot of your own forfeits if a move takes longer.")
    ] = 10,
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
    as_json: JsonOption = False,
) -> None:
    """Have every bot play every other, and rate them."""
    from duellum.api.library import load_deck, starter_decks
    from duellum.cli.batch.arena_run import ArenaRun
    from duellum.lab.arena.round_robin import RoundRobin
    from duellum.lab.batch import check_bots
    from duellum.rules.house import house_rules

    if not 0 < move_seconds <= _MOST_MOVE_SECONDS:
        raise typer.BadParameter(
            f"give more than 0 and at most {_MOST_MOVE_SECONDS}", param_hint="--move-seconds"
        )
    specs = _choose_bots([*(entrants or ()), *([] if bots is None else [bots])])
    options = RunOptions(
        workers=workers, scheduler=scheduler, records=records, out=out, resume=resume
    )
    overrides = parse_house(house)
    game = choose_rules(rules, cards, decks or ())
    numbers = house_rules(game, overrides)
    pool = choose_pool(game, cards, skip_refused)
    starters = starter_decks(game, pool, numbers)
    job = RoundRobin(
        game,
        dict(numbers),
        pool,
        tuple(load_deck(game, source, pool, numbers) for source in decks or starters),
        specs,
        seed=options.choose_seed(seed),
        keep_records=records is not None,
        move_seconds=move_seconds,
    )
    check_bots(job, range(2 * len(job.pairings)))
    run = ArenaRun(job, games + games % 2, options)
    run.run_and_report(as_json)
    if run.standings.engine_failures:
        raise typer.Exit(1)


def _choose_bots(lists: list[str]) -> tuple[str, ...]:
    from duellum.bots.registry import BOTS

    specs = tuple(spec for each in lists for spec in split_bots(each))
    if len(specs) == 1:
        raise typer.BadParameter(
            f"name two bots or more, such as {specs[0]} greedy", param_hint="BOT"
        )
    return specs or tuple(name + _LADDER_BUDGETS.get(name, "") for name in BOTS)
