import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from duellum import load_record
from duellum.api.library import bundled_decks
from duellum.engine.build import COMPILED

ROOT = Path(__file__).parents[2]
USER = "tests.support.user_bots"
QUICK = ("simulate", "--rules", "lanes", "--games", 6, "--workers", 1, "--bots", "random,random")


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def test_a_lone_bot_plays_both_seats(duellum):
    lone = duellum(*QUICK, "--seed", 1, "--json", "--bots", "random").json
    pair = duellum(*QUICK, "--seed", 1, "--json").json
    assert lone["bots"] == ["random", "random"]
    assert lone | {"seconds": 0} == pair | {"seconds": 0}


def test_the_totals_are_those_of_the_records(duellum):
    run = duellum(*QUICK, "--seed", 1, "--json", "--records", "games")
    records = [load_record(path) for path in sorted(Path("games").iterdir())]
    games = [record.game() for record in records]
    winners = Counter(game.outcome.winner for game in games)
    expected = {
        "games": 6,
        "wins": [winners[0], winners[1]],
        "draws": winners[None],
        "first_player_wins": sum(game.outcome.winner == game.first_player for game in games),
        "decisions": sum(len(record.moves) for record in records),
        "endings": Counter(game.outcome.reason for game in games),
        "compiled": COMPILED,
        "complete": True,
    }
    assert (run.status, run.err) == (0, "")
    assert {key: run.json[key] for key in expected} == expected
    assert run.json["turns"]["most"] == max(game.turn for game in games)
    assert [game.first_player for game in games] == [0, 1] * 3


def test_the_reported_seed_repeats_a_run_with_any_number_of_workers(duellum):
    first = duellum(*QUICK, "--json").json
    again = duellum(*QUICK, "--json", "--seed", first["seed"], "--workers", 2).json
    assert first | {"seconds": 0} == again | {"seconds": 0}


def test_the_report_names_bots_and_decks(duellum):
    second, first = list(bundled_decks("lanes"))[:2]
    run = duellum("simulate", first, second, "--games", 2, "--workers", 1, "--house", "health=5")
    assert run.out.startswith("Lanes, 2 games, seed ")
    assert f"A wins: greedy with {first} " in run.out
    assert f"B wins: greedy with {second} " in run.out


def test_a_second_run_keeps_the_records_of_the_first(duellum):
    for _ in range(2):
        duellum(*QUICK, "--records", "games")
    assert len(list(Path("games").iterdir())) == 12


def test_failed_games_are_counted_saved_and_reported(duellum):
    run = duellum(*QUICK, "--games", 24, "--bots", f"{USER}.Faulty:by=raising,random", "--json")
    report = run.json
    assert run.status == 1
    assert (report["games"], report["failed"], sum(report["wins"])) == (24, 12, 12)
    assert report["win_rates"][0]["value"] == report["wins"][0] / 12
    assert load_record(report["failures"][0]["record"]).outcome is None
    assert len(list(Path("duellum-failures").iterdir())) == 12
    assert re.search(r"Game 3: bot A \(.*\) crashed with KeyError.*user_bots.py, line", run.err)
    assert "12 of 24 games failed" in run.err


def test_what_a_bot_prints_stays_out_of_the_results(duellum):
    run = duellum(*QUICK, "--bots", f"random,{USER}.Chronicler", "--json")
    assert run.json["failed"] == 0
    assert "thinking about" in run.err


def test_the_manuals_bot_beats_random(duellum):
    manual = (ROOT / "docs/bots.md").read_text()
    Path("my_bots.py").write_text(re.search(r"```python\n(# my_bots.py.*?)```", manual, re.S)[1])
    command = re.search(r"^duellum (simulate .*my_bots.*)$", manual, re.M)[1]
    report = duellum(*command.split(), "--games", 20, "--workers", 2, "--json").json
    assert report["failed"] == 0
    assert report["wins"][0] > report["wins"][1]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["one-deck"], 2, "two decks or none"),
        (["--bots", "random,random,random"], 2, "name one bot or two"),
        (["--games", 0], 2, "--games"),
        (["--workers", 0], 2, "--workers"),
        (["--records", __file__], 2, "is a file"),
        (["--bots", "random,gredy"], 1, 'Did you mean "greedy"'),
        (["--house", "helth=3"], 1, "health"),
        (["no-such", "decks"], 1, "no deck or file called"),
    ],
)
def test_bad_input_is_refused_before_any_game(duellum, arguments, status, message):
    run = duellum(*QUICK, *arguments)
    assert (run.status, run.out) == (status, "")
    assert message in run.err


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_busy_bots_and_reports_what_was_finished(workers):
    bots = f"random,{USER}.Faulty:by=sleeping:flag=asleep"
    arguments = [*QUICK, "--workers", workers, "--bots", bots, "--json"]
    paths = [str(ROOT), *filter(None, sys.path)]
    with subprocess.Popen(
        [sys.executable, "-m", "duellum", *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
        start_new_session=True,
        # A shell starts its background jobs with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not Path("asleep").exists() and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    report = json.loads(out)
    assert process.returncode == 130
    assert not report["complete"]
    # The bot sleeps in the second game. A worker may not yet have handed in the first.
    assert report["games"] in ([1] if workers == 1 else [0, 1])
    assert err == f"Stopped after {report['games']} of 6 games.\n"
