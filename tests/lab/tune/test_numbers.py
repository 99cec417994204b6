import pytest

from duellum.api.library import load_pool
from duellum.content.games import bundled_game
from duellum.lab.tune.numbers import FIELDS, Draft
from duellum.language import Lexicon


@pytest.fixture
def draft_of(tmp_path):
    def make(row, rules="lanes"):
        sheet = tmp_path / "sheet.csv"
        sheet.write_text(f"name,type,cost,attack,health,text,faction\nTest,{row}")
        pool = load_pool(rules, sheet)
        return Draft(pool.find("Test"), Lexicon(pool.rows, bundled_game(rules).vocabulary), FIELDS)

    return make


@pytest.mark.parametrize(
    ("text", "numbers", "expected"),
    [
        ("Deal 2 damage. Gain 9 health.", (10, 1), "Deal 10 damage. Gain 1 health."),
        ("Draw two cards.", (3,), "Draw three cards."),
        ("Draw 2 cards.", (1,), "Draw 1 card."),
        ("Draw 1 card.", (2,), "Draw 2 cards."),
        ("Give a creature +2/+0.", (3,), "Give a creature +3/+0."),
    ],
)
def test_a_text_keeps_its_wording_and_means_its_new_numbers(draft_of, text, numbers, expected):
    text, expected = (each.replace("damage", "damage to a creature") for each in (text, expected))
    card = draft_of(f"spell,2,,,{text}").version((2, *numbers))
    assert (card.text, card.meaning) == (expected, draft_of(f"spell,2,,,{expected}").card.meaning)


@pytest.mark.parametrize(
    ("row", "rules", "fields"),
    [
        ("melee,2,0,3,", "lanes", ["cost", "attack", "health"]),
        ("artifact,2,,3,Your spells cost 1 less.", "lanes", ["cost", "health", "text"]),
        ("spell,2,,,Choose one: Draw a card; or destroy an artifact.", "lanes", ["cost"]),
        ("paragon,,,,Passive: Your starting Health is 35.,shroud", "parallel", ["text"]),
    ],
)
def test_only_the_numbers_that_a_card_has_may_change(draft_of, row, rules, fields):
    assert [number.field for number in draft_of(row, rules).numbers] == fields


def test_a_number_that_means_nothing_is_no_change(draft_of):
    assert (
        draft_of("melee,2,2,2,Armor 1 (It takes 1 less damage.)").version((2, 2, 2, 1, 3)) is None
    )
