from collections import Counter
from pathlib import Path

import pytest

from duellum.api.library import bundled_decks
from duellum.lab.deck_search.model import StrengthModel

QUICK = ("deck", "build", "--bots", "random", "--house", "health=6", "--seed", 1, "--games", 100)
LANES = (*QUICK, "--rules", "lanes")


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_saved_deck_is_legal_and_is_the_one_reported(duellum):
    paragon = bundled_decks("parallel")["Deep Roots"].paragon
    choices = ("--paragon", paragon.lower(), "--against", "Spare Parts", "--workers", 1)
    built = duellum(*QUICK, *choices, "--out", "best.txt", "--json").json
    checked = duellum("deck", "check", "best.txt", "--json").json
    assert (checked["ok"], checked["cards"], checked["paragon"]) == (True, built["cards"], paragon)
    assert built["low"] < built["win_rate"] <= built["high"]
    assert [each["against"] for each in built["matchups"]] == ["Spare Parts"]
    assert [path.name for path in Path().iterdir()] == ["best.txt"]


def test_the_swaps_lead_from_the_old_deck_to_the_new(duellum):
    Path("short.txt").write_text("2 Peat Digger\n")
    for source, cards in [
        ("short.txt", Counter({"Peat Digger": 2})),
        ("Fen Lights", Counter(bundled_decks("lanes")["Fen Lights"].cards)),
    ]:
        built = duellum(*LANES, "--from", source, "--workers", 1, "--json").json
        for swap in built["swaps"]:
            cards[swap["add"]] += swap["copies"]
            cards -= Counter({swap["remove"]: swap["copies"]})
        assert cards == built["cards"]


def test_workers_and_a_break_do_not_change_the_result(duellum, monkeypatch):
    command = (*LANES, "--out", "best.txt")
    whole = duellum(*command, "--workers", 2)
    assert "On fresh seeds" in whole.out
    Path("best.txt").unlink()

    def stop(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(StrengthModel, "learn", stop)
        assert "--resume" in duellum(*command, "--workers", 1).err
    assert not Path("best.txt").exists()
    resumed = duellum(*command, "--workers", 1, "--resume")
    assert "games found" in resumed.err
    assert resumed.out == whole.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--swaps", 2), "--from"),
        (("--resume",), "--out"),
        (("--paragon", "Anyone"), "no Paragons"),
        (("--from", "typo.txt"), 'Did you mean "Peat Digger"'),
        (("--bots", "nobody"), "nobody"),
    ],
)
def test_a_mistake_is_named(duellum, arguments, cause):
    Path("typo.txt").write_text("2 Peat Diger\n")
    run = duellum(*LANES, *arguments)
    assert run.status != 0
    assert cause in run.err
