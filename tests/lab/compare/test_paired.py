import math
from random import Random

import pytest

from duellum.lab.compare.paired import PairedLengths, PairedScores


def scores(gained=0, lost=0, agreed=0):
    paired = PairedScores()
    for pair, count in (((0, 1), gained), ((1, 0), lost), ((1, 1), agreed)):
        for _ in range(count):
            paired.add(*pair)
    return paired


def test_pairs_that_all_agree_give_zero_but_not_certainty():
    # The score interval's bound for an event seen 0 times in 100, z squared / 100.
    assert scores(agreed=100).change() == pytest.approx((0, -0.038415, 0.038415), abs=1e-6)


def test_the_interval_comes_from_the_pairs_that_disagree():
    paired = scores(gained=30, lost=10, agreed=160)
    margin = 1.96 * math.sqrt(40 - 20**2 / 200 + 1.96**2) / 200
    assert paired.change() == pytest.approx((0.1, 0.1 - margin, 0.1 + margin), abs=1e-5)
    assert (paired.pairs, paired.discordant) == (200, 40)
    assert (paired.side(0).value, paired.side(1).value) == (0.85, 0.95)


@pytest.mark.parametrize(("gain", "loss"), [(0.02, 0.02), (0.05, 0), (0.1, 0.01), (0.25, 0.25)])
def test_exact_coverage_is_at_least_94_percent_however_few_pairs_disagree(gain, loss):
    size, covered = 40, 0
    for gained in range(size + 1):
        for lost in range(size + 1 - gained):
            agreed = size - gained - lost
            ways = math.comb(size, gained) * math.comb(size - gained, lost)
            _, low, high = scores(gained, lost, agreed).change()
            if low <= gain - loss <= high:
                covered += ways * gain**gained * loss**lost * (1 - gain - loss) ** agreed
    assert covered >= 0.94


def test_games_that_count_in_one_version_only_keep_the_coverage():
    chance, covered = Random(1), 0
    for _ in range(400):
        paired = PairedScores()
        for _ in range(120):
            luck = chance.random()
            before = float(luck < 0.5) if chance.random() < 0.4 else None
            after = float(luck < 0.6) if chance.random() < 0.7 else None
            paired.add(before, after)
        _, low, high = paired.change()
        covered += low <= 0.1 <= high
    assert 0.93 <= covered / 400 <= 0.99


def test_a_few_much_longer_games_are_not_taken_for_a_change():
    chance, alarms = Random(2), 0
    for _ in range(400):
        paired = PairedLengths()
        for _ in range(60):
            turns = chance.randint(10, 30)
            paired.add(turns, chance.randint(10, 30) if chance.random() < 0.05 else turns)
        _, low, high = paired.change()
        alarms += not low <= 0 <= high
    assert alarms / 400 <= 0.05


def test_a_figure_with_no_game_in_one_version_is_not_measured():
    paired = PairedScores()
    paired.add(None, 1)
    paired.add(None, None)
    assert (paired.is_measured, paired.pairs) == (False, 1)
