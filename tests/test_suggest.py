import pytest

from duellum.suggest import did_you_mean, quoted

NAMES = ["Bulwark", "Bolt", "Vessa, Keeper of Keys"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [("bulwork", "Bulwark"), ("BLOT", "Bolt"), ("Vessa", "Vessa, Keeper of Keys")],
)
def test_a_near_miss_is_suggested(word, meant):
    assert did_you_mean(word, NAMES) == f' Did you mean "{meant}"?'


@pytest.mark.parametrize("word", ["Dragon", ""])
def test_nothing_is_suggested_when_nothing_is_close(word):
    assert did_you_mean(word, NAMES) == ""


def test_quoted_text_is_short_and_on_one_line():
    assert quoted("a\nb\x1b") == '"a\\nb\\x1b"'
    assert quoted("abcdef", limit=3) == '"abc..."'
