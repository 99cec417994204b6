"""What holds of both bundled sets."""

from collections import Counter
from random import Random

import pytest

from duellum.api.game import events_of
from duellum.api.library import bundled_decks, load_deck, load_pool
from duellum.content.games import bundled_game
from duellum.content.index import versions_of
from duellum.rules.house import house_rules
from duellum.sheets.reading import pool_from_rows
from tests.support import checks
from tests.support.dominance import strictly_better_pairs
from tests.support.positions import GAMES, random_play
from tests.support.tables import set_table
from tests.support.vocabularies import VOCABULARIES

STARTER_DECKS = {"parallel": 5, "lanes": 4}
MOST_GAMES = 2000

both_games = pytest.mark.parametrize("rules", GAMES)


def unit(text="", **changes):
    return {"type": "unit", "cost": 3, "attack": 2, "health": 2, "text": text, **changes}


def effect(text):
    return {"type": "effect", "cost": 2, "text": text}


def planted_pairs(first, second, rules="parallel"):
    rows = [{"name": "First", **first}, {"name": "Second", **second}]
    return strictly_better_pairs(rules, pool_from_rows(rows, VOCABULARIES[rules], "planted"))


@both_games
def test_no_card_is_strictly_better_than_another(rules):
    assert strictly_better_pairs(rules, load_pool(rules)) == []


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (unit(cost=2), unit()),
        (unit(attack=3), unit()),
        (unit(health=3, faction="earthen"), unit(faction="earthen")),
        (unit(health=3, faction="earthen"), unit(faction="universal")),
        (unit("Armed. Defender."), unit("Defender.")),
        (unit(), unit("Pacifist.")),
        (unit("Salvage 2."), unit("Salvage 1.")),
        (unit("Muster: Draw a card."), unit()),
        (unit(), unit("Aftermath: Lose 2 health.")),
        (unit("Muster: Lose 1 health."), unit("Muster: Lose 2 health.")),
        (unit("Muster: Create a 2/1 Imp."), unit("Muster: Create a 1/1 Imp.")),
        (unit("Other friendly Units have +2/+0."), unit("Other friendly Units have +1/+0.")),
        (effect("Deal 3 damage to any target."), effect("Deal 2 damage to any target.")),
        (effect("Give target Unit -2/-2."), effect("Give target Unit -1/-1.")),
        (effect("Gain 2 health for each Unit."), effect("Gain 1 health for each Unit.")),
        (effect("Destroy target Unit. Draw a card."), effect("Destroy target Unit.")),
    ],
)
def test_a_strictly_better_card_is_found(better, worse):
    assert planted_pairs(better, worse) == [("First", "Second")]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (unit(), unit()),
        (unit(attack=3, cost=4), unit()),
        (unit("Armed."), unit("Defender.")),
        (unit("Pacifist.", health=5), unit()),
        (unit("Muster: Lose 2 health.", attack=3), unit("Muster: Lose 1 health.")),
        (unit(health=3, faction="earthen"), unit(faction="shroud")),
        (effect("Deal 3 damage to all Units."), effect("Deal 2 damage to all Units.")),
    ],
)
def test_a_trade_off_is_not_strictly_better(first, second):
    assert planted_pairs(first, second) == []


def test_in_lanes_a_cheaper_ability_is_better_whatever_the_faction():
    cheap = unit("Ability (1): Draw a card.", type="melee", faction="Hill")
    dear = unit("Ability (2): Draw a card.", type="melee", faction="Dale")
    assert planted_pairs(cheap, dear, "lanes") == [("First", "Second")]


@both_games
def test_every_card_has_an_icon_of_its_own(rules):
    icons = Counter(card.art for card in load_pool(rules))
    assert [card.name for card in load_pool(rules) if not card.art or icons[card.art] > 1] == []


@both_games
def test_rare_cards_have_flavour(rules):
    rare = [card for card in load_pool(rules) if card.rarity in ("rare", "legendary", "prime")]
    assert rare
    assert [card.name for card in rare if not card.flavor] == []


@both_games
def test_starter_decks_are_legal_and_have_a_name_and_a_plan(rules):
    assert len(bundled_decks(rules)) == STARTER_DECKS[rules]
    for name, deck in bundled_decks(rules).items():
        assert name[0].isupper(), "a deck with no name of its own is named after its file"
        assert deck.plan
        assert load_deck(rules, name, load_pool(rules), house_rules(bundled_game(rules))) == deck


@both_games
def test_every_card_is_played_or_created_in_random_play(rules):
    # A Paragon with no health is a passive only: it leads a deck, and is never played.
    passives = {card.name for card in load_pool(rules) if card.is_paragon and not card.health}
    awaited = {(card.name, "create" if card.is_token else "play") for card in load_pool(rules)}
    for number in range(MOST_GAMES):
        chance = Random(number)
        table = set_table(rules, "random decks", chance, pool_seed=0)
        trial = checks.Trial(table, table.new_game(), chance, Counter())
        for game in random_play(trial.game, number):
            if game.outcome is None:
                checks.board(trial)
        checks.cards(trial)
        details = [event.details for event in events_of(trial.game)]
        awaited -= {(each.get("card"), each.get("cause")) for each in details}
        awaited -= {(deck.paragon, "play") for deck in table.decks if deck.paragon in passives}
        if not awaited:
            break
    assert awaited == set()


@both_games
def test_no_version_of_a_set_removes_a_card(rules):
    """Saved decks and deck codes name cards, and are played with the newest version."""
    newest = {card.name for card in load_pool(rules)}
    for version in versions_of(rules):
        assert {card.name for card in load_pool(f"{rules}@{version}")} <= newest
