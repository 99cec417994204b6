import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from duellum.cli import progress
from duellum.cli.batch import run as batch_run
from duellum.lab.journal import open_journal
from duellum.lab.journal_format import Header
from tests.support.dask_cluster import environment, wait_until

GAMES = ("--rules", "lanes", "--house", "health=8", "--workers", 1, "--json")
BOT = """
import pathlib, time

class Bot:
    made = 0

    def __init__(self, seed):
        self.seed = seed
        Bot.made += 1
        if Bot.made > 10 and pathlib.Path("doze").exists():
            pathlib.Path("doze").unlink()
            time.sleep(600)

    def choose(self, view):
        assert view.turn != 2 + 99 * (self.seed % 2)
        moves = view.legal_moves()
        return moves[self.seed % len(moves)]
"""


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("dozy", None)


def timeless(report):
    for rating in report.get("ratings", ()):
        del rating["mean_move_seconds"], rating["worst_move_seconds"]
    return report | {"seconds": 0}


def stop_midway(command, number):
    Path("dozy.py").write_text(BOT)
    Path("doze").touch()
    with subprocess.Popen(
        [sys.executable, "-m", "duellum", *map(str, command)],
        env=environment() | {"PYTHONHASHSEED": "random"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        wait_until(lambda: not Path("doze").exists() or process.poll() is not None)
        process.send_signal(number)
        said = process.communicate()[1]
    return process.returncode, said


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
def test_a_killed_run_resumes_in_another_process_with_its_failures(duellum):
    command = ("balance", *GAMES, "--bots", "dozy.Bot", "--games", 2, "--seed", 1)
    assert stop_midway(command, signal.SIGKILL)[0] == -signal.SIGKILL
    resumed = duellum(*command[:-2], "--resume")
    found = int(resumed.err.split()[0])
    assert resumed.json["failures"][0]["game"] <= found < resumed.json["games"]
    assert timeless(resumed.json) == timeless(duellum(*command).json)


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
def test_a_terminated_run_says_how_to_go_on(duellum):
    command = ("simulate", *GAMES, "--bots", "dozy.Bot,dozy.Bot", "--games", 9, "--out", "my run")
    status, said = stop_midway(command, signal.SIGTERM)
    assert status == 128 + signal.SIGTERM
    played = re.search(r"Stopped after ([1-5]) of 9 games", said)[1]
    assert "This is a new run" in duellum(*command).err
    resumed = duellum(*shlex.split(said.partition("To go on: duellum ")[2]))
    assert resumed.err.startswith(f"{played} of 9 games found")
    unbroken = duellum(*command, "--seed", resumed.json["seed"])
    assert timeless(resumed.json) == timeless(unbroken.json)


@pytest.mark.parametrize(
    "command",
    [
        ("simulate", "--bots", "random,random"),
        ("arena", "random", "random", "random"),
        ("balance", "--bots", "random", "--random-decks"),
        ("compare", "--bots", "random", "--random-decks", "slots=3"),
    ],
    ids=lambda command: command[0],
)
def test_more_games_extend_a_finished_run_and_fewer_shorten_its_report(duellum, command):
    command = (*command, *GAMES, "--out", "out")
    short = duellum(*command, "--games", 2).json
    extended = duellum(*command, "--games", 4, "--resume")
    assert f"{short['games']} of {2 * short['games']} games found" in extended.err
    assert timeless(duellum(*command, "--games", 2, "--resume").json) == timeless(short)
    unbroken = duellum(*command, "--games", 4, "--seed", short["seed"])
    assert timeless(extended.json) == timeless(unbroken.json)


def test_a_refused_resume_leaves_the_report_alone(duellum):
    command = ("balance", *GAMES, "--bots", "random", "--games", 1, "--out", "out")
    duellum(*command)
    report = Path("out/report.json").read_text()
    run = duellum(*command, "--house", "slots=3", "--resume")
    assert (run.status, run.out) == (1, "")
    assert "changed: house" in run.err
    assert Path("out/report.json").read_text() == report


def test_a_full_disk_stops_a_run_that_can_go_on_and_spares_the_last_report(duellum):
    resource = pytest.importorskip("resource")
    command = ("balance", *GAMES, "--bots", "random", "--random-decks", "--seed", 1, "--out", "out")
    duellum(*command, "--games", 1)
    report = Path("out/report.json").read_text()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (7_000, limits[1]))
    try:
        stopped = duellum(*command, "--games", 6)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert stopped.status == 1
    assert re.search(r"To go on: .*\n.*run-0002.jsonl could not be written", stopped.err)
    assert Path("out/report.json").read_text() == report
    resumed = duellum(*command, "--games", 6, "--resume")
    assert timeless(resumed.json) == timeless(duellum(*command, "--games", 6).json)


def test_resume_needs_a_folder(duellum):
    run = duellum("simulate", "--resume")
    assert run.status == 2
    assert "--out" in run.err


def test_a_log_gets_a_line_of_progress_ever_more_rarely(monkeypatch, capsys):
    now = 0
    monkeypatch.setattr(progress, "monotonic", lambda: now)
    with progress.showing_progress(1000, 4600) as show:
        for now in range(1, 3601):
            show(1000 + now)
    lines = capsys.readouterr().err.splitlines()
    assert lines[0] == "1,030 of 4,600 games, about 0:59:30 to go."
    assert len(lines) == 19


def test_a_finished_runs_journal_goes_with_its_report(duellum):
    for _ in range(2):
        duellum("balance", *GAMES, "--bots", "random", "--random-decks", "--games", 1)
    assert [path.name for path in Path().rglob("*.jsonl")] == ["run-0002.jsonl"]


@pytest.mark.parametrize("command", [("balance",), ("compare", "slots=3")], ids=lambda c: c[0])
def test_json_alone_does_without_a_default_folder_that_it_cannot_use(duellum, command):
    folder = Path(f"duellum-{command[0]}")
    command = (*command, *GAMES, "--bots", "random", "--random-decks", "--games", 1)
    with open_journal(folder, Header(1, {}), resume=False):
        run = duellum(*command)
        assert (run.status, run.json["complete"]) == (0, True)
        assert "writes no report" in run.err
        assert not (folder / "report.json").exists()
        assert duellum(*command, "--out", folder).status == 1
        assert duellum(*(word for word in command if word != "--json")).status == 1
    folder.rename("moved")
    folder.touch()
    assert duellum(*command).json["complete"]


def test_a_closed_pipe_hides_no_failure_and_is_no_reason_to_resume(duellum, monkeypatch):
    def closed(_):
        raise BrokenPipeError

    monkeypatch.setattr(batch_run, "print_json", closed)
    monkeypatch.setattr(os, "dup2", lambda *_: None)
    monkeypatch.setattr(sys.stdout, "fileno", lambda: 1)
    bot = "tests.support.user_bots.Faulty:by=raising"
    said = duellum("balance", *GAMES, "--bots", bot, "--random-decks", "--games", 1).err
    assert "1 of 1 game failed" in said
    assert "To go on" not in said
