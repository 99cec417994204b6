import random

import pytest

from duellum.api.library import load_pool
from duellum.sheets.collection import REFUSED, lay_over
from duellum.sheets.reading import card_to_row, pool_from_rows
from tests.support.vocabularies import LANES, VOCABULARIES

pytestmark = pytest.mark.source


def row(name, text="", **cells):
    return {"name": name, "type": "melee", "cost": "1", "health": "1", "text": text, **cells}


BASE = pool_from_rows(
    [
        row("Pup", rarity="token"),
        row("Kennel", "On play: Create a Pup."),
        row("Archer", "On play: Deal 1 damage to target enemy creature."),
    ],
    LANES,
    "The set",
)


def lay(*rows):
    return lay_over(BASE, rows, LANES)


def test_cards_may_name_each_other_and_those_of_the_set():
    laid = lay(row("Hen", "On death: Create an Egg."), row("Egg", "On death: Create a Hen."))
    assert [each.ok for each in laid.own] == [True, True]
    assert laid.pool.find("Hen").meaning.abilities


def test_a_draft_is_left_out_with_all_that_rely_on_it():
    laid = lay(row("Hen", "On death: Create an Egg."), row("Egg", "Hatch."), row("Fox"))
    assert [each.ok for each in laid.own] == [False, False, True]
    assert '"Egg"' in laid.own[0].text_problem
    assert [card.name for card in laid.pool] == ["Pup", "Kennel", "Archer", "Fox"]


def test_a_faulty_replacement_leaves_the_original():
    assert lay(row("archer", cost="many")).pool == BASE


def test_a_name_that_would_change_another_text_is_its_own_fault():
    laid = lay(row("Sling", "On play: Destroy target enemy creature."), row("Enemy Creature"))
    sling, culprit = laid.own
    assert sling.ok
    assert culprit.problems[0].startswith('The text of "Archer" would change its meaning')
    assert laid.pool.find("Archer") == BASE.find("Archer")


def test_a_replacement_that_another_text_cannot_use_is_its_own_fault():
    laid = lay(row("Pup", type="spell", health=""))
    assert laid.own[0].problems[0].startswith('The text of "Kennel" could not be read')
    assert laid.pool == BASE


def test_a_name_is_taken_once_and_not_by_a_refused_row():
    laid = lay(row("Fox", **{REFUSED: "It slipped."}), row("Fox"), row("FOX"))
    assert [each.problems for each in laid.own] == [
        ["It slipped."],
        [],
        ["Another of your cards already has this name."],
    ]


@pytest.mark.parametrize("rules", VOCABULARIES)
def test_under_plain_names_the_set_keeps_its_meaning_and_compiles_afresh(rules):
    base, vocabulary, chance = load_pool(rules), VOCABULARIES[rules], random.Random(1)
    texts = [card.text.replace(".", "").split() for card in base if len(card.text.split()) > 4]
    runs = (text[at : at + 2] for text in chance.sample(texts, 6) for at in [chance.randrange(3)])
    names = ["Enemy", "The", "Target Enemy", "Enemy Unit", *map(" ".join, runs)]
    rows = [row(name, type=next(iter(vocabulary.types))) for name in names]
    laid = lay_over(base, rows, vocabulary)
    assert {each.ok for each in laid.own} == {True, False}
    assert list(laid.pool)[: len(base)] == list(base)
    assert pool_from_rows(map(card_to_row, laid.pool), vocabulary, "Afresh") == laid.pool
