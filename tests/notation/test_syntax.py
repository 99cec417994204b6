import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duellum.engine.codes import DISCARD
from duellum.notation.syntax import Mention, NotationError, Phrase, parse_phrase, write_name

PIECES = ["at", "m2", "1", "ability", "yes", "p1", "waste", ":", "#", '"', "\u201c", ">", " ", "Ox"]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("  END ", Phrase("end")),
        ("play Ox AT M2>p2", Phrase("play", Mention("Ox"), "m2", Mention(word="p2"))),
        ("play Hold at Bay at 2", Phrase("play", Mention("Hold at Bay"), "2")),
        ('play "Hold at m1"', Phrase("play", Mention("Hold at m1"))),
        ("play \u201cHold at m1\u201d", Phrase("play", Mention("Hold at m1"))),
        ('bank "The ""Ox"""#2', Phrase("bank", Mention('The "Ox"', nth=2))),
        ("use Ox#2 ability 3", Phrase("use", Mention("Ox", nth=2), "3")),
        ("choose p2:waste:Ox", Phrase("choose", target=Mention("Ox", seat=1, zone=DISCARD))),
        ("choose Ox: Reborn", Phrase("choose", target=Mention("Ox: Reborn"))),
        ("choose yes", Phrase("choose", target=Mention(word="yes"))),
        ('choose "yes"', Phrase("choose", target=Mention("yes"))),
        ("choose m2", Phrase("choose", number="m2")),
    ],
)
def test_text_is_parsed(text, phrase):
    assert parse_phrase(text) == phrase


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "A move starts with"),
        ("atack Ox > p2", 'Did you mean "attack"'),
        ("attack Ox", "Write: attack NAME > TARGET"),
        ('play "Ox', "Write: play NAME"),
        ("end now", "Write: end"),
        ("concede Ox", "Write: concede"),
        ("play " + "x" * 600, "at most 500"),
    ],
)
def test_text_that_is_no_move_is_explained(text, message):
    with pytest.raises(NotationError, match=message):
        parse_phrase(text)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map(lambda p: " ".join("".join(p).split())))
def test_any_name_reads_back(name):
    name = name or "Ox"
    written, card, second = write_name(name), Mention(name), Mention(name, seat=0, nth=2)
    assert parse_phrase(f"choose {written}") == Phrase("choose", target=card)
    assert parse_phrase(f"use {written}") == Phrase("use", card)
    assert parse_phrase(f"play {written} at 1 > p1:{written}#2") == Phrase(
        "play", card, "1", second
    )
