from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from duellum.api.library import bundled_decks, load_pool
from duellum.cards.card import CardPool
from duellum.content.games import bundled_game
from duellum.errors import DuellumError
from duellum.lab.compare.experiments import Baseline
from duellum.lab.compare.plan import Field
from duellum.lab.compare.sources import read_source
from duellum.lab.compare.study import Study
from duellum.lab.compare.sweep import parse_sweep
from duellum.lab.compare.versions import Version, carried_over
from duellum.rules.deck_rules import deck_breaches
from duellum.rules.house import house_rules

DECKS = {
    "Goats": ("Test Goat", "Test Spark"),
    "Mules": ("Test Mule", "Test Goat"),
    "Hens": ("Test Hen", "Test Goat"),
}


def names(experiment):
    return [(a.name, b.name) for a, b in experiment.plan.schedule]


def job_of(experiment):
    return Study(experiment, ("random", "random"), seed=1).job


def piles(deal, seat):
    side = deal.state(False).side(seat)
    return [card.definition.name for card in side.hand + side.deck]


def test_only_matchups_that_the_change_can_touch_are_played(baseline, edit):
    experiment = edit(baseline(**DECKS), "Test Mule,melee,,3,2,2,")
    assert names(experiment) == [("Mules", "Goats"), ("Mules", "Hens")]
    assert experiment.plan.notes == ("The change touches 2 of the 3 matchups.",)


def test_a_token_touches_the_decks_that_make_it(baseline, edit):
    experiment = edit(baseline(**DECKS), "Test Chick,melee,token,0,3,3,")
    assert names(experiment) == [("Hens", "Goats"), ("Hens", "Mules")]
    assert list(experiment.plan.carriers["Test Chick"]) == ["Test Hen"]


def test_a_token_that_nothing_makes_is_said_to_be_idle(baseline, edit):
    experiment = edit(baseline(**DECKS), "Test Egg,melee,token,0,0,3,")
    assert experiment.plan.notes == ("No deck can hold or create Test Egg.",)
    with pytest.raises(DuellumError, match="no win rate"):
        baseline(**DECKS).sweep(parse_sweep("Test Egg.health=2"))


def test_a_new_card_gets_decks_that_differ_only_where_it_lies(baseline, edit):
    experiment = edit(baseline(**DECKS), "Test Yak,melee,,2,2,2,")
    assert "None of the decks holds Test Yak" in experiment.plan.notes[0]
    job = job_of(experiment)
    for number in range(3):
        before, after = job.deal(2 * number), job.deal(2 * number + 1)
        assert piles(before, 1) == piles(after, 1)
        assert "Test Yak" not in piles(after, 1)
        pairs = zip(piles(before, 0), piles(after, 0), strict=True)
        assert {new for old, new in pairs if old != new} == {"Test Yak"}


def test_two_versions_of_a_deck_are_dealt_alike_but_for_the_cards_swapped(baseline, write):
    old = write("old.txt", "2 Test Hen\n3 Test Mule\n3 Test Goat")
    new = write("new.txt", "3 Test Goat\n1 Test Spark\n3 Test Mule\n1 Test Hen")
    job = job_of(baseline(Goats=DECKS["Goats"]).decks([read_source(old), read_source(new)]))
    for index in range(0, 8, 2):
        before, after = job.deal(index), job.deal(index + 1)
        pairs = zip(piles(before, 0), piles(after, 0), strict=True)
        assert [(a, b) for a, b in pairs if a != b] == [("Test Hen", "Test Spark")]
        assert before.first == after.first == index // 2 % 2
        assert job.bot_seed(index, 0) == job.bot_seed(index + 1, 0) != job.bot_seed(index + 2, 0)


def test_a_swept_card_that_every_deck_holds_meets_random_decks(baseline):
    experiment = baseline(**DECKS).sweep(parse_sweep("Test Goat.cost=1"))
    assert names(experiment) == [(name, "A random deck") for name in DECKS]


@pytest.mark.parametrize("random", [False, True])
@pytest.mark.parametrize("rules", ["parallel", "lanes"])
@pytest.mark.parametrize("house", ["deck_size=20", "deck_size=45", "max_copies=1"])
def test_decks_are_legal_in_both_versions(rules, house, random):
    version = Version(
        "base", bundled_game(rules), house_rules(bundled_game(rules)), load_pool(rules)
    )
    job = job_of(Baseline(version, Field(random=random)).house([read_source(house)]))
    for index in range(4):
        match = job.deal(index).match
        for deck in match.decks:
            assert deck_breaches(bundled_game(rules), match.rules.numbers, deck, version.pool) == []


def test_a_paragon_that_a_version_lacks_gives_way_to_one_of_its_parallel():
    home = Version(
        "home",
        bundled_game("parallel"),
        house_rules(bundled_game("parallel")),
        load_pool("parallel"),
    )
    deck = next(iter(bundled_decks("parallel").values()))
    target = replace(home, pool=CardPool(card for card in home.pool if card.name != deck.paragon))
    carried = carried_over(deck, home, target, Random(1))
    assert Counter(carried.cards) == Counter(deck.cards)
    assert deck_breaches(bundled_game("parallel"), target.house, carried, target.pool) == []
