from dataclasses import replace

import pytest

from duellum.lab.compare.figures import Edit, Measure
from duellum.lab.compare.sources import read_source
from duellum.lab.compare.study import Study
from duellum.lab.compare.sweep import parse_sweep
from duellum.lab.game_runner import play_game
from duellum.lab.players import Failure
from tests.support.idle_changes import on_different_seeds, played

RANDOM = ("random", "random")
GREEDY = ("greedy", "greedy")
MULES = ("Test Mule", "Test Goat")
OXEN = ("St. Elmo's Ox, Jr.", "Test Goat")


def figure(result, measure):
    return next(each for each in result.differences if each.measure is measure)


@pytest.mark.wheel
@pytest.mark.parametrize(("stats", "sign", "way"), [("5,5", 1, "more"), ("0,1", -1, "less")])
def test_a_real_change_is_found_with_its_sign(baseline, edit, stats, sign, way):
    experiment = edit(baseline(Mules=MULES, Oxen=OXEN), f"Test Mule,melee,,2,{stats},")
    result = played(Study(experiment, GREEDY, seed=1), 30)
    for measure in (Measure.DECK, Measure.MATCHUP, Measure.CARD_HELD, Measure.CARD_DRAWN):
        found = figure(result, measure)
        assert found.clear
        assert sign * found.change.value > 0.2
    assert result.verdict[0].startswith(f"Mules wins vastly {way}: from ")
    assert Edit("Test Mule", "attack", "2", stats[0]) in result.edits


@pytest.mark.parametrize("bots", [RANDOM, pytest.param(GREEDY, marks=pytest.mark.wheel)])
def test_a_sheet_against_itself_gives_exactly_zero(baseline, edit, bots):
    experiment = edit(baseline(Mules=MULES, Oxen=OXEN), "Test Mule,melee,,2,2,2,")
    result = played(Study(experiment, bots, seed=2), 10)
    assert {(each.change.value, each.discordant) for each in result.differences} == {(0, 0)}
    assert result.edits == ()
    assert result.verdict[1] == "No clear difference."
    # With no pair of 10 apart, the bound is z squared / 10, at z = 2.576 for five tests.
    assert "more than 66.4 points in a deck's win rate" in result.verdict[2]
    assert "bot play" in result.verdict[-1]


@pytest.mark.wheel
def test_a_sheet_against_itself_on_different_seeds_seldom_raises_an_alarm():
    results = [on_different_seeds(seed, 30, {"health": 5}) for seed in range(40)]
    assert all(figure(result, Measure.TURNS).discordant > 15 for result in results)
    assert sum(any(each.clear for each in result.differences) for result in results) <= 2


def test_a_house_rule_is_measured(baseline):
    experiment = baseline(Mules=MULES, Oxen=OXEN).house([read_source("health=2")])
    result = played(Study(experiment, RANDOM, seed=1), 20)
    assert result.edits == (Edit("House rule", "health", "25", "2"),)
    assert figure(result, Measure.TURNS).corrected.high < 0


@pytest.mark.wheel
def test_a_sweep_rises_with_attack_and_is_zero_at_the_present_value(baseline):
    experiment = baseline(Mules=MULES, Oxen=OXEN).sweep(parse_sweep("test mule.attack=8,0"))
    result = played(Study(experiment, GREEDY, seed=1), 24)
    low, present, high = result.points
    assert [low.value, present.value, high.value] == [0, 2, 8]
    assert low.held.change.high < present.held.change.value == 0 < high.held.change.low
    assert low.held.before == present.held.after == high.held.before
    assert result.verdict[0].startswith("At attack 0, decks with Test Mule win vastly less")


def test_a_failed_game_takes_its_whole_deal_out(baseline, edit):
    study = Study(edit(baseline(Mules=MULES, Oxen=OXEN), "Test Mule,melee,,2,3,2,"), RANDOM, seed=1)
    for index in range(7):  # The last is half a deal.
        game = play_game(study.job, index)
        study.tally.add(replace(game, ending=Failure(0, "broke")) if index == 3 else game)
    result = study.result()
    assert (result.setting.pairs, result.setting.dropped) == (2, 1)
    assert figure(result, Measure.DECK).pairs == 2
