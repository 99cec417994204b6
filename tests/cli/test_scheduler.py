import json
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from duellum.lab import cluster
from tests.support.dask_cluster import DaskCluster, environment, wait_until

pytestmark = pytest.mark.source

GAMES = ("--rules", "lanes", "--house", "health=5", "--seed", 1, "--json")
QUICK = ("simulate", *GAMES, "--games", 2, "--bots", "random,random")
BOT = """
import os, pathlib, time

class Bot:
    def __init__(self, seed, gate=None):
        self.gate = gate and pathlib.Path(gate)

    def choose(self, view):
        from far_helper import PICK
        while self.gate and self.gate.exists() and not self.gate.with_name("open").exists():
            (self.gate / str(os.getpid())).touch()
            time.sleep(0.02)
        return view.legal_moves()[PICK]
"""


@pytest.fixture(autouse=True)
def _beside_the_users_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    Path("far_bot.py").write_text(BOT)
    Path("far_helper.py").write_text("PICK = 0")
    yield
    for name in ("far_bot", "far_helper"):
        sys.modules.pop(name, None)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """Its one worker is a daemon with two threads, as `dask worker` starts them."""
    with DaskCluster(tmp_path_factory.mktemp("cluster")) as started:
        started.add_worker("--nthreads", 2)
        yield started


def start(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "duellum", *map(str, arguments)],
        env=environment(),
        stdout=subprocess.PIPE,
        text=True,
    )


def held_at(gate):
    """The process of each bot that waits at the gate."""
    return {int(path.name) for path in gate.iterdir()}


def descendants(process):
    return {child.pid for child in psutil.Process(process.pid).children(recursive=True)}


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_worker_killed_midway_changes_nothing_and_none_needs_the_users_files(
    running, duellum, tmp_path
):
    Path("cards.csv").write_text("name,type,cost,attack,health\nStray Goat,melee,1,2,2\n")
    Path("deck.txt").write_text("30 Stray Goat\n")
    gate = tmp_path / "gate"
    command = ["simulate", "deck.txt", "deck.txt", *GAMES, "--cards", "cards.csv", "--games", 8]
    command += ["--house", "max_copies=30", "--bots", f"far_bot.Bot:gate={gate},random"]
    here = duellum(*command, "--workers", 1, "--records", "here").json
    doomed = running.add_worker("--nthreads", 1, "--no-nanny")
    gate.mkdir()
    with start(*command, "--scheduler", running.address, "--records", "there") as client:
        try:
            wait_until(lambda: held_at(gate) & descendants(doomed))
            [orphan] = held_at(gate) & descendants(doomed)
        finally:
            doomed.kill()
            Path("open").touch()
        there = json.loads(client.communicate()[0])
    assert (here["failed"], client.returncode) == (0, 0)
    assert there | {"seconds": 0} == here | {"seconds": 0}
    here, there = ({p.name: p.read_text() for p in Path(f).iterdir()} for f in ("here", "there"))
    assert there == here
    wait_until(lambda: has_ended(orphan))


@pytest.mark.parametrize("command", [("balance",), ("compare", "slots=3")], ids=lambda c: c[0])
def test_a_run_begun_here_ends_on_the_cluster_as_it_would_have_here(running, duellum, command):
    command = (*command, *GAMES, "--bots", "random", "--random-decks")
    duellum(*command, "--games", 2, "--workers", 1)
    there = duellum(*command, "--games", 5, "--resume", "--scheduler", running.address).json
    here = duellum(*command, "--games", 5, "--workers", 1).json
    assert there["complete"]
    assert there | {"seconds": 0} == here | {"seconds": 0}


def test_a_network_trained_on_the_cluster_is_sent_to_it_with_the_games(running, duellum):
    there = ("--scheduler", running.address)
    assert duellum("train", *GAMES, "--games", 3, *there).json["games"] == 3
    played = duellum(*QUICK, "--bots", "quick:weights=network.json,random", *there).json
    assert (played["games"], played["failures"]) == (2, [])


def test_an_arena_hosts_the_bot_as_it_is_now(running, duellum):
    Path("far_helper.py").write_text("PICK = 1 / 0")
    broken = duellum(
        *QUICK, "--games", 1, "--bots", "far_bot.Bot,random", "--scheduler", running.address
    )
    assert "ZeroDivisionError" in broken.err
    Path("far_helper.py").write_text("PICK = -1")
    command = ["arena", "far_bot.Bot", "random", *GAMES, "--games", 2]
    mended = duellum(*command, "--scheduler", running.address).json
    assert (mended["complete"], mended["failures"]) == (True, [])


def test_stopping_a_run_stops_its_games_on_the_cluster(running, tmp_path):
    (gate := tmp_path / "gate").mkdir()
    bots = f"far_bot.Bot:gate={gate},random"
    with start(*QUICK, "--games", 1, "--bots", bots, "--scheduler", running.address) as client:
        try:
            wait_until(lambda: held_at(gate))
        finally:
            client.terminate()
        assert not json.loads(client.communicate()[0])["complete"]
    wait_until(lambda: all(map(has_ended, held_at(gate))))


def test_a_worker_with_another_version_is_refused(running, duellum, monkeypatch):
    monkeypatch.setattr(cluster, "engine_version", lambda: "99.0")
    run = duellum(*QUICK, "--scheduler", running.address)
    assert (run.status, run.out) == (1, "")
    assert " has Duellum " in run.err
    assert "99.0 on every worker" in run.err


def test_a_worker_on_another_python_is_refused(running, duellum, monkeypatch):
    monkeypatch.setattr(cluster, "sys", SimpleNamespace(version_info=(3, 99)))
    run = duellum(*QUICK, "--scheduler", running.address)
    assert (run.status, run.out) == (1, "")
    assert "runs Python 3." in run.err
    assert "this is 3.99" in run.err


def test_a_cluster_without_workers_or_without_duellum_is_refused(duellum, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_FIRST_WORKER_SECONDS", 0)
    (tmp_path / "bare").mkdir()
    (tmp_path / "bare/duellum.py").write_text("raise ModuleNotFoundError('no duellum')")
    with DaskCluster(tmp_path) as bare:
        assert "has no workers" in duellum(*QUICK, "--scheduler", bare.address).err
        bare.add_worker("--no-nanny", modules=[tmp_path / "bare"])
        assert "lacks Duellum" in duellum(*QUICK, "--scheduler", bare.address).err


def test_an_address_where_nothing_answers_is_refused(duellum, monkeypatch):
    monkeypatch.setattr(cluster, "_ANSWER_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        run = duellum(*QUICK, "--scheduler", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (run.status, run.out) == (1, "")
    assert run.err.startswith("No Dask scheduler answers at 127.0.0.1:")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--scheduler", "pigeon://127.0.0.1:1"], 1, "not a scheduler's address"),
        (["--scheduler", "127.0.0.1:port"], 1, "not a scheduler's address"),
        (["--scheduler", ""], 2, "empty"),
        (["--scheduler", "127.0.0.1:port", "--workers", 2], 2, "its own workers"),
    ],
)
def test_a_wrong_call_is_refused(duellum, arguments, status, message):
    run = duellum(*QUICK, *arguments)
    assert (run.status, run.out) == (status, "")
    assert message in run.err


def test_without_dask_the_library_is_named(duellum, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install distributed" in duellum(*QUICK, "--scheduler", "127.0.0.1:port").err


def test_workers_need_no_copy_of_a_games_folder(running, duellum, tmp_path):
    duellum("new", "mine")  # By a relative path, which the workers cannot follow.
    command = ("simulate", "--rules", "mine", "--games", 4, "--seed", 1, "--json")
    there = duellum(*command, "--scheduler", running.address).json
    assert there["wins"] == duellum(*command, "--workers", 1).json["wins"]


@pytest.mark.parametrize("command", [("deck", "build"), ("balance", "--meta")], ids=" ".join)
def test_a_search_ends_on_the_cluster_as_it_does_here(running, duellum, command):
    command = (*command, *GAMES, "--bots", "random", "--games", 20)
    there = duellum(*command, "--scheduler", running.address).json
    assert there == duellum(*command, "--workers", 1).json


def test_tuning_ends_on_the_cluster_as_it_does_here(running, duellum):
    Path("set.csv").write_text("name,type,cost,attack,health\nGiant,melee,0,9,9\n")
    command = ("tune", "set.csv", "--out", "new.csv", *GAMES, "--bots", "random", "--games", 40)
    there = duellum(*command, "--scheduler", running.address).json
    assert there == duellum(*command, "--workers", 1).json
