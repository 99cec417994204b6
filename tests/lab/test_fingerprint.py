import pickle
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from duellum.api.new_game import make_match
from duellum.lab.bot_sources import bot_sources
from duellum.lab.fingerprint import fingerprint
from duellum.lab.job import Series


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def series(text="", health=30, bot="random"):
    Path("cards.csv").write_text(f"name,type,cost,attack,health,text\nGoat,melee,1,2,2,{text}\n")
    Path("deck.txt").write_text("30 Goat\n")
    match = make_match("lanes", ["deck.txt"] * 2, "cards.csv", {"max_copies": 30, "health": health})
    return Series(match, (bot, "random"), seed=1)


def changes(one, other):
    return [part for part in one if one[part] != other[part]]


def test_only_what_decides_the_games_counts():
    job = series()
    first = fingerprint(job, 2)
    assert fingerprint(pickle.loads(pickle.dumps(replace(job, keep_records=True))), 9) == first
    assert changes(first, fingerprint(replace(job, seed=2), 2)) == ["seed"]
    assert changes(first, fingerprint(series(bot="greedy"), 2)) == ["bots"]
    assert changes(first, fingerprint(series(health=29), 2)) == ["match"]
    assert changes(first, fingerprint(series(text="Taunt"), 2)) == ["match"]


def test_a_bots_own_modules_are_found_without_running_them_and_count():
    files = {
        "club/__init__.py": "raise SystemExit",
        "club/bots.py": "import json, pytest, duellum, absent\nfrom .deep.plans import best",
        "club/deep/plans.py": "def best():\n    from .. import tables\n    import beside",
        "club/tables.py": "not Python at all",
        "beside.py": "import club.bots",
    }
    for name, source in (files | {"club/unused.py": "", "json.py": ""}).items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(source)
    job = series(bot="club.bots.Bruiser:depth=1.5")
    assert bot_sources(job.bots) == {name: Path(name).read_bytes() for name in files}
    assert "club" not in sys.modules
    before = fingerprint(job, 2)
    Path("beside.py").write_text("")
    assert changes(before, fingerprint(job, 2)) == ["bots' code"]
