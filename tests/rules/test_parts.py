"""Each part of a rulebook works beside the parts of the other game."""

import pytest

from duellum.scenarios.runner import run_scenario

KEYWORDS = '["Taunt", "Armor", "Drain", "Deadly", "Defender", "Evasive", "Armed", "Decay"{more}]'
CARDS = {
    name: {"cost": 1, "attack": attack, "health": 5, "text": text}
    for name, attack, text in [
        ("Ox", 2, ""),
        ("Yak", 1, ""),
        ("Wall", 0, "Taunt."),
        ("Guard", 0, "Defender."),
    ]
}


@pytest.fixture
def play(tmp_path):
    def play(game, house, **scenario):
        more = ', "Battle Ready", "Pacifist", "Shielded", "Invulnerable", "Salvage"'
        keywords = KEYWORDS.format(more=more if game == "parallel" else "")
        (tmp_path / "rulebook.toml").write_text(
            f'version = 1\nname = "Mixed"\nextends = "{game}"\n[cards]\nkeywords = {keywords}\n'
        )
        fighter = {"type": "unit" if game == "parallel" else "melee"}
        cards = {name: fighter | card for name, card in CARDS.items()}
        table = {"rules": ".", "house": house, "cards": cards, "filler": "Yak", **scenario}
        return run_scenario(table, tmp_path)

    return play


def test_taunt_in_a_line(play):
    steps = [{"legal": "attack Ox > Wall", "illegal": ["attack Ox > Yak", "attack Ox > p2"]}]
    play("parallel", {}, p1={"field": ["Ox"]}, p2={"field": ["Yak", "Wall"]}, steps=steps)


def test_defender_in_rows(play):
    steps = ["attack Ox > p2", "block Guard", {"p2": {"health": 30, "melee": ["Guard 0/3"]}}]
    play("lanes", {}, p1={"melee": ["Ox"]}, p2={"melee": ["Guard"]}, steps=steps)


def test_a_bank_beside_rows(play):
    steps = ["bank Yak", "play Ox at m2", "end", "end", {"p1": {"energy": 1, "melee": ["-", "Ox"]}}]
    play("lanes", {"economy": "bank"}, p1={"hand": ["Ox", "Yak"], "energy": 0}, steps=steps)


@pytest.mark.parametrize(("waits", "check"), [(True, "illegal"), (False, "legal")])
@pytest.mark.parametrize(("game", "place"), [("lanes", "m1"), ("parallel", "1")])
def test_summoning_sickness(play, game, place, waits, check):
    steps = [f"play Ox at {place}", {check: "attack Ox > p2"}]
    play(game, {"summoning_sickness": waits}, p1={"hand": ["Ox"]}, steps=steps)


@pytest.mark.parametrize(
    ("house", "attacker", "target"),
    [
        ({}, "Ox 2/4", "Yak 1/3"),
        ({"strike_back": False}, "Ox 2/5", "Yak 1/3"),
        ({"damage_heals": True}, "Ox 2/5", "Yak 1/5"),
    ],
)
@pytest.mark.parametrize(("game", "zone"), [("lanes", "melee"), ("parallel", "field")])
def test_damage_after_a_fight(play, game, zone, house, attacker, target):
    steps = ["attack Ox > Yak", "end", {"p1": {zone: [attacker]}, "p2": {zone: [target]}}]
    play(game, house, p1={zone: ["Ox"]}, p2={zone: ["Yak"]}, steps=steps)


@pytest.mark.parametrize(
    ("fatigue", "check"),
    [
        ("rising", {"p2": {"health": 24, "hand": []}}),
        ("search", {"p2": {"health": 23, "hand": ["Ox"]}}),
        ("none", {"p2": {"health": 30, "hand": []}}),
    ],
)
def test_three_draws_from_an_empty_deck(play, fatigue, check):
    p2 = {"deck": [], "discard": ["Ox"]}
    play("lanes", {"fatigue": fatigue}, p2=p2, steps=[*["end"] * 5, check])


def test_an_empty_deck_can_lose_the_game(play):
    play("lanes", {"fatigue": "lose"}, p2={"deck": []}, steps=["end", {"winner": "p1"}])
