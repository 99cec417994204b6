"""`duellum deck build`: search for a strong deck."""

import shutil
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duellum.cli.batch.options import (
    RunOptions,
    SchedulerOption,
    SeedOption,
    WorkersOption,
    one_bot,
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
from duellum.cli.output import print_json, print_table, say, warn

if TYPE_CHECKING:
    from duellum.cards.card import Deck
    from duellum.lab.deck_search.build import BuiltDeck, Goal
    from duellum.lab.deck_search.games import Setting

_GAMES = 4_000
_FEWEST_GAMES = 20


def build(
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="DECK", help="Improve this deck, or finish a short list."),
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="DECK", help="An opponent. Repeatable. Default: every starter deck."),
    ] = None,
    paragon: Annotated[
        str | None, typer.Option(metavar="NAME", help="Default: that of --from, or else the best.")
    ] = None,
    swaps: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Change at most this many of its cards.")
    ] = None,
    games: Annotated[
        int, typer.Option(min=_FEWEST_GAMES, metavar="N", help="Games in all.")
    ] = _GAMES,
    bots: Annotated[str, typer.Option(metavar="B", help="The bot for both seats.")] = "quick",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Save the deck list here.")
    ] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the stopped search for --out.")
    ] = False,
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Search for a strong deck, and confirm it on fresh seeds."""
    from duellum.api.library import load_deck, starter_decks
    from duellum.cli.batch.rounds import run_search
    from duellum.decks.text import deck_to_text
    from duellum.files.saving import write_whole
    from duellum.lab.deck_search.build import Goal, build_deck
    from duellum.lab.deck_search.games import Setting
    from duellum.rules.house import house_rules

    if swaps is not None and start is None:
        raise typer.BadParameter("name the deck to change with --from", param_hint="--swaps")
    if resume and out is None:
        raise typer.BadParameter("name the search's deck list with --out", param_hint="--resume")
    journal = out and out.with_name(f"{out.name}.duellum-search")
    options = RunOptions(workers=workers, scheduler=scheduler, out=journal, resume=resume)
    overrides = parse_house(house)
    game = choose_rules(rules, cards, [*filter(None, [start]), *(against or ())])
    inputs = [cards, start, *(against or ()), *(sheet.place for sheet in game.files.sheets)]
    if out is not None and out.resolve() in (Path(each).resolve() for each in inputs if each):
        raise typer.BadParameter(
            "the deck would overwrite a file that it needs", param_hint="--out"
        )
    numbers = dict(house_rules(game, overrides))
    pool = choose_pool(game, cards, skip_refused)
    setting = Setting(game, numbers, pool, one_bot(bots))
    sources = against or starter_decks(game, pool, numbers)
    opponents = tuple(load_deck(game, source, pool, numbers) for source in sources)
    goal = Goal(opponents, games, _read_start(setting, start), paragon, swaps)
    seed = options.choose_seed(seed)
    search = build_deck(setting, goal, seed)
    setting.check_bot(opponents[0])
    built = run_search(search, options, seed, setting.bot, vars(setting) | vars(goal), games)
    if swaps is not None and built.before is None:
        warn("The list was not a whole deck, so it was finished, and --swaps did not apply.")
    deck = replace(built.deck, name=_name(built))
    text = deck_to_text(deck, pool)
    if out is not None and journal is not None:
        write_whole(out, text.encode())
        shutil.rmtree(journal, ignore_errors=True)
    if as_json:
        print_json(_to_json(built, deck, setting, goal) | {"seed": seed})
    else:
        say(text)
        _show(built)
        say(f"Played by {setting.bot}, seed {seed}." + (f" Saved in {out}" if out else ""))


def _read_start(setting: "Setting", source: str | None) -> "Deck | None":
    """It may be short of cards, but every line must be understood."""
    from duellum.api.library import read_deck
    from duellum.errors import DeckError

    if source is None:
        return None
    listed = read_deck(setting.rules, source, setting.pool)
    if listed.problems:
        raise DeckError(listed.problems)
    return listed.deck


def _name(built: "BuiltDeck") -> str:
    """An improved deck must be told from its original when the two meet in a report."""
    if not built.deck.name:
        return "Built deck"
    return f"{built.deck.name}, improved" if built.gain else built.deck.name


def _to_json(
    built: "BuiltDeck", deck: "Deck", setting: "Setting", goal: "Goal"
) -> dict[str, object]:
    from duellum.decks.code import deck_to_code

    return {
        "rules": setting.rules.name,
        "bot": setting.bot,
        "games": goal.games,
        "name": deck.name,
        "paragon": deck.paragon,
        "cards": Counter(deck.cards),
        "code": deck_to_code(deck, setting.rules.name),
        "win_rate": built.rate.value,
        "low": built.rate.low,
        "high": built.rate.high,
        "confirming_games": built.rate.games,
        "matchups": [{"against": name, **asdict(rate)} for name, rate in built.matchups],
        "swaps": [asdict(swap) for swap in built.swaps],
        "before": built.before and asdict(built.before),
        "gain": built.gain and asdict(built.gain),
    }


def _show(built: "BuiltDeck") -> None:
    from duellum.cli.batch.text import rate_cells
    from duellum.lab.report.units import POINTS

    if built.swaps:
        rows = [(swap.copies, swap.remove or "", swap.add) for swap in built.swaps]
        print_table(("Copies", "Out", "In"), rows)
        say()
    rates = [*built.matchups, ("All", built.rate)]
    if built.gain and built.before:
        rates.append(("All, before the swaps", built.before))
    print_table(
        ("On fresh seeds, against", "Games", "Wins", "95% interval"),
        [(name or "unnamed", f"{rate.games:,}", *rate_cells(rate)) for name, rate in rates],
    )
    say()
    if gain := built.gain:
        doubt = " That may be chance: more --games would tell." if gain.low <= 0 else ""
        say(f"The change gains {POINTS.show(gain.value)} points ({POINTS.interval(gain)}).{doubt}")
    elif built.before:
        say("No better deck was found, so this one is unchanged. More --games may find one.")
