import tomllib

import pytest

from duellum import DuellumError
from duellum.api.game import state_of
from duellum.scenarios.runner import run_file, run_scenario
from tests.support.positions import SCENARIOS, position

TOKEN = {"name": "Spark", "type": "unit", "attack": 1, "health": 1, "rarity": "token"}


def run(rules, text):
    table = {"rules": rules, "cards": f"{rules}-cards.csv", **tomllib.loads(text)}
    return run_scenario(table, SCENARIOS)


def failure(rules, text):
    with pytest.raises(DuellumError) as caught:
        run(rules, text)
    return str(caught.value)


LANES_POSITION = """
p1 = { hand = ["Zap", "Ogre"], deck = ["Scout", "Wall"], melee = ["-", "Brute"] }
p2 = { ranged = ["Archer"], discard = ["Quake"] }
"""


@pytest.mark.parametrize(
    "check",
    [
        "p1.health = 30, p1.mana = 10, p2.mana = 10, p2.max_mana = 10, p2.deck = 20",
        'p1.hand = ["ogre 6/6", "Zap"], p1.deck = ["Scout", "Wall"]',
        'p1.melee = ["-", "Brute 3/3", "-", "-"], p1.ranged = ["-"]',
        "p1.melee = 1",
        '"p1.hand" = 2, p2 = { ranged = 1 }',
        'p1.sees = ["scout", "Quake"], p2.cannot_see = "Ogre"',
        'illegal = ["attack Hound > p2", "play Ogre at m9", "bank Zap", "choose yes"]',
        'legal = ["concede p2", "timeout", "end"], winner = "none", to_move = "p1"',
    ],
)
def test_a_true_check_holds_and_changes_nothing(check):
    assert run("lanes", f"{LANES_POSITION}steps = [{{ {check} }}]").record().moves == ()


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("p1.health = 29", "p1.health: expected 29, got 30"),
        ("p1.max_mana = 1", "expected 1, got 10"),
        ("p1.melee = 2", "expected 2, got 1"),
        ('p1.melee = ["Brute"]', 'expected ["Brute"], got ["-", "Brute 3/3"]'),
        ('p1.melee = ["-", "Brute 3/2"]', 'got ["-", "Brute 3/3"]'),
        ("p1.melee = []", "expected []"),
        ('p1.deck = ["Wall", "Scout"]', 'got ["Scout", "Wall"]'),
        ('p1.deck = ["Scout", "Wall", "-"]', 'got ["Scout", "Wall"]'),
        ('p1.hand = ["Zap"]', 'got ["Zap", "Ogre"]'),
        ('p1.hand = ["Zap", "Zap"]', 'got ["Zap", "Ogre"]'),
        ('to_move = "p2"', 'expected "p2", got "p1"'),
        ('winner = "draw"', 'expected "draw", got "none"'),
        ('legal = "play Zap"', 'expected "play Zap" to be legal, but it is refused: '),
        ('illegal = ["play Zap", "end"]', 'expected "end" to be refused'),
        ('p2.sees = ["Ogre"]', 'expected "Ogre" to be seen'),
        ('p2.cannot_see = ["Brute"]', 'expected "Brute" to be hidden'),
        ('illegal = "attack Brutte > p2"', 'no card called "Brutte". Did you mean "Brute"?'),
        ('illegal = "attack Brute > Shield Pod"', 'no card called "Shield Pod"'),
        ('illegal = "atack Brute > p2"', "is not a move"),
        ('p2.cannot_see = ["Ogr"]', 'no card called "Ogr"'),
        ("p1.helth = 30", 'unknown key "p1.helth". Did you mean "p1.health"?'),
        ("p1.energy = 10", 'unknown key "p1.energy"'),
        ("p1.health = true", "should be a whole number"),
        ('winner = "nobody"', 'should be "p1" or'),
        ("legal = [1]", "should be a move"),
        ("", "checks nothing"),
    ],
)
def test_a_false_or_faulty_check_fails_with_its_step(check, message):
    problem = failure("lanes", f"{LANES_POSITION}steps = [{{ p1.hand = 2 }}, {{ {check} }}]")
    assert problem.startswith("step 2: ")
    assert message in problem


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        ("lanes", 'steps = ["play Ogre"]', 'step 1: "play Ogre" is refused'),
        ("lanes", "steps = [3]", "a step is a move"),
        ("lanes", "", "there are no steps"),
        ("lanes", "step = []", 'Did you mean "steps"?'),
        ("lanes", "p1.mele = []", 'unknown key "p1.mele". Did you mean "melee"?'),
        ("lanes", "p1.field = []", 'unknown key "p1.field"'),
        ("lanes", 'p1.hand = "Zap"', "p1.hand: should be a valid list"),
        ("lanes", 'p2.hand = ["Zapp"]', 'p2.hand: there is no card called "Zapp"'),
        ("lanes", 'p1.melee = ["Zap"]', "the spell Zap cannot go there"),
        ("lanes", 'house.slots = 1\np1.melee = ["-", "Ogre"]', "only 1 slots"),
        ("lanes", "house.helth = 1", "no house rule"),
        ("lanes", 'filler = "Peble"', 'filler: there is no card called "Peble"'),
        ("lanes", 'start = "opening"\np1.hand = []', "only deck and paragon"),
        ("lanes", 'cards = "absent.csv"', "absent.csv: No such file"),
        ("parallel", 'p1.paragon = "Heavy"', "Heavy is not a Paragon"),
        ("parallel", 'p1.hand = ["Marshal"]', "never in a pile"),
        ("parallel", 'p1.field = ["Oracle"]', "only a passive"),
        ("parallel", 'p1.field = ["Heavy + Bolt"]', "the effect Bolt cannot go there"),
        ("parallel", 'house.relic_limit = 0\np1.relics = ["Turret"]', "no room for Turret"),
    ],
)
def test_a_faulty_scenario_is_explained(rules, text, message):
    assert message in failure(rules, text)


def test_a_position_is_on_turn_three_with_ready_cards_in_order_of_age():
    game = position(
        "parallel",
        p1={"relics": ["Beacon"], "field": ["Gunner + Plating", "Hive"]},
        p2={"field": ["Heavy"]},
    )
    p1, p2 = game.view(0).players
    by_age = sorted(p1.board + p2.board, key=lambda card: card.id)
    assert [card.name for card in by_age] == ["Gunner", "Plating", "Hive", "Beacon", "Heavy"]
    assert (game.turn, game.to_move, p1.energy, p2.energy) == (3, 0, 10, 0)
    assert (by_age[0].attack, by_age[-1].health) == (3, 3)
    assert not any(card.resting for card in by_age)


def test_health_is_current_and_the_maximum_stays():
    p1, p2 = position("lanes", house={"health": 20}, p1={"health": 7}).view(0).players
    assert (p1.health, p1.max_health, p2.health) == (7, 20, 20)


def test_a_paragon_in_the_field_has_been_played():
    p1 = position("parallel", p1={"paragon": "Marshal", "field": ["Marshal"]}).view(0).players[0]
    assert (p1.paragon.name, p1.paragon_waits) == ("Marshal", False)


def test_tokens_of_the_sheet_the_rules_and_card_text_are_tokens():
    game = position("parallel", [TOKEN], p1={"field": ["Spark", "Shield Pod", "Drone", "Heavy"]})
    assert [card.token for card in game.view(0).players[0].board] == [True, True, True, False]


def test_the_default_filler_has_no_text():
    assert {card.definition.printed.text for card in state_of(position("lanes")).p1.deck} == {""}


def test_the_seed_steers_chance():
    def revealed(seed):
        p2 = {"bank": ["Bolt", "Titan", "Heavy"]}
        game = position("parallel", seed=seed, p1={"hand": ["Probe"]}, p2=p2)
        game.push("play Probe")
        return game.view(0).players[1].bank.cards[0].name

    assert revealed(1) == revealed(1)
    assert len({revealed(seed) for seed in range(8)}) > 1


def test_a_scenario_overrides_its_files_settings_and_a_failure_stops_no_other(tmp_path):
    file = tmp_path / "test.toml"
    file.write_text(
        """rules = "lanes"
        house = { health = 9 }
        [[scenario]]
        steps = [{ p1.health = 1 }]
        [[scenario]]
        name = "own settings"
        rules = "Parallel"
        house = { hand_limit = 2 }
        steps = [{ p1.health = 9, p1.energy = 10 }]
        """,
        encoding="utf-16",
    )
    assert [(verdict.name, verdict.problems) for verdict in run_file(file)] == [
        ("scenario 1", ("step 1: p1.health: expected 1, got 9",)),
        ("own settings", ()),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there are no scenarios"),
        ("rules = lanes", "line 1"),
        ("[[scenarios]]", 'Did you mean "scenario"?'),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
    ids=["empty", "not TOML", "misspelt", "deep"],
)
def test_a_faulty_file_is_one_failure(tmp_path, text, message):
    (tmp_path / "test.toml").write_text(text)
    (verdict,) = run_file(tmp_path / "test.toml")
    assert message in verdict.problems[0]
