"""The options that commands share, and what they stand for."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duellum.cli.output import warn
from duellum.content.index import bundled_names, is_bundled
from duellum.errors import SheetError

if TYPE_CHECKING:
    from duellum.cards.card import CardPool
    from duellum.cards.game_def import GameDef

# A browser keeps a profile for each address and port, so this never changes.
DEFAULT_PORT = 3835


_GAMES = ", ".join(bundled_names())


def game_source(text: str) -> str:
    if not (is_bundled(text) or os.path.lexists(os.path.expanduser(text))):  # noqa: PTH111
        raise typer.BadParameter(f"{text!r} is not one of {_GAMES}, nor a game's folder")
    return text


def _database_url(text: str) -> str:
    # The rest of the password would be taken for the host, and errors name the host.
    if text.startswith("postgres") and text.partition("?")[0].count("@") > 1:
        raise typer.BadParameter("write an @ in a name or a password as %40")
    return text


RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="GAME",
        parser=game_source,
        help=f"{_GAMES}, or a game's folder. Default: the one that the sheet or deck is for,"
        f" or else {bundled_names()[0]}.",
    ),
]
MoveSecondsOption = Annotated[
    float,
    typer.Option(
        "--move-seconds",
        metavar="T",
        min=0.001,
        max=86_400,
        help="A game fails if a bot of your own takes longer over a move.",
    ),
]
CardsOption = Annotated[
    Path | None,
    typer.Option(
        "--cards", metavar="SHEET", help="A sheet of cards that add to or replace bundled ones."
    ),
]
SkipRefusedOption = Annotated[
    bool, typer.Option("--skip-refused", help="Go on without the sheet's refused cards.")
]
HouseOption = Annotated[
    list[str] | None,
    typer.Option(
        "--house", metavar="KEY=VALUE", help="A house rule, such as health=20. Repeatable."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
PortOption = Annotated[
    int | None,
    typer.Option(
        "--port",
        metavar="PORT",
        min=0,
        max=65535,
        help=f"The server's port; 0 is any free one. Default: {DEFAULT_PORT}.",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        parser=_database_url,
        help="sqlite:///FILE or postgresql://USER@HOST/NAME. Default: a file in the data folder.",
    ),
]


def choose_rules(
    rules: str | None, cards: Path | None = None, decks: Iterable[str] = ()
) -> "GameDef":
    """The game that --rules names, or else the one that the sheet or a deck is for."""
    from duellum.api.inference import infer_rules
    from duellum.content.games import find_game

    if rules is None:
        return find_game(infer_rules(cards, decks) or bundled_names()[0])
    game = find_game(rules)
    inferred = infer_rules(cards, decks) if is_bundled(rules) else None
    if inferred not in (None, game.name):
        warn(f"That looks like {inferred}, not {game.name}: did you mean --rules {inferred}?")
    return game


def choose_pool(rules: "GameDef", cards: Path | None, skip_refused: bool) -> "CardPool":
    """The pool that --cards and --skip-refused ask for."""
    from duellum.api.library import load_pool

    return load_or_skip(lambda skip: load_pool(rules, cards, skip_refused=skip), skip_refused)


def load_or_skip(load: Callable[[bool], "CardPool"], skip_refused: bool) -> "CardPool":
    """`load` is told whether to skip refused cards. Says which cards are left out."""
    try:
        return load(False)
    except SheetError as error:
        if not skip_refused:
            raise
        pool = load(True)
        warn(f"{error}\nGoing on without these cards, and any that depend on them.")
        return pool


def parse_house(house: list[str] | None) -> dict[str, str]:
    """The --house options by key. house_rules checks the keys and the values."""
    overrides = {}
    for option in house or ():
        key, equals, value = option.partition("=")
        if not equals:
            raise typer.BadParameter(
                f"write KEY=VALUE, such as health=20, not {option!r}", param_hint="--house"
            )
        overrides[key.strip().lower().replace("-", "_")] = value
    return overrides
