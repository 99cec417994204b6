import math

import pytest

from duellum.api.library import load_pool
from duellum.bots.appraisal import card_worth
from tests.support.random_cards import random_cards
from tests.support.vocabularies import VOCABULARIES


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("Pacifist.", ""),
        ("", "Evasive."),
        ("Muster: Lose 3 health.", ""),
        ("Muster: Deal 1 damage to all friendly Units.", ""),
        ("Muster: The enemy draws a card.", ""),
        ("", "Muster: Give target enemy Unit -2/-2."),
        ("Muster: Draw a card.", "Muster: Draw two cards."),
        ("Aftermath: Draw a card.", "At the end of your turn, draw a card."),
        ("Activate (5): Draw a card.", "Activate (1): Draw a card."),
        ("Muster: Deal 2 damage to target Unit.", "Muster: Deal 2 damage to all enemy Units."),
    ],
)
def test_text_is_ranked_as_a_player_would(tmp_path, worse, better):
    sheet = tmp_path / "cards.csv"
    rows = [f'{name},unit,2,2,2,"{text}"' for name, text in (("Aa", worse), ("Bb", better))]
    sheet.write_text("\n".join(["name,type,cost,attack,health,text", *rows]))
    pool = load_pool("parallel", sheet)
    assert card_worth(pool.find("Aa")) < card_worth(pool.find("Bb"))


@pytest.mark.parametrize("rules", VOCABULARIES)
def test_any_text_has_a_price(rules):
    worths = {card_worth(card) for card in random_cards(VOCABULARIES[rules], 0, 100)}
    assert all(map(math.isfinite, worths))
    assert len(worths) > 20
