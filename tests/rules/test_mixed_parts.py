"""Random play of generated cards, under random mixtures of the two games' parts."""

from collections import Counter
from random import Random

import pytest

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameFiles
from duellum.content.games import find_game
from duellum.content.rulebook import define_game
from tests.support import checks
from tests.support.random_cards import random_cards
from tests.support.tables import Table

GAMES = 12
CHOICES = {
    "board": ("line", "rows"),
    "economy": ("bank", "mana"),
    "summoning_sickness": (True, False),
    "strike_back": (True, False),
    "damage_heals": (True, False),
    "fatigue": ("search", "rising", "lose", "none"),
}
CHECKS = (checks.legal_moves, checks.notation, checks.refusals, checks.copies, checks.samples)
RULEBOOK = """
version = 1
name = "Mixed"
extends = "{base}"

[rules]
deck_size = 20
max_copies = 1
health = 15
one_faction = false

[cards]
keywords = [
  "Taunt", "Armor", "Drain", "Deadly", "Defender", "Evasive", "Armed", "Pacifist", "Shielded",
  "Invulnerable", "Decay",
]
"""


@pytest.mark.parametrize("base", ["lanes", "parallel"])
def test_every_mixture_plays_to_its_end(base, tmp_path):
    (tmp_path / "rulebook.toml").write_text(RULEBOOK.format(base=base))
    rules = find_game(tmp_path)
    pool = CardPool(random_cards(rules.vocabulary, 1, 60))
    for seed in range(GAMES):
        chance = Random(seed)
        play_checked(rules, pool, {key: chance.choice(each) for key, each in CHOICES.items()}, seed)


def play_checked(rules, pool, house, seed):
    chance = Random(seed)
    names = [card.name for card in pool if not card.is_paragon and not card.is_token]
    paragon = next((card.name for card in pool if card.is_paragon), None)
    decks = tuple(Deck(tuple(chance.sample(names, 20)), paragon) for _ in range(2))
    table = Table(rules, "generated cards", pool, decks, house, seed)
    trial = checks.Trial(table, table.new_game(), chance, Counter())
    while trial.game.outcome is None:
        assert len(trial.moves) < checks.MOST_DECISIONS
        if chance.random() < 0.2:
            chance.choice(CHECKS)(trial)
            trial.foreign_moves += trial.game.legal_moves()[::3]
        trial.moves.append(chance.choice(trial.game.legal_moves()))
        trial.game.push(trial.moves[-1])
    checks.record(trial)


def generated_rulebook(chance):
    """A rulebook that extends nothing, with every table chosen at random."""
    rules = {key: chance.choice(values) for key, values in CHOICES.items()}
    rules |= {
        key: chance.random() < 0.5
        for key in ("paragons", "first_turn_draw", "abilities_once_a_turn")
    }
    rules |= {
        key: chance.randint(1, 4)
        for key in (
            "slots",
            "unit_limit",
            "relic_limit",
            "first_hand",
            "redraws",
            "start_mana",
            "mana_growth",
        )
    }
    rules |= {
        "deck_size": 20,
        "max_copies": 1,
        "health": 15,
        "gift": chance.choice(["none", "Spark"]),
    }
    kinds = chance.sample(
        ["unit", "front unit", "back unit", "effect", "artifact", "relic", "upgrade"], 4
    )
    fighter = chance.choice(["unit", "front unit"])
    return {
        "version": 1,
        "name": "Generated",
        "rules": rules,
        "types": {"pirate": fighter}
        | dict(zip(("sailor", "trick", "flag", "charm"), kinds, strict=True)),
        "factions": {"names": ["red", "blue"]},
        "words": chance.choice([{}, {"unit": "pirate", "energy": "gold", "on_play": "Ahoy"}]),
    }


@pytest.mark.parametrize("seed", range(10))
def test_a_generated_rulebook_plays_generated_cards(seed):
    chance = Random(seed)
    rules = define_game(generated_rulebook(chance), GameFiles())
    play_checked(rules, CardPool(random_cards(rules.vocabulary, seed, 30)), {}, seed)
