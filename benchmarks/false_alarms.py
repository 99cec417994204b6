"""How often `duellum balance` accuses a card, where every card is the same but for its name."""

import argparse
import tempfile
from pathlib import Path

from duellum.api.library import load_pool
from duellum.cards.card import CardPool
from duellum.cli.batch.text import rate_cells
from duellum.cli.output import print_table
from duellum.content.games import bundled_game
from duellum.lab.balance.figures import BalanceFigures, Verdict
from duellum.lab.balance.tally import BalanceTally
from duellum.lab.balance.trials import Lineup, Trials
from duellum.lab.game_runner import play_game
from duellum.lab.statistics import wilson

HOUSE = {"health": 8}
TESTED = [f"Tested {n}" for n in range(15)]
ORDINARY = [f"Ordinary {n}" for n in range(15)]


def null_pool() -> CardPool:
    rows = [f"{name},melee,2,2,2" for name in TESTED + ORDINARY]
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder) / "null.csv"
        sheet.write_text("\n".join(["name,type,cost,attack,health", *rows]))
        return load_pool("lanes", sheet)


def report(pool: CardPool, seed: int, games: int) -> BalanceFigures:
    lineup = Lineup(dict.fromkeys(TESTED, 1.0), frozenset(ORDINARY))
    job = Trials(bundled_game("lanes"), HOUSE, pool, "random", lineup, 1, seed=seed)
    tally = BalanceTally(job)
    for index in range(games):
        tally.add(play_game(job, index))
    return tally.figures()


def measure(reports: int = 200, games: int = 150) -> None:
    pool = null_pool()
    alarms = misses = cards = 0
    for seed in range(reports):
        figures = report(pool, seed, games)
        alarms += any(c.verdict in (Verdict.TOO_STRONG, Verdict.TOO_WEAK) for c in figures.cards)
        for card in figures.cards:
            if card.worth:
                cards += 1
                misses += not card.worth.low <= 0 <= card.worth.high
    stated = f"{figures.method.false_alarm_rate:.0%} at most"
    rows = (
        ("Reports that accuse any card", alarms, reports, stated),
        ("Intervals of worth that miss 0", misses, cards, "5%"),
    )
    print_table(
        (f"{games} games a report", "Count", "Rate", "95% interval", "Stated"),
        ((what, f"{n:,} of {of:,}", *rate_cells(wilson(n, of)), aim) for what, n, of, aim in rows),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", type=int, default=200)
    parser.add_argument("--games", type=int, default=150)
    measure(**vars(parser.parse_args()))
