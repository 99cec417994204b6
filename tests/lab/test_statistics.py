import random
from collections import Counter

import pytest

from duellum.lab.statistics import mean_score, spread, wilson


@pytest.mark.parametrize(("successes", "trials"), [(50, 100), (1, 29), (81, 263)])
def test_the_bounds_are_the_rates_from_which_the_result_is_just_significant(successes, trials):
    rate = wilson(successes, trials)
    distances = [(rate.value - p) / (p * (1 - p) / trials) ** 0.5 for p in (rate.low, rate.high)]
    assert distances == pytest.approx([1.959964, -1.959964])


def test_the_ends_of_the_scale():
    assert wilson(0, 0) == (0, 0, 1)
    assert all(wilson(0, n).low == 0 and wilson(n, n).high == 1 for n in range(1, 200))


@pytest.mark.parametrize("weights", [(1, 0, 1), (1, 18, 1), (0, 1, 19), (1, 4, 5)])
@pytest.mark.parametrize("deals", [10, 100])
def test_a_mean_scores_interval_holds_the_truth_however_deals_are_split(weights, deals):
    chance = random.Random(1)
    truth = (weights[1] / 2 + weights[2]) / sum(weights)
    samples = (Counter(chance.choices((0, 0.5, 1), weights, k=deals)) for _ in range(500))
    assert sum(s.low <= truth <= s.high for s in map(mean_score, samples)) / 500 > 0.92


def test_split_deals_narrow_a_mean_scores_interval():
    assert mean_score(Counter({0.0: 50, 1.0: 50})) == pytest.approx(wilson(50, 100))
    assert mean_score(Counter({0.5: 100})) == pytest.approx((0.5, 0.48, 0.52), abs=0.002)
    assert mean_score(Counter()) == (0.5, 0, 1)


def test_spread():
    assert spread(Counter({9: 1, 2: 2, 3: 1})) == (4.0, 2, 2, 9)
    assert spread(Counter({9: 2, 3: 1})).median == 9
    assert spread(Counter()) is None
