"""What a balance report costs beside its games alone, and how that grows with the games."""

from statistics import median
from tempfile import TemporaryDirectory

from simulate_command import Run, watch
from targets import at_most

from duellum.api.library import bundled_decks
from duellum.cli.output import print_table
from duellum.content.games import bundled_games

GAMES_A_SECOND = 1_000  # Of --seconds. The default makes the short run 3,000 games.
ROUNDS = 3
GROWTH = 10


def measure(seconds: float) -> None:
    games = max(1, round(seconds * GAMES_A_SECOND))
    rows, costs, growths, memories = [], [], [], []
    for rules in bundled_games():
        rounds = [(_simulate(rules, games), _balance(rules, games)) for _ in range(ROUNDS)]
        bare, short = (
            Run(*map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)
        )
        long = _balance(rules, games * GROWTH)
        costs.append(short.wall_seconds / bare.wall_seconds)
        growths.append(long.wall_seconds / short.wall_seconds)
        memories.append(long.peak_bytes / short.peak_bytes)
        rows += [
            _row(f"{rules}, simulate", games, bare),
            _row(f"{rules}, balance", games, short),
            _row(f"{rules}, balance", games * GROWTH, long),
        ]
    print_table(("Greedy bots, two workers", "Games", "Seconds", "Peak MiB"), rows)
    at_most("a report against bare games: a ratio of", 1.3, costs)
    at_most("the time for ten times the games: a ratio of", 11, growths)
    at_most("the memory for ten times the games: a ratio of", 1.1, memories)


def _simulate(rules: str, games: int) -> Run:
    return _run("simulate", rules, games)


def _balance(rules: str, games: int) -> Run:
    with TemporaryDirectory() as folder:
        return _run("balance", rules, games, out=folder)


def _run(command: str, rules: str, games: int, **more: object) -> Run:
    """With two decks and one seed, both commands play the very same games."""
    options = {"rules": rules, "bots": "greedy,greedy", "games": games, "workers": 2, "seed": 1}
    return watch([command, *list(bundled_decks(rules))[:2]], options | more)


def _row(name: str, games: int, run: Run) -> tuple[str, ...]:
    return name, f"{games:,}", f"{run.wall_seconds:.1f}", f"{run.peak_bytes / 2**20:.1f}"
