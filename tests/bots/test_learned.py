import json
from collections import Counter
from pathlib import Path

import pytest

import duellum
from duellum.api.game import sight_in, state_of
from duellum.api.library import bundled_decks
from duellum.bots.learned.guessing import InformedDeterminizer
from duellum.bots.learned.judgement import LearnedJudgement
from duellum.bots.learned.network import (
    BUNDLED,
    CARD_WIDTH,
    IN_OPENING_HAND,
    WIDTH,
    network_for,
    read_network,
)
from duellum.bots.learned.traits import identity_of, traits_of
from duellum.cards.card import Deck
from duellum.content.games import bundled_games
from duellum.engine.chance import stream_from
from duellum.files.documents import read_document
from duellum.lab.training.decks import unstudied
from tests.support.positions import position

SAMPLE = Path(__file__).parents[1] / "fixtures" / "networks" / "v1.json"


@pytest.fixture
def network_file(tmp_path):
    """A network that knows nothing but what it is given."""

    def write(rules="lanes", **changes):
        stored = json.loads(SAMPLE.read_text()) | {"inputs": {}, "traits": {}, "cards": {}}
        choices = bundled_games()[rules].choices
        stored |= {"board": choices["board"], "economy": choices["economy"], **changes}
        (tmp_path / "net.json").write_text(json.dumps(stored))
        return tmp_path / "net.json"

    return write


def choice(spec, game):
    return game.notation(duellum.bot(spec, 1).choose(game.view(game.to_move)))


@pytest.mark.both_builds
def test_a_network_of_version_1_still_judges_as_it_did():
    game = duellum.new_game("lanes@1", seed=3)
    player = duellum.bot("greedy", 3)
    while game.turn < 9:
        game.push(player.choose(game.view(game.to_move)))
    evaluator = LearnedJudgement(read_document(SAMPLE)).evaluator(state_of(game))
    assert evaluator.standing(state_of(game), 0) == 24.59813384108496


@pytest.mark.parametrize("rules", bundled_games())
def test_the_bundled_networks_have_studied_every_bundled_card(rules):
    state = state_of(duellum.new_game(rules, seed=1))
    network = network_for(state.rules)
    assert identity_of(state.p1.hand[0].definition) in network.cards
    assert not unstudied(network, state.catalog), "Run `make measure STEPS=train`."
    assert all(path.stat().st_size < 150_000 for path in BUNDLED.iterdir())


def test_a_card_keeps_its_identity_when_its_numbers_change_but_not_its_text():
    def card(cost, text):
        row = {"name": "Odd", "type": "melee", "cost": cost, "attack": 1, "health": 1, "text": text}
        return state_of(position("lanes", [row])).catalog.definition("Odd")

    first = card(2, "Armor 2. On play: Deal 3 damage to the enemy.")
    assert identity_of(first) == identity_of(
        card(4, "Armor 1. On play: Deal 1 damage to the enemy.")
    )
    assert identity_of(first) != identity_of(card(2, "Armor 2. On play: Draw a card."))
    traits = {"cost": 2, "has Armor": 2, "on_play": 1, "deals": 3, "enemies": 1}
    assert traits_of(first.printed).items() >= traits.items()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "other"}, "not a whole file from `duellum train`"),
        ({"version": 2}, "later version"),
        ({"output": [1]}, "output: List should have at least 24"),
        ({"inputs": {"active health": [0.5] * WIDTH}}, "should be a valid integer"),
        ({"inputs": {"active health": [10**30] * WIDTH}}, "should be less than"),
    ],
)
def test_a_bad_file_is_refused_when_the_bot_is_made(network_file, changes, cause):
    with pytest.raises(duellum.DuellumError, match=cause):
        duellum.bot(f"master:weights={network_file(**changes)}")


def test_a_file_that_an_editor_saved_again_reads_the_same(tmp_path):
    (tmp_path / "n.json").write_text(SAMPLE.read_text(), "utf-8-sig", newline="\r\n")
    again, sample = (read_network(read_document(each)) for each in (tmp_path / "n.json", SAMPLE))
    assert again.to_json() == sample.to_json()


def test_a_network_for_another_board_is_refused_by_name(network_file):
    with pytest.raises(duellum.DuellumError, match=r"net.json was trained with board=rows"):
        choice(f"quick:weights={network_file()}", duellum.new_game("parallel", seed=1))


def test_a_game_with_no_network_is_still_played():
    game = duellum.new_game("lanes", seed=1, house={"economy": "bank", "health": 5})
    assert network_for(state_of(game).rules) is None
    player = duellum.bot("master:sims=200", 1)
    while game.outcome is None:
        game.push(player.choose(game.view(game.to_move)))
    assert game.outcome.winner is not None


@pytest.mark.parametrize("liking", [1, -1])
def test_the_mulligan_follows_the_network(network_file, liking):
    row = [0] * CARD_WIDTH
    row[IN_OPENING_HAND] = 100 * liking
    spec = f"quick:weights={network_file(traits={'cost': row})}"
    game = duellum.new_game("lanes@1", seed=8)
    view = game.view(game.to_move)
    costs = [card.cost for card in view.players[view.seat].hand.cards]
    swapped = view.explain(duellum.bot(spec, 1).choose(view)).card
    assert swapped.cost == (min(costs) if liking > 0 else max(costs))


@pytest.mark.parametrize("bot", ["quick", "master:sims=2000"])
def test_what_is_free_is_taken_even_by_a_network_that_thinks_it_harmful(network_file, bot):
    row = [-500, -500] + [0] * (WIDTH - 2)
    inputs = {f"{role} unit_health": row for role in ("active", "waiting")}
    inputs["waiting unit_health"] = [-each for each in row]
    inputs["waiting health"] = inputs["waiting unit_health"]
    spec = f"{bot}:weights={network_file('parallel', inputs=inputs)}"
    field = {"field": ["Tinker + Plating", "Heavy"]}
    for p1, p2 in (({"hand": ["Purge"]}, field), ({"hand": ["Purge"], **field}, {})):
        game = position("parallel", p1=p1, p2=p2)
        game.push("play Purge > Tinker")
        assert choice(spec, game) == "choose Heavy"
    game = position("parallel", p1={"field": ["Heavy"]})
    assert choice(spec, game) == "attack Heavy > p2"


def share_guessed(deck):
    """Of the enemy's hidden cards, on turn 14, that are in their list."""
    game = duellum.new_game("lanes@1", seed=2, decks=["Running Pack", deck], house={"health": 200})
    player = duellum.bot("greedy", 1)
    while game.turn < 14:
        game.push(player.choose(game.view(game.to_move)))
    sample, chance = InformedDeterminizer(sight_in(game.view(0)), 0), stream_from(1)
    names = [card.definition.name for _ in range(50) for card in sample(chance).p2.deck]
    return Counter(name in deck.cards for name in names)[True] / len(names)


def test_a_starter_deck_is_recognised_and_another_deck_is_not_taken_for_one():
    decks = bundled_decks("lanes@1")
    assert share_guessed(decks["Fen Lights"]) > 0.8
    mixed = [name for deck in decks.values() for name in sorted(set(deck.cards))[:4]][:15]
    assert share_guessed(Deck(tuple(mixed * 2))) < 0.4
