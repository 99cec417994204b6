import pytest

from duellum.lab.report import units
from duellum.lab.report.scales import axis, axis_around, histogram
from duellum.lab.statistics import Estimate


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [
        (0.4, 0.6, (0.4, 0.45, 0.5, 0.55, 0.6)),
        (-0.13, 0.21, (-0.2, -0.1, 0, 0.1, 0.2, 0.3)),
        (0, 0, (0, 0.01)),
    ],
)
def test_an_axis_ends_on_round_numbers(low, high, ticks):
    assert axis(low, high).ticks == ticks


def test_an_axis_holds_every_finite_interval():
    scale = axis_around(0.5, 0.1, [None, Estimate(0.7, 0.6, 0.8), Estimate(0.5, 0.5, float("inf"))])
    assert [scale.at(value) for value in (0.4, 0.5, 0.8, float("inf"))] == [0, 25, 100, 100]


def test_a_histogram_keeps_its_gaps_and_every_game():
    assert histogram({3: 2, 5: 1}) == [(3, 3, 2), (4, 4, 0), (5, 5, 1)]
    bars = histogram({7: 1, 9: 2, 200: 4})
    assert (bars[0], bars[-1], len(bars)) == ((5, 9, 3), (200, 204, 4), 40)


def test_a_zero_has_no_sign():
    shown = [units.POINTS.show(value) for value in (-0.0001, 0.031, -0.031)]
    assert shown == ["0.0", "+3.1", "\u22123.1"]
