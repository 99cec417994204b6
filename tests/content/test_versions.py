"""What was made with one version of a bundled set, once a newer version is bundled too."""

import csv
import shutil
import subprocess
import sys

import pytest

import duellum
from duellum.api.library import bundled_decks
from duellum.content.index import ROOT
from duellum.decks.code import deck_to_code
from tests.support.positions import played

AFTER_THE_REBALANCE = """
import pathlib, sys
from duellum.content import index
index.ROOT = pathlib.Path(sys.argv[1])
import gymnasium, numpy, duellum, duellum.envs
from duellum.api.library import load_pool
record, code = sys.argv[2:]

def start(env):
    return env.reset(seed=1)[0]

assert {card.cost for card in load_pool("lanes")} == {0}
assert load_pool("lanes@1") is not load_pool("lanes@99") is load_pool("lanes")
assert duellum.new_game("lanes").view(0).house["health"] == 12
assert duellum.new_game("lanes@1").view(0).house["health"] == 30
assert not numpy.array_equal(start(duellum.envs.gym("lanes")), start(duellum.envs.gym("lanes@1")))
duellum.new_game("lanes", decks=(code, code))
replayed = duellum.load_record(record).game()
assert replayed.view(0).house["health"] == 30
print(replayed.outcome, start(gymnasium.make("duellum/Lanes-v1")).tobytes().hex())
"""


def test_ids_records_and_deck_codes_outlast_a_rebalance(tmp_path):
    root = shutil.copytree(ROOT, tmp_path / "content")
    newer = shutil.copytree(root / "lanes/v1", root / "lanes/v99")
    rulebook = newer / "rulebook.toml"
    rulebook.write_text(rulebook.read_text().replace("health = 30", "health = 12"))
    _make_every_card_free(newer / "cards.csv")
    game = played(duellum.new_game("lanes@1", seed=1))
    game.record().save(tmp_path / "game.json")
    code = deck_to_code(next(iter(bundled_decks("lanes@1").values())), "lanes")
    command = [sys.executable, "-c", AFTER_THE_REBALANCE, root, tmp_path / "game.json", code]
    done = subprocess.run(command, capture_output=True, text=True)
    observation, _ = duellum.envs.gym("lanes@1").reset(seed=1)
    assert done.stdout == f"{game.outcome} {observation.tobytes().hex()}\n", done.stderr


def _make_every_card_free(sheet):
    with sheet.open(encoding="utf-8", newline="") as file:
        rows = [row | {"cost": 0} for row in csv.DictReader(file)]
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


@pytest.mark.parametrize(
    ("name", "cause"), [("chess", "no game called 'chess'"), ("lanes@9", "There is lanes@1")]
)
def test_an_unknown_game_or_version_is_refused(name, cause):
    with pytest.raises(duellum.DuellumError, match=cause):
        duellum.new_game(name)
