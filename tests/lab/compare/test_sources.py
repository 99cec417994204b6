import pytest

from duellum.lab.compare.figures import Kind
from duellum.lab.compare.sources import common_kind, read_source


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("name,type,cost,attack,health\nOx,melee,1,1,1", Kind.SHEET),
        ("#;Card name;Type;Mana;Rules text\n1;Zap;spell;1;Draw a card.", Kind.SHEET),
        ("copies,name,type,cost,text\n2,Zap,spell,1,Draw a card.", Kind.SHEET),
        ("count,name\n2,Ox", Kind.DECK),
        ("name,type\nOx,melee", Kind.DECK),
        ("qty,name,type,cost\n2,Ox,melee,1", Kind.DECK),
        ("2 Ox\n2 Zap", Kind.DECK),
    ],
)
def test_a_file_is_known_by_its_content(write, text, kind):
    assert common_kind([read_source(write("health=20.csv", text))]) is kind


def test_a_file_that_could_be_either_takes_the_kind_of_the_other(write):
    either = write("a.csv", "copies,name,type,cost,text\n2,Zap,spell,1,Draw a card.")
    assert common_kind([read_source(either), read_source("deep-roots")]) is Kind.DECK


def test_several_house_rules_are_one_version():
    assert read_source("Health=20, second-hand=6").house == {"health": "20", "second_hand": "6"}
