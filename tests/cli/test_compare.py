import json
import os
import sys
from pathlib import Path

import pytest

from duellum import load_record
from duellum.api.library import bundled_decks, load_pool
from duellum.cli.batch.compare_summary import plot
from duellum.decks.text import deck_to_text
from duellum.lab.statistics import Estimate

QUICK = ("--games", 2, "--workers", 1, "--seed", 1, "--bots", "random", "--house", "health=5")
SHEET = "name,type,cost,attack,health,text\n[b]Test Yak,melee,{},2,2,\n"
FIXTURE = Path(__file__).parents[1] / "fixtures/reports/compare-1.json"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("old.csv").write_text(SHEET.format(2))
    Path("new.csv").write_text(SHEET.format(3))


def test_two_sheets_give_a_summary_and_files(duellum):
    run = duellum("compare", "old.csv", "new.csv", *QUICK)
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith(
        "From old.csv to new.csv\nLanes, 2 games of each version in 1 matchup,"
    )
    assert "The games are too few to rule a change out." in run.out
    assert "None of the decks holds [b]Test Yak" in run.out
    report = json.loads(Path("duellum-compare/report.json").read_text())
    edit = {"subject": "[b]Test Yak", "field": "cost", "before": "2", "after": "3"}
    assert report["edits"] == [edit]
    assert "Test Yak" in Path("duellum-compare/report.html").read_text("utf-8")


def test_refused_cards_of_a_compared_sheet_can_be_skipped(duellum):
    Path("new.csv").write_text(SHEET.format(3) + "Test Gnu,melee,1,1,1,Juggle a card.\n")
    assert duellum("compare", "old.csv", "new.csv", *QUICK).status == 1
    run = duellum("compare", "old.csv", "new.csv", *QUICK, "--skip-refused", "--json")
    assert [edit["subject"] for edit in run.json["edits"]] == ["[b]Test Yak"]
    assert "Test Gnu" in run.err


def test_matchups_come_in_the_order_of_balance(duellum):
    options = ("--rules", "lanes", *QUICK, "--json")
    differences = duellum("compare", "health=4", *options).json["differences"]
    assert [each["names"] for each in differences if each["measure"] == "matchup"] == [
        [each["a"], each["b"]] for each in duellum("balance", *options).json["matchups"]
    ]


def test_a_file_of_the_users_is_not_overwritten(duellum):
    Path("report.html").write_text("mine")
    run = duellum("compare", "new.csv", *QUICK, "--out", ".")
    assert (run.status, Path("report.html").read_text()) == (1, "mine")


def test_the_json_keeps_the_fields_of_version_1(duellum):
    now, then = (
        duellum("compare", "new.csv", *QUICK, "--json").json,
        json.loads(FIXTURE.read_text()),
    )
    assert now.keys() >= then.keys()
    assert now["differences"][0].keys() >= then["differences"][0].keys()
    assert (now["version"], now["before"], now["games"]) == (1, "the bundled set", 4)


@pytest.mark.skipif(not Path("/dev/fd").is_dir(), reason="needs /dev/fd")
def test_a_sheet_may_come_from_a_pipe(duellum):
    reader, writer = os.pipe()
    os.write(writer, SHEET.format(7).encode())
    os.close(writer)
    run = duellum("compare", f"/dev/fd/{reader}", "new.csv", *QUICK, "--json")
    os.close(reader)
    assert run.json["edits"][0]["before"] == "7"


def test_a_lone_deck_is_compared_with_the_starter_of_its_name(duellum):
    deck, *others = bundled_decks("lanes").values()
    pool = load_pool("lanes")
    added = next(card.name for card in pool if card.name not in deck.cards and not card.is_token)
    Path("mine.txt").write_text(
        deck_to_text(deck, pool).replace(f" {deck.cards[0]}\n", f" {added}\n")
    )
    result = duellum("compare", "mine.txt", *QUICK, "--json").json
    assert (result["kind"], result["before"], result["matchups"]) == (
        "deck",
        deck.name,
        len(others),
    )
    assert {edit["subject"] for edit in result["edits"]} == {added, deck.cards[0]}


def test_the_figures_are_those_of_the_records(duellum):
    arguments = ("slots=2", "--random-decks", *QUICK, "--games", 5, "--records", "games", "--json")
    result = duellum("compare", *arguments).json
    games = [load_record(path).game() for path in sorted(Path("games").iterdir())]
    (turns,) = (each for each in result["differences"] if each["measure"] == "turns")
    assert result["rules"] == "lanes"
    assert turns["before"]["value"] == sum(game.turn for game in games[::2]) / 5
    assert turns["after"]["value"] == sum(game.turn for game in games[1::2]) / 5


def test_a_resumed_sweep_on_two_workers_equals_an_unbroken_one(duellum):
    sweep = ("compare", "new.csv", "--sweep", "[b]test yak.cost=1..2", *QUICK)
    assert "cost 3  " in duellum(*sweep).out
    resumed = duellum(*sweep, "--games", 5, "--workers", 2, "--resume", "--json")
    assert "6 of 15 games found" in resumed.err
    assert resumed.json["points"] == duellum(*sweep, "--games", 5, "--json").json["points"]


def test_failed_games_are_reported_with_their_records(duellum):
    bots = "tests.support.user_bots.Faulty:by=raising,random"
    run = duellum("compare", "slots=2", "--random-decks", *QUICK, "--bots", bots, "--json")
    assert run.status == 1
    assert (run.json["pairs"], run.json["dropped"]) == (1, 1)
    assert [load_record(each["record"]).game().turn for each in run.json["failures"]] == [3, 3]
    assert "2 of 4 games failed" in run.err


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ((), 2, "give one or two versions"),
        (("old.csv", "health=20"), 1, '"old.csv" is a sheet of cards, but "health=20" is a house'),
        (("Deep Roots", "new.csv"), 1, '"Deep Roots" is a deck, but "new.csv" is a sheet'),
        (("Deep Rots", "new.csv"), 1, 'Did you mean "Deep Roots"?'),
        (("Deep Roots",), 1, "Give the deck to compare it with too"),
        (("helth=20",), 1, "no house rule 'helth'"),
        (("health=0",), 1, "from 1 to"),
        (("new.csv", "--deck", "Fen Lights", "--random-decks"), 2, "not both"),
        (("--sweep", "Yak.cost"), 2, "Name.cost=2..5"),
        (("--sweep", "Yak.cost=1", "Deep Roots"), 2, "give decks with --deck"),
    ],
)
def test_a_wrong_call_says_why(duellum, arguments, status, message):
    run = duellum("compare", *arguments, *QUICK)
    assert (run.status, run.out) == (status, "")
    assert message in run.err


def test_the_plot_puts_rates_on_one_scale():
    assert plot({"a": Estimate(0.4, 0.3, 0.5), "bb": Estimate(0.65, 0.6, 0.7)}) == [
        "a   ----------o----------",
        "bb                                -----o-----",
        "    +-------------------+-------------------+",
        "    30.0%             50.0%             70.0%",
    ]
