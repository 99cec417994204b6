"""The examples of docs/extending.md, added to a copy of the package."""

import re
from pathlib import Path

import pytest

from duellum.engine import keywords
from tests.support.extended import extend, run_python, scenarios_passed

pytestmark = pytest.mark.source

PAGE = (Path(__file__).parents[2] / "docs/extending.md").read_text("utf-8")
EXAMPLES = re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE, re.DOTALL)

PLAY_ON = """
import json
from pathlib import Path

import duellum
from duellum.scenarios.file import read_scenario_tables
from duellum.scenarios.runner import run_scenario

(table,) = read_scenario_tables("flying.toml")
game = run_scenario(table | {"steps": table["steps"][:1]}, Path())
try:
    game.push("attack Mole > Kite")
except duellum.IllegalMove as error:
    print(json.dumps(str(error)))
bot = duellum.bot("greedy")
while game.outcome is None:
    game.push(bot.choose(game.view(game.to_move)))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended")
    extend(folder, EXAMPLES)
    return folder


def test_the_scenarios_pass(folder):
    files = [path for path, text in EXAMPLES if "[[scenario]]" in text]
    assert scenarios_passed(folder, *files) == len(files) > 0


def test_the_keyword_explains_a_refusal_and_bots_play_with_it(folder):
    assert "Kite has Flying" in run_python(folder, "-c", PLAY_ON)


def test_the_page_lists_every_hook():
    members = {name for name in vars(keywords.KeywordRule) if not name.startswith("_")}
    hooks = members - {"hooks", "why_useless", "remove_from"}
    assert hooks == {*keywords._FLAGS, *keywords._HOOKS}
    assert [hook for hook in hooks if f"`{hook}`" not in PAGE] == []
