"""How well the chances that `duellum review` states match the results of self-play."""

import argparse
import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import duellum
from duellum.api.game import sight_in, view_without_events
from duellum.api.library import bundled_decks
from duellum.cli.output import print_table, say
from duellum.lab.review.budget import USUAL_SIMS
from duellum.lab.review.calibration import Calibration
from duellum.lab.review.judge import Judge
from duellum.lab.statistics import Estimate, normal, wilson

SHARE_JUDGED = 1 / 25  # Positions of one game are so alike that more games are the better buy.
MOST_DOUBT = 0.9  # At 1, a small lead would not show at all.


class Forecast(NamedTuple):
    game: int
    turn: int
    playout_mean: float
    chance: float
    won: float


def forecasts_in(rules: str, bot: str, seed: int, sims: int) -> Iterator[Forecast]:
    """For a random share of the moves of one game, between two starter decks picked at random."""
    chance = Random(seed)
    decks = chance.choices(sorted(bundled_decks(rules)), k=2)
    game = duellum.new_game(rules, seed=seed, decks=decks)
    bots = [duellum.bot(bot, 2 * seed + seat) for seat in (0, 1)]
    judged = []
    while game.outcome is None:
        view, seat = view_without_events(game), game.to_move
        if chance.random() < SHARE_JUDGED:
            judged.append((seat, game.turn, Judge(sight_in(view), seat, sims)))
        game.push(bots[seat].choose(view))
    winner = game.outcome.winner
    for seat, turn, judge in judged:
        won = 0.5 if winner is None else float(winner == seat)
        yield Forecast(seed, turn, judge.playout_mean, judge.chance, won)


def clustered_mean(values: Sequence[tuple[int, float]]) -> tuple[float, float]:
    """The mean of values, each given with its game, and a standard error that takes games whole."""
    mean = fmean(value for _, value in values)
    residuals: dict[int, float] = defaultdict(float)
    for game, value in values:
        residuals[game] += value - mean
    if len(residuals) < 2:
        return mean, 0.0
    return mean, stdev(residuals.values()) * math.sqrt(len(residuals)) / len(values)


def win_rate(forecasts: Sequence[Forecast]) -> Estimate:
    """Wilson's interval, for as many independent positions as would be this precise."""
    rate, error = clustered_mean([(each.game, each.won) for each in forecasts])
    games = len({each.game for each in forecasts})
    worth = min(round(rate * (1 - rate) / error**2), len(forecasts)) if error > 1e-9 else games
    return wilson(rate * worth, worth)


def print_reliability(forecasts: Sequence[Forecast]) -> None:
    tenths = defaultdict(list)
    for each in forecasts:
        tenths[min(int(each.chance * 10), 9)].append(each)
    rows = []
    for tenth, group in sorted(tenths.items()):
        won, stated = win_rate(group), fmean(each.chance for each in group)
        interval = f"{won.low:.0%} to {won.high:.0%}"
        band = f"{tenth * 10} to {tenth * 10 + 10}%"
        rows.append((band, len(group), f"{stated:.0%}", f"{won.value:.0%}", interval))
    print_table(("Chance", "Positions", "Stated", "Won", "95% interval"), rows)
    for label, errors in (
        ("Brier score", [(f.game, (f.chance - f.won) ** 2) for f in forecasts]),
        ("Before calibration", [(f.game, (f.playout_mean - f.won) ** 2) for f in forecasts]),
    ):
        score = normal(*clustered_mean(errors))
        say(f"{label}: {score.value:.3f} ({score.low:.3f} to {score.high:.3f}). A coin: 0.25.")


def fitted(forecasts: Sequence[Forecast]) -> Calibration:
    """By least Brier score, which one sure forecast that failed cannot drag far."""

    def brier(calibration: Calibration) -> float:
        return sum((calibration.chance(f.playout_mean, f.turn) - f.won) ** 2 for f in forecasts)

    best = Calibration(0.0, 1.0, 0.5)
    while (better := min(neighbours(best), key=brier)) != best:
        best = better
    return best


def neighbours(centre: Calibration) -> Iterator[Calibration]:
    """It comes first itself, and the others differ by a hundredth."""
    for steps in product((0, -0.01, 0.01), repeat=len(centre)):
        near = Calibration(*(round(a + b, 2) for a, b in zip(centre, steps, strict=True)))
        if 0 <= near.early_doubt <= MOST_DOUBT:
            yield near


def measure(rules: str, bot: str, games: int, seed: int, sims: int, fit: bool) -> None:
    seeds = range(seed, seed + games)
    forecasts = [each for number in seeds for each in forecasts_in(rules, bot, number, sims)]
    say(f"{rules}: {len(forecasts):,} positions of {games} games of {bot} against itself")
    print_reliability(forecasts)
    if fit:
        say(f"For the game's calibration.json: {json.dumps(fitted(forecasts)._asdict())}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", help="a bundled game's name, or a game's folder")
    parser.add_argument("--bot", default="quick")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=200_000, help="of the first game")
    parser.add_argument("--sims", type=int, default=USUAL_SIMS)
    parser.add_argument("--fit", action="store_true", help="also fit a calibration to these games")
    measure(**vars(parser.parse_args()))
