from itertools import count

import pytest

import duellum
from duellum.api.game import state_of
from duellum.bots import effort
from duellum.bots.greedy import MOST_MOVES_A_TURN
from duellum.bots.hashing import hand_hash
from duellum.bots.lethal import all_out, lethal_plan
from duellum.bots.planning import Beam

LEVELS = ("normal", "expert:sims=600")
BANK = ["Pebble"] * 3
FULL_SIDE = {"melee": ["Berserker"] * 5, "ranged": ["Archer"] * 4, "hand": ["Zap", "Banner"]}

PUZZLES = {
    "the bonus before the attacks": (
        "lanes",
        {"mana": 4, "hand": ["Rally", "Scout", "Brute"], "melee": ["Pebble", "Pebble"]},
        {"health": 10, "melee": ["Ogre"]},
    ),
    "just enough spent on a Taunt": (
        "lanes",
        {"mana": 1, "hand": ["Zap"], "melee": ["Ogre", "Scout", "Brute", "Pebble"]},
        {"health": 9, "melee": ["Guard"]},
    ),
    "the one place between two creatures": (
        "lanes",
        {"mana": 2, "hand": ["Banner"], "melee": ["-", "-", "Scout", "-", "Brute"]},
        {"health": 9, "ranged": ["Archer"]},
    ),
    "a column opened": (
        "lanes",
        {"mana": 2, "melee": ["Ogre", "Berserker", "Pebble"]},
        {"health": 10, "melee": ["Ogre", "Ogre", "Pebble", "Ogre", "Ogre"]},
    ),
    "its own creature killed after it attacks": (
        "lanes",
        {"mana": 3, "hand": ["Smite"], "melee": ["Martyr"]},
        {"health": 5, "melee": ["Ogre"]},
    ),
    "the blocker killed with the weakest": (
        "parallel",
        {"field": ["Titan", "Heavy", "Pebble"]},
        {"health": 9, "field": ["Sentry"]},
    ),
    "round two blockers": (
        "parallel",
        {"energy": 0, "hand": ["Heavy", "Cloak"], "field": ["Heavy", "Titan"]},
        {"health": 6, "field": ["Bulwark", "Bulwark"]},
    ),
    "damage before an Assault": (
        "parallel",
        {"energy": 3, "bank": BANK, "hand": ["Raider", "Spark", "Heavy"]},
        {"health": 6, "field": ["Titan"]},
    ),
    "a choice on the way": (
        "parallel",
        {"energy": 1, "bank": BANK, "hand": ["Fork"], "field": ["Heavy"]},
        {"health": 3, "field": ["Titan", "Bulwark"]},
    ),
    "a loop of free moves": ("parallel", {"energy": 1, "relics": ["Coil"]}, {"health": 30}),
}


def whole_turn(game, player):
    """The player's moves up to the end of the turn. Greedy answers for the other seat."""
    players = {game.to_move: player, 1 - game.to_move: duellum.bot("greedy", 1)}
    turn, moves = game.turn, []
    while game.outcome is None and game.turn == turn:
        move = players[game.to_move].choose(game.view(game.to_move))
        if players[game.to_move] is player:
            moves.append(game.notation(move))
        game.push(move)
    return moves


@pytest.mark.parametrize("spec", ["normal", "expert"])
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_it_finds_the_win(position, spec, puzzle):
    rules, mine, theirs = PUZZLES[puzzle]
    game = position(rules, p1=mine, p2=theirs)
    whole_turn(game, duellum.bot(spec, 1))
    assert game.outcome is not None
    assert game.outcome.winner == 0


@pytest.mark.parametrize("spec", LEVELS)
def test_it_spends_two_creatures_on_what_would_kill_it(position, spec):
    mine = {"health": 6, "melee": ["Brute", "Brute"]}
    game = position("lanes", p1=mine, p2={"melee": ["Ogre"]})
    whole_turn(game, duellum.bot(spec, 1))
    assert not game.view(0).players[1].board


@pytest.mark.parametrize("spec", LEVELS)
def test_it_banks_what_it_cannot_play(position, spec):
    mine = {"energy": 2, "bank": ["Pebble"] * 2, "hand": ["Heavy", "Titan"]}
    moves = whole_turn(position("parallel", p1=mine), duellum.bot(spec, 1))
    assert moves == ["bank Titan", "play Heavy at 1", "end"]


@pytest.mark.parametrize("spec", LEVELS)
def test_it_keeps_its_blocker_for_the_blow_that_would_kill(position, spec):
    theirs = {"health": 4, "field": ["Sentry"]}
    game = position("parallel", p1={"field": ["Titan", "Pebble"]}, p2=theirs)
    game.push("attack Titan > p2")
    assert game.notation(duellum.bot(spec, 1).choose(game.view(1))) == "block Sentry"


def test_a_plan_never_counts_on_a_card_still_in_the_deck(position):
    mine = {"hand": ["Gamble"], "deck": ["Doom"] * 5}
    state = state_of(position("lanes", p1=mine))
    assert lethal_plan(state, all_out(state, effort.Effort())) is None
    state = state_of(position("lanes", p1={"hand": ["Doom"]}))
    assert lethal_plan(state, all_out(state, effort.Effort())) is not None


@pytest.mark.parametrize("relic", ["Idler", "Dynamo"])
def test_it_leaves_a_loop_of_free_moves(position, relic):
    game = position("parallel", p1={"relics": [relic]})
    moves = whole_turn(game, duellum.bot("expert:sims=100", 1))
    assert moves[-1] == "end"
    assert len(moves) <= MOST_MOVES_A_TURN + 1


@pytest.mark.parametrize("sims", [1, 7, 400])
def test_no_move_takes_more_simulations_than_it_may(position, sims):
    game = position("lanes", p1=FULL_SIDE, p2=FULL_SIDE)
    player, costs = duellum.bot(f"expert:sims={sims}", 1), []
    while len(costs) < 12 and game.outcome is None:
        before = player.simulations
        game.push(player.choose(game.view(game.to_move)))
        costs.append(player.simulations - before)
    assert 0 < max(costs) <= sims
    assert player.moves >= player.simulations


def test_it_keeps_to_its_plan_for_nothing(position):
    game = position("lanes", p1={"melee": ["Brute", "Scout", "Pebble"]})
    player = duellum.bot("normal", 1)
    game.push(player.choose(game.view(0)))
    spent = player.simulations
    assert len(whole_turn(game, player)) == 3
    assert player.simulations == spent


@pytest.mark.source
def test_it_stops_when_its_time_is_up(position, monkeypatch):
    ticks = count()
    monkeypatch.setattr(effort, "perf_counter", lambda: next(ticks) / 1000)
    game = position("lanes", p1=FULL_SIDE, p2=FULL_SIDE)
    assert duellum.bot("expert:ms=500", 1).choose(game.view(0)) in game.legal_moves()
    assert 500 <= next(ticks) <= 530


@pytest.mark.parametrize("spec", LEVELS)
def test_a_plan_stops_where_an_answer_ends_the_turn(position, spec):
    mine = {"relics": ["Tithe"], "hand": ["Pebble", "Titan"], "bank": BANK}
    theirs = {"hand": ["Pebble", "Trooper", "Heavy", "Titan"], "bank": BANK, "field": ["Heavy"]}
    game = position("parallel", p1=mine, p2=theirs)
    game.push("end")
    state = state_of(game)
    beam = Beam(state, all_out(state, effort.Effort()), 8)
    assert {len(plan.steps) for plan in beam.best_plans(5)} == {1}
    assert len(whole_turn(game, duellum.bot(spec, 1))) == 1


def test_every_card_has_a_hash_of_its_own():
    cards = state_of(duellum.new_game("parallel")).catalog.collectible
    side = state_of(duellum.new_game("parallel")).p1
    hashes = set()
    for each in cards:
        side.hand = [each.card]
        hashes.add(hand_hash(side))
    assert len(hashes) == len(cards)
