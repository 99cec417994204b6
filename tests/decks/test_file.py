import io
from collections import Counter

import openpyxl
import pytest

from duellum.cards.card import CardPool, Deck, PrintedCard
from duellum.decks.file import read_deck_file
from duellum.decks.text import deck_to_text
from duellum.effects.terms import Kind
from duellum.errors import DeckError
from duellum.files.documents import Document

AWKWARD = ["Vex, the Bold", "7 Sisters", "Mark 2", "X-Ray", "Model x3", "#1 Fan", 'The "Kid"']
POOL = CardPool(
    [
        *(PrintedCard(n, "unit", Kind.UNIT) for n in ("Bolt", "Wishes", "3 Wishes", *AWKWARD)),
        PrintedCard("Marshal", "paragon", Kind.UNIT),
    ]
)


def read(content):
    data = content.encode() if isinstance(content, str) else content
    return read_deck_file(Document("d.txt", data), "parallel", POOL)


@pytest.mark.parametrize("name", ["Bolt", *AWKWARD])
@pytest.mark.parametrize(
    "form",
    [
        *("2 {}", "2x {}", "2 X {}", "x2 {}", "2\u00d7{}", "2\t{}", "2,{}", "2.0 {}", '2 "{}"'),
        *("{} x2", "{} 2", "{} (2)", "{}: 2", "{};2;;", "{} - 2", "{0}\n{0}"),
        *("- 2 {}", "1. 2x {}", "2 {} // why", "2 {} (Unit)", "2 **{}**"),
    ],
)
def test_a_card_and_its_count(form, name):
    listed = read(form.format(name))
    assert (listed.deck.cards, listed.problems) == ((name, name), ())


def test_labels_headings_and_comments():
    listed = read(
        "Name: Quick Fire\nPlan: Burn, then run.\n# 3 Bolt\n**Paragon:** marshal\n-----\n"
        "[Main]\nRemoval (2)\n2 Bolt\nBig things:\n0 Mark 2\nTotal: 2 cards\nSideboard\n1 X-Ray"
    )
    assert listed.deck == Deck(("Bolt", "Bolt"), "Marshal", "Quick Fire", "Burn, then run.")
    assert listed.problems == ()


def test_a_first_line_that_is_no_card_is_the_title():
    assert read("Quick Fire\nBolt").deck == Deck(("Bolt",), name="Quick Fire")
    assert read("Blot\nBolt").deck == Deck(("Blot", "Bolt"))


def test_unknown_cards_keep_their_count_and_line():
    listed = read("Marshl\nBolt (1)\nDragon (2)")
    assert listed.deck == Deck(("Bolt", "Dragon", "Dragon"), "Marshl")
    assert listed.locate("No.", "Dragon") == "d.txt, line 3: No."


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("3 Wishes", 'line 1: "3 Wishes" has two readings: write 3 "Wishes" or 1 "3 Wishes".'),
        ("Paragon: Marshal\nParagon: Marshal", "line 2: A deck has only one Paragon."),
        ("Bolt\n" + "x" * 301, "line 2: The line is longer than 300 characters."),
        (
            "name,qty\nBolt,two\nX-Ray,1",
            'line 2: The count of "Bolt" must be a whole number, not "two".',
        ),
    ],
    ids=["ambiguous", "paragons", "long", "count"],
)
def test_a_line_that_cannot_be_read(text, problem):
    assert read(text).problems == (f"d.txt, {problem}",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "found no cards"), ("999999 Bolt", "2,000 cards"), ("Bolt\n" * 2001, "2,000 lines")],
    ids=["empty", "cards", "lines"],
)
def test_a_list_that_cannot_be_read(text, cause):
    with pytest.raises(DeckError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "rows",
    [
        [["Paragon:", "Marshal"], [], ["Qty", "Cost", "Card"], [2.0, 5, "Vex, the Bold"]],
        [["Card", "Copies"], ["Paragon", "Marshal"], ["Vex, the Bold", 2], ["Total", 2]],
        [["Marshal", 1], ["Vex, the Bold", 2]],
    ],
)
def test_a_workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    listed = read(buffer.getvalue())
    assert (listed.deck, listed.problems) == (Deck(("Vex, the Bold",) * 2, "Marshal"), ())


def test_an_exported_list_reads_back():
    cards = tuple(Counter(dict.fromkeys(["Wishes", "3 Wishes", *AWKWARD], 3)).elements())
    deck = Deck(cards, "Marshal", "Odd Names", "Confuse the reader.")
    text = deck_to_text(deck, POOL)
    assert '\n3 "Wishes"\n3 3 Wishes\n3 Vex, the Bold\n' in text
    assert (read(text).deck, read(text).problems) == (deck, ())
