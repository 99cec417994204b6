"""`duellum new`: start a game of your own."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from duellum.cli.options import game_source
from duellum.cli.output import say
from duellum.content.index import bundled_names, is_bundled
from duellum.errors import DuellumError


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    like: Annotated[
        str | None,
        typer.Option(
            metavar="GAME",
            parser=game_source,
            help=f"The game to start from. Default: {bundled_names()[-1]}.",
        ),
    ] = None,
) -> None:
    """Start your own game: a rulebook, a small sheet and two decks, which play at once."""
    from duellum.content.games import find_game
    from duellum.content.new_game import new_game_files
    from duellum.content.rulebook import name_of
    from duellum.content.section import LONGEST_WORD

    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise DuellumError(f"{folder} is there already. Choose a new or empty folder.")
    title = name_of(folder.resolve().name).replace("-", " ").title()[:LONGEST_WORD].strip()
    if not title or is_bundled(title):
        title = f"My {title or 'Game'}"
    for name, data in new_game_files(title, find_game(like or bundled_names()[-1])).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        say(f"Wrote {folder / name}")
    # A folder that has a bundled game's name must look like a path.
    path = f"./{folder}" if is_bundled(str(folder)) else str(folder)
    say(f"\nPlay {title} with: duellum play --rules {shlex.quote(path)}")
