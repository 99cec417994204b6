import random
from collections import Counter

import pytest

from duellum.lab.statistics import (
    detectable,
    difference,
    even_odds_p_value,
    holm,
    mean_score,
    p_value,
    spread,
    wilson,
)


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


def test_the_difference_of_two_rates_matches_newcombes_example():
    estimate = difference(wilson(56, 70), wilson(48, 80))
    assert estimate == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_holm_steps_down_and_stops_at_the_first_test_that_fails():
    assert holm([0.04, 0.012, 0.016, 0.03], 0.05) == [False, True, True, False]
    assert holm([], 0.05) == []


def test_p_values_and_power_match_the_tables():
    assert p_value(-3.92, 2) == pytest.approx(0.05, abs=1e-4)
    assert even_odds_p_value(60, 100) == pytest.approx(0.0569, abs=1e-3)  # The exact binomial's.
    assert p_value(0, 0) == even_odds_p_value(50, 100) == 1
    assert detectable(1, 0.05) == pytest.approx(2.80, abs=0.01)
