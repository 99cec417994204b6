from random import Random
from statistics import mean, stdev

import pytest

from duellum.lab.balance.impact import ImpactTally
from duellum.lab.statistics import holm, p_value

DECK = [name for name in "abcde" for _ in range(2)]
EARLY = 4


def impacts(chance, games, odds, other=DECK):
    """Of made-up games that seat 0 wins with these odds, given each seat's early cards."""
    tally = ImpactTally(EARLY)
    for game in range(games):
        orders = [chance.sample(deck, len(deck)) for deck in (DECK, other)]
        wins = chance.random() < odds(orders[0][:EARLY], orders[1][:EARLY], game % 2)
        tally.add(orders, float(wins), game % 2)
    return tally.impacts()


@pytest.mark.parametrize("other", [DECK, [name.upper() for name in DECK]], ids=["shared", "apart"])
def test_the_estimate_is_unbiased_and_its_error_is_honest(other):
    def odds(ours, theirs, first):
        return 0.4 + 0.2 * first + 0.15 * (ours.count("a") - theirs.count("a"))

    chance = Random(1)
    runs = [impacts(chance, 150, odds, other) for _ in range(100)]
    values = [run["a"].value for run in runs]
    assert mean(values) == pytest.approx(0.15, abs=0.015)
    # A copy of b takes the place of an a one time in four.
    assert mean(run["b"].value for run in runs) == pytest.approx(-0.15 / 4, abs=0.015)
    assert mean(run["a"].error for run in runs) == pytest.approx(stdev(values), rel=0.2)
    assert runs[0]["a"].games == 150


@pytest.mark.parametrize("odds", [(0.5, 0.5), (0.8, 0.98)], ids=["even", "lopsided"])
def test_false_alarms_stay_at_the_stated_rate(odds):
    chance, alarms = Random(1), 0
    for _ in range(400):
        found = impacts(chance, 40, lambda ours, theirs, first: odds[first])
        alarms += any(holm([p_value(each.value, each.error) for each in found.values()], 0.05))
    assert 2 <= alarms <= 28  # 20 is the stated rate, and 28 its one-sided 95% bound.


def test_a_card_that_is_the_whole_deck_has_no_impact():
    tally = ImpactTally(2)
    tally.add((["a"] * 4, list("bcde")), 1.0, None)
    assert set(tally.impacts()) == set("bcde")
