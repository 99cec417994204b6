from collections import Counter

import pytest

from duellum.lab.statistics import spread, wilson


@pytest.mark.parametrize(("successes", "trials"), [(50, 100), (1, 29), (81, 263)])
def test_the_bounds_are_the_rates_from_which_the_result_is_just_significant(successes, trials):
    rate = wilson(successes, trials)
    distances = [(rate.value - p) / (p * (1 - p) / trials) ** 0.5 for p in (rate.low, rate.high)]
    assert distances == pytest.approx([1.959964, -1.959964])


def test_the_ends_of_the_scale():
    assert wilson(0, 0) == (0, 0, 1)
    assert all(wilson(0, n).low == 0 and wilson(n, n).high == 1 for n in range(1, 200))


def test_spread():
    assert spread(Counter({9: 1, 2: 2, 3: 1})) == (4.0, 2, 2, 9)
    assert spread(Counter({9: 2, 3: 1})).median == 9
    assert spread(Counter()) is None
