"""The `duellum` command: its list of commands, and how it ends when something goes wrong."""

import io
import os
import sys
from typing import Annotated

import typer

from duellum.cli import (
    arena,
    balance,
    cards,
    compare,
    deck,
    new,
    play,
    replay,
    review,
    scenario,
    serve,
    simulate,
    train,
    tune,
)
from duellum.cli.output import say, warn
from duellum.errors import DuellumError

_INTERRUPTED = 130

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    # Plain help starts faster, and a usage error may quote the user's own text.
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play.play)
app.command()(serve.serve)
app.command()(new.new)
app.command()(simulate.simulate)
app.command()(arena.arena)
app.command()(balance.balance)
app.command()(compare.compare)
app.command()(tune.tune)
app.command()(train.train)
app.add_typer(cards.app, name="cards")
app.add_typer(deck.app, name="deck")
app.command()(replay.replay)
app.command()(review.review)
app.command()(scenario.scenario)


def _show_version(wanted: bool) -> None:
    if wanted:
        from duellum.engine.build import COMPILED
        from duellum.version import installed_version

        say(f"duellum {installed_version()} ({'compiled' if COMPILED else 'uncompiled'})")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the engine is compiled.",
        ),
    ] = False,
) -> None:
    """Two-player card duels: play Parallel and Lanes, design cards, and test bots."""


def main() -> None:
    """Run the command in sys.argv, and exit."""
    # Python has None for a stream that was closed before it started.
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A card's name must not crash a terminal whose encoding lacks one of its letters.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            app(prog_name="duellum")
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except DuellumError as error:
        warn(str(error))
        sys.exit(1)
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        sys.exit(1)
