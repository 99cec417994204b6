from random import Random

import pytest

from duellum.api.game import sight_in, state_of
from duellum.narration.reasons import explain, explain_mulligan
from duellum.narration.words import Players
from duellum.notation.moves import read_move
from tests.support.positions import GAMES, position
from tests.support.tables import set_table


def card(name, kind, attack=0, health=0, cost=1, text=""):
    stats = {"attack": attack, "health": health} if health else {}
    return {"name": name, "type": kind, "cost": cost, "text": text, **stats}


LINE = [
    card("Pup", "unit", 2, 1),
    card("Bear", "unit", 3, 5, cost=3),
    card("Wolf", "unit", 4, 2, cost=4),
    card("Keeper", "unit", 1, 3, text="Defender."),
    card("Giant", "unit", 8, 8, cost=8),
    card("Feast", "effect", text="Target Unit gets +2/+2. Draw a card."),
    card("Anthem", "effect", text="All friendly Units get +1/+1."),
    card("Stray", "effect", text="Deal 9 damage to a random enemy Unit."),
]


def reason(game, *moves, **options):
    """For the last move, once the others are made."""
    for move in moves[:-1]:
        game.push(move)
    sight, move = sight_in(game.view(game.to_move)), read_move(state_of(game), moves[-1])
    return explain(sight, lambda _: [move], Players(("Ann", "Bo"), game.to_move), **options)


def on_a_line(enemies=("Wolf",), **p1):
    p1 = {"field": ["Pup", "Bear"], "hand": ["Feast", "Keeper", "Giant"], "energy": 1, **p1}
    return position("parallel", LINE, p1=p1, p2={"field": list(enemies), "health": 3})


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("attack Bear > Wolf", "That takes out Bo's Wolf, and Bear survives."),
        ("attack Pup > Wolf", "That takes out Bo's Wolf, at the cost of the cheaper Pup."),
        ("attack Pup > p2", "That takes Bo from 3 to 1 health."),
        ("attack Bear > p2", "That wins the game."),
        ("play Keeper", "That adds a 1/3 with Defender to your Field."),
        ("play Feast > p1:Pup", "That makes Pup a 4/3 and draws a card."),
        ("end", "Nothing that is left is worth doing now."),
    ],
)
def test_a_move_is_explained_by_what_it_does(move, expected):
    assert reason(on_a_line(), move).text == expected


def test_a_reason_points_at_the_cards_that_it_names():
    game = on_a_line()
    ids = {card.name: card.id for side in game.view(0).players for card in side.board}
    assert reason(game, "attack Pup > Wolf").pieces == [ids["Wolf"], ids["Pup"]]


def test_a_change_to_many_cards_is_told_as_one():
    told = reason(on_a_line(field=["Pup", "Pup", "Bear"], hand=["Anthem"]), "play Anthem")
    assert (told.text, len(told.pieces)) == ("That strengthens 3 of your cards.", 3)


def test_a_reason_looks_ahead():
    assert "from a lethal 4 to 0" in reason(on_a_line(health=4), "attack Bear > Wolf").text
    won = reason(on_a_line(), "attack Pup > p2", can_win=lambda state: True)
    assert won.text == "That takes Bo from 3 to 1 health and sets up a win this turn."
    assert reason(on_a_line(energy=0), "bank Giant").text == (
        "That gives 1 more Energy every turn and lets you play Feast or Keeper."
        " Giant costs 8, so it is of no use yet."
    )


def test_a_block_is_weighed_against_none():
    def answer(*moves):
        return reason(on_a_line(["Keeper"]), *moves).text

    assert answer("attack Bear > p2") == "Unless there is a block, that wins the game."
    assert answer("attack Pup > p2", "block Keeper") == (
        "That takes out Ann's Pup and spares you 2 damage."
    )
    assert answer("attack Bear > p2", "block Keeper").startswith("That keeps you alive")
    assert answer("attack Pup > p2", "block none") == "That keeps your Keeper unhurt."
    assert answer("attack Bear > p2", "block none") == "A block would lose Keeper."


def test_what_is_left_to_chance_is_not_promised():
    game = on_a_line(["Wolf", "Pup", "Bear", "Giant"], hand=["Stray"])
    assert reason(game, "play Stray").text == 'Its text is "Deal 9 damage to a random enemy Unit."'


def test_a_mulligan_is_explained_by_costs():
    p1 = {"hand": ["Giant", "Pup"], "deck": ["Bear", "Pup"]}
    sight = sight_in(position("parallel", LINE, p1=p1).view(0))
    assert explain_mulligan(sight, 0, [0]).text == "It costs 8, too much for the first turns."


@pytest.mark.parametrize("rules", GAMES)
def test_any_legal_move_of_any_card_can_be_explained(rules):
    chance = Random(0)
    game = set_table(rules, "generated cards", chance, pool_seed=0).new_game()
    while game.outcome is None and game.turn < 14:
        move = chance.choice(game.legal_moves())
        if game.turn:
            told = reason(game, game.notation(move))
            on_board = {card.id for side in game.view(None).players for card in side.board}
            assert set(told.pieces) <= on_board
            assert "  " not in told.text
        game.push(move)
