from collections import Counter

import numpy as np
import pytest

import duellum
from duellum import envs
from duellum.api.game import view_without_events
from duellum.envs.layouts import ABILITIES, CHOICES
from tests.support.episodes import decisions
from tests.support.positions import GAMES, position
from tests.support.tables import SOURCES


def check_decision(env, seen):
    """The mask is the legal moves, and each action's rows hold the cards that its move names."""
    view, layout = view_without_events(env.game), env.layout
    shown = env.last()[0]
    assert env.agent_selection == f"player_{view.seat}"
    assert np.array_equal(shown["action_mask"], envs.action_mask(view))
    assert np.array_equal(shown["observation"], envs.observe(view))
    assert env.observation_space(env.agent_selection).contains(shown)
    rows = layout.split(shown["observation"])[1]
    actions = np.flatnonzero(shown["action_mask"])
    assert sorted(env.legal_actions()) == actions.tolist()
    moves = [envs.to_move(view, action) for action in actions]
    if Counter(moves) != Counter(view.legal_moves()):
        assert Counter(moves) < Counter(view.legal_moves())
        assert any(rows[layout.rows[name].span][-1, 0] for name in ("choices", "abilities"))
        seen["capped"] += 1
    for action, move in list(zip(actions, moves, strict=True))[:: len(moves) // 6 + 1]:
        assert envs.to_action(view, move) == action
        verb, source, target, number = (column[action] for column in layout.table)
        assert layout.verbs[verb] == move.verb.value.replace("choose", "pick")
        assert number == (0 if move.kind == "use" else move.number)
        assert all(rows[row, 0] for row in (source, target) if row >= 0)
        named = view.explain(move)
        for row, card in ((source, named.card), (target, named.target)):
            check_row(dict(zip(layout.card_features, rows[row], strict=True)), card, view)
    seen.update(layout.verbs[verb] for verb in layout.table.verb[actions])
    seen["decision"] += 1
    seen["out of turn"] += view.turn > 0 and view.active != view.seat


def check_row(row, card, view):
    if isinstance(card, int):
        assert (row["enemy"], row["health"]) == (card != view.seat, view.players[card].health)
    elif card is not None and (card.type != "paragon" or card.zone == "board"):
        stats = (np.clip(card.attack, 0, 255), np.clip(card.health, 0, 255))
        assert (row["enemy"], row["attack"], row["health"]) == (card.seat != view.seat, *stats)


def checked(rules, games):
    seen = Counter()
    for number in range(games):
        for source in SOURCES:
            for env in decisions(rules, source, number):
                check_decision(env, seen)
    assert seen["capped"] <= seen["decision"] / 100
    return seen


@pytest.mark.source
@pytest.mark.parametrize("rules", GAMES)
def test_the_mask_is_the_legal_moves(rules):
    assert checked(rules, 1)["attack"]


@pytest.mark.wheel
@pytest.mark.parametrize("rules", GAMES)
def test_the_mask_is_the_legal_moves_for_every_verb(rules):
    seen = checked(rules, 15)
    verbs = {verb for verb, segment in envs.layout(rules).actions.items() if segment.size}
    assert verbs - {"place"} <= set(seen)
    assert seen["out of turn"] or rules == "lanes"


def spell(text):
    return {"name": "Trial", "type": "spell", "cost": "0", "text": text}


def creature(text):
    return spell(text) | {"type": "melee", "attack": "1", "health": "1"}


def offered(view):
    return [envs.to_move(view, action) for action in np.flatnonzero(envs.action_mask(view))]


def test_a_long_list_of_targets_stops_at_the_cap():
    card = spell("Return target creature from your discard pile to your hand.")
    own = {"hand": ["Trial"], "discard": ["Brute"] * (CHOICES + 3)}
    view = position("lanes", [card], p1=own).view(0)
    *plays, end = view.legal_moves()
    assert len(plays) == CHOICES + 3
    assert offered(view) == [end, *plays[:CHOICES]]
    with pytest.raises(duellum.IllegalMove, match="past a cap"):
        envs.to_action(view, plays[-1])


def test_usable_abilities_stop_at_the_cap():
    card = creature("Ability (1): Draw a card.\nAbility (1): Gain 1 health.")
    view = position("lanes", [card], p1={"melee": ["Trial"] * 5, "mana": 1}).view(0)
    uses = [move for move in view.legal_moves() if move.kind == "use"]
    assert len(uses) > ABILITIES
    assert [move for move in offered(view) if move.kind == "use"] == uses[:ABILITIES]


def test_each_slot_of_a_move_has_its_action():
    card = creature("Ability (1): Move this creature to an empty slot in its row.")
    game = position("lanes", [card], p1={"melee": ["Trial"], "mana": 1})
    game.push("use Trial")
    view, layout = game.view(0), envs.layout("lanes")
    assert offered(view) == view.legal_moves()
    assert layout.table.number[envs.action_mask(view)].tolist() == [2, 3, 4, 5]


def test_the_helpers_take_notation_and_refuse_what_is_not_legal():
    game = duellum.new_game("lanes", seed=1, first=0)
    view = game.view(0)
    assert view.notation(envs.to_move(view, np.int16(envs.to_action(view, "keep")))) == "keep"
    assert not envs.action_mask(game.view(1)).any()
    with pytest.raises(duellum.IllegalMove, match="outside the mask"):
        envs.to_move(view, 0)
    with pytest.raises(duellum.IllegalMove, match="not a legal move"):
        envs.to_action(game.view(1), view.legal_moves()[0])
    with pytest.raises(duellum.DuellumError, match="spectator"):
        envs.observe(game.view(None))
    with pytest.raises(duellum.DuellumError, match="needs a View"):
        envs.observe(game)
