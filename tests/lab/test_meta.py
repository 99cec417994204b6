import numpy as np
import pytest

from duellum.lab.meta.figures import Topic
from duellum.lab.meta.search import MetaPlan, find_meta
from duellum.lab.meta.standings import field_shares
from tests.support.balance import PLAIN, deck_of
from tests.support.searches import BAD, GOOD, finish, small_setting

GIVEN = (deck_of(PLAIN, "Plain"), deck_of([*PLAIN[:8], *BAD], "Flawed"))


def meta_of(folder, extra, games, **house):
    plan = MetaPlan(GIVEN[: 1 + (BAD[0] in extra)], games, tuple(card[0] for card in extra))
    meta, played = finish(find_meta(small_setting(folder, extra, **house), plan, seed=1))
    assert played == meta.figures.games <= games
    return meta


def test_weak_decks_and_cards_do_not_last(tmp_path):
    meta = meta_of(tmp_path, (*GOOD, *BAD), 1000)
    figures = meta.figures
    assert [(deck.name, deck.lasts) for deck in figures.decks] == [
        ("Best Mixed", True),
        ("Plain", False),
        ("Flawed", False),
    ]
    assert {"Bad 0", "Bad 1"} <= set(figures.in_none)
    assert not {"Good 0", "Good 1"} & set(figures.in_none)
    assert figures.generations[0].gained
    assert not [each for each in figures.findings if each.topic in (Topic.LOOP, Topic.COMBO)]
    kill, longest = figures.fastest_kills[0], figures.longest_turns[0]
    assert meta.records[kill.replay].game().turn == kill.turn
    assert kill.log[0].startswith(f"Turn {kill.turn}")
    record = meta.records[longest.replay]
    turns = [record.game(count).turn for count in range(len(record.moves))]
    assert turns.count(longest.turn) == longest.moves == max(map(turns.count, set(turns) - {0}))


def test_a_pair_that_wins_without_a_loop_is_confirmed(tmp_path):
    pair = [
        ("Key", 1, 0, 9, ""),
        (
            "Lock",
            1,
            0,
            9,
            "At the end of your turn, if you control a Key, the enemy loses 50 health.",
        ),
    ]
    figures = meta_of(tmp_path, pair, 4000).figures
    assert [each.cards for each in figures.pairs if each.confirmed] == [("Key", "Lock")]
    assert (figures.findings[0].topic, figures.loops) == (Topic.COMBO, ())


def test_an_endless_loop_is_named(tmp_path):
    card = ("Echo", 1, 1, 1, "On play: Gain 1 health. When you gain health, gain 1 health.")
    meta = meta_of(tmp_path, [card], 200)
    (loop,) = meta.figures.loops
    assert (loop.card, loop.endless, loop.wins) == ("Echo", True, 0)
    assert meta.records[loop.example.replay].outcome.reason == "endless loop"


def test_decks_that_beat_each_other_in_a_ring_share_the_field():
    rates = [[0.5, 0.7, 0.3, 0.7], [0.3, 0.5, 0.7, 0.7], [0.7, 0.3, 0.5, 0.7], [0.3, 0.3, 0.3, 0.5]]
    assert field_shares(np.array(rates)) == pytest.approx([1 / 3, 1 / 3, 1 / 3, 0], abs=0.01)
