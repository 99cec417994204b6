from random import Random

import pytest

from duellum.bots.accumulator import CEILING, HIDDEN, Accumulator, Vector
from duellum.bots.weights import LATE_TURN, LOG_ODDS_A_POINT

pytestmark = pytest.mark.both_builds


def log_odds(rows, amounts, output, turn):
    accumulator = Accumulator([Vector(row) for row in rows], {}, output)
    accumulator.clear()
    accumulator.begin_side(True)
    for feature, amount in enumerate(amounts):
        accumulator.add(feature, amount)
    return accumulator.points(turn) * LOG_ODDS_A_POINT


@pytest.mark.parametrize("seed", range(5))
def test_packed_words_add_up_as_separate_numbers_would(seed):
    chance = Random(seed)
    rows = [[chance.randint(-400, 400) / 1024 for _ in range(2 + HIDDEN)] for _ in range(30)]
    amounts = [chance.randint(0, 80) / 16 for _ in rows]
    output = [chance.uniform(-1, 1) for _ in range(HIDDEN)]
    early, late, *sums = (
        sum(amount * weight for amount, weight in zip(amounts, column, strict=True))
        for column in zip(*rows, strict=True)
    )
    hidden = sum(min(max(each, 0), CEILING) * out for each, out in zip(sums, output, strict=True))
    assert log_odds(rows, amounts, output, 0) == pytest.approx(early + hidden)
    assert log_odds(rows, amounts, output, 2 * LATE_TURN) == pytest.approx(late + hidden)


def test_words_that_overflow_give_one_result_on_both_builds():
    rows = [[0.0, 0.0, *(29.0 - unit * 2.37 for unit in range(HIDDEN))]] * 40
    assert log_odds(rows, [1e6] * 40, [1.0] * HIDDEN, 0) == pytest.approx(72)
