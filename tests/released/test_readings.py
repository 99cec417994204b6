"""The release stored texts without meanings, so its readings must stay within reach."""

import pytest

from duellum.records.cards import stored_cards
from tests.released.readings import POOLS, pool_from, released_cards, stored_names
from tests.released.seeded import RELEASE


@pytest.mark.parametrize("name", POOLS)
def test_a_text_that_the_release_stored_is_read_as_it_was_then(name):
    rows = [{**row, "meaning": None} for row in POOLS[name]["cards"]]
    today = pool_from(POOLS[name]["rules"], rows)
    changed = [c.text for c in released_cards(name) if today.find(c.name).meaning != c.meaning]
    assert not changed, "Add a rewording for these to records/released_readings.py"


@pytest.mark.parametrize("name", POOLS)
def test_a_stored_meaning_is_written_back_as_it_was(name):
    """This fails if a node, a field or a term is renamed, or if a field gets another default."""
    assert stored_cards(released_cards(name)) == POOLS[name]["cards"]


def test_every_name_and_default_that_a_meaning_may_hold_is_kept():
    stored = set((RELEASE.parents[1] / "meanings.txt").read_text().splitlines())
    today = set(stored_names())
    assert not sorted(stored - today), "Stored meanings rely on these"
    known = {line.partition(".")[0] for line in stored}
    added = sorted(today - stored)
    assert not [n for n in added if n.endswith(" is needed") and n.partition(".")[0] in known]
    assert not added, "Add these lines to tests/fixtures/meanings.txt"
