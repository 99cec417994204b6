"""`duellum balance`: whether decks and cards are fair."""

from pathlib import Path
from typing import Annotated

import typer

from duellum.cli.batch.options import (
    RecordsOption,
    ResumeOption,
    SchedulerOption,
    SeedOption,
    WorkersOption,
    one_bot,
    report_options,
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

_MATCHUP_GAMES = 500
_RANDOM_GAMES = 10_000
_OUT = Path("duellum-balance")
_META_GAMES = 20_000
_META_OUT = Path("duellum-meta")


def balance(
    decks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DECK]...",
            help="Files, deck codes or bundled decks' names. Default: every starter deck.",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Games for each matchup, and as many again to test cards."
            f" Default: {_MATCHUP_GAMES}."
            f" With --random-decks, games in all. Default: {_RANDOM_GAMES}.",
        ),
    ] = None,
    bots: Annotated[str, typer.Option(metavar="B", help="The bot for both seats.")] = "quick",
    random_decks: Annotated[
        bool,
        typer.Option("--random-decks", help="Measure every card, with new decks for each game."),
    ] = False,
    meta: Annotated[
        bool,
        typer.Option(
            "--meta",
            help="Build decks against each other, and look for combinations and loops."
            f" It plays up to {_META_GAMES} games in all, and reports in {_META_OUT}.",
        ),
    ] = False,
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
    """Play every pair of decks, and find the decks and cards that are unfair."""
    from duellum.api.library import load_deck, load_pool, starter_decks
    from duellum.cli.batch.balance_run import BalanceRun
    from duellum.cli.batch.meta_run import run_meta
    from duellum.lab.balance.jobs import BalanceJob
    from duellum.lab.balance.schedule import MatchupsAndTrials, lineup_of
    from duellum.lab.balance.trials import Trials
    from duellum.lab.batch import check_bots
    from duellum.lab.compare.edits import changed_cards
    from duellum.lab.deck_search.games import Setting
    from duellum.rules.house import house_rules

    if decks and random_decks:
        raise typer.BadParameter("give decks or --random-decks, not both", param_hint="DECK")
    if meta and (random_decks or records):
        raise typer.BadParameter("it makes its own decks and records", param_hint="--meta")
    options = report_options(
        _META_OUT if meta else _OUT, out, workers, scheduler, records, resume, as_json
    )
    overrides = parse_house(house)
    bot = one_bot(bots)
    game = choose_rules(rules, cards, decks or ())
    numbers = dict(house_rules(game, overrides))
    pool = choose_pool(game, cards, skip_refused)
    seed, keep = options.choose_seed(seed), records is not None
    own = set(changed_cards(load_pool(game), pool))
    if meta:
        setting = Setting(game, numbers, pool, bot)
        run_meta(setting, decks, own, games or _META_GAMES, seed, options, cards, as_json)
        return
    job: BalanceJob
    if random_decks:
        lineup = lineup_of(game, numbers, pool, (card.name for card in pool), own)
        job = Trials(game, numbers, pool, bot, lineup, 1, seed=seed, keep_records=keep)
        total = games or _RANDOM_GAMES
    else:
        starters = starter_decks(game, pool, numbers)
        loaded = tuple(load_deck(game, source, pool, numbers) for source in decks or starters)
        listed = (name for deck in loaded for name in (*deck.cards, deck.paragon) if name)
        lineup = lineup_of(game, numbers, pool, listed, own)
        job = MatchupsAndTrials(
            game, numbers, pool, bot, loaded, lineup, seed=seed, keep_records=keep
        )
        total = job.games_with((games or _MATCHUP_GAMES) * len(job.pairs))
    check_bots(job, range(1))
    run = BalanceRun(job, total, options, cards, own)
    run.run_and_report(as_json)
    if run.tally.failed:
        raise typer.Exit(1)
