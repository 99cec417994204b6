import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from duellum import load_record
from duellum.api.library import bundled_decks
from duellum.bots.registry import BOTS

USER = "tests.support.user_bots"
QUICK = ("arena", "--rules", "lanes", "--house", "health=10", "--games", 4, "--workers", 1)


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def untimed(report):
    ratings = [{k: v for k, v in each.items() if "seconds" not in k} for each in report["ratings"]]
    return report | {"seconds": 0, "ratings": ratings}


def test_the_scores_are_those_of_the_records(duellum):
    run = duellum(*QUICK, "random", "greedy", "--seed", 1, "--records", "games", "--json")
    records = [load_record(path) for path in sorted(Path("games").iterdir())]
    winners = Counter(record.players[record.game().outcome.winner] for record in records)
    (pairing,) = run.json["pairings"]
    assert (run.status, run.err) == (0, "")
    assert (pairing["wins"], pairing["losses"]) == (winners["random"], winners["greedy"])
    assert pairing["score"]["value"] == winners["random"] / 4
    assert [each["bot"] for each in run.json["ratings"]] == ["greedy", "random"]
    assert sum(each["moves"] for each in run.json["ratings"]) == sum(len(r.moves) for r in records)
    assert run.json["decks"] == list(bundled_decks("lanes"))


def test_the_reported_seed_repeats_a_run_with_any_number_of_workers(duellum):
    command = (*QUICK, "--bots", f"random,random,{USER}.First", "--json")
    first = duellum(*command).json
    again = duellum(*command, "--seed", first["seed"], "--workers", 2).json
    assert untimed(first) == untimed(again)
    assert first["bots"][:2] == ["random", "random #2"]


def test_the_default_is_the_bundled_ladder(duellum):
    report = duellum(*QUICK, "--games", 1, "--house", "health=1", "--json").json
    assert [spec.partition(":")[0] for spec in report["bots"]] == list(BOTS)
    assert {pairing["games"] for pairing in report["pairings"]} == {2}


def test_a_designers_cards_and_deck(duellum):
    Path("cards.csv").write_text("name,type,cost,attack,health\nStray Goat,melee,1,2,2\n")
    Path("goats.txt").write_text("30 Stray Goat\n")
    options = ("--cards", "cards.csv", "--deck", "goats.txt", "--house", "max_copies=30")
    run = duellum(*QUICK, "greedy", "random", *options)
    assert run.status == 0
    assert "Decks: goats\n" in run.out
    assert "greedy v random " in run.out


def test_a_bot_that_dies_in_a_worker_forfeits_and_the_run_goes_on(duellum):
    faulty = f"{USER}.Faulty:by=dying"
    run = duellum(*QUICK, "random", faulty, "--workers", 2, "--seed", 1, "--json")
    report = run.json
    assert (run.status, report["complete"]) == (0, True)
    assert {each["bot"]: each["forfeits"] for each in report["ratings"]} == {"random": 0, faulty: 2}
    assert report["pairings"][0]["wins"] >= 2
    for failure in report["failures"]:
        assert load_record(failure["record"]).players[failure["seat"]] == faulty
        assert failure["record"] in run.err
    assert f"{faulty} forfeited 2 games" in run.err


def test_nothing_that_a_bot_prints_spoils_the_json():
    Path("noisy.py").write_text(
        "import os\n"
        "os.write(1, b'loading')\n"
        "class Bot:\n"
        "    def __init__(self, seed): pass\n"
        "    def choose(self, view):\n"
        "        print('thinking')\n"
        "        return view.legal_moves()[0]\n"
    )
    run = subprocess.run(
        [sys.executable, "-m", "duellum", *map(str, QUICK), "noisy.Bot", "random", "--json"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )
    assert json.loads(run.stdout)["complete"]
    assert "loading" in run.stderr
    assert "thinking" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["greedy"], 2, "two bots or more"),
        (["--move-seconds", 0], 2, "--move-seconds"),
        (["--move-seconds", "nan"], 2, "--move-seconds"),
        (["random", "greedy", "gredy"], 1, 'Did you mean "greedy"'),
        (["random", f"{USER}.broken"], 1, "no model"),
        (["--deck", "no-such"], 1, "no deck or file called"),
    ],
)
def test_bad_input_is_refused_before_any_game(duellum, arguments, status, message):
    run = duellum(*QUICK, *arguments)
    assert (run.status, run.out) == (status, "")
    assert message in run.err
