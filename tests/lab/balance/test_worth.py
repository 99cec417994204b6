from random import Random
from statistics import mean, stdev

import pytest

from duellum.api.library import load_pool
from duellum.lab.balance.tally import BalanceTally
from duellum.lab.balance.trials import ordinary_cards, role_of
from duellum.lab.balance.worth import WorthTally
from duellum.rules.deck_rules import deck_breaches
from duellum.rules.house import house_rules
from tests.support.balance import PLAIN, made_up_games, trials_of, write_sheet

NAMES = [card[0] for card in PLAIN]


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    return load_pool("lanes", write_sheet(tmp_path_factory.mktemp("worth") / "plain.csv", PLAIN))


def worths(job, games, truth, seed):
    tally = WorthTally(job)
    for each in made_up_games(job, games, lambda card: truth.get(card.name, 0), Random(seed)):
        tally.add(each)
    return tally.worths()


@pytest.mark.parametrize("rules", ["lanes", "parallel"])
def test_a_pair_has_legal_decks_that_differ_only_in_tested_cards_of_the_same_role(rules):
    pool = load_pool(rules)
    job = trials_of(rules, pool)
    house = house_rules(job.rules)
    for number in range(20):
        (first, second), doses = job.layout(number)
        assert job.deal(2 * number).seed == job.deal(2 * number + 1).seed
        for one, other in zip(first, second, strict=True):
            assert not deck_breaches(job.rules, house, one, pool)
            assert not deck_breaches(job.rules, house, other, pool)
            for a, b in zip(one.cards, other.cards, strict=True):
                assert a == b or a in doses or b in doses
                assert role_of(pool.find(a)) is role_of(pool.find(b))


def test_trials_depend_on_the_seed_and_the_deal_alone(pool):
    def decks(seed, index):
        return trials_of("lanes", pool, seed=seed).deal(index).match.decks

    assert decks(1, 7) == decks(1, 7)
    assert len({*decks(1, 7), *decks(1, 8), *decks(2, 7)}) == 6


def test_a_sheet_is_not_its_own_yardstick_unless_it_is_most_of_the_set(pool):
    rules, base = trials_of("lanes", pool).rules, load_pool("lanes")
    every = {card.name for card in pool}
    assert ordinary_cards(rules, {}, base, pool, NAMES) == every - {*NAMES}
    assert ordinary_cards(rules, {}, base, pool, every) == every


@pytest.mark.parametrize("games_a_deal", [1, 2])
def test_a_strength_that_all_the_cards_share_is_seen_and_errors_are_honest(pool, games_a_deal):
    truth = dict.fromkeys(NAMES, 0.05) | {NAMES[0]: -0.15}
    jobs = (trials_of("lanes", pool, NAMES, seed, games_a_deal=games_a_deal) for seed in range(12))
    runs = [worths(job, 300, truth, job.seed) for job in jobs]
    assert mean(run[NAMES[0]].value for run in runs) == pytest.approx(-0.15, abs=0.03)
    assert mean(run[n].value for run in runs for n in NAMES[1:]) == pytest.approx(0.05, abs=0.015)
    misses = [(run[n].value - truth[n]) / run[n].error for run in runs for n in NAMES]
    assert stdev(misses) == pytest.approx(1, abs=0.2)


def test_the_sheets_findings_come_first_and_their_words_tell_how_much(pool):
    bundled = next(card.name for card in pool if not card.is_token)
    truth = {NAMES[0]: -0.11, NAMES[1]: 0.22, bundled: 0.12}
    job = trials_of("lanes", pool, [*NAMES[:3], bundled], games_a_deal=1)
    tally = BalanceTally(job, NAMES[:3])
    for each in made_up_games(job, 1500, lambda card: truth.get(card.name, 0), Random(1)):
        tally.add(each)
    assert [each.text.partition(":")[0] for each in tally.figures().findings[:4]] == [
        f"{NAMES[1]} looks much too strong",
        f"{NAMES[0]} looks too weak",
        f"{NAMES[2]} was not shown to be unfair",
        f"{bundled} looks too strong",
    ]
