"""Pairs of games that differ only in p1's secrets must look the same to the others."""

import pytest

from tests.support.positions import position

EFFECTS = {
    "Omen": "When this card is drawn, gain 2 Health.",
    "Barter": "Draw a card. The enemy discards a card.",
    "Unearth": "Search your deck for a Relic and Waste it. The enemy discards a card.",
    "Toss": "Discard a card. The enemy discards a card.",
    "Declutter": "Discard up to two Relics.",
}
CARDS = [{"name": n, "type": "effect", "cost": "1", "text": text} for n, text in EFFECTS.items()]


def after(moves, **p1):
    game = position("parallel", CARDS, p1=p1, p2={"hand": ["Heavy", "Titan"]})
    for move in moves:
        game.push(move)
    return game


def known_to(seat, game):
    """A sample's record holds the whole of the position that the view was made from."""
    view = game.view(seat)
    return view.to_json(), view.sample(0).record().to_json()


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize(
    ("moves", "one", "other"),
    [
        (
            ["play Barter"],
            {"hand": ["Barter"], "deck": ["Omen"]},
            {"hand": ["Barter"], "deck": ["Heavy"]},
        ),
        (
            ["play Unearth", "choose Turret"],
            {"hand": ["Unearth"], "deck": ["Turret", "Heavy"]},
            {"hand": ["Unearth"], "deck": ["Turret", "Unearth"]},
        ),
        (
            ["play Toss", "choose Turret"],
            {"hand": ["Toss", "Turret", "Heavy"]},
            {"hand": ["Toss", "Heavy", "Turret"]},
        ),
        (["play Declutter"], {"hand": ["Declutter", "Turret"]}, {"hand": ["Declutter", "Heavy"]}),
    ],
    ids=["waiting trigger", "place in the deck", "place in the hand", "whether any card fits"],
)
def test_a_pending_decision_gives_nothing_away(moves, one, other, seat):
    assert known_to(seat, after(moves, **one)) == known_to(seat, after(moves, **other))


def test_a_waiting_trigger_stays_in_its_holders_samples():
    sample = after(["play Barter"], hand=["Barter"], deck=["Omen"]).view(0).sample(0)
    sample.push(sample.legal_moves()[0])
    assert sample.view(None).players[0].health == 32


def test_nothing_is_asked_about_an_empty_hand():
    game = after(["play Declutter", "choose Turret"], hand=["Declutter", "Turret"])
    assert game.view(0).decision is None
