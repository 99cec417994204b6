from collections import Counter
from dataclasses import asdict

import pytest

from duellum.narration.board import PILES, Board
from tests.support.positions import GAMES, dealt, position, random_play

SEAT_VALUES = ("health", "energy", "max_energy", "paragon_waits")
TRICKS = [
    {"name": name, "type": "effect", "text": text}
    for name, text in {
        "Poach": "Take control of target enemy Unit.",
        "Hex": "Transform target Unit into a 0/1 Toad.",
        "Hush": "Silence target Unit.",
        "Peek": "Reveal a random card in the enemy's hand.",
        "Jolt": "The enemy discards a random card.",
        "Bury": "Shuffle target Unit into its owner's deck.",
        "Dig": "Return a random card from your Waste to your hand.",
    }.items()
]


def assert_agrees(board, view):
    assert board.turn == view.turn
    for seat, player in zip(board.seats, view.players, strict=True):
        assert [getattr(seat, n) for n in SEAT_VALUES] == [getattr(player, n) for n in SEAT_VALUES]
        assert seat.paragon == (player.paragon and player.paragon.name)
        for name in PILES:
            pile, seen = seat.piles[name], getattr(player, name)
            assert pile.size == seen.size
            if name != "deck":
                assert Counter(pile.known) == Counter(card.name for card in seen.cards)
        pieces = {piece.id: asdict(piece) for piece in board.pieces(player.seat)}
        assert pieces.keys() == {card.id for card in player.board}
        for card in player.board:
            assert pieces[card.id].items() <= (vars(card) | {"card": card.name}).items()
        placed = [card.id for card in player.board if card.place]
        assert list(pieces)[: len(placed)] == placed


def follow(game, seed):
    boards = {seat: Board() for seat in (0, 1, None)}
    told = 0
    for _ in random_play(game, seed):
        for seat, board in boards.items():
            view = game.view(seat)
            for event in view.events[told:]:
                board.apply(event)
            assert_agrees(board, view)
        told = len(view.events)


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_events_alone_give_each_view_of_a_game(rules, seed):
    follow(dealt(rules, seed), seed)


@pytest.mark.parametrize("seed", range(4))
def test_events_alone_give_each_view_from_a_position(seed):
    side = {
        "paragon": "Oracle",
        "hand": [row["name"] for row in TRICKS],
        "deck": ["Heavy", "Heavy", "Peek", "Rift", "Probe", "Rewind"] * 2,
        "field": ["Tinker + Plating", "Heavy", "Hive"],
        "bank": ["Bolt", "Bolt", "Study"],
        "waste": ["Heavy"],
    }
    follow(position("parallel", TRICKS, seed=seed, p1=side, p2=side), seed)


def test_events_alone_give_the_turn_at_which_the_limit_ends_a_game():
    game = position("lanes", house={"health": 10_000})
    while game.outcome is None:
        game.push("end")
    assert game.outcome.reason == "turn limit"
    assert_agrees(Board(game.view(0).events), game.view(0))
