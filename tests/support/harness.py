"""Random play of either game, checked as it goes.

    python -m tests.support.harness lanes --games 100000 --workers 2

A game depends only on the rules, the seed, its number and `--games-a-pool`. Each check runs on a
seeded share of the decisions or games: the share listed below, times `--density`.
"""

import argparse
import shlex
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from math import log
from random import Random

from duellum.api.game import state_of
from duellum.content.index import bundled_names
from tests.support import checks
from tests.support.tables import SOURCES, set_table

SHARE_OF_DECISIONS = {
    checks.board: 1 / 50,
    checks.cards: 1 / 2000,
    checks.legal_moves: 1 / 1000,
    checks.notation: 1 / 4000,
    checks.refusals: 1 / 4000,
    checks.copies: 1 / 4000,
    checks.secrets: 1 / 12000,
    checks.secrets_in_events: 1 / 8000,
    checks.samples: 1 / 8000,
    checks.pickles: 1 / 24000,
}
SHARE_OF_GAMES = {checks.cards: 1 / 20, checks.events_on_or_off: 1 / 100, checks.record: 1 / 700}
TIMEOUT_SHARE = 1 / 100
# Blocks and choices are rare and hold pending work, so they are checked this much more often.
PENDING_BOOST = 4

COUNTED = (
    *SOURCES,
    *("house rules", "default rules", "decision", "timeout", "board", "settled board", "cards"),
    *("legal move", "notation", "copy", "copy in a decision", "pickle", "sample", "record"),
    *("refused: wrong seat", "refused: stale move", "refused: foreign move"),
    *("refused: mangled notation", "secrets from a player", "secrets from a spectator"),
    *("secrets in events", "events on or off"),
)


class HarnessError(AssertionError):
    """A failed check or a crash, with the command that repeats it."""


@dataclass(frozen=True)
class Run:
    rules: str
    games: int = 1000
    seed: int = 0
    first_game: int = 0
    density: float = 1.0
    games_a_pool: int = 600
    sheet: str | None = None

    def command(self):
        given = {name: value for name, value in vars(self).items() if value is not None}
        rules = given.pop("rules")
        options = [f"--{name.replace('_', '-')}={value}" for name, value in given.items()]
        return shlex.join(["python", "-m", "tests.support.harness", rules, *options])


def play(run, workers=1):
    """How often each thing was checked. Raises HarnessError at the first failure."""
    end = run.first_game + run.games
    batches = [
        replace(run, first_game=first, games=min(run.games_a_pool, end - first))
        for first in range(run.first_game, end, run.games_a_pool)
    ]
    if workers == 1:
        return sum(map(_play_batch, batches), Counter())
    with ProcessPoolExecutor(workers) as executor:
        return sum(executor.map(_play_batch, batches), Counter())


def never_checked(counts):
    return [name for name in COUNTED if not counts[name]]


def _play_batch(run):
    counts = Counter()
    for number in range(run.first_game, run.first_game + run.games):
        try:
            _play_game(run, number, counts)
        except Exception as error:
            again = replace(run, first_game=number, games=1).command()
            raise HarnessError(f"{error!r} in game {number}. To repeat it: {again}") from error
    return counts


def _play_game(run, number, counts):
    name = f"{run.rules} {run.seed} {number}"
    chance = Random(name)
    pool_seed = run.seed * 1_000_000 + number // run.games_a_pool
    table = set_table(run.rules, SOURCES[number % len(SOURCES)], chance, pool_seed, run.sheet)
    game = table.new_game()
    trial = checks.Trial(table, game, Random(f"{name} checks"), counts)
    due = {check: _wait(trial, run.density * share) for check, share in SHARE_OF_DECISIONS.items()}
    state, clock, soonest = state_of(game), 0, 0
    while game.outcome is None:
        assert len(trial.moves) < checks.MOST_DECISIONS, "the game does not end"
        clock += PENDING_BOOST if state.asking and state.turn else 1
        if clock >= soonest:
            for check, share in SHARE_OF_DECISIONS.items():
                if due[check] <= clock:
                    check(trial)
                    due[check] = clock + _wait(trial, run.density * share)
            soonest = min(due.values())
            trial.foreign_moves += game.legal_moves()[:: len(trial.foreign_moves) // 50 + 1]
        move = "timeout" if chance.random() < TIMEOUT_SHARE else chance.choice(game.legal_moves())
        game.push(move)
        trial.moves.append(move)
    assert game.outcome.reason, "an outcome has no reason"
    assert not game.legal_moves(), "a finished game has legal moves"
    for check, share in SHARE_OF_GAMES.items():
        if trial.chance.random() < run.density * share:
            check(trial)
    counts.update([table.source, "house rules" if table.house else "default rules"])
    counts[f"ended by {game.outcome.reason}"] += 1
    counts["decision"] += len(trial.moves)
    counts["timeout"] += sum(isinstance(move, str) for move in trial.moves)


def _wait(trial, share):
    """The decisions until a check with this share is next due."""
    return 1 if share >= 1 else 1 + int(log(1 - trial.chance.random()) / log(1 - share))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("rules", choices=bundled_names())
    for name in ("games", "seed", "first_game", "density", "games_a_pool"):
        default = getattr(Run, name)
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default)
    parser.add_argument("--sheet", help="cards to add to the bundled set, for the random decks")
    parser.add_argument("--workers", type=int, default=1)
    options = vars(parser.parse_args())
    workers = options.pop("workers")
    counts = play(Run(**options), workers)
    for name, count in sorted(counts.items()):
        print(f"{count:>12,}  {name}")
    if missed := never_checked(counts):
        raise SystemExit(f"Never checked, so play more games or more densely: {', '.join(missed)}")


if __name__ == "__main__":
    main()
