import json
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
LISTS = TESTS / "fixtures" / "deck-lists"
CARDS = ("--cards", TESTS / "scenarios" / "parallel-cards.csv")
EXPECTED = json.loads((LISTS / "expected.json").read_text())


@pytest.mark.parametrize("path", sorted((LISTS / "same").iterdir()), ids=lambda path: path.name)
def test_every_form_is_the_same_deck(duellum, path):
    run = duellum("deck", "check", path, *CARDS, "--json")
    assert (run.status, run.json, run.err) == (0, EXPECTED, "")


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("39-cards", ": The deck has 39 cards, and needs exactly 40."),
        ("four-copies", ", lines 13, 16: 4 copies of Bolt: a deck may have 3."),
        ("two-legendaries", ", line 5: 2 copies of the Legendary Titan: a deck may have 1."),
        ("no-paragon", ': The deck has no Paragon: add a line "Paragon: NAME".'),
        ("misspelt", ', line 6: There is no card called "Bulwork". Did you mean "Bulwark"?'),
    ],
)
def test_a_refusal_names_the_cause_and_the_line(duellum, name, problem):
    path = LISTS / "refused" / f"{name}.txt"
    run = duellum("deck", "check", path, *CARDS, "--json")
    assert (run.status, run.json["ok"], run.json["errors"]) == (1, False, [f"{path}{problem}"])
    assert run.err == f"{path}{problem}\n"


def test_house_rules_apply(duellum):
    path = LISTS / "refused" / "39-cards.txt"
    run = duellum("deck", "check", path, *CARDS, "--house", "deck_size=39")
    assert run.out == "39-cards is a legal Parallel deck: 39 cards and the Paragon Marshal.\n"


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_a_listed_deck_exports_as_text_and_as_a_code(duellum, rules, tmp_path):
    name = duellum("deck", "list", "--rules", rules, "--json").json["decks"][0]
    assert name in duellum("deck", "list", "--rules", rules).out
    original = duellum("deck", "check", name, "--json").json
    assert original["ok"]
    path = tmp_path / "deck.txt"
    path.write_text(duellum("deck", "export", name).out)
    for source in (path, duellum("deck", "export", name, "--code").out):
        assert duellum("deck", "check", source, "--json").json == original
