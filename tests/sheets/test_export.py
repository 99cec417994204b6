import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from duellum.api.library import load_pool
from duellum.files.documents import Document
from duellum.sheets.export import tidy_cells, write_sheet
from duellum.sheets.reading import card_to_row
from duellum.sheets.records import read_sheet

pytestmark = pytest.mark.source

FORMATS = pytest.mark.parametrize("sheet_format", ["csv", "xlsx"])
AWKWARD = st.lists(
    st.sampled_from([*"=+-@';,|\"\t\n\r #1a\xe9\0\uff1d\U0001f409", "_x000D_", "_x005F_", "#N/A"])
).map("".join)


@FORMATS
@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(name=AWKWARD, text=AWKWARD)
@example(name="'=1", text="+1/+1;'-2;@x")
@example(name="007", text=';;;;;;;;;;;;;;;;;;;;;;;;;;;;;;"a\nb')
def test_a_sheet_reads_back_as_the_rows_that_were_written(sheet_format, name, text):
    cells = tidy_cells({"name": name, "type": "spell", "cost": "-", "text": text})
    (record,) = read_sheet(Document("sheet", write_sheet([cells], sheet_format))).records
    assert tidy_cells(record.cells) == cells


@FORMATS
def test_the_commands_load_an_export_as_the_same_cards(tmp_path, sheet_format):
    pool = load_pool("lanes")
    rows = [{key: str(cell) for key, cell in card_to_row(card).items()} for card in list(pool)[:9]]
    rows.append({"name": "=SUM(A1)", "type": "spell", "cost": "1", "flavor": "- so; -'twas"})
    (path := tmp_path / "cards").write_bytes(write_sheet(rows, sheet_format))
    loaded = load_pool("lanes", path)
    assert all(loaded.find(card.name) == card for card in pool)
    assert loaded.find("=SUM(A1)").flavor == "- so; -'twas"


def test_no_cell_is_a_formula():
    rows = [{"name": "=1+1", "type": "#N/A", "cost": "1"}]
    assert b"\r\n'=1+1," in write_sheet(rows, "csv")
    tab = load_workbook(io.BytesIO(write_sheet(rows, "xlsx"))).active
    filled = [(cell.value, cell.data_type, cell.number_format) for cell in tab[2] if cell.value]
    assert filled == [("=1+1", "s", "@"), ("#N/A", "s", "@"), ("1", "s", "@")]
