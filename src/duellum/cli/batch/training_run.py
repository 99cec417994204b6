"""One run of `duellum train`: its file, its progress and its report."""

import math
from pathlib import Path

from duellum.bots.learned.network import Network, network_for, read_network, require_suitable
from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.stop_signals import StopSignals
from duellum.cli.batch.text import count_games
from duellum.cli.batch.workers import open_workers
from duellum.cli.output import print_json, say, warn
from duellum.cli.progress import showing_progress
from duellum.engine.build import COMPILED
from duellum.engine.parts import Rulebook
from duellum.errors import DuellumError
from duellum.files.documents import read_document
from duellum.files.saving import write_whole
from duellum.lab.training.model import untrained
from duellum.lab.training.run import Gain, Training


def starting_network(rules: Rulebook, out: Path, resume: bool, from_scratch: bool) -> Network:
    if resume or out.exists():
        file = read_document(out)
        if resume:
            return require_suitable(read_network(file), file, rules)
        if not from_scratch:
            raise DuellumError(
                f"{out} is already there. Add --resume to train it further, or name another file."
            )
        read_network(file)  # Only a network is ever written over.
    return (None if from_scratch else network_for(rules)) or untrained(rules)


def run_training(training: Training, options: RunOptions, out: Path, as_json: bool) -> None:
    """The file is written after each round, so a run that is killed loses only that round."""
    seconds, games = training.budget
    by_clock = math.isfinite(seconds)
    total, unit = (math.ceil(seconds), "seconds") if by_clock else (int(games), "games")
    with StopSignals() as signals, open_workers(options) as workers:
        if not out.exists():  # A folder that cannot be written is an error at once.
            write_whole(out, training.file())
        with showing_progress(0, total, unit) as show:

            def tick() -> None:
                show(min(math.ceil(training.seconds) if by_clock else training.games, total))

            try:
                while training.study(workers, tick):
                    with signals.held():
                        write_whole(out, training.file())
            except KeyboardInterrupt:
                warn(f"Stopped after {count_games(training.games)}. To go on, add --resume.")
                raise
            finally:
                if training.games:
                    write_whole(out, training.file())
            gain = training.test(workers, tick)
    if as_json:
        print_json(_to_json(training, gain, out))
    else:
        _show(training, gain, out)


def _to_json(training: Training, gain: Gain, out: Path) -> dict[str, object]:
    return {
        "out": str(out),
        "seed": training.seed,
        "games": training.games,
        "new_cards": len(training.new_cards),
        "seconds": training.seconds,
        "gain": {"games": gain.games, **gain.score._asdict()},
        "compiled": COMPILED,
    }


def _show(training: Training, gain: Gain, out: Path) -> None:
    score, low, high = gain.score
    new = (
        f", with {count:,} new card{'s' * (count != 1)}"
        if (count := len(training.new_cards))
        else ""
    )
    say(f"Studied {count_games(training.games)} in {training.seconds:,.0f} s{new}.")
    say(
        f"quick now scores {score:.1%} ({low:.1%} to {high:.1%}) against quick as it was,"
        f" in {count_games(gain.games)} that it had not studied."
    )
    if low <= 0.5:
        say(
            "That is a loss." if high < 0.5 else "That is no clear gain.",
        )
    say(f"To use it, name the bot quick:weights={out} or master:weights={out}.")
