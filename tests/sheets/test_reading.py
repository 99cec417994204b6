import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from duellum.errors import SheetError
from duellum.files.documents import Document
from duellum.files.rows import MAX_ROWS, MAX_UNPACKED_BYTES
from duellum.sheets.reading import card_to_row, pool_from_rows, read_entries
from tests.support.positions import load_sheet
from tests.support.vocabularies import LANES, PARALLEL

SCENARIOS = Path(__file__).parents[1] / "scenarios"
HEADER = "name,type,cost,attack,health,text\n"
VEX = ("Vex, the Bold", "unit", 3, 0, 12, "Pacifist,\nDefender.")


def entries(sheet, vocabulary=PARALLEL):
    data = sheet.encode() if isinstance(sheet, str) else sheet
    return read_entries(Document("s.csv", data), vocabulary)


def values(entry):
    assert entry.causes == ()
    card = entry.card
    return card.name, card.type, card.cost, card.attack, card.health, card.text


def workbook(*tabs):
    book = openpyxl.Workbook()
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("sheet", "row"),
    [
        (HEADER + '"Vex, the Bold",unit,3,0,12,"Pacifist,\nDefender."', 2),
        (HEADER + '"Vex, the Bold", Unit , 3.0, -, 12, "Pacifist,\r\nDefender."\r\n', 2),
        ('Text\tHP\tCost\tTYPE\tCard name\r"Pacifist,\rDefender."\t12\t3\tunit\tVex, the Bold', 2),
        (
            "sep=;\nMy set, draft 2;;\n\nName;Notes;Type;Cost (Energy);Health;Rules text\n;;;\n"
            '# Units\nVex, the Bold;new;unit;3,0;12;"Pacifist,\nDefender."\n;to do;;;;\n',
            6,
        ),
        (workbook([["Notes"]], [["My set"], [], HEADER.strip().split(","), [], [*VEX, "note"]]), 5),
    ],
    ids=["plain", "typed", "tsv", "european", "xlsx"],
)
def test_every_form_reads_the_same_and_rows_are_numbered_as_in_a_spreadsheet(sheet, row):
    (entry,) = entries(sheet)
    assert (values(entry), entry.row) == (VEX, row)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (",unit,1,1,1,", "The name is missing."),
        ("A\x1bB,unit,1,1,1,", "The name holds a line break or a control character."),
        ("A" * 61 + ",unit,1,1,1,", "The name is longer than 60 characters."),
        ("A,unti,1,1,1,", 'Did you mean "unit"?'),
        ("A,unit,1.5,1,1,", 'The cost must be a whole number from 0 to 999, not "1.5".'),
        ("A,unit,1.000,1,1,", 'not "1.000".'),
        ("A,unit,1,-1,1,", 'The attack must be a whole number from 0 to 999, not "-1".'),
        ("A,unit,,1,1,", "The cost is missing: write 0 for a free card."),
        ("A,unit,1,1,,", "The health is missing: a card of type unit needs it."),
        ("A,effect,1,2,,", "A card of type effect has no attack: leave it empty."),
        ("A,relic,1,,2,", "A card of type relic has no health: leave it empty."),
        ("A,paragon,1,2,,", "A Paragon with no health is a passive only, and has no attack."),
        ("A,unit,1,1,1,Armed, Defender.", "put quotes around text with a comma."),
        ("A,unit,1,1,1," + "x" * 1001, "The text is longer than the limit of 1,000 characters."),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_column_refuses_its_card(cells, cause):
    (entry,) = entries(HEADER + cells)
    (found,) = entry.causes
    assert found.endswith(cause)


def test_a_space_after_a_closing_quotation_mark_is_forgiven():
    (entry,) = entries(HEADER + '"Vex, the Bold" , unit, 1, 2, 3')
    assert values(entry) == ("Vex, the Bold", "unit", 1, 2, 3, "")


def test_defaults_and_labels():
    plain, full = entries(
        "name,type,faction,subtype,rarity,cost,health\nA,unit,,,,0,0\n"
        'B,unit,Shroud,"Clone, Vehicle",Token,,1'
    )
    assert (plain.ok, plain.card.faction, plain.card.rarity) == (True, "universal", "common")
    assert (full.ok, full.card.faction, full.card.rarity) == (True, "shroud", "token")
    assert full.card.subtypes == ("Clone", "Vehicle")


def test_lanes_takes_any_faction():
    (entry,) = entries("name,type,faction\nZap,spell,Sky Folk", LANES)
    assert (entry.ok, entry.card.faction) == (True, "Sky Folk")


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("", "found no header row"),
        (HEADER, "no cards below the header"),
        ("name,type,txet\nA,effect,Draw.", 'row 1: there is no "text" column, but there is "txet"'),
        ("name,type,Cost,cost\nA,effect,1,2", 'more than one "cost" column'),
        (HEADER + 'A,effect,1,,,"Draw.\nB,effect,1,,,', "row 2: a quotation mark opens a cell"),
        (HEADER + "A,effect\n" * MAX_ROWS, "limit of 10,000 rows"),
        (b"PK\x03\x04 and no more", "not an xlsx workbook"),
    ],
    ids=["empty", "no cards", "misspelt", "doubled", "open quote", "rows", "damaged"],
)
def test_an_unreadable_sheet_is_refused_whole(sheet, cause):
    with pytest.raises(SheetError, match=cause):
        entries(sheet)


def test_a_workbook_is_measured_before_it_is_unpacked():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(MAX_UNPACKED_BYTES + 1))
    with pytest.raises(SheetError, match="unpacks to more than the limit of 32 MB"):
        entries(buffer.getvalue())


def test_all_problems_come_in_one_run(tmp_path):
    path = tmp_path / "s.csv"
    path.write_text(HEADER + "A,effect,x,,,Juggle a card.\nB,unit,1,1,1,\nb,unit,1,1,1,\n")
    with pytest.raises(SheetError) as caught:
        load_sheet(path, PARALLEL)
    cost, text, twin = caught.value.problems
    assert cost.startswith(f'{path}, row 2, "A": The cost')
    assert text.startswith(f'{path}, row 2, "A": ')
    assert "juggle" in text.lower()
    assert twin == f'{path}, row 4, "b": Row 3 already has this name.'


@pytest.mark.parametrize(("game", "vocabulary"), [("parallel", PARALLEL), ("lanes", LANES)])
def test_a_pool_survives_as_rows(game, vocabulary):
    pool = load_sheet(SCENARIOS / f"{game}-cards.csv", vocabulary)
    assert any(card.meaning.abilities for card in pool)
    assert pool_from_rows(map(card_to_row, pool), vocabulary, "record") == pool


def test_faulty_rows_name_their_place():
    with pytest.raises(SheetError, match='record, row 1, "A": The cost must be'):
        pool_from_rows([{"name": "A", "type": "spell", "cost": [1]}], LANES, "record")
