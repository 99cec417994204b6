"""What the client is told of a game, and that it needs to know nothing else."""

import re
from pathlib import Path
from typing import get_args

import pytest

from duellum.content.games import bundled_game
from duellum.rules.look import ColorName, Skyline, Theme, look_problems
from duellum.server.cards.description import describe

WEB = Path(__file__).parents[2] / "web"
GAMES = ("parallel", "lanes")


def test_a_description_follows_the_rulebook_and_its_house_rules():
    parallel = describe(bundled_game("parallel"), {"unit_limit": 7}).model_dump()
    assert parallel["board"] == {"kind": "line", "units": 7, "relics": 5}
    assert parallel["economy"] == {"kind": "bank"}
    assert parallel["combat"]["summoning_sickness"]
    assert parallel["zones"]["discard"] == "Waste"
    assert parallel["builtin_cards"] == ["Shield Pod"]
    assert parallel["factions"][0]["name"] == "universal"
    assert {"name": "paragon", "role": "paragon", "icon": "crown", "shape": "full"} in parallel[
        "types"
    ]
    lanes = describe(bundled_game("lanes"), {"slots": 3, "max_mana": 6}).model_dump()
    assert lanes["board"] == {"kind": "rows", "slots": 3}
    assert lanes["economy"] == {"kind": "mana", "start": 1, "growth": 1, "most": 6}
    assert not lanes["combat"]["summoning_sickness"]
    assert lanes["zones"] == {"hand": "Hand", "deck": "Deck", "discard": "Discards"}
    keywords = {each["name"]: (each["icon"], each["numbered"]) for each in lanes["keywords"]}
    assert keywords.keys() > {"Armor", "Deadly", "Drain", "Taunt", "Stealth"}
    assert "Defender" not in keywords
    assert keywords["Armor"] == ("breastplate", True)
    assert {each["name"] for each in lanes["ability_words"]} == {"Ability", "On play", "On death"}


def test_the_lobby_an_invitation_a_table_and_its_replay_are_each_described(host):
    host.restart(house={"lanes": {"slots": 3}})
    ann = host.person()
    three_slots = describe(bundled_game("lanes"), {"slots": 3}).model_dump(mode="json")
    games = ann.request("GET", "/api/lobby").json()["games"]
    assert [game["description"] for game in games if game["rules"] == "lanes"] == [three_slots]
    code = ann.sit(ann.new_table("lanes")).state["table"]["invitation"]
    invitation = ann.request("GET", f"/api/invitations/{code}").json()
    assert invitation["description"] == three_slots

    table = ann.new_table("lanes", bot={"level": "random", "deck": host.deck("lanes")})
    host.restart(house={})
    line = ann.sit(table)
    assert line.state["description"] == three_slots
    line.send("concede")
    line.sync()
    assert "description" not in line.state
    replay = ann.request("GET", f"/api/replays/{table}").json()["replay"]
    assert replay["description"] == three_slots


def test_an_unknown_icon_has_no_paths(host):
    assert host.person().request("GET", "/api/icons/no-such-icon").json() == {"paths": []}


@pytest.mark.parametrize(
    ("table", "keys"),
    [
        ({"theme": "neon"}, ("theme",)),
        ({"colours": {}}, ("colours",)),
        ({"colors": {"accent": "red; display: none"}}, ("colors", "accent")),
        ({"colors": {"acent": "#fff"}}, ("colors", "acent")),
        ({"factions": {"navy": {"hue": 400}}}, ("factions", "navy", "hue")),
        ({"keywords": {"Taunt": {"icon": "../x"}}}, ("keywords", "Taunt", "icon")),
    ],
)
def test_a_fault_in_a_look_is_found_by_its_keys(table, keys):
    assert [found for found, _ in look_problems(table)] == [keys]


@pytest.mark.parametrize(
    ("choices", "file", "pattern"),
    [
        (Theme, "styles/themes.css", "data-theme='{}'"),
        (ColorName, "styles/themes.css", "--{}:"),
        (Skyline, "cards/skylines.ts", "{}(random)"),
    ],
)
def test_the_client_draws_every_choice_of_a_look(choices, file, pattern):
    source = (WEB / "src" / file).read_text("utf-8")
    written = [pattern.format(choice.replace("_", "-")) for choice in get_args(choices)]
    assert [each for each in written if each not in source] == []


def test_the_client_names_no_game_faction_or_keyword():
    games = [describe(bundled_game(rules)) for rules in GAMES]
    anywhere = [name for game in games for name in (game.rules, *game.builtin_cards)]
    anywhere += [faction.name for game in games for faction in game.factions]
    keywords = [term.name for game in games for term in (*game.keywords, *game.ability_words)]
    named = re.compile(rf"\b(?:(?i:{'|'.join(anywhere)})|{'|'.join(keywords)})\b")
    found = {
        (path.name, word)
        for path in [*WEB.glob("src/**/*.*"), *WEB.glob("plugins/*")]
        if not path.name.endswith(".test.ts")
        for word in named.findall(path.read_text("utf-8"))
    }
    assert found == set()
