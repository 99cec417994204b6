import codecs
import csv
import io

import pytest

from duellum.files.spreadsheet import to_csv


def read(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


@pytest.mark.parametrize(
    "text", ["=1+1", "+1/+1", "-2", "@SUM(A1)", " =1", "\t1", "\r1", "\uff1d1"]
)
def test_text_that_would_be_a_formula_gets_an_apostrophe(text):
    assert read(to_csv([[text]])) == [[f"'{text}"]]


def test_no_formula_appears_where_the_separator_is_a_semicolon():
    assert read(to_csv([["a;=1+1;", 2]]), ";") == [["a", "'=1+1", ",2"]]


def test_other_text_is_unchanged():
    row = ['Say "when", twice', "Give +1/+1; draw.", "two\nlines", "Žába \u9f8d", ""]
    assert read(to_csv([row])) == [row]


def test_numbers_stay_numbers_and_excel_is_told_the_encoding():
    assert to_csv([[-2, -0.5, None, "é"]]) == codecs.BOM_UTF8 + "-2,-0.5,,é\r\n".encode()
