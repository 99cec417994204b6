import csv
import json
from pathlib import Path

import pytest

from duellum.api.library import load_pool

SHEET = """Card;Type;Mana;ATK;HP;Notes
Giant;melee;0;30;30;=big
Chick;melee;1;1;1;
"""
TUNE = ("tune", "set.csv", "--bots", "random", "--house", "health=8", "--seed", 1, "--games", 40)


@pytest.fixture(autouse=True)
def _sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("set.csv").write_text(SHEET)


@pytest.mark.wheel
def test_a_new_sheet_has_the_changes_and_all_else_as_it_was(duellum):
    options = ("--games", 300, "--bots", "greedy", "--workers", 1, "--json")
    report = duellum(*TUNE, *options, "--out", "new.csv").json
    with Path("new.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["name"]: row for row in csv.DictReader(file)}
    expected = {
        "Giant": {"type": "melee", "cost": "0", "attack": "30", "health": "30", "Notes": "'=big"},
        "Chick": {"type": "melee", "cost": "1", "attack": "1", "health": "1", "Notes": ""},
    }
    assert "Giant" in {change["name"] for change in report["changes"]}
    for change in report["changes"]:
        assert expected[change["name"]][change["field"]] == str(change["before"])
        expected[change["name"]][change["field"]] = str(change["after"])
    assert rows == {name: {"name": name, **row} for name, row in expected.items()}
    assert Path("set.csv").read_text() == SHEET
    assert json.loads(Path("new-report/report.json").read_text()) == report
    assert report["verdict"][0] in Path("new-report/report.html").read_text("utf-8")


def test_a_seed_gives_one_result_on_any_workers_and_after_a_break(duellum):
    whole = duellum(*TUNE, "--out", "whole.csv", "--workers", 2, "--json").json
    duellum(*TUNE, "--out", "new.xlsx", "--workers", 1)
    (journal,) = Path("new-report/journals").glob("run-*")
    journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:16]))
    resumed = duellum(*TUNE, "--out", "new.xlsx", "--workers", 1, "--resume", "--json")
    assert "15 games found" in resumed.err
    assert resumed.json == whole
    assert load_pool("lanes", "new.xlsx") == load_pool("lanes", "whole.csv")


def test_a_skipped_row_is_carried_along_and_its_namesake_is_not_tuned(duellum):
    name = next(iter(load_pool("lanes"))).name
    Path("set.csv").write_text(f"{SHEET}{name};melee;many;1;1;\n")
    assert duellum(*TUNE, "--out", "new.csv").status == 1
    run = duellum(*TUNE, "--out", "new.csv", "--skip-refused", "--workers", 1, "--json")
    assert {card["name"] for card in run.json["cards"]} == {"Giant", "Chick"}
    assert f"{name},melee,many" in Path("new.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--out", "set.csv"), "would overwrite set.csv"),
        (("--out", "new.pdf"), "end in .csv or .xlsx"),
        (("--out", "nowhere/new.csv"), "no folder nowhere"),
        (("--out", "new.csv", "--bots", "nobody"), "nobody"),
    ],
)
def test_bad_input_is_named_before_any_game(duellum, options, words):
    run = duellum(*TUNE, *options)
    assert (run.status, list(Path().iterdir())) == (1, [Path("set.csv")])
    assert words in run.err


def test_a_report_has_every_field_of_the_first_version(duellum):
    sample = json.loads((Path(__file__).parents[1] / "fixtures/reports/tune-1.json").read_text())
    report = duellum(*TUNE, "--out", "new.csv", "--workers", 1, "--json").json
    assert (report["format"], set(sample) - set(report)) == (sample["format"], set())
    assert set(sample["cards"][0]) <= set(report["cards"][0])
