import pickle
from collections import Counter

from duellum.api.library import load_pool
from duellum.content.games import bundled_game
from duellum.lab.balance.jobs import RandomDecks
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


def test_random_decks_depend_on_the_seed_and_the_game_alone():
    def decks(seed, index):
        return (
            RandomDecks(bundled_game("lanes"), {}, pool, "random", seed=seed)
            .deal(index)
            .match.decks
        )

    pool = load_pool("lanes")
    assert decks(1, 7) == decks(1, 7)
    assert len({*decks(1, 7), *decks(1, 8), *decks(2, 7)}) == 6
