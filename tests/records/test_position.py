import json
from functools import cache
from inspect import signature

import pytest

from duellum.api.game import state_of
from duellum.content.games import bundled_game
from duellum.engine.entity import Change
from duellum.engine.frames import Step
from duellum.engine.link.programs import ProgramLinker
from duellum.engine.queries.triggers import TriggerEvent
from duellum.errors import RecordError
from duellum.records import position_fields as fields
from duellum.records.position import dump_position, load_position
from duellum.rules.rulebooks import catalog_for, rulebook
from tests.released.readings import (
    POOLS,
    assert_goes_on_as_released,
    released_cards,
    released_positions,
)
from tests.support.positions import dealt


def load(entry, data, link=catalog_for):
    rules = POOLS[entry["cards"]]["rules"]
    return load_position(
        data,
        rulebook(bundled_game(rules)),
        link(bundled_game(rules), released_cards(entry["cards"])),
    )


def upgraded(entry):
    return json.loads(json.dumps(dump_position(load(entry, entry["state"]))))


def test_version_1_goes_on_as_it_did():
    for entry in released_positions():
        assert_goes_on_as_released(load(entry, entry["state"]), entry)


def test_version_2_goes_on_as_version_1_did_and_is_written_back_the_same():
    for entry in released_positions():
        stored = upgraded(entry)
        assert dump_position(load(entry, stored)) == stored
        assert_goes_on_as_released(load(entry, stored), entry)


@pytest.mark.source
def test_positions_outlast_a_linker_that_emits_more_steps(monkeypatch):
    class Idle(Step):
        def run(self, state, frame):
            pass

    def padded(linker):
        linker.steps.append(Idle())
        check(linker)

    entries = [entry for entry in released_positions() if entry["state"]["running"]]
    stored = [upgraded(entry) for entry in entries]
    check = ProgramLinker.check
    monkeypatch.setattr(ProgramLinker, "check", padded)
    link, moved = cache(catalog_for.__wrapped__), 0
    for entry, version_2 in zip(entries, stored, strict=True):
        for data in (entry["state"], version_2):
            state = load(entry, data, link)
            moved += state.running[-1].next != entry["state"]["running"][-1].get("next", 0)
            assert_goes_on_as_released(state, entry)
    assert moved > 50, "Few counters moved, so this shows nothing."


@pytest.mark.source
def test_every_attribute_of_the_state_is_stored_or_said_not_to_be():
    state = state_of(dealt("lanes"))
    card = state.p1.deck[0]
    tables = {
        fields.STATE: state,
        fields.SIDE: state.p1,
        fields.CARD: card,
        fields.ENTITY: state.p1.player,
        fields.FRAME: state.agenda,
        fields.CHANGE: Change(**dict.fromkeys(signature(Change).parameters)),
        fields.TRIGGER_EVENT: TriggerEvent(**dict.fromkeys(signature(TriggerEvent).parameters)),
    }
    for table, example in tables.items():
        assert set(vars(example)) == table.attributes, "See records/position_fields.py"


def test_a_newer_version_is_refused():
    entry = released_positions()[0]
    with pytest.raises(RecordError, match=r"version 3 of the format.*Upgrade"):
        load(entry, {"version": 3})
