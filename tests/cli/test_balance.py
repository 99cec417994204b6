import json
import sys
from pathlib import Path

import pytest

from duellum import load_record
from duellum.api.library import bundled_decks
from tests.support.balance import PLAIN, write_sheet

USER = "tests.support.user_bots"
QUICK = ("balance", "--rules", "lanes", "--bots", "random", "--seed", 1, "--workers", 1)
STARTERS = list(bundled_decks("lanes"))


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def timeless(report):
    return {key: value for key, value in report.items() if key != "seconds"}


def test_the_figures_are_those_of_the_records(duellum):
    run = duellum(*QUICK, "--games", 2, "--json", "--records", "games")
    assert (run.status, run.err) == (0, "")
    games = [load_record(path).game() for path in sorted(Path("games").iterdir())]
    matchups = run.json["matchups"]
    assert len(matchups) * 2 == len(games) == len(STARTERS) * (len(STARTERS) - 1)
    for place, matchup in enumerate(matchups):
        own = games[place :: len(matchups)]
        assert (matchup["games"], matchup["draws"]) == (2, 0)
        assert matchup["win_rate"] == sum(game.outcome.winner == 0 for game in own) / 2
        assert matchup["low"] <= matchup["win_rate"] <= matchup["high"]
    first_wins = sum(game.outcome.winner == game.first_player for game in games)
    assert run.json["first_player_win_rate"] == first_wins / len(games)
    listed = {name for deck in bundled_decks("lanes").values() for name in deck.cards}
    assert {card["name"] for card in run.json["cards"]} == listed
    assert json.loads(Path("duellum-balance/report.json").read_text()) == run.json
    assert Path("duellum-balance/cards.csv").exists()


def test_a_report_has_every_field_of_the_first_version(duellum):
    sample = json.loads((Path(__file__).parents[1] / "fixtures/reports/balance-1.json").read_text())
    report = duellum(*QUICK, *STARTERS[:2], "--games", 2, "--json").json
    assert (report["format"], set(sample) - set(report)) == (sample["format"], set())
    for table in ("findings", "matchups", "decks", "cards"):
        assert set(sample[table][0]) <= set(report[table][0])


def test_one_matchup_plays_the_games_of_simulate(duellum):
    options = (*STARTERS[:2], *QUICK[1:], "--bots", "random,random", "--games", 8, "--json")
    (matchup,) = duellum("balance", *options).json["matchups"]
    assert [matchup["wins"], matchup["losses"]] == duellum("simulate", *options).json["wins"]


def test_random_decks_give_one_report_however_the_run_is_made(duellum):
    options = ("balance", "--random-decks", "--bots", "random", "--seed", 1, "--json")
    whole = duellum(*options, "--games", 8, "--workers", 2, "--out", "whole").json
    duellum(*options, "--games", 3, "--workers", 1)
    resumed = duellum(*options, "--games", 8, "--workers", 1, "--resume").json
    assert timeless(resumed) == timeless(whole)
    assert (whole["games"], whole["matchups"]) == (8, [])
    assert sum(card["games"] for card in whole["cards"] if card["type"] == "paragon") == 16
    assert any(card["banked_rate"] and card["banked_rate"]["value"] for card in whole["cards"])


def test_random_decks_take_in_a_sheets_new_cards(duellum):
    sheet = write_sheet(Path("new.csv"), PLAIN[:1])
    cards = duellum(*QUICK, "--random-decks", "--cards", sheet, "--games", 20, "--json").json[
        "cards"
    ]
    assert next(card for card in cards if card["name"] == PLAIN[0][0])["games"]


@pytest.mark.parametrize(("copies", "other"), [(1, STARTERS[0]), (2, f"{STARTERS[0]} (2)")])
def test_a_deck_can_meet_itself(duellum, copies, other):
    (matchup,) = duellum(*QUICK, *STARTERS[:1] * copies, "--games", 2, "--json").json["matchups"]
    assert (matchup["a"], matchup["b"], matchup["games"]) == (STARTERS[0], other, 2)


def test_the_summary_opens_with_findings_and_ends_with_the_report(duellum):
    lines = duellum(*QUICK, "--games", 1, "--out", "here").out.splitlines()
    assert lines[2].startswith("- Too few games to tell")
    assert "describe how the bot random plays" in lines[3]
    assert str(Path("here/report.html")) in lines[-1]
    assert STARTERS[0] in Path("here/report.html").read_text(encoding="utf-8")


def test_the_summary_has_each_matchups_first_player_rate(duellum):
    lines = duellum(*QUICK, *STARTERS[:3], "--games", 3).out.splitlines()
    matchups = json.loads(Path("duellum-balance/report.json").read_text())["matchups"]
    header, *rows = lines[next(n for n, line in enumerate(lines) if line.startswith("Matchup")) :]
    assert [row[header.index("First player") :] for row in rows[:3]] == [
        f"{each['first_player_win_rate']['value']:.1%}" for each in matchups
    ]


def test_failed_games_are_counted_and_saved(duellum):
    run = duellum(
        *QUICK, *STARTERS[:2], "--bots", f"{USER}.Faulty:by=raising", "--games", 2, "--json"
    )
    assert (run.status, run.json["failed"], run.json["first_player_win_rate"]) == (1, 2, None)
    assert load_record(run.json["failures"][0]["record"]).game().turn == 3
    assert "2 of 2 games failed" in run.err


def test_a_report_replaces_only_an_earlier_report(duellum):
    options = (*QUICK, STARTERS[0], "--games", 1, "--out", ".")
    sheet = write_sheet(Path("cards.csv"), PLAIN).read_text()
    run = duellum(*options)
    assert (run.status, Path("cards.csv").read_text()) == (1, sheet)
    assert "would overwrite cards.csv" in run.err
    Path("cards.csv").rename("mine.csv")
    assert duellum(*options).status == duellum(*options).status == 0
    Path("mine.csv").replace("cards.csv")
    assert duellum(*options, "--cards", "cards.csv").status == 1
    assert Path("cards.csv").read_text() == sheet


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (("--bots", "greedy,random"), 2, "name one bot"),
        ((STARTERS[0], "--random-decks"), 2, "not both"),
        (("--bots", "nobody"), 1, "nobody"),
        (("No Such Deck",), 1, "no deck or file"),
        (("--random-decks", "--house", "deck_size=200", "--house", "max_copies=1"), 1, "only"),
    ],
)
def test_bad_input_is_named_and_leaves_no_folder(duellum, options, status, words):
    run = duellum(*QUICK, *options)
    assert (run.status, list(Path().iterdir())) == (status, [])
    assert words in run.err


LADDER = [
    ("Dead Weight", 20, 0, 1),
    ("Dear Ox", 6, 3, 3),
    ("Plain Ox", 3, 3, 3),
    ("Stout Ox", 3, 5, 5),
    ("Bargain Giant", 1, 7, 7),
]
GREEDY = ("--house=health=12", "--bots", "greedy", "--seed", 1, "--workers", 1, "--json")


@pytest.mark.wheel
def test_a_strictly_better_card_never_has_a_worse_verdict(duellum):
    sheet = write_sheet(Path("set.csv"), LADDER)
    report = duellum("balance", *GREEDY, STARTERS[0], "--cards", sheet, "--games", 400).json
    assert (report["games"], report["card_games"]) == (400, 400)
    cards = {card["name"]: card for card in report["cards"]}
    ranks = {"never played": -1, "rarely played": -1, "too weak": -1, None: 0, "too strong": 1}
    verdicts = [ranks[cards[name]["verdict"]] for name, *_ in LADDER]
    assert verdicts == sorted(verdicts)
    assert verdicts[0] == -1
    assert report["findings"][0]["text"].startswith("Bargain Giant looks much too strong")
    assert cards["Dead Weight"]["worth"]["high"] < cards["Bargain Giant"]["worth"]["low"]


@pytest.mark.wheel
def test_balance_and_compare_agree(duellum):
    sheet = write_sheet(Path("set.csv"), LADDER[-1:])
    report = duellum("balance", *GREEDY, "--random-decks", "--cards", sheet, "--games", 500).json
    (worth,) = (card["worth"] for card in report["cards"] if card["in_sheet"])
    differences = duellum("compare", *GREEDY, sheet, "--games", 250).json["differences"]
    (change,) = (each["change"] for each in differences if each["measure"] == "card_held")
    assert min(worth["low"], change["low"]) > 0
    assert worth["value"] == pytest.approx(change["value"], abs=0.08)
