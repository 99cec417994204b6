import json
from pathlib import Path

import pytest

from duellum import load_record

FIXTURES = Path(__file__).parents[1] / "fixtures"
META = ("balance", "--meta", "--rules", "lanes@1", "--seed", 1)
QUICK = (*META, "--bots", "random", "--house", "health=6", "--games", 200, "--json")


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def fields_of(value, path=""):
    if isinstance(value, list):
        return {field for item in value for field in fields_of(item, path)}
    if isinstance(value, dict) and not path.endswith((".cards", ".house")):
        return {field for key, item in value.items() for field in fields_of(item, f"{path}.{key}")}
    return {path}


def test_it_finds_a_two_card_kill_by_itself(duellum):
    sheet = FIXTURES / "two-card-kill.csv"
    run = duellum(*META, "--cards", sheet, "--bots", "greedy", "--games", 600, "--workers", 1)
    folder = Path("duellum-meta")
    report = json.loads((folder / "report.json").read_text())
    for topic in ("loop", "combo"):
        finding = next(each for each in report["findings"] if each["topic"] == topic)
        assert set(finding["cards"]) == {"Echo Spark", "Quartermaster Yll"}
        assert all(name in finding["text"] for name in finding["cards"])
        assert finding["text"] in run.out
        assert finding["text"] in (folder / "report.html").read_text()
    example = report["loops"][0]["example"]
    assert load_record(folder / example["replay"]).game().turn == example["turn"]
    listed = folder / "decks/best-mixed.txt"
    checked = duellum("deck", "check", listed, "--rules", "lanes@1", "--cards", sheet, "--json")
    assert checked.json["cards"] in [deck["cards"] for deck in report["decks"]]
    assert fields_of(json.loads((FIXTURES / "reports/meta-1.json").read_text())) <= fields_of(
        report
    )


def test_workers_and_resuming_do_not_change_the_report(duellum):
    report = duellum(*QUICK, "--workers", 1).json
    resumed = duellum(*QUICK, "--workers", 1, "--resume")
    assert f"{report['games']} games found" in resumed.err
    assert resumed.json == duellum(*QUICK, "--workers", 2).json == report


def test_it_leaves_a_designers_own_files_alone(duellum):
    Path("game/decks").mkdir(parents=True)
    run = duellum(*QUICK, "--out", "game")
    assert run.status == 1
    assert "would overwrite game/decks" in run.err
