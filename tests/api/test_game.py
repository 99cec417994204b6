import copy
import json
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError

import numpy as np
import pytest

import duellum
from tests.support.positions import GAMES, dealt, played, position


def blocking():
    game = position(
        "parallel",
        p1={"field": ["Heavy"], "hand": ["Titan"]},
        p2={"field": ["Bulwark"], "hand": ["Purge"]},
    )
    game.push("attack Heavy > p2")
    return game


def shown(game):
    return [(game.view(seat).to_json(), game.view(seat).events) for seat in (0, 1)]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("attack Brute > p2", "^Brute cannot attack p2: Guard has Taunt$"),
        ("attack Brute > Archer", "Guard stands in front of it"),
        ("attack Brute > Wall", "only the enemy can be attacked"),
        ("attack Wall > Guard", "only a creature on the board attacks"),
        ("play Ogre", "it costs 6 mana, and p1 has 3"),
        ("play Scout at r1", "a melee creature goes in the melee row"),
        ("play Scout at m1", "Brute is in m1"),
        ("play Scout at m9", "no place m9"),
        ("play Smite", "name a target"),
        ("play Smite > Wall", "Wall is not a legal target; it can target Guard, Archer, Brute"),
        ("play Scuot", "Scout"),
        ("use Brute", "it has none to use"),
        ("bank Scout", "this game has no Bank"),
        ("block none", "no attack to block"),
        ("choose 1", "nothing to choose"),
        ("keep", "mulligan is over"),
        ("atack Brute > Guard", "attack"),
        ("", "is not a move"),
        (None, "not None"),
        (3, "not 3"),
    ],
)
def test_an_illegal_move_gives_its_reason_and_changes_nothing(move, reason):
    game = position(
        "lanes",
        p1={"mana": 3, "melee": ["Brute", "Wall"], "hand": ["Ogre", "Scout", "Smite"]},
        p2={"melee": ["Guard"], "ranged": ["Archer"]},
    )
    before = shown(game)
    with pytest.raises(duellum.IllegalMove, match=reason):
        game.push(move)
    assert shown(game) == before


def test_a_pending_decision_is_named_as_the_reason():
    with pytest.raises(duellum.IllegalMove, match="p2 must first decide on a block"):
        blocking().push("end")


def test_only_the_seat_that_must_decide_may_move():
    game = blocking()
    for move in (game.legal_moves()[0], "block none", "timeout"):
        with pytest.raises(duellum.IllegalMove, match="p1 must wait for p2"):
            game.push(move, seat=0)
    game.push("block none", seat=np.int64(1))
    assert game.view(None).players[1].health == 27


def test_a_refusal_out_of_turn_tells_nothing_of_the_movers_hand():
    game = position("lanes", p1={"hand": ["Ogre"]})
    for text in ("play Ogre", "play Ogr", "play Brute"):
        with pytest.raises(duellum.IllegalMove, match=r"^p2 must wait for p1$"):
            game.push(text, seat=1)


@pytest.mark.parametrize("seat", [2, -1, "p1", 0.5])
def test_there_are_two_seats(seat):
    with pytest.raises(duellum.DuellumError, match="A seat is 0 or 1"):
        blocking().push("block none", seat=seat)
    with pytest.raises(duellum.DuellumError, match="A seat is 0 or 1"):
        blocking().view(seat)


@pytest.mark.parametrize(
    ("text", "seat"), [("concede", 0), ("concede p1", 0), ("Concede P1", None)]
)
def test_a_player_concedes_out_of_turn(text, seat):
    game = blocking()
    game.push(text, seat=seat)
    assert (game.outcome.winner, game.outcome.reason) == (1, "concession")
    assert game.legal_moves() == []
    with pytest.raises(duellum.IllegalMove, match="The game is over"):
        game.push("concede p2")


def test_nobody_concedes_for_the_other():
    with pytest.raises(duellum.IllegalMove, match="cannot concede for the other"):
        blocking().push("concede p1", seat=1)


def test_bots_are_offered_no_concession_or_timeout():
    game = position("lanes")
    assert [game.notation(move) for move in game.legal_moves()] == ["end"]


def test_a_move_prints_the_places_that_it_names():
    game = position("lanes", p1={"melee": ["Brute"], "hand": ["Zap", "Scout"]})
    printed = {game.notation(move): repr(move) for move in game.legal_moves()}
    assert printed["attack Brute > p2"] == "<Move attack p1.board[0] to p2>"
    assert printed["play Scout at m2"] == "<Move play p1.hand[1] #2>"
    assert printed["end"] == "<Move end>"


def test_the_list_of_legal_moves_is_the_callers_own():
    game = blocking()
    game.legal_moves().clear()
    game.view(1).legal_moves().clear()
    assert [game.notation(move) for move in game.legal_moves()] == ["block Bulwark", "block none"]


def test_a_game_that_reaches_turn_200_is_a_draw():
    game = position("lanes", p1={"deck": ["Pebble"] * 100}, p2={"deck": ["Pebble"] * 100})
    while game.outcome is None:
        game.push("end")
    assert (game.turn, game.outcome.winner, game.outcome.reason) == (200, None, "turn limit")


def test_each_view_lists_only_what_its_seat_knows():
    game = blocking()
    hands = {
        seat: [[card.name for card in player.hand.cards] for player in game.view(seat).players]
        for seat in (0, 1, None)
    }
    assert hands == {0: [["Titan"], []], 1: [[], ["Purge"]], None: [[], []]}
    assert [len(game.view(seat).legal_moves()) for seat in (0, 1, None)] == [0, 2, 0]
    assert json.loads(game.view(None).to_json())["decision"]["kind"] == "block"


def test_a_view_never_changes():
    game = blocking()
    view = game.view(1)
    before = view.to_json(), view.events
    game.push("block Bulwark")
    played(view.sample(0))
    assert (view.to_json(), view.events) == before
    with pytest.raises(FrozenInstanceError):
        view.players[0].health = 1


@pytest.mark.parametrize("seed", [0, -5, 2**200, np.uint64(2**63 + 1)])
def test_a_sample_takes_any_whole_seed_and_the_views_moves(seed):
    view = blocking().view(1)
    sample = view.sample(seed)
    assert shown(sample) == shown(view.sample(int(seed)))
    sample.push(view.legal_moves()[0])
    assert sample.view(None).players[1].board[0].health == 2


def test_samples_guess_from_the_whole_pool():
    view = blocking().view(1)
    guesses = {view.sample(seed).view(0).players[0].hand.cards[0].name for seed in range(30)}
    assert len(guesses - {"Titan", "Recruit"}) > 5


CLONERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
STAGES = {
    "mulligan": lambda: dealt("lanes"),
    "midgame": lambda: played(dealt("parallel"), 40),
    "block": blocking,
    "sample": lambda: played(blocking().view(1).sample(1), 5),
    "over": lambda: played(dealt("lanes")),
}


@pytest.mark.parametrize("clone", CLONERS)
@pytest.mark.parametrize("stage", STAGES)
def test_games_views_and_moves_survive_copying_and_pickling(stage, clone):
    game = STAGES[stage]()
    view, moves, before = game.view(game.to_move), game.legal_moves(), shown(game)
    assert clone(moves) == moves
    assert {clone(move) for move in moves} == set(moves)
    assert clone(game.outcome) == game.outcome
    assert (clone(view).to_json(), clone(view).events) == (view.to_json(), view.events)
    assert shown(clone(view).sample(2)) == shown(view.sample(2))
    ended = played(clone(game))
    assert shown(game) == before
    assert shown(ended) == shown(played(game))


@pytest.mark.parametrize("rules", GAMES)
def test_two_bots_play_a_game_from_their_views(rules):
    game = duellum.new_game(rules, seed=1)
    bots = [duellum.bot("random", seed=1), duellum.bot("random", seed=2)]
    while game.outcome is None:
        seat = game.to_move
        game.push(bots[seat].choose(game.view(seat)), seat=seat)
    assert game.outcome.reason == "health"
    assert game.view(None).players[1 - game.outcome.winner].health <= 0


def test_a_deep_tree_of_games_is_freed_safely():
    """mypyc's `acyclic` classes corrupt the heap when freed some 50 containers deep."""
    script = (
        "import duellum\n"
        "game, tree = duellum.new_game('lanes', seed=1), None\n"
        "for _ in range(200):\n"
        "    tree = [game.copy(), game.view(0), tree]\n"
        "del tree\n"
    )
    ran = subprocess.run([sys.executable, "-X", "dev", "-c", script], capture_output=True)
    assert ran.returncode == 0, ran.stderr
