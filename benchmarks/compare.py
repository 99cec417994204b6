"""How often `duellum compare` raises a false alarm, and how much its pairing narrows an interval.

Run it from the repository's root, as `PYTHONPATH=. python benchmarks/compare.py`.
"""

import argparse
from dataclasses import replace

from duellum.api.library import bundled_decks, load_pool
from duellum.cli.output import print_table
from duellum.content.games import bundled_game
from duellum.lab.compare.experiments import Baseline, Change, Experiment
from duellum.lab.compare.figures import Comparison, Difference, Kind, Sweep
from duellum.lab.compare.plan import Field, plan_decks
from duellum.lab.compare.sources import read_source
from duellum.lab.compare.study import Study
from duellum.lab.compare.sweep import parse_sweep
from duellum.lab.compare.versions import Version
from duellum.lab.statistics import difference, wilson
from duellum.rules.house import house_rules
from tests.support.idle_changes import on_different_seeds, played, with_two_cards_exchanged

SHORT_GAMES = {"health": 10}


def false_alarms(runs: int, deals: int) -> None:
    rows = []
    for compare in (on_different_seeds, with_two_cards_exchanged):
        results = [compare(seed, deals, SHORT_GAMES) for seed in range(runs)]
        alarms = sum(any(each.clear for each in result.differences) for result in results)
        changes = [each.change for result in results for each in result.differences]
        misses = sum(not change.low <= 0 <= change.high for change in changes)
        rate = wilson(alarms, runs)
        rows.append(
            (
                compare.__name__.replace("_", " "),
                f"{alarms} of {runs}",
                f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})",
                f"{misses} of {len(changes)}, {misses / len(changes):.1%}",
            )
        )
    print_table(("No true change", "False alarms", "Rate", "95% intervals that miss 0"), rows)


def narrowing(deals: int) -> None:
    version = Version(
        "before", bundled_game("lanes"), house_rules(bundled_game("lanes")), load_pool("lanes")
    )
    baseline = Baseline(version, Field())
    deck = next(iter(bundled_decks("lanes").values()))
    card = next(card for name in deck.cards if (card := version.pool.find(name)) and card.attack)
    other = next(c.name for c in version.pool if c.name not in deck.cards and not c.is_token)
    swapped = tuple(sorted(other if name == card.name else name for name in deck.cards))
    swap = plan_decks(deck, replace(deck, cards=swapped), (version, version), Field())
    experiments = {
        "a card's attack + 1": baseline.sweep(parse_sweep(f"{card.name}.attack={card.attack + 1}")),
        "a deck's card swapped": Experiment(swap, Change(Kind.DECK, ())),
        "health=25": baseline.house([read_source("health=25")]),
    }
    rows = []
    for name, experiment in experiments.items():
        found = _headline(played(Study(experiment, ("greedy", "greedy"), seed=1), deals))
        unpaired = difference(found.after, found.before)
        paired, alone = (100 * (each.high - each.low) / 2 for each in (found.change, unpaired))
        ratio = f"{(alone / paired) ** 2:.1f}"
        rows.append((name, found.pairs, f"{paired:.1f}", f"{alone:.1f}", ratio))
    print_table(("Change", "Pairs", "Margin, points", "If unpaired", "Games saved, times"), rows)


def _headline(result: Comparison | Sweep) -> Difference:
    if isinstance(result, Comparison):
        return result.differences[0]
    assert result.points[-1].held is not None
    return result.points[-1].held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="comparisons of each idle change")
    parser.add_argument("--deals", type=int, default=60, help="in each of those")
    parser.add_argument("--greedy-deals", type=int, default=480, help="for each real change")
    arguments = parser.parse_args()
    false_alarms(arguments.runs, arguments.deals)
    print()
    narrowing(arguments.greedy_deals)


if __name__ == "__main__":
    main()
