"""Runs each scenario of each file in this folder as a test of its own."""

import pytest

from duellum.api.scenarios import run_scenario
from duellum.records.scenario_file import read_scenario_tables
from tests.support.positions import SCENARIOS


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
