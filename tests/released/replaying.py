"""The seeded games, played again on the released cards alone, whatever is bundled today."""

import json
from functools import cache

import duellum
from tests.released.seeded import RELEASE, sheet_rows, summary
from tests.support.positions import load_sheet
from tests.support.vocabularies import VOCABULARIES

SEEDED = [json.loads(line) for line in (RELEASE / "seeded.jsonl").read_text().splitlines()]
QUICK = SEEDED[::4]


def label(entry):
    return f"{entry['rules']}-{entry['seed']}"


@cache
def released_pool(rules):
    return load_sheet(RELEASE / f"{rules}-cards.csv", VOCABULARIES[rules])


@cache
def _names(rules):
    return [row["name"] for row in sheet_rows(rules)]


def begin(entry):
    rules = entry["rules"]
    decks = [[_names(rules)[row] for row in deck] for deck in entry["decks"]]
    return duellum.new_game(rules, seed=entry["seed"], decks=decks, cards=released_pool(rules))


def assert_goes_as_released(entry):
    game, offered = begin(entry), []
    game.view(0)  # Events are on from the start, so the game is played only once.
    for number, index in enumerate(entry["moves"], start=1):
        legal = game.legal_moves()
        assert index < len(legal), f"{label(entry)} has gone another way by move {number}"
        offered.append(len(legal))
        game.push(legal[index])
    assert game.outcome is not None, f"{label(entry)} has not ended"
    assert summary(game, offered) == entry["summary"], label(entry)
