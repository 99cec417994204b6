import tomllib
from pathlib import Path
from random import Random

import pytest

from duellum import DuellumError, Record, load_record
from duellum.api.game import state_of
from duellum.records.position import dump_position
from duellum.scenarios.export import scenario_text
from duellum.scenarios.file import read_scenario_tables
from duellum.scenarios.runner import run_file, run_scenario
from tests.support.positions import GAMES, dealt, played, position
from tests.support.tables import SOURCES, set_table

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "position.toml"


@pytest.fixture
def assert_exact(file):
    def check(record, moves=None):
        file.write_text(scenario_text(record, moves), "utf-8")
        (table,) = read_scenario_tables(file)
        reached, game = run_scenario(table, file.parent), record.game(moves)
        assert reached.legal_moves() == game.legal_moves()
        assert dump_position(state_of(reached)) == dump_position(state_of(game))

    return check


@pytest.mark.wheel
@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("rules", GAMES)
def test_random_positions_are_reached_exactly(assert_exact, rules, source):
    for seed in range(6):
        chance = Random(seed)
        record = played(set_table(rules, source, chance, 1).new_game(), 150, seed).record()
        for _ in range(3):
            assert_exact(record, chance.randint(0, len(record.moves)))


@pytest.mark.parametrize("rules", GAMES)
def test_the_deal_the_middle_and_the_end_are_reached_exactly(assert_exact, rules):
    game = played(dealt(rules, seed=2**100), 14)
    game.push("timeout")
    game.push("concede")
    for moves in (0, 1, 10, None):
        assert_exact(game.record(), moves)


@pytest.mark.parametrize("rules", GAMES)
def test_a_game_that_began_at_a_position_is_reached_exactly(assert_exact, rules):
    sample = played(dealt(rules), 25).view(0).sample(1)
    assert_exact(played(sample, 10).record())


@pytest.mark.parametrize("rules", GAMES)
def test_a_stored_record_is_exported_in_the_middle_of_a_choice(assert_exact, rules):
    assert_exact(load_record(RECORDS / f"v1-{rules}-choosing.json"))


def test_the_checks_fail_if_the_position_is_another(file):
    text = scenario_text(played(dealt("lanes"), 12).record())
    file.write_text(text.replace("health = 30,", "health = 31,", 1))
    (verdict,) = run_file(file)
    assert "p1.health: expected" in verdict.problems[0]


def test_the_decks_are_listed_as_they_are_drawn():
    game = dealt("lanes")
    (scenario,) = tomllib.loads(scenario_text(game.record()))["scenario"]
    hand = [card.name for card in game.view(0).players[0].hand.cards]
    assert scenario["p1"]["deck"][: len(hand)] == hand


def test_names_stay_text(assert_exact, file):
    names = ['"\n[[scenario]]\n# \\', "'''\x00\x7f\x1b\u202e\U0001f600"]
    card = {"name": "Ann's Égide", "type": "melee", "cost": 1, "attack": 1, "health": 1}
    card["flavor"] = 'It said "no" \\ }'
    game = position("lanes", [card], p1={"hand": [card["name"]]})
    assert_exact(game.record(names))
    text = file.read_text("utf-8")
    assert text.replace("\n", "").isprintable()
    (scenario,) = tomllib.loads(text)["scenario"]
    assert scenario["name"] == f"{names[0]} against {names[1]}, after move 0"


def test_only_what_still_replays_is_exported(assert_exact):
    record = played(dealt("lanes"), 12).record()
    broken = Record.from_json(record.to_json().replace('"end",', '"timeout",', 1))
    assert_exact(broken, record.moves.index("end"))
    with pytest.raises(DuellumError, match="does not replay"):
        scenario_text(broken, 11)
    assert_exact(broken)  # From the stored position.


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"cards": 3}, "cards: should be a sheet's file name, or a table"),
        ({"cards": {"Imp": {"type": "melee", "helth": 1}}}, 'unknown key "cards.Imp.helth"'),
        ({"cards": {"Imp": {"type": "unit"}}}, 'row 1, "Imp"'),
        ({"first": "p2"}, "first: this needs start"),
        ({"seed": "many"}, "seed: should"),
        ({"start": "deal", "p1": {"health": 3}}, "only deck and paragon"),
        ({"state": "{"}, "state: this is not JSON"),
        ({"state": "[]"}, "state: this is not a position"),
        ({"state": "{}", "p2": {}}, "p2: state is the whole position"),
    ],
)
def test_a_slip_in_an_exported_key_is_named(tmp_path, keys, cause):
    cards = {"Imp": {"type": "melee", "cost": 1, "attack": 1, "health": 1}}
    with pytest.raises(DuellumError, match=cause):
        run_scenario({"rules": "lanes", "cards": cards, "steps": ["end"], **keys}, tmp_path)


@pytest.mark.parametrize("name", ["v1-dealt.toml", "v1-position.toml"])
def test_an_export_of_version_1_still_passes(name):
    """The fixtures are never written again."""
    (result,) = run_file(Path(__file__).parents[1] / "fixtures" / "scenarios" / name)
    assert result.problems == ()


def test_a_newer_version_is_refused(file):
    file.write_text('version = 2\nrules = "lanes"\n[[scenario]]\n')
    with pytest.raises(DuellumError, match="only version 1"):
        read_scenario_tables(file)
