from collections import Counter

import numpy as np
import pytest

from duellum.api.library import bundled_decks, load_pool
from duellum.cards.card import Deck
from duellum.content.games import bundled_game
from duellum.errors import DeckError
from duellum.lab.deck_search.build import Goal, build_deck
from duellum.lab.deck_search.games import Setting, shared_cards
from duellum.lab.deck_search.model import StrengthModel
from duellum.lab.deck_search.proposer import Proposer
from duellum.lab.deck_search.space import DeckSpace, Limits
from duellum.rules.deck_rules import deck_breaches
from duellum.rules.house import house_rules
from tests.support.balance import PLAIN, deck_of
from tests.support.searches import BAD, finish, small_setting

FIELD = (deck_of(PLAIN, "Plain"),)
FLAWED = deck_of([*PLAIN[:8], *BAD], "Flawed")


def bundled(rules, **house):
    game = bundled_game(rules)
    return Setting(game, dict(house_rules(game, house)), load_pool(game), "random")


def test_it_finds_the_good_cards_and_leaves_the_bad(tmp_path):
    built, played = finish(build_deck(small_setting(tmp_path), Goal(FIELD, 600), seed=1))
    cards = Counter(built.deck.cards)
    assert [cards[f"{kind} {n}"] for kind in ("Good", "Bad") for n in (0, 1)] == [2, 2, 0, 0]
    assert played == 600
    assert built.rate.games == 90
    assert built.rate.low > 0.5


def test_a_few_swaps_take_out_the_worst_cards(tmp_path):
    goal = Goal(FIELD, 600, start=FLAWED, swaps=3)
    built, played = finish(build_deck(small_setting(tmp_path), goal, seed=2))
    assert played == 600
    assert shared_cards(built.deck, FLAWED) == 17
    assert sum(swap.copies for swap in built.swaps) == 3
    assert {(swap.remove[:3], swap.add[:4]) for swap in built.swaps} == {("Bad", "Good")}
    assert built.gain.low > 0
    assert built.gain.value == pytest.approx(built.rate.value - built.before.value)


def test_a_deck_with_nothing_to_gain_is_left_alone(tmp_path):
    goal = Goal(FIELD, 40, start=FIELD[0])
    built, _ = finish(build_deck(small_setting(tmp_path, extra=()), goal, seed=1))
    assert (built.deck, built.swaps, built.gain) == (FIELD[0], (), None)


def test_a_short_list_keeps_even_its_bad_cards(tmp_path):
    goal = Goal(FIELD, 100, start=deck_of(BAD))
    built, _ = finish(build_deck(small_setting(tmp_path), goal, seed=1))
    assert shared_cards(built.deck, goal.start) == 4
    assert sum(swap.copies for swap in built.swaps if swap.remove is None) == 16


@pytest.mark.parametrize(
    ("rules", "house"),
    [
        ("parallel", {}),
        ("parallel", {"one_faction": False, "deck_size": 21}),
        ("parallel", {"paragons": False}),
        ("lanes", {}),
        ("lanes", {"max_copies": 1}),
        ("lanes", {"max_copies": 30}),
    ],
)
def test_every_deck_tried_is_legal(rules, house):
    setting = bundled(rules, **house)
    space = DeckSpace(setting)
    for niche in space.niches[:: len(space.niches) // 5]:
        proposer = Proposer(space, StrengthModel(space, ()), [niche], Limits())
        for deck in proposer.trials(2, np.random.default_rng(1)):
            assert deck_breaches(setting.rules, setting.house, deck, setting.pool) == []
            own = [name for name in deck.cards if setting.pool.find(name).faction == niche.faction]
            assert not (space.mixes_factions and niche.faction) or 2 * len(own) >= space.size


def test_a_goal_that_no_deck_meets_is_refused_before_any_game():
    first, second, *_ = bundled_decks("parallel").values()
    for changes, cause in [
        ({"paragon": first.paragon[:-1]}, f'Did you mean "{first.paragon}"'),
        ({"start": first, "paragon": second.paragon}, f"but the Paragon {second.paragon} is"),
        ({"start": Deck(first.cards[:1] * 4)}, "4 copies of"),
        ({"start": Deck(("Nothing",))}, 'no card called "Nothing"'),
    ]:
        with pytest.raises(DeckError, match=cause):
            build_deck(bundled("parallel"), Goal((first,), 20, **changes), seed=1)
