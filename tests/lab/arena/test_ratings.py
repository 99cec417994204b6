import math
import random
from collections import Counter
from itertools import combinations

import pytest

from duellum.lab.arena.ratings import ratings


def chance_of_winning(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def test_the_ratings_that_made_the_scores_are_found_again():
    truth = [-500, 100, 0, 400]
    scores = {}
    for a, b in combinations(range(4), 2):
        wins = round(10**6 * chance_of_winning(truth[a] - truth[b]))
        scores[a, b] = Counter({1.0: wins, 0.0: 10**6 - wins})
    assert [rating.value for rating in ratings(4, scores)] == pytest.approx(truth, abs=0.1)


@pytest.mark.parametrize("deals", [10, 10**6])
def test_a_ladder_of_clean_sweeps_is_finite_and_in_order(deals):
    rated = ratings(6, {pairing: Counter({0.0: deals}) for pairing in combinations(range(6), 2)})
    assert all(math.isfinite(number) for rating in rated for number in rating)
    assert all(rating.low < rating.value < rating.high for rating in rated)
    assert rated == sorted(rated)
    assert rated[0].high < 0 < rated[-1].low


def test_deals_that_are_split_tell_more_than_deals_that_are_swept():
    split, swept = (
        ratings(2, {(0, 1): Counter(deals)})[0] for deals in ({0.5: 100}, {0.0: 50, 1.0: 50})
    )
    assert split.high - split.low < (swept.high - swept.low) / 4


def test_the_intervals_mostly_hold_the_truth():
    chance, truth, held = random.Random(1), [-150, 0, 150], 0
    for _ in range(40):
        scores = {
            (a, b): Counter(
                sum(chance.random() < chance_of_winning(truth[a] - truth[b]) for _ in "ab") / 2
                for _ in range(30)
            )
            for a, b in combinations(range(3), 2)
        }
        held += sum(r.low < t < r.high for r, t in zip(ratings(3, scores), truth, strict=True))
    assert 0.88 < held / 120 < 1
