"""Runs each scenario of each file in this folder as a test of its own."""

import pytest

from duellum.scenarios.file import read_scenario_tables
from duellum.scenarios.runner import run_scenario
from tests.support.positions import SCENARIOS

pytestmark = pytest.mark.both_builds  # The rules must hold with or without a compiler.


@pytest.mark.parametrize(
    ("table", "folder"),
    [
        pytest.param(table, path.parent, id=f"{path.stem}: {table['name']}")
        for path in sorted(SCENARIOS.rglob("*.toml"))
        for table in read_scenario_tables(path)
    ],
)
def test_scenario_holds(table, folder):
    run_scenario(table, folder)
