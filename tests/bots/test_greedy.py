import pytest

import duellum
from duellum.bots.greedy import MOST_MOVES_A_TURN

RULES = ("parallel", "lanes")


def choice(game):
    return game.notation(duellum.bot("greedy", 1).choose(game.view(game.to_move)))


def whole_turn(game):
    """Greedy plays both seats until the turn, or the mulligan of one seat, is over."""
    player, moves = duellum.bot("greedy", 1), []
    while game.outcome is None and moves[-1:] not in (["end"], ["keep"]):
        move = player.choose(game.view(game.to_move))
        moves.append(game.notation(move))
        game.push(move)
    return moves


@pytest.mark.parametrize("rules", RULES)
def test_it_beats_random_with_either_deck(rules):
    wins = 0
    for seed in range(20):
        game, seat = duellum.new_game(rules, seed=seed), seed % 2
        players = {seat: duellum.bot("greedy", seed), 1 - seat: duellum.bot("random", seed)}
        while game.outcome is None:
            game.push(players[game.to_move].choose(game.view(game.to_move)))
        wins += game.outcome.winner == seat
    assert wins >= 18


def test_easy_varies_among_the_moves_that_gain_something(position):
    mine = {"hand": ["Smite"], "melee": ["Pebble"]}
    game = position("lanes", p1=mine, p2={"melee": ["Guard", "Ogre"]})
    moves = {game.notation(duellum.bot("easy", seed).choose(game.view(0))) for seed in range(30)}
    assert moves == {"play Smite > Guard", "play Smite > Ogre"}


def test_it_wins_rather_than_trade(position):
    mine = {"melee": ["Brute", "Scout", "Pebble"]}
    game = position("lanes", p1=mine, p2={"health": 6, "melee": ["Scout"], "ranged": ["Archer"]})
    whole_turn(game)
    assert game.outcome.winner == 0


def test_it_kills_what_would_kill_it(position):
    mine = {"health": 3, "melee": ["Brute"]}
    assert choice(position("lanes", p1=mine, p2={"ranged": ["Archer"]})) == "attack Brute > Archer"


def test_it_does_not_throw_a_creature_away(position):
    game = position("lanes", p1={"melee": ["Pebble", "Scout"]}, p2={"melee": ["Guard"]})
    assert choice(game) == "end"


def test_it_aims_removal_at_the_best_target(position):
    mine = {"hand": ["Smite"], "melee": ["Pebble"]}
    game = position("lanes", p1=mine, p2={"melee": ["Scout", "Ogre", "Brute"]})
    assert choice(game) == "play Smite > Ogre"


def test_it_makes_good_use_of_its_mana(position):
    game = position("lanes", p1={"mana": 5, "hand": ["Pebble", "Ogre", "Brute", "Scout"]})
    whole_turn(game)
    assert [card.name for card in game.view(0).players[0].board] == ["Brute", "Scout"]


def test_a_passing_bonus_comes_before_the_attack_or_not_at_all(position):
    game = position("lanes", p1={"melee": ["Berserker"]})
    assert [move.split()[0] for move in whole_turn(game.copy())] == ["use", "attack", "end"]
    game.push("attack Berserker > p2")
    assert choice(game) == "end"


def test_it_places_cards_where_they_help(position):
    covered = position("lanes", p1={"hand": ["Archer"], "melee": ["-", "-", "-", "Pebble"]})
    assert "play Archer at r4" in whole_turn(covered)
    boosted = position("lanes", p1={"hand": ["Banner"], "melee": ["-", "Scout", "-", "Brute"]})
    assert "play Banner at m3" in whole_turn(boosted)


def test_it_expects_the_block_that_hurts_most(position):
    mine = {"field": ["Trooper"]}
    assert choice(position("parallel", p1=mine, p2={"field": ["Sentry", "Bulwark"]})) == "end"
    assert choice(position("parallel", p1=mine, p2={"field": ["Sentry"]})).startswith("attack")


@pytest.mark.parametrize(("health", "answer"), [(30, "block none"), (3, "block Sentry")])
def test_it_gives_up_a_blocker_only_for_good_reason(position, health, answer):
    theirs = {"health": health, "field": ["Sentry"]}
    game = position("parallel", p1={"field": ["Heavy"]}, p2=theirs)
    game.push("attack Heavy > p2")
    assert choice(game) == answer


def test_it_judges_a_card_by_its_best_choices(position):
    mine = {"hand": ["Fork"], "field": ["Pebble"], "bank": ["Pebble"] * 8}
    game = position("parallel", p1=mine, p2={"field": ["Trooper", "Titan"]})
    whole_turn(game)
    assert [card.name for card in game.view(0).players[1].discard.cards] == ["Titan"]


def test_it_banks_first_and_keeps_what_it_can_play(position):
    mine = {"energy": 2, "bank": ["Pebble"] * 2, "hand": ["Heavy", "Titan", "Trooper"]}
    assert whole_turn(position("parallel", p1=mine)) == ["bank Titan", "play Heavy at 1", "end"]


def test_it_swaps_its_dearest_card(position):
    deck = ["Pebble", "Brute", "Ogre", *["Scout"] * 10]
    game = position("lanes", start="opening", p1={"deck": deck})
    assert whole_turn(game) == ["redraw Ogre", "keep"]
    assert whole_turn(game) == ["keep"]


@pytest.mark.parametrize(("relic", "uses"), [("Idler", 0), ("Dynamo", MOST_MOVES_A_TURN)])
def test_it_leaves_a_loop_of_free_moves(position, relic, uses):
    assert len(whole_turn(position("parallel", p1={"relics": [relic]}))) == uses + 1
