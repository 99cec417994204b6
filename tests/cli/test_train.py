import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import duellum as package
from duellum.api.game import state_of
from duellum.bots.learned.network import network_for
from tests.support.dask_cluster import environment, wait_until

pytestmark = pytest.mark.wheel

TRAIN = ("train", "--rules", "lanes", "--house", "health=8", "--seed", 1, "--workers", 1)


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def games_in(path="network.json"):
    return json.loads(Path(path).read_text())["games"]


def test_it_studies_a_sheet_says_what_it_gained_and_the_bots_play_by_it(duellum):
    Path("cards.csv").write_text("name,type,cost,attack,health\nStray Goat,melee,1,2,2\n")
    run = duellum(*TRAIN, "--cards", "cards.csv", "--minutes", 0.02, "--out", "goat.json")
    assert "with 1 new card." in run.out
    assert "against quick as it was" in run.out
    bots = "quick:weights=goat.json,master:sims=100:weights=goat.json"
    played = duellum("simulate", "--rules", "lanes", "--bots", bots, "--games", 2, "--json").json
    assert (played["games"], played["failures"]) == (2, [])


def test_a_number_of_games_gives_one_file_on_any_number_of_workers(duellum):
    command = (*TRAIN, "--from-scratch", "--games", 300, "--json")
    assert duellum(*command, "--out", "one.json").json["games"] == 300
    duellum(*command, "--out", "two.json", "--workers", 2)
    assert Path("one.json").read_text() == Path("two.json").read_text()
    assert any(json.loads(Path("one.json").read_text())["output"])


def test_a_stopped_run_keeps_its_work_and_goes_on(duellum):
    command = [sys.executable, "-m", "duellum", *map(str, TRAIN), "--from-scratch"]
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE, text=True) as run:
        try:
            wait_until(lambda: Path("network.json").exists() and games_in())
        finally:
            run.send_signal(signal.SIGTERM)
        assert "To go on, add --resume" in run.communicate()[1]
    before = games_in()
    assert "Add --resume" in duellum(*TRAIN, "--games", 5).err
    duellum(*TRAIN, "--games", 5, "--resume")
    assert games_in() == before + 5


@pytest.mark.parametrize("flag", ["--resume", "--from-scratch"])
def test_it_writes_over_no_other_file(duellum, flag):
    Path("notes.txt").write_text("Mine")
    run = duellum(*TRAIN, "--games", 1, "--out", "notes.txt", flag)
    assert (run.status, Path("notes.txt").read_text()) == (1, "Mine")
    assert "not a whole file from `duellum train`" in run.err


def test_there_must_be_a_network_to_resume(duellum):
    assert "network.json: No such file" in duellum(*TRAIN, "--resume").err


def test_a_game_uses_the_network_in_its_folder(duellum):
    duellum("new", "mine", "--like", "lanes")
    duellum(
        "train", "--rules", "mine", "--from-scratch", "--games", 3, "--out", "mine/network.json"
    )
    assert network_for(state_of(package.new_game("mine", seed=1)).rules).games == 3
    duellum(
        "train", "--rules", "parallel", "--from-scratch", "--games", 1, "--out", "mine/network.json"
    )
    assert "was trained with board=line" in duellum("balance", "--rules", "mine", "--games", 1).err


def test_a_run_is_not_resumed_with_other_weights(duellum):
    duellum(*TRAIN, "--games", 1)
    command = ("simulate", "--rules", "lanes", "--bots", "quick:weights=network.json", "--out", "o")
    duellum(*command, "--games", 1)
    duellum(*TRAIN, "--games", 1, "--resume")
    assert "changed: bots' weights" in duellum(*command, "--games", 2, "--resume").err
