from random import Random

import numpy as np
import pytest

import duellum
from duellum import envs
from duellum.api.game import state_of
from duellum.envs.encoder import Encoder, encoder_for
from duellum.envs.features import TEXT
from duellum.envs.menu import NOTHING
from tests.support.episodes import decisions
from tests.support.positions import GAMES, position
from tests.support.tables import SOURCES
from tests.support.twins import with_other_secrets


def from_the_true_state(game, seat, encoder):
    state = state_of(game)
    menu = encoder.coder.menu(state, game.legal_moves()) if seat == game.to_move else NOTHING
    return encoder.encode(state, seat, menu), menu.actions


@pytest.mark.parametrize("games", [1, pytest.param(6, marks=pytest.mark.wheel)])
@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("rules", GAMES)
def test_secrets_cannot_change_an_observation(rules, source, games):
    chance, secrets_changed = Random(1), 0
    for number in range(games):
        for step, env in enumerate(decisions(rules, source, number)):
            game, encoder = env.game, encoder_for(env.layout)
            for seat in (0, 1) if step % 16 == 0 or state_of(game).asking else ():
                twin = with_other_secrets(game, seat, chance)
                shown = from_the_true_state(game, seat, encoder)
                assert shown == from_the_true_state(twin, seat, encoder)
                assert shown[0] == env.observe(f"player_{seat}")["observation"].tobytes()
                assert shown[0] == envs.observe(game.view(seat)).tobytes()
                theirs = (encoder.encode(state_of(g), 1 - seat, NOTHING) for g in (game, twin))
                secrets_changed += len(set(theirs)) == 2
    assert secrets_changed


@pytest.mark.parametrize("rules", GAMES)
def test_rows_that_were_kept_are_the_same_as_new_ones(rules):
    for env in decisions(rules, "generated cards", 7):
        game = env.game
        fresh, _ = from_the_true_state(game, game.to_move, Encoder(env.layout))
        assert fresh == env.last()[0]["observation"].tobytes()


def features(view, segment=None, index=0):
    """The globals or a row, without the features that are 0."""
    layout = envs.layout(view.rules, view.house)
    values, rows = layout.split(envs.observe(view))
    names = layout.global_features
    if segment:
        names, values = layout.card_features, rows[layout.rows[segment].offset + index]
    return {name: value for name, value in zip(names, values.tolist(), strict=True) if value}


def holding(text, name="Trial", **card):
    row = {"name": name, "type": "spell", "cost": "2", "text": text} | card
    return position("lanes", [row], p1={"hand": [name], "mana": 9})


@pytest.mark.parametrize(
    ("text", "amounts", "flags"),
    [
        ("Deal 3 damage to target enemy creature.", {"deals": 3}, "chosen enemies"),
        ("Draw two cards. Gain 4 health.", {"draws": 2, "heals": 4}, "friends players"),
        ("Destroy all creatures.", {}, "removes all friends enemies"),
        (
            "Give a random friendly creature +2/-1 this turn.",
            {"adds_attack": 2},
            "weakens random friends temporary",
        ),
        ("Draw a card for each friendly creature.", {"draws": 2}, "variable"),
    ],
)
def test_text_is_described_by_what_it_does(text, amounts, flags):
    row = features(holding(text).view(0), "hand")
    expected = amounts | dict.fromkeys(["on_play", *flags.split()], 1)
    assert {name: value for name, value in row.items() if name in TEXT} == expected


def test_a_card_is_not_known_by_its_name():
    one, other = (envs.observe(holding("Draw a card.", name).view(0)) for name in ("Ash", "Elm"))
    assert np.array_equal(one, other)


def test_a_card_is_seen_from_the_observers_side():
    game = holding("Armor 2. On play: Draw a card.", type="ranged", attack="3", health="300")
    card = {"present": 1, "cost": 2, "attack": 3, "health": 255, "unit": 1, "ranged": 1, "armor": 2}
    assert features(game.view(0), "hand") == card | {"in_hand": 1, "on_play": 1, "draws": 1}
    game.push("play Trial at r2")
    card |= {"on_board": 1, "place": 7}
    assert features(game.view(0), "own_places", 6) == card
    assert features(game.view(1), "enemy_places", 6) == card | {"enemy": 1}
    assert features(game.view(0))["own_energy"] == features(game.view(1))["enemy_energy"] == 7


def test_options_are_described_to_the_chooser():
    game = holding("Choose one: Draw two cards; or gain 3 health.")
    game.push("play Trial")
    assert features(game.view(0))["decision_option"] == 1
    assert features(game.view(0), "choices", 0) == {"present": 1, "draws": 2}
    assert features(game.view(0), "choices", 1)["heals"] == 3


def test_a_block_shows_the_attacker_and_its_target():
    unit = {"type": "unit", "faction": "universal", "cost": "1", "attack": "4", "health": "5"}
    cards = [unit | {"name": "Trial", "text": "Defender."}]
    game = position("parallel", cards, p1={"field": ["Trial"]}, p2={"field": ["Trial"]})
    game.push("attack Trial > p2")
    view = game.view(1)
    assert {"decision_block", "to_move"} <= features(view).keys()
    assert "own_turn" not in features(view)
    assert {"attack": 4, "enemy": 1}.items() <= features(view, "asker").items()
    assert features(view, "own_player")["marked"] == 1


def test_only_the_player_sees_their_mulligan_marks():
    game = duellum.new_game("parallel", seed=1, first=0)
    before = envs.observe(game.view(1))
    game.push(game.legal_moves()[2])
    assert [i for i in range(5) if "marked" in features(game.view(0), "hand", i)] == [2]
    assert np.array_equal(before, envs.observe(game.view(1)))
