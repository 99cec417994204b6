import re
from random import Random

import pytest

from duellum.api.game import sight_in, state_of
from duellum.narration.moves import describe_move, describe_moves
from duellum.narration.words import ordinal
from duellum.notation.moves import read_move
from tests.support.positions import GAMES, position
from tests.support.tables import set_table

NAMES = ("Ann", "Bo")
CARDS = [
    {"name": "Dig", "type": "effect", "text": "Return target Unit in your Waste to your hand."},
    {"name": "Split", "type": "effect", "text": "Choose one: Gain 3 health; or draw a card."},
    {"name": "Offer", "type": "effect", "text": "You may draw a card."},
    {"name": "Keeper", "type": "unit", "attack": 1, "health": 3, "text": "Defender."},
    {"name": "Lever", "type": "relic", "text": "Activate (1): Draw a card."},
    {
        "name": "Panel",
        "type": "relic",
        "text": "Activate (1): Draw a card. Activate (2): Gain 3 health.",
    },
]


def words(game, *moves):
    """Those of the last move, after the others are made."""
    for move in moves[:-1]:
        game.push(move)
    move = read_move(state_of(game), moves[-1])
    return describe_move(sight_in(game.view(game.to_move)), move, NAMES)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["play Heavy at 1"], "play Heavy left of the first Titan"),
        (["play Heavy at 3"], "play Heavy right of the second Titan"),
        (["play Dig > waste:Heavy"], "play Dig on Heavy in Ann's Waste"),
        (["play Split", "choose 2"], 'pick "Draw a card" from Split'),
        (["play Offer", "choose yes"], 'accept "Draw a card" from Offer'),
        (["play Offer", "choose no"], 'decline "Draw a card" from Offer'),
        (["use Lever"], "use Lever"),
        (["use Panel ability 2"], 'use "Activate (2): Gain 3 Health" of Panel'),
        (["bank Heavy"], "Bank Heavy"),
        (["attack Titan#2 > p2"], "attack Bo with the second Titan"),
        (["attack Titan > p2", "block Keeper"], "block Ann's first Titan with Keeper"),
        (["attack Titan > p2", "block none"], "not block Ann's first Titan"),
        (["end"], "end the turn"),
        (["concede"], "concede"),
    ],
)
def test_moves_on_a_line(moves, expected):
    p1 = {
        "hand": ["Heavy", "Dig", "Split", "Offer"],
        "field": ["Titan", "Titan"],
        "relics": ["Lever", "Panel"],
        "waste": ["Heavy"],
        "energy": 9,
    }
    assert words(position("parallel", CARDS, p1=p1, p2={"field": ["Keeper"]}), *moves) == expected


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("play Scout at m3", "play Scout in melee slot 3"),
        ("play Zap > p1:Ogre", "play Zap on Ann's Ogre"),
        ("attack Ogre > Brute#2", "attack Bo's Brute in melee slot 3 with Ogre"),
    ],
)
def test_moves_on_rows(move, expected):
    p1 = {"hand": ["Scout", "Zap"], "melee": ["Ogre"]}
    assert words(position("lanes", p1=p1, p2={"melee": ["Brute", "-", "Brute"]}), move) == expected


def test_a_mulligan():
    game = position("parallel", start="opening", filler="Bolt")
    assert (words(game, "keep"), words(game, "redraw Bolt")) == ("keep the hand", "redraw Bolt")
    assert words(game, "redraw Bolt", "keep") == "keep the other cards"


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("source", ["random decks", "generated cards"])
def test_every_legal_move_has_words_with_no_notation_in_them(rules, source):
    chance = Random(0)
    for _ in range(6):
        game = set_table(rules, source, chance, pool_seed=0).new_game()
        while game.outcome is None and game.turn < 20:
            sight = sight_in(game.view(game.to_move))
            for move in game.legal_moves():
                phrase = describe_move(sight, move, NAMES)
                assert not re.search(r"\b([pmr]\d|option \d|place \d)\b|[>#]|  | $|\"\"", phrase)
            game.push(chance.choice(game.legal_moves()))


def test_several_moves_and_ordinals():
    assert describe_moves(["a"]) == "a"
    assert describe_moves(["a", "b", "c"]) == "a, b, then c"
    assert [ordinal(number) for number in (2, 9, 12, 21)] == ["second", "9th", "12th", "21st"]
