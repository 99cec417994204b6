from duellum.effects.terms import Keyword
from duellum.rules.glossary import KEYWORDS


def test_every_named_keyword_is_explained():
    assert set(KEYWORDS) == {word for word in Keyword if word.value[0].isupper()}
