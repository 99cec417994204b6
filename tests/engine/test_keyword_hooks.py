"""The hooks are enough for the usual keywords of other games to be one definition each."""

from pathlib import Path

import pytest

from duellum.scenarios.file import read_scenario_tables
from tests.support.extended import extend, scenarios_passed

pytestmark = pytest.mark.source

HOOKS = Path(__file__).parent / "hooks"


def test_keywords_that_no_bundled_game_has(tmp_path):
    definitions = (HOOKS / "keywords.txt").read_text("utf-8")
    extend(tmp_path, [("src/duellum/rules/keywords.py", definitions)])
    scenarios = HOOKS / "scenarios.toml"
    assert scenarios_passed(tmp_path, scenarios) == len(read_scenario_tables(scenarios))
