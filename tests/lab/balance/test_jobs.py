import pickle
from collections import Counter

from duellum.lab.balance.schedule import MatchupsAndTrials, lineup_of
from tests.support.balance import plain_job


def test_every_start_of_a_run_is_balanced(tmp_path):
    job = plain_job(tmp_path, decks=4)
    seen = Counter(dict.fromkeys(((pair, first) for pair in job.pairs for first in (0, 1)), 0))
    for index in range(40):
        deal = job.deal(index)
        assert deal.match.decks == tuple(job.decks[deck] for deck in job.pair(index))
        seen[job.pair(index), deal.first] += 1
        assert max(seen.values()) - min(seen.values()) <= 1
    assert len(job.pairs) == 6


def test_a_job_is_sent_without_what_it_has_cached(tmp_path):
    job = plain_job(tmp_path)
    before = pickle.dumps(job)
    job.deal(0)
    assert pickle.dumps(job) == before
    assert pickle.loads(before).deal(5).seed == job.deal(5).seed


def test_trials_come_between_stretches_of_the_same_matchups(tmp_path):
    plain = plain_job(tmp_path)
    lineup = lineup_of(plain.rules, plain.house, plain.pool, ["Plain 0"], ())
    job = MatchupsAndTrials(
        plain.rules, plain.house, plain.pool, plain.bot, plain.decks, lineup, seed=plain.seed
    )
    places = [job.locate(index) for index in range(job.games_with(450))]
    assert [number for is_trial, number in places if not is_trial] == list(range(450))
    assert [number for is_trial, number in places if is_trial] == list(range(400))
    last = len(places) - 1
    assert job.deal(last).seed == plain.deal(449).seed
    assert job.bot_seed(last, 1) == plain.bot_seed(449, 1)
