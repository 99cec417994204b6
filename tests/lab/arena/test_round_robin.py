from collections import Counter
from itertools import permutations, product

from tests.support.round_robins import round_robin


def dealt(job, index):
    deal = job.deal(index)
    return deal.match.decks, deal.first, deal.seed


def test_each_deal_is_played_twice_with_the_bots_swapped():
    job = round_robin("a", "b", "c")
    for index in range(0, 60, 2):
        assert dealt(job, index) == dealt(job, index + 1)
        assert job.seated(index) == job.seated(index + 1)[::-1]
    assert len({job.deal(index).seed for index in range(60)}) == 30


def test_every_seating_gets_every_pair_of_decks_and_first_player_once():
    job = round_robin("a", "b", "c")
    expected = Counter(product(permutations("abc", 2), product(job.decks, repeat=2), (0, 1)))
    played = Counter((job.seated(i), *dealt(job, i)[:2]) for i in range(expected.total()))
    assert played == expected
