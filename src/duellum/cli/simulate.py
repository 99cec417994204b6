"""`duellum simulate`: bots play many games."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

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
from duellum.cli.output import print_json, warn

_MOST_WORKERS = 1024
_FAILURES_FOLDER = Path("duellum-failures")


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
        str, typer.Option(metavar="A,B", help="The bots. A plays the first deck.")
    ] = "greedy,greedy",
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Repeats a run. Default: a new one.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_WORKERS, metavar="W", help="Processes. Default: one a core."),
    ] = None,
    records: Annotated[
        Path | None,
        typer.Option(metavar="DIR", file_okay=False, help="Save every game's record here."),
    ] = None,
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Have two bots play many games, and report who wins."""
    from duellum.api.arguments import as_seed
    from duellum.api.new_game import make_match
    from duellum.cli.simulation import Simulation
    from duellum.lab.executors import usable_cores
    from duellum.lab.job import Job

    if decks and len(decks) != 2:
        raise typer.BadParameter(f"give two decks or none, not {len(decks)}", param_hint="DECK")
    overrides = parse_house(house)
    pair = _choose_bots(bots)
    game = choose_rules(rules, cards, decks or ())
    match = make_match(game, decks or None, choose_pool(game, cards, skip_refused), overrides)
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)

    job = Job(match, pair, as_seed(seed), keep_records=records is not None)
    simulation = Simulation(job, games, records or _FAILURES_FOLDER)
    try:
        simulation.run(min(workers or usable_cores(), games))
    finally:
        if as_json:
            print_json(simulation.to_json())
        else:
            simulation.show()
        for line in simulation.troubles():
            warn(line)
    if simulation.summary.failed:
        raise typer.Exit(1)


def _choose_bots(option: str) -> tuple[str, str]:
    from duellum.bots.registry import bot

    specs = [spec.strip() for spec in option.split(",")]
    if len(specs) != 2:
        raise typer.BadParameter(
            f"name two bots, such as greedy,random, not {option!r}", param_hint="--bots"
        )
    with redirect_stdout(sys.stderr):
        for spec in specs:
            bot(spec, 0)  # One that cannot be made is an error now, not a failure in every game.
    return specs[0], specs[1]
