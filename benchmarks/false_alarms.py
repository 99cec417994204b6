"""How often `duellum balance` accuses a card, where no card differs from the rest of its deck.

Each deck is one card under many names. The decks are unequal, and one wins the longer games, which
is what misleads the familiar "drawn less never seen".
"""

import argparse
import tempfile
from pathlib import Path

from duellum.api.library import load_pool
from duellum.cards.card import CardPool, Deck
from duellum.cli.batch.text import rate_cells
from duellum.cli.output import print_table
from duellum.lab.balance.figures import BalanceFigures, Verdict
from duellum.lab.balance.jobs import Matchups
from duellum.lab.balance.tally import BalanceTally
from duellum.lab.game_runner import play_game
from duellum.lab.statistics import wilson

HOUSE = {"health": 8}
NAMES = 15
CREATURES = {"Quick": "1,1,1", "Slow": "4,4,4"}  # Cost, attack and health.
DECKS = tuple(Deck(tuple(f"{kind} {n}" for n in range(NAMES)) * 2, name=kind) for kind in CREATURES)


def null_pool() -> CardPool:
    rows = [f"{kind} {n},melee,{stats}" for kind, stats in CREATURES.items() for n in range(NAMES)]
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder) / "null.csv"
        sheet.write_text("\n".join(["name,type,cost,attack,health", *rows]))
        return load_pool("lanes", sheet)


def report(pool: CardPool, seed: int, games: int) -> BalanceFigures:
    job = Matchups("lanes", HOUSE, pool, "random", DECKS, seed=seed)
    tally = BalanceTally(job)
    for index in range(games):
        tally.add(play_game(job, index))
    return tally.figures()


def measure(reports: int = 400, games: int = 150) -> None:
    pool = null_pool()
    alarms = impact_misses = gain_misses = cards = 0
    for seed in range(reports):
        figures = report(pool, seed, games)
        alarms += any(c.verdict in (Verdict.TOO_STRONG, Verdict.TOO_WEAK) for c in figures.cards)
        for card in figures.cards:
            if card.impact and card.drawn_gain:
                cards += 1
                impact_misses += not card.impact.low <= 0 <= card.impact.high
                gain_misses += not card.drawn_gain.low <= 0 <= card.drawn_gain.high
    stated = f"{figures.method.false_alarm_rate:.0%} at most"
    rows = (
        ("Reports that accuse any card", alarms, reports, stated),
        ("Intervals of impact that miss 0", impact_misses, cards, "5%"),
        ("Intervals of drawn_gain that miss 0", gain_misses, cards, "none: it is confounded"),
    )
    print_table(
        (f"{games} games a report", "Count", "Rate", "95% interval", "Stated"),
        ((what, f"{n:,} of {of:,}", *rate_cells(wilson(n, of)), aim) for what, n, of, aim in rows),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", type=int, default=400)
    parser.add_argument("--games", type=int, default=150)
    measure(**vars(parser.parse_args()))
