"""A program written against the first release runs, and gets what it got then."""

import json
import lzma

import pytest

from tests.released import program, surface
from tests.released.seeded import RELEASE
from tests.released.shapes import differences

RELEASED = json.loads(lzma.decompress((RELEASE / "program.json.xz").read_bytes()))
# A card's text is printed from its meaning, in words that may be bettered.
WORDED = r"\.(text|texts)"


@pytest.mark.source  # Compiled functions have no signatures.
def test_every_name_argument_and_flag_is_still_there_and_no_more_is_needed():
    released, today = set((RELEASE / "surface.txt").read_text().splitlines()), set(surface.facts())
    assert not sorted(fact for fact in released - today if " needs " not in fact)
    demands = [fact for fact in today - released if " needs " in fact]
    assert not [fact for fact in demands if fact.partition(" needs ")[0] in released]


def test_the_library_gives_the_same_values(tmp_path, monkeypatch):
    # A game's bare name means its newest cards and starters, which were then the first.
    for module in ("games", "stored"):
        monkeypatch.setattr(f"duellum.content.{module}.versions_of", lambda name: (1,))
    assert not list(differences(RELEASED["library"], program.library(tmp_path), WORDED))


@pytest.mark.parametrize("command", program.COMMANDS, ids=lambda command: command.split(" {")[0])
def test_a_command_gives_the_same_fields_and_files(tmp_path, command):
    assert not set(RELEASED["commands"][command]) - set(program.run(command, tmp_path))


def test_the_program_runs_on_the_newest_cards_too(tmp_path):
    assert len(program.library(tmp_path)) == len(RELEASED["library"])
