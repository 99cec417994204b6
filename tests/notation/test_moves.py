import pytest

from duellum import IllegalMove
from duellum.api.game import state_of
from duellum.notation.moves import read_move
from tests.support.positions import position

AWKWARD = ["Hold at Bay", "Hold at 2", "yes", "p1", "m2", "none", "7", "A > B", "Ox#2", "waste:Ox"]
DIG = {"name": "Dig", "type": "effect", "text": "Return target Unit in your Waste to your hand."}


def assert_legal_moves_read_back(game):
    moves = game.legal_moves()
    assert [read_move(state_of(game), game.notation(move)) for move in moves] == moves


@pytest.mark.parametrize("name", AWKWARD)
def test_moves_with_an_awkward_name_read_back(name):
    card = {"name": name, "type": "unit", "attack": 1, "health": 3, "text": "Defender."}
    p1 = {"hand": [name, name, "Bolt"], "field": [name, name]}
    game = position("parallel", [card], p1=p1, p2={"field": [name, name, "Mine"]})
    assert_legal_moves_read_back(game)
    for move, kind in ((f'attack "{name}"#2 > Mine', "block"), ("block none", "target")):
        game.push(move)
        assert game.view(1).decision.kind == kind
        assert_legal_moves_read_back(game)


@pytest.mark.parametrize(
    ("target", "seat", "place"),
    [("brute", 1, "m1"), ("Brute#2", 1, "m3"), ("p1:Brute", 0, "m2"), ("Ogre", 0, "m1")],
)
def test_a_target_is_looked_for_on_the_enemys_board_first(target, seat, place):
    p1 = {"hand": ["Zap"], "melee": ["Ogre", "Brute"]}
    game = position("lanes", p1=p1, p2={"melee": ["Brute", "-", "Brute"]})
    found = game.view(0).explain(f"play Zap > {target}").target
    assert (found.seat, found.place) == (seat, place)


@pytest.mark.parametrize("target", ["Heavy", "waste:Heavy", "p1:discard:Heavy"])
def test_a_card_in_a_pile_is_found_and_written_with_its_zone(target):
    p1 = {"hand": ["Dig"], "waste": ["Heavy"], "field": ["Heavy"]}
    game = position("parallel", [DIG], p1=p1)
    assert game.notation(f"play Dig > {target}") == "play Dig > waste:Heavy"


def test_the_place_defaults_to_the_lowest_slot_or_the_right_end():
    lanes = position("lanes", p1={"hand": ["Wall"], "melee": ["Ogre", "-", "Ogre"]})
    parallel = position("parallel", p1={"hand": ["Heavy"], "field": ["Titan", "Titan"]})
    assert lanes.notation("play Wall") == "play Wall at m2"
    assert parallel.notation("play Heavy") == "play Heavy at 3"


def test_redraw_marks_the_first_unmarked_copy():
    game = position("parallel", start="opening", filler="Bolt")
    game.push("redraw Bolt")
    game.push("redraw Bolt")
    assert game.view(0).decision.marked == (0, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("play Scuot", 'no "Scuot" in p1\'s hand. Did you mean "Scout"'),
        ("play Scout#2", "count from 1 to 1"),
        ("play Scout at m6", "no place m6"),
        ("attack Scout > p2", "on p1's board"),
    ],
)
def test_a_name_that_is_not_there_is_explained(text, message):
    with pytest.raises(IllegalMove, match=message):
        position("lanes", p1={"hand": ["Scout"]}).push(text)


def test_a_refusal_does_not_tell_what_the_enemy_holds():
    def refusal(hand):
        with pytest.raises(IllegalMove) as caught:
            position("lanes", p1={"hand": ["Zap"]}, p2={"hand": hand}).push(
                "play Zap > p2:hand:Ogre"
            )
        return str(caught.value)

    assert refusal(["Ogre"]) == refusal(["Scout"])
