"""Pools of cards with the meanings that the release gave them, and positions that it stored."""

import json
import lzma
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from typing import get_args, get_type_hints

from duellum.api.game import game_from
from duellum.effects.action import Priced
from duellum.effects.keyword import Keyword
from duellum.effects.node import Worded, node_types
from duellum.effects.tree import CardText
from duellum.records.cards import pool_from_stored
from duellum.records.meanings import write_meaning
from duellum.records.start import Snapshot
from tests.released.seeded import RELEASE, digest
from tests.support.vocabularies import VOCABULARIES

_LINES = (RELEASE / "readings.jsonl").read_text().splitlines()
POOLS = {pool["name"]: pool for pool in map(json.loads, _LINES)}


def pool_from(rules, rows):
    return pool_from_stored(rows, VOCABULARIES[rules], "cards")


@cache
def released_cards(name):
    """No grammar has a part in this."""
    return pool_from(POOLS[name]["rules"], POOLS[name]["cards"])


@cache
def released_positions():
    """From random games: each showed some kind of pending work that no earlier one did."""
    text = lzma.decompress((RELEASE / "positions.jsonl.xz").read_bytes())
    return [json.loads(line) for line in text.splitlines()]


def assert_goes_on_as_released(state, entry):
    game = game_from(Snapshot(state, ()), [])
    before = len(game.view(0).events)
    for move in entry["moves"]:
        game.push(move)
    events = [[event.kind, dict(event.details)] for event in game.view(0).events[before:]]
    assert digest(events) == entry["events"], (entry["cards"], entry["moves"])


def stored_names():
    """Each node, field, default and term that can be reached from the root of a meaning."""
    waiting, seen = [CardText], {Keyword}
    while waiting:
        if (hint := waiting.pop()) in seen:
            continue
        seen.add(hint)
        waiting += get_args(hint)
        if isinstance(hint, type) and issubclass(hint, Worded | Priced):
            waiting += node_types(hint)
        if isinstance(hint, type) and issubclass(hint, Enum):
            yield from (f"{hint.__name__}.{name}" for name in hint.__members__)
        elif is_dataclass(hint):
            yield hint.__name__
            waiting += get_type_hints(hint).values()
            for each in (each for each in fields(hint) if each.compare):
                end = "is needed" if each.default is MISSING else f"= {write_meaning(each.default)}"
                yield f"{hint.__name__}.{each.name} {end}"
