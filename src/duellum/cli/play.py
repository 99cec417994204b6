"""`duellum play`: a game in the browser or the terminal, against a bot or a second person."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duellum.cli.options import (
    DEFAULT_PORT,
    CardsOption,
    DatabaseOption,
    HouseOption,
    PortOption,
    RulesOption,
    SkipRefusedOption,
    choose_pool,
    choose_rules,
    parse_house,
)
from duellum.cli.output import warn
from duellum.errors import DuellumError, RecordError

if TYPE_CHECKING:
    from duellum.api.game import Game
    from duellum.cli.terminal.saves import Saves
    from duellum.cli.terminal.screen import Screen
    from duellum.cli.terminal.seating import Seating

_SEATS = {"p1": 0, "p2": 1, "0": 0, "1": 1}
# With --seed the bot must repeat itself too, from a seed that says nothing of the game's.
_REPEATABLE_BOT_SEED = 0


def play(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DECK DECK]",
            help="Your deck and the opponent's. With --resume, the saved game's FILE.",
        ),
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let other devices on the local network join.")
    ] = False,
    address: Annotated[
        str | None,
        typer.Option("--address", metavar="IP", help="Share at this address of the machine."),
    ] = None,
    port: PortOption = None,
    db: DatabaseOption = None,
    terminal: Annotated[
        bool,
        typer.Option(
            "--terminal",
            help="Play in the terminal. The options below imply it, apart from --rules and --bot.",
        ),
    ] = False,
    deck: Annotated[str | None, typer.Option("--deck", metavar="DECK", help="Your deck.")] = None,
    opponent_deck: Annotated[
        str | None, typer.Option("--opponent-deck", metavar="DECK", help="The opponent's deck.")
    ] = None,
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="Makes the game repeatable.")
    ] = None,
    first: Annotated[
        str | None,
        typer.Option("--first", metavar="p1|p2", help="Who starts; you are p1. Default: chance."),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="SPEC",
            help="The opponent, as NAME[:key=value]... Repeat it to offer more in the browser.",
        ),
    ] = None,
    hotseat: Annotated[
        bool, typer.Option("--hotseat", help="Two people share this keyboard.")
    ] = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with FILE, or with the last game put aside.")
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option("--save", metavar="FILE", help="Keep the game here, not in the data folder."),
    ] = None,
) -> None:
    """Play in the browser, against a bot or a friend. Or play in the terminal."""
    setup = {
        "--deck": deck,
        "--opponent-deck": opponent_deck,
        "--rules": rules,
        "--cards": cards,
        "--skip-refused": skip_refused or None,
        "--house": house or None,
        "--seed": seed,
        "--first": first,
    }
    terminal_only = {
        "--terminal": terminal or None,
        "DECK": sources or None,
        "--bot": bots or None,
        "--hotseat": hotseat or None,
        "--resume": resume or None,
        "--save": save,
    }
    browser_only = {"--share": share or None, "--address": address, "--port": port, "--db": db}
    for_browser, for_terminal = _given(browser_only), _given(terminal_only | setup)
    # Piped input is a script of moves, which only the terminal can read.
    for_either = ("--rules", "--bot") if for_browser or _has_keyboard() else ()
    if _uses_browser(for_browser, [flag for flag in for_terminal if flag not in for_either]):
        from duellum.cli.hosting.launch import address_to_share, launch

        shared = address or (address_to_share() if share else None)
        launch(DEFAULT_PORT if port is None else port, db, shared, rules, bots or [])
        return

    from duellum.bots import registry
    from duellum.cli.terminal.saves import Saves
    from duellum.cli.terminal.screen import Screen
    from duellum.cli.terminal.seating import Seating, trust
    from duellum.cli.terminal.table import Table

    bot = bots[0] if bots else None
    if len(bots or ()) > 1:
        raise typer.BadParameter("a game in the terminal has one bot", param_hint="--bot")
    if hotseat and bot is not None:
        raise typer.BadParameter("a game for two people has no bot", param_hint="--bot")
    sources, given = sources or [], _given(setup)
    seating = Seating(bot) if hotseat or bot is not None else None
    screen, saves = Screen(), Saves()
    if resume:
        if given:
            raise typer.BadParameter("a saved game is already set up", param_hint=given[0])
        game, seating = _resumed(sources, seating, saves)
    else:
        if screen.is_attended and not (given or sources or seating or save):
            rules, deck, seating = _asked_for(screen)
        decks = _decks(sources, deck, opponent_deck)
        game = _dealt(decks, rules, cards, skip_refused, parse_house(house), seed, _seat(first))
        seating = seating or Seating(registry.DEFAULT_OPPONENT)
    if save is not None:
        saves.settle_in(save)
    opponent = None
    if seating.bot is not None:
        opponent = registry.bot(seating.bot, None if seed is None else _REPEATABLE_BOT_SEED)
        trust(seating.bot)
    Table(screen, game, seating, opponent, saves).run()


def _given(options: Mapping[str, object]) -> list[str]:
    return [flag for flag, value in options.items() if value is not None]


def _has_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _uses_browser(for_browser: list[str], for_terminal: list[str]) -> bool:
    from duellum.cli.hosting.client import MISSING_CLIENT, has_client

    if for_browser and for_terminal:
        raise typer.BadParameter(
            f"it is for the terminal, and {for_browser[0]} is for the browser",
            param_hint=for_terminal[0],
        )
    if for_terminal or has_client():
        return not for_terminal
    if for_browser:
        raise DuellumError(MISSING_CLIENT)
    warn(f"{MISSING_CLIENT} Until then, play is in the terminal.")
    return False


def _asked_for(screen: "Screen") -> tuple[str, str, "Seating"]:
    from duellum.cli.terminal.seating import Seating
    from duellum.cli.terminal.welcome import ask_for_game

    with suppress(EOFError):
        rules, deck, bot = ask_for_game(screen)
        return rules, deck, Seating(bot)
    raise typer.Exit


def _resumed(
    sources: list[str], seating: "Seating | None", saves: "Saves"
) -> tuple["Game", "Seating"]:
    from duellum.api.record import load_record
    from duellum.cli.terminal.saves import latest_unfinished
    from duellum.cli.terminal.seating import seating_of

    if len(sources) > 1:
        raise typer.BadParameter("it takes one FILE, and no decks", param_hint="--resume")
    path = Path(sources[0]) if sources else latest_unfinished()
    record = load_record(path)
    if record.outcome is not None:
        raise RecordError(f"{path}: that game is over. duellum replay shows it.")
    saves.adopt(path, record)
    return record.game(), seating or seating_of(record, path)


def _decks(sources: list[str], own: str | None, other: str | None) -> list[str | None]:
    """By seat. None leaves the choice open."""
    if sources and (own is not None or other is not None):
        raise typer.BadParameter("name the decks as arguments or with flags, not both")
    if len(sources) > 2:
        raise typer.BadParameter("a game has two decks; put a name with spaces in quotes")
    return [*sources, None][:2] if sources else [own, other]


def _seat(name: str | None) -> int | None:
    if name is not None and name.lower() not in _SEATS:
        raise typer.BadParameter(f"write p1 or p2, not {name!r}", param_hint="--first")
    return None if name is None else _SEATS[name.lower()]


def _dealt(
    decks: list[str | None],
    rules: str | None,
    cards: Path | None,
    skip_refused: bool,
    house: dict[str, str],
    seed: int | None,
    first: int | None,
) -> "Game":
    from duellum.api.library import bundled_decks, find_bundled_deck
    from duellum.api.new_game import new_game
    from duellum.rules.fitting import fitted
    from duellum.rules.house import house_rules

    named = [deck for deck in decks if deck is not None]
    game = choose_rules(rules, cards, named)
    numbers = house_rules(game, house)
    pool = choose_pool(game, cards, skip_refused)
    taken = [find_bundled_deck(game, deck) for deck in named]
    starters = cycle(sorted(bundled_decks(game).values(), key=lambda deck: deck in taken))
    pair = [fitted(next(starters), game, pool, numbers) if deck is None else deck for deck in decks]
    return new_game(game, seed=seed, decks=pair, cards=pool, house=numbers, first=first)
