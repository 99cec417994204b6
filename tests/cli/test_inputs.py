"""Files as people bring them."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

INPUTS = Path(__file__).parents[1] / "fixtures" / "inputs"
TAUNT_AND_DRAW = "Taunt.\nOn play: Draw a card."


def checked(duellum, path):
    return duellum("cards", "check", path, "--rules", "lanes", "--json").json


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("description-column.csv", "Taunt.", 2),
        ("cmc-power-columns.csv", "Taunt.", 2),
        ("keywords-column.csv", TAUNT_AND_DRAW, 1),
        ("typed-line-break.csv", TAUNT_AND_DRAW, 1),
        ("escaped-return.xlsx", TAUNT_AND_DRAW, 1),
        ("two-tabs.xlsx", "Taunt.", 2),
    ],
)
def test_a_sheet_reads_as_a_clean_one(duellum, name, text, count):
    result = checked(duellum, INPUTS / "sheets" / name)
    ox = result["cards"][0]
    assert (ox["cost"], ox["attack"], ox["health"], ox["canonical"]) == (3, 2, 4, text)
    assert (len(result["cards"]), result["errors"], result["notes"]) == (count, [], [])


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("creature-type.csv", "write melee or ranged"),
        ("no-type-column.csv", 'there is no "type" column'),
        ("uncached-formula.xlsx", "the cell D2 is a formula"),
    ],
)
def test_a_sheet_that_cannot_be_read_gets_one_message(duellum, name, message):
    (error,) = checked(duellum, INPUTS / "sheets" / name)["errors"]
    assert message in error


def test_merged_cells_and_numbered_texts_are_read_and_the_rest_is_named(duellum, tmp_path):
    book = Workbook()
    for row in (
        ["Type", "Name", "Price", "Attack", "Health", "Text 1", "Text 2"],
        ["melee", "Ox", 1, 2, 3, "Taunt", "On play: Restore 2 health."],
        [None, "Elk", 1, 2, 3],
    ):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.create_sheet("Ideas").append(["A bigger ox"])
    book.save(data := io.BytesIO())
    (tmp_path / "cards.xlsx").write_bytes(data.getvalue())

    result = checked(duellum, tmp_path / "cards.xlsx")
    ox, elk = result["cards"]
    assert (elk["ok"], elk["type"]) == (True, "melee")
    assert ox["canonical"] == "Taunt.\nOn play: Restore 2 health to yourself."
    assert ox["notes"] == ["No target is named, so this is done to you."]
    unread, missing, tab = result["notes"]
    assert ('"Price"' in unread, '"cost"' in missing, '"Ideas"' in tab) == (True, True, True)


@pytest.mark.parametrize("path", sorted((INPUTS / "decks").iterdir()), ids=lambda path: path.name)
def test_a_deck_reads_as_a_clean_one(duellum, path):
    run = duellum("deck", "check", path, "--rules", "lanes", "--json")
    if path.name == "official-code.txt":
        assert "publisher's own deck code" in run.err
    else:
        clean = duellum("deck", "check", "Running Pack", "--rules", "lanes@1", "--json")
        assert run.json["cards"] == clean.json["cards"]
