import pytest

from duellum.content.games import bundled_game
from duellum.errors import DuellumError
from duellum.lab.compare.edits import changed_cards
from duellum.lab.compare.sweep import SweepSyntaxError, SweptNumber, parse_sweep


def swept(pool, text):
    return SweptNumber(bundled_game("lanes"), pool, parse_sweep(text))


@pytest.mark.parametrize(
    ("values", "expected"),
    [("3..5", [2, 3, 4, 5]), (" 6, 4,2", [2, 4, 6]), ("1-0", [2, 0, 1]), ("0..1,7", [2, 0, 1, 7])],
)
def test_values_follow_the_present_one(pool, values, expected):
    found = swept(pool, f"st. elmo\u2019s ox, jr..Cost={values}")
    assert (found.card.name, found.values) == ("St. Elmo's Ox, Jr.", expected)


@pytest.mark.parametrize(
    "text",
    [
        "Ox",
        "Ox=2",
        "Ox.cost",
        "Ox.cost=",
        "Ox.cots=2",
        "Ox.cost=-1",
        "Ox.cost=1.5",
        "Ox.cost=1000",
        "Ox.cost=0..12",
        "Ox.cost=0..999999999",
        "Ox.text0=1",
    ],
)
def test_a_malformed_request_is_refused(text):
    with pytest.raises(SweepSyntaxError):
        parse_sweep(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Test Mlue.cost=3", 'Did you mean "Test Mule"'),
        ("Test Mule.cost=2", "is 2 already"),
        ("Test Mule.text=2", "no number"),
        ("Test Spark.text=1", r"Choose text1 \(2\), text2 \(3\)"),
        ("Test Spark.attack=1", "Test Spark with attack 1: A card of type spell has no attack"),
    ],
)
def test_a_request_that_does_not_fit_the_card_says_why(pool, text, message):
    with pytest.raises(DuellumError, match=message):
        swept(pool, text).pool_at(1)


def test_a_number_in_the_text_changes_what_the_card_does(pool):
    turned = swept(pool, "Test Spark.text2=5").pool_at(5)
    assert turned.find("Test Spark").text == "Deal 2 damage to target creature. Gain 5 health."
    assert changed_cards(pool, turned) == ["Test Spark"]
