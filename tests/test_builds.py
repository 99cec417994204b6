"""The built wheel against the source. `make test-wheel` builds it and runs these."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from duellum.engine.build import COMPILED
from tests.support.needs import lacking
from tests.support.server_process import DUELLUM, ServerProcess

pytestmark = pytest.mark.wheel

ROOT = Path(__file__).parents[1]


def run(*command, cwd=ROOT, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_both_builds_play_identical_games():
    if not COMPILED:
        lacking("the compiled wheel", "install a C compiler, then run `make test-wheel`")
    script = (sys.executable, "-m", "tests.support.fingerprint")
    wheel = json.loads(run(*script, PYTHONHASHSEED="1"))
    source = json.loads(run(*script, PYTHONHASHSEED="2", PYTHONPATH=str(ROOT / "src")))
    assert (wheel["compiled"], source["compiled"]) == (True, False)
    assert wheel["games"] == source["games"]


@pytest.fixture
def installed():
    command = ROOT / ".venv" / "bin" / "duellum"
    if not command.exists():
        lacking("the installed wheel", "run `make install`")
    return command


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_the_installed_wheel_plays_outside_the_checkout(installed, rules, tmp_path):
    options = ("--rules", rules, "--games", "6", "--workers", "2", "--json")
    result = json.loads(run(installed, "simulate", *options, cwd=tmp_path, PYTHONPATH=""))
    assert sum(result["wins"]) + result["draws"] == 6
    assert result["compiled"] == COMPILED


def test_the_installed_wheel_serves_the_client_with_no_node(installed, tmp_path, monkeypatch):
    if not shutil.which("npm"):
        lacking("Node.js to build the client", "install version 20.19 or later")
    monkeypatch.chdir(tmp_path)
    bare = {"PATH": str(tmp_path), "PYTHONPATH": ""}
    with ServerProcess(tmp_path, command=(installed, "serve"), environment=bare) as server:
        paths = re.findall(r'(?:src|href)="(/[^"]+)"', server.request("GET", "/")[1].decode())
        assert any(path.endswith(".js") for path in paths)
        assert {server.request("GET", path)[0] for path in paths} == {200}
        card_set = server.api("GET", server.api("GET", "/api/lobby")["games"][0]["card_set"])
        assert any(card["icon"] for card in card_set["cards"].values())


def setup_py(folder, *arguments):
    return (sys.executable, "setup.py", "-q", "egg_info", "--egg-base", folder, *arguments)


def test_it_builds_and_plays_with_no_compiler_and_no_node(tmp_path):
    build = setup_py(tmp_path, "build", "--build-lib", tmp_path / "lib")
    run(*build, PATH=str(tmp_path), CC="no-such-compiler", DUELLUM_COMPILE="", DUELLUM_CLIENT="")
    built = {"cwd": tmp_path, "PYTHONPATH": str(tmp_path / "lib")}
    result = json.loads(run(*DUELLUM, "simulate", "--games", "2", "--json", **built))
    assert (result["games"], result["compiled"]) == (2, False)
    assert not (tmp_path / "lib" / "duellum" / "server" / "static").exists()


@pytest.mark.parametrize(("setting", "status"), [("", 0), ("1", 1)])
def test_a_failed_build_of_the_client_is_an_error_only_on_request(tmp_path, setting, status):
    (tmp_path / "npm").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    build = setup_py(tmp_path, "build_py", "--build-lib", tmp_path / "lib")
    environment = os.environ | {"PATH": str(tmp_path), "DUELLUM_CLIENT": setting}
    done = subprocess.run(build, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == status
    assert "the browser client: " in done.stderr


def test_an_sdist_has_the_clients_source_and_nothing_built(tmp_path):
    run(*setup_py(tmp_path))
    listed = (tmp_path / "duellum.egg-info" / "SOURCES.txt").read_text().splitlines()
    assert {"web/package-lock.json", "web/index.html", "web/src/main.ts"} <= set(listed)
    assert [path for path in listed if re.search("/(node_modules|static)/", path)] == []
