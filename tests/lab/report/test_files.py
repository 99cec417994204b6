import csv
import errno
import os
import re
from dataclasses import replace

import pytest

from duellum.errors import DuellumError
from duellum.lab.report.files import write_balance, write_comparison, write_sweep
from duellum.lab.report.run import Run
from tests.support import reports
from tests.support.reports import FORMULA, MARKUP

REPORTS = {
    "balance": (write_balance, reports.balance()),
    "no games": (write_balance, reports.unfinished_balance()),
    "random": (write_balance, replace(reports.balance(), random_decks=True, decks=(), matchups=())),
    "comparison": (write_comparison, reports.comparison()),
    "no deals": (write_comparison, replace(reports.comparison(), differences=(), edits=())),
    "sweep": (write_sweep, reports.sweep()),
    "no points": (write_sweep, replace(reports.sweep(), points=())),
}


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def words(page):
    body = page.read_text(encoding="utf-8").partition("<body>")[2]
    return " ".join(re.sub("<[^>]*>", " ", body).split())


@pytest.mark.parametrize(("write", "result"), REPORTS.values(), ids=REPORTS)
def test_names_stay_text_in_every_file(write, result, tmp_path):
    page, *tables = write(result, tmp_path / "new", Run(MARKUP, card_texts={FORMULA: MARKUP}))
    assert {page, *tables} == set((tmp_path / "new").iterdir())
    html = page.read_text(encoding="utf-8")
    assert "&lt;/script&gt;&lt;b id=&#34;planted&#34;&gt;{{ 7 * 7 }}" in html
    assert '<b id="planted"' not in html
    assert "None" not in words(page)
    for path in tables:
        cells = [cell for row in table(path) for cell in row.values()]
        assert all(isinstance(cell, str) and not cell.startswith("=") for cell in cells)


def test_each_rate_of_a_card_has_its_interval_and_sample_size(tmp_path):
    write_balance(reports.balance(), tmp_path, Run())
    first, second, _, undrawn = table(tmp_path / "cards.csv")
    columns = [f"drawn_win_rate{suffix}" for suffix in ("", "_low", "_high", "_games")]
    assert [first[column] for column in columns] == ["0.62", "0.58", "0.67", "80"]
    assert [undrawn[column] for column in columns] == [""] * 4
    assert (first["verdict"], second["name"]) == ("too strong", f"'{FORMULA}")


def test_the_other_tables_of_a_balance_run(tmp_path):
    write_balance(reports.balance("ABC"), tmp_path, Run())
    matchups = [(row["a"], row["b"], row["win_rate"]) for row in table(tmp_path / "matchups.csv")]
    assert matchups == [("A", "B", "0.7"), ("A", "C", "0.66"), ("B", "C", "0.62")]
    assert [row["name"] for row in table(tmp_path / "decks.csv")] == list("ABC")
    assert [row["share"] for row in table(tmp_path / "lengths.csv")] == ["0.75", "0.2", "0.05"]
    assert [row["games"] for row in table(tmp_path / "endings.csv")] == ["190", "10"]
    assert [row["topic"] for row in table(tmp_path / "findings.csv")] == ["card", "matchup"]


def test_the_matrix_shows_a_matchup_from_both_sides(tmp_path):
    page, *_ = write_balance(reports.balance("AB"), tmp_path, Run())
    assert "1 A 70.0% 66.0\u201375.0 n=200 2 B 30.0% 25.0\u201334.0 n=200" in words(page)
    assert page.read_text(encoding="utf-8").count(' lopsided" style') == 2


def test_a_page_owns_up_to_failed_games_and_a_cut(tmp_path):
    whole = words(write_balance(replace(reports.balance(), failed=0), tmp_path, Run())[0])
    cut = words(write_balance(reports.balance(), tmp_path, Run(cut_short=True))[0])
    for warning in ("This run was cut short.", "games failed."):
        assert warning in cut.partition("Findings")[0]
        assert warning not in whole


def test_a_comparison_calls_a_change_clear_only_after_correction(tmp_path):
    page, *_ = write_comparison(reports.comparison(), tmp_path, Run())
    fall, *rest = table(tmp_path / "differences.csv")
    assert (fall["change"], fall["corrected_high"], fall["clear"]) == ("-0.08", "-0.05", "yes")
    assert {(row["change_low"], row["clear"]) for row in rest} == {("0.005", "no")}
    assert re.findall("clear (rise|fall)", words(page)) == ["fall"]
    assert words(page).count("+2.5 +0.5 to +4.5") == len(rest) - 1  # The last is in turns.


def test_a_sweep_has_a_row_for_each_value_that_was_measured(tmp_path):
    write_sweep(reports.sweep(), tmp_path, Run())
    rows = table(tmp_path / "sweep.csv")
    drawn = [(row["value"], row["after"]) for row in rows if row["measure"] == "card_drawn"]
    assert drawn == [("2", "0.6"), ("3", "0.5"), ("4", "0.4")]


def test_a_full_disk_leaves_the_last_report_whole(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left")

    before = {path: path.read_bytes() for path in write_balance(reports.balance(), tmp_path, Run())}
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(DuellumError, match=r"report\.html: .*No space left"):
        write_balance(reports.balance("AB"), tmp_path, Run())
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
