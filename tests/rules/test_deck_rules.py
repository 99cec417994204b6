import pytest

from duellum.cards.card import CardPool, Deck, PrintedCard
from duellum.content.games import bundled_game
from duellum.effects.terms import Kind
from duellum.rules.deck_rules import deck_breaches


def card(name, card_type="unit", faction="universal", rarity="common"):
    return PrintedCard(name, card_type, Kind.UNIT, faction=faction, rarity=rarity)


POOL = CardPool(
    [
        card("Recruit"),
        card("Titan", rarity="legendary"),
        card("Drone", rarity="token"),
        card("Tank", faction="marcolian"),
        card("Shade", faction="shroud"),
        card("Marshal", "paragon", "marcolian"),
        card("Oracle", "paragon", "shroud"),
    ]
)
NUMBERS = {"deck_size": 3, "max_copies": 2}


def messages(rules, deck):
    return [breach.message for breach in deck_breaches(bundled_game(rules), NUMBERS, deck, POOL)]


@pytest.mark.parametrize(
    ("paragon", "cards", "problems"),
    [
        ("Marshal", "Tank Tank Titan", []),
        ("Marshal", "Tank", ["The deck has 1 card, and needs exactly 3."]),
        ("Marshal", "Tank tank TANK", ["3 copies of Tank: a deck may have 2."]),
        ("Marshal", "Tank Titan Titan", ["2 copies of the Legendary Titan: a deck may have 1."]),
        ("Marshal", "Tank Tank Drone", ["Drone is a token, and tokens are never in a deck."]),
        ("Marshal", "Tank Tank Shade", ["Shade is Shroud, but the Paragon Marshal is Marcolian."]),
        ("Marshal", "Tank Tank Titen", ['There is no card called "Titen". Did you mean "Titan"?']),
        ("Recruit", "Tank Tank Titan", ["Recruit is not a Paragon."]),
        (
            "Marshal",
            "Tank Tank Titan Oracle",
            ["Oracle is a Paragon, and a deck has only one, besides its cards."],
        ),
        (
            None,
            "Tank Tank Shade",
            [
                'The deck has no Paragon: add a line "Paragon: NAME".',
                "The deck mixes Marcolian and Shroud, and may have only one Parallel.",
            ],
        ),
    ],
)
def test_parallel(paragon, cards, problems):
    assert messages("parallel", Deck(tuple(cards.split()), paragon)) == problems


def test_lanes_ignores_factions_and_legendaries_and_has_no_paragons():
    assert messages("lanes", Deck(("Titan", "Titan", "Shade"))) == []
    deck = Deck(("Tank", "Tank", "Shade"), "Marshal")
    assert messages("lanes", deck) == ["This game has no Paragons."]
