"""The built wheel against the source. `make test-wheel` builds it and runs these."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from duellum.engine.build import COMPILED

pytestmark = pytest.mark.wheel

ROOT = Path(__file__).parents[1]


def run(*command, cwd=ROOT, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_both_builds_play_identical_games():
    if not COMPILED and not os.environ.get("CI"):
        pytest.skip("needs the compiled wheel: install a C compiler, then run `make test-wheel`")
    script = (sys.executable, "-m", "tests.support.fingerprint")
    wheel = json.loads(run(*script, PYTHONHASHSEED="1"))
    source = json.loads(run(*script, PYTHONHASHSEED="2", PYTHONPATH=str(ROOT / "src")))
    assert (wheel["compiled"], source["compiled"]) == (True, False)
    assert wheel["games"] == source["games"]


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_the_installed_wheel_plays_outside_the_checkout(rules, tmp_path):
    command = ROOT / ".venv" / "bin" / "duellum"
    if not command.exists() and not os.environ.get("CI"):
        pytest.skip("needs the installed wheel: run `make install`")
    options = ("--rules", rules, "--games", "6", "--workers", "2", "--json")
    result = json.loads(run(command, "simulate", *options, cwd=tmp_path, PYTHONPATH=""))
    assert sum(result["wins"]) + result["draws"] == 6
    assert result["compiled"] == COMPILED


def test_it_builds_and_plays_with_no_compiler(tmp_path):
    build = (sys.executable, "setup.py", "-q", "egg_info", "--egg-base", tmp_path, "build")
    run(*build, "--build-lib", tmp_path / "lib", CC="no-such-compiler", DUELLUM_COMPILE="")
    command = (sys.executable, "-m", "duellum", "simulate", "--games", "2", "--json")
    result = json.loads(run(*command, cwd=tmp_path, PYTHONPATH=str(tmp_path / "lib")))
    assert (result["games"], result["compiled"]) == (2, False)
