"""A rulebook in a file: the stored sample, and what is refused."""

import shutil
from pathlib import Path

import pytest

import duellum
from duellum.content.games import find_game

SAMPLE = Path(__file__).parents[1] / "fixtures" / "rulebooks" / "v1.toml"
CARDS = """name,type,faction,cost,attack,health,text
Deckhand,sailor,navy,1,2,2,Ahoy: Gain 1 hull. Overboard: Gain 1 coin this turn.
"""


@pytest.fixture
def folder(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "rulebook.toml")
    (tmp_path / "cards.csv").write_text(CARDS)
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks" / "crew.txt").write_text("12 Deckhand")
    return tmp_path


def test_the_version_1_sample_plays_by_its_rules(folder):
    game = duellum.new_game(folder, seed=1)
    bot = duellum.bot("greedy", seed=1)
    assert game.view(0).house["health"] == 20
    while game.outcome is None:
        game.push(bot.choose(game.view(game.to_move)))
    assert find_game(folder).vocabulary.words.on_play == "Ahoy"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("version = 1", "version = 2", "Upgrade Duellum"),
        ('board = "line"', 'board = "grid"', '"line" or "rows"'),
        ("health = 20", "helth = 20", "health"),
        ("start_mana = 2", "start_mana = 9", "over max_mana"),
        ('["Taunt", "Armor", "Battle Ready"]', '["Taunt", "Flying"]', "Flying"),
        ('energy = "coin"', 'energy = "sailor"', "cannot mean both"),
        ('gift = "Buoy"', 'gift = "Bouy"', "must be a card"),
        ('seal = "anchor"', 'seal = "<b>"', "look.seal"),
    ],
)
def test_a_fault_is_refused_with_its_line(folder, old, new, reason):
    text = SAMPLE.read_text().replace(old, new)
    (folder / "rulebook.toml").write_text(text)
    line = text[: text.index(new)].count("\n") + 1
    with pytest.raises(duellum.DuellumError, match=f"line {line}: .*{reason}"):
        find_game(folder)


def test_the_gift_may_be_a_card_of_the_sheet():
    game = duellum.new_game(Path(__file__).parents[2] / "examples" / "ember-fair", seed=1, first=0)
    game.push("keep")
    game.push("keep")
    game.push("end")
    assert "play Lucky Penny" in map(game.notation, game.legal_moves())
