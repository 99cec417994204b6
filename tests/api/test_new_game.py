import subprocess
import sys

import numpy as np
import pytest

import duellum
from duellum.api.library import bundled_decks
from tests.support.positions import GAMES, SCENARIOS, played

SHEET = SCENARIOS / "lanes-cards.csv"
ONE_CARD_DECKS = {"deck_size": 12, "max_copies": 12}


def story(game):
    return played(game).view(0).events


def offered(game):
    return [game.notation(move) for move in game.legal_moves()]


def past_the_mulligan(game):
    game.push("keep")
    game.push("keep")
    return game


@pytest.mark.parametrize("rules", GAMES)
def test_a_seed_decides_the_game(rules):
    seeds = [0, 1, -1, 2**64, 2**64 + 1, 10**5000]
    stories = [story(duellum.new_game(rules, seed=seed)) for seed in seeds]
    assert len(set(stories)) == len(seeds)
    assert story(duellum.new_game(rules, seed=np.int32(1))) == stories[1]


def test_games_with_no_seed_differ():
    assert story(duellum.new_game("lanes")) != story(duellum.new_game("lanes"))


@pytest.mark.parametrize("rules", GAMES)
def test_chance_picks_the_first_player_unless_one_is_given(rules):
    assert {duellum.new_game(rules, seed=seed).first_player for seed in range(20)} == {0, 1}
    for seed in range(5):
        game = duellum.new_game(rules, seed=seed, first=np.int8(1))
        assert game.first_player == game.to_move == past_the_mulligan(game).to_move == 1


@pytest.mark.parametrize("rules", GAMES)
def test_decks_may_be_a_list_or_a_tuple_and_the_starters_are_the_default(rules):
    names = list(bundled_decks(rules))[:2]
    default = story(duellum.new_game(rules, seed=4))
    assert story(duellum.new_game(rules, seed=4, decks=names)) == default
    assert story(duellum.new_game(rules, seed=4, decks=tuple(names))) == default
    assert story(duellum.new_game(rules, seed=4, decks=names[::-1])) != default


@pytest.mark.parametrize("as_path", [str, lambda path: path])
def test_sheets_and_decks_may_be_paths_and_seat_0_has_the_first_deck(tmp_path, as_path):
    deck = tmp_path / "ogres.txt"
    deck.write_text("12 Ogre\n")
    game = duellum.new_game(
        "lanes", decks=[as_path(deck), ["Zap"] * 12], cards=as_path(SHEET), house=ONE_CARD_DECKS
    )
    hands = [{card.name for card in game.view(s).players[s].hand.cards} for s in (0, 1)]
    assert hands == [{"Ogre"}, {"Zap"}]


@pytest.mark.parametrize("rules", GAMES)
def test_house_rules_set_the_opening(rules):
    house = {"health": np.int64(20), "deck_size": 15, "first_hand": 2, "second_hand": 7}
    view = duellum.new_game(rules, seed=0, first=1, house=house).view(None)
    opening = [(p.health, len(p.hand), len(p.deck)) for p in view.players]
    assert opening == [(20, 7, 8), (20, 2, 13)]


def test_house_rules_set_the_slots_the_mana_and_the_hand_limit():
    house = {**ONE_CARD_DECKS, "slots": 2, "max_mana": 2, "hand_limit": 4}
    decks = [["Pebble"] * 12] * 2
    game = past_the_mulligan(duellum.new_game("lanes", decks=decks, cards=SHEET, house=house))
    for _ in range(6):
        game.push("end")
    player = game.view(None).players[game.to_move]
    assert (player.energy, len(player.hand), len(player.discard)) == (2, 4, 3)
    assert {text[-2:] for text in offered(game) if text != "end"} == {"m1", "m2"}


@pytest.mark.parametrize(("card", "rule"), [("Recruit", "unit_limit"), ("Turret", "relic_limit")])
def test_house_rules_limit_the_field(tmp_path, card, rule):
    deck = tmp_path / "deck.txt"
    deck.write_text(f"Paragon: Oracle\n12 {card}\n")
    sheet, house = SCENARIOS / "parallel-cards.csv", {**ONE_CARD_DECKS, rule: 1}
    game = duellum.new_game("parallel", decks=[deck, deck], cards=sheet, house=house)
    past_the_mulligan(game)
    for move in (f"bank {card}", "end", "end", f"bank {card}", f"play {card}", "end", "end"):
        game.push(move)
    with pytest.raises(duellum.IllegalMove, match="the Field"):
        game.push(f"play {card}")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"rules": "chess"}, "parallel or lanes"),
        ({"rules": None}, "parallel or lanes"),
        ({"seed": 1.5}, "A seed is a whole number"),
        ({"seed": "1"}, "A seed is a whole number"),
        ({"first": 2}, "A seat is 0 or 1"),
        ({"house": {"unit_limit": 3}}, "no house rule 'unit_limit'"),
        ({"house": {"health": 0}}, "health must be a whole number from 1"),
        ({"house": {"health": 2.5}}, "health must be a whole number from 1"),
        ({"house": [("health", 2)]}, "a mapping"),
        ({"decks": "one"}, "a pair of decks"),
        ({"decks": {"one", "other"}}, "A set has no order"),
        ({"decks": [["Ogre"]] * 2, "cards": SHEET}, "needs exactly 30"),
        ({"decks": ["no such deck"] * 2}, "no such deck"),
        ({"cards": "no-such-sheet.csv"}, "no-such-sheet.csv"),
    ],
)
def test_bad_arguments_are_explained(arguments, complaint):
    with pytest.raises(duellum.DuellumError, match=complaint):
        duellum.new_game(**{"rules": "lanes", **arguments})


def test_every_public_name_exists():
    assert [name for name in duellum.__all__ if not hasattr(duellum, name)] == []


def test_a_game_loads_no_web_data_frame_or_learning_library():
    script = (
        "import sys, duellum\n"
        "game = duellum.new_game('lanes', seed=1)\n"
        "game.push(duellum.bot('greedy', seed=1).choose(game.view(game.to_move)))\n"
        "print(*{name.partition('.')[0] for name in sys.modules})"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    loaded = set(ran.stdout.split())
    heavy = {"fastapi", "starlette", "uvicorn", "sqlalchemy", "numpy", "scipy", "pandas", "polars"}
    assert "duellum" in loaded
    assert not loaded & {*heavy, "altair", "dask", "gymnasium", "pettingzoo", "torch"}
