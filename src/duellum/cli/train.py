"""`duellum train`: teach `quick` and `master` a sheet or a game."""

import math
import os
from pathlib import Path
from typing import Annotated

import typer

from duellum.cli.batch.options import RunOptions, SchedulerOption, SeedOption, WorkersOption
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

_USUAL_MINUTES = 5.0
_MOST_MINUTES = 100_000


def train(
    out: Annotated[
        Path, typer.Option(metavar="FILE", dir_okay=False, help="For what it learns.")
    ] = Path("network.json"),
    minutes: Annotated[
        float | None,
        typer.Option(metavar="M", help=f"How long to train. Default: {_USUAL_MINUTES:g}."),
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after this many games.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Train the network in --out further.")
    ] = False,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Start with nothing that the bots have learned.")
    ] = False,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Teach the bots quick and master your cards or your game, by self-play."""
    # NumPy's threads would only take cores from the games.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from duellum.cli.batch.training_run import run_training, starting_network
    from duellum.lab.training.run import Budget, Training
    from duellum.rules.rulebooks import rulebook

    if minutes is not None and not 0 < minutes <= _MOST_MINUTES:
        raise typer.BadParameter(
            f"give more than 0 and at most {_MOST_MINUTES:,}", param_hint="--minutes"
        )
    if resume and from_scratch:
        raise typer.BadParameter("give this or --from-scratch, not both", param_hint="--resume")
    options = RunOptions(workers=workers, scheduler=scheduler)
    overrides = parse_house(house)
    book = rulebook(choose_rules(rules, cards), overrides)
    pool = choose_pool(book.game, cards, skip_refused)
    start = starting_network(book, out, resume, from_scratch)
    budget = Budget(60 * (minutes or (math.inf if games else _USUAL_MINUTES)), games or math.inf)
    seed = options.choose_seed(seed)
    run_training(Training(book, pool, start, seed, budget), options, out, as_json)
