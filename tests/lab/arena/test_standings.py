from types import SimpleNamespace

from duellum.lab.arena.standings import Standings
from duellum.lab.game_runner import GameResult
from duellum.lab.players import Failure, MoveTimes
from tests.support.round_robins import round_robin


def standings_after(*endings):
    standings = Standings(round_robin("a", "b"))
    for index, ending in enumerate(endings):
        thinking = MoveTimes(2, 3.0, 2.0), MoveTimes(1, 5.0 + index, 5.0 + index)
        standings.add(GameResult(index, 0, 1, 3, ending, None, thinking))
    return standings


def won_by(seat):
    return SimpleNamespace(winner=seat)


def test_results_follow_the_bots_as_they_change_seats():
    standings = standings_after(won_by(0), won_by(1), won_by(None), Failure(1, "crashed"))
    assert standings.tallies[0, 1].wins_draws_losses == (2, 1, 1)
    assert standings.tallies[0, 1].deals == {1.0: 1, 0.25: 1}
    assert standings.forfeits == [1, 0]
    assert standings.thinking == [MoveTimes(6, 20.0, 8.0), MoveTimes(6, 18.0, 7.0)]


def test_a_deal_counts_only_if_both_of_its_games_do():
    bug = Failure(None, "crashed")
    standings = standings_after(bug, won_by(0), won_by(0), bug, won_by(0))
    assert standings.tallies[0, 1].wins_draws_losses == (0, 0, 0)
    assert (standings.engine_failures, standings.forfeits) == (2, [0, 0])
