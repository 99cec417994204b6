from itertools import permutations
from random import Random

import pytest

import duellum
from duellum.api.game import sight_in, state_of
from duellum.lab.review.calibration import Calibration
from duellum.lab.review.judge import Grade, Judge, _trust, is_costly
from duellum.notation.moves import read_move
from tests.support.positions import GAMES, dealt
from tests.support.positions import position as position_with
from tests.support.reviews import position

SIMS = 600
OGRE = {"melee": ["-", "-", "-", "-", "Ogre"]}


def verdicts(game, *moves, sims=SIMS):
    judged = []
    for text in moves:
        seat, move = game.to_move, read_move(state_of(game), text)
        judged.append(Judge(sight_in(game.view(seat)), seat, sims).verdict(move))
        game.push(move)
    return judged


def a_win_in_hand():
    p1 = {"health": 6, "mana": 3, "hand": ["Rally", "Zap"], "melee": ["Brute"]}
    return position("lanes", p1=p1, p2={"health": 7, **OGRE})


@pytest.mark.parametrize("move", ["end", "timeout", "concede", "attack Brute > p2"])
def test_a_move_that_lets_a_win_slip_is_named_with_the_win(move):
    (verdict,) = verdicts(a_win_in_hand(), move)
    grade = Grade.TIMEOUT if move == "timeout" else Grade.MISSED_WIN
    assert (verdict.grade, verdict.chance) == (grade, 1)
    assert verdict.loss > 0.2
    game = a_win_in_hand()
    for step in verdict.line:
        game.push(step)
    assert game.outcome.winner == 0


@pytest.mark.parametrize(
    "moves",
    [
        ("play Rally", "play Zap > p2", "attack Brute > p2"),
        ("play Zap > p2", "play Rally", "attack Brute > p2"),
        ("play Rally", "attack Brute > p2", "play Zap > p2"),
    ],
)
def test_any_order_that_wins_loses_nothing(moves):
    for verdict in verdicts(a_win_in_hand(), *moves):
        assert (verdict.chance, verdict.loss) == (1, 0)
        assert not is_costly(verdict.grade, verdict.loss)


def test_a_missed_win_costs_something_in_a_game_that_looks_won():
    (verdict,) = verdicts(position("lanes", p1=OGRE, p2={"health": 1}), "end")
    assert verdict.grade is Grade.MISSED_WIN
    assert 0 < verdict.loss < 0.1


def test_a_choice_at_the_end_of_the_turn_is_advised_without_the_next_turn():
    text = "At the end of your turn, discard a card."
    picker = {"name": "Picker", "type": "melee", "cost": 1, "attack": 0, "health": 3, "text": text}
    p1 = {"melee": ["Picker"], "hand": ["Brute", "Guard"]}
    game = position_with("lanes", [picker], p1=p1, p2={"mana": 5, "hand": ["Brute"] * 5})
    _, choice = verdicts(game, "end", "choose Brute")
    assert choice.line in (["choose hand:Brute"], ["choose hand:Guard"])


def test_any_order_of_a_good_turn_loses_nothing():
    def start():
        p1 = {"bank": ["Pebble"] * 4, "hand": ["Heavy"], "field": ["Trooper", "Titan"]}
        return position("parallel", p1=p1, p2={"hand": ["Heavy", "Trooper"]})

    *line, _ = verdicts(start(), "end")[0].line
    assert len(line) == 3
    for order in permutations(line):
        assert [verdict.loss for verdict in verdicts(start(), *order)] == [0, 0, 0]


def test_ending_the_turn_with_everything_unspent_is_a_blunder():
    p1 = {"health": 8, "mana": 6, "hand": ["Smite", "Brute"]}
    (verdict,) = verdicts(position("lanes", p1=p1, p2={"health": 12, **OGRE}), "end")
    assert verdict.grade is Grade.BLUNDER
    assert "play Smite > Ogre" in verdict.line


def test_a_block_is_judged_for_the_blocker():
    def block(answer):
        p2 = {"health": 3, "field": ["Bulwark", "Titan"]}
        game = position("parallel", p1={"health": 6, "field": ["Heavy"]}, p2=p2)
        game.push("attack Heavy > p2")
        return verdicts(game, answer)[0]

    assert block("block Bulwark").loss == 0
    fatal = block("block none")
    assert fatal.line == ["block Bulwark"]
    assert fatal.loss == pytest.approx(fatal.chance, abs=0.05)
    assert fatal.chance > 0.5


def test_a_choice_is_judged():
    def choose(option):
        p1 = {"health": 3, "bank": ["Pebble"], "hand": ["Fork"], "field": ["Heavy"]}
        game = position("parallel", p1=p1, p2={"health": 6, "field": ["Trooper"]})
        game.push("play Fork")
        return verdicts(game, option)[0]

    assert choose("choose 1").grade is Grade.BLUNDER
    assert choose("choose 2").loss == 0


@pytest.mark.parametrize(("move", "grade"), [("end", Grade.FORCED), ("timeout", Grade.TIMEOUT)])
def test_a_player_with_nothing_to_do_loses_nothing(move, grade):
    (verdict,) = verdicts(position("lanes", p2=OGRE), move)
    assert (verdict.grade, verdict.loss) == (grade, 0)


@pytest.mark.wheel
@pytest.mark.parametrize("rules", GAMES)
def test_the_expert_loses_next_to_nothing_and_random_play_much(rules):
    game, losses = dealt(rules), ([], [])
    bots = [duellum.bot("expert:sims=3000", 5), duellum.bot("random", 5)]
    while game.outcome is None and game.turn < 10:
        seat = game.to_move
        move = game.notation(bots[seat].choose(game.view(seat)))
        losses[seat].append(verdicts(game, move, sims=1500)[0].loss)
    assert max(losses[0]) < 0.1
    assert sum(losses[0]) < sum(losses[1]) / 4


def test_noise_is_seldom_taken_for_a_loss_and_a_plain_loss_is_kept():
    chance = Random(0)

    def trusts(mean):
        return [_trust([chance.gauss(mean, 0.15) for _ in range(90)]) for _ in range(200)]

    assert sum(trust > 0 for trust in trusts(0)) <= 10
    assert min(trusts(0.2)) > 0.95


@pytest.mark.parametrize("turn", [0, 5, 40])
def test_calibration_keeps_certainty_and_order(turn):
    calibration = Calibration(-0.3, 1.2, 0.9)
    chances = [calibration.chance(mean, turn) for mean in (0, 1e-320, 0.2, 0.5, 0.55, 0.9, 1)]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[-1]) == (0, 1)


def test_an_early_lead_is_doubted_but_an_early_loss_is_not():
    calibration = Calibration(0, 1, 0.9)
    assert calibration.chance(0.7, 0) < 0.55
    assert calibration.chance(0.7, 12) == pytest.approx(0.7)
    assert calibration.gap(0.5, 0.3, 0) == pytest.approx(0.2)
