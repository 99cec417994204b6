"""Text that once compiled keeps its meaning, and the manual's examples compile."""

import csv
import re
from contextlib import suppress
from pathlib import Path

import pytest

from duellum.language import TextError
from tests.language.pool import canonical, meaning

HERE = Path(__file__).parent
with (HERE / "corpus.csv").open(newline="", encoding="utf-8") as file:
    CORPUS = [(row["type"], row["text"], row["canonical"]) for row in csv.DictReader(file)]
MANUAL = (HERE.parents[1] / "docs" / "card-language.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"\| (\w+) \| `(.+)` \|", MANUAL)


@pytest.mark.parametrize(("type_", "text", "expected"), CORPUS)
def test_text_keeps_its_canonical_form(type_, text, expected):
    assert canonical(type_, text) == expected
    assert meaning(type_, expected) == meaning(type_, text)


def test_the_manuals_examples_compile_and_print_back():
    assert len(EXAMPLES) > 50
    for type_, text in EXAMPLES:
        assert meaning(type_, canonical(type_, text)) == meaning(type_, text)


OPPOSITES = {
    **{"enemy": "friendly", "all": "a random", "random": "target", "hand": "deck", "start": "end"},
    **{"more": "less", "attack": "health", "if": "unless", "top": "bottom", "another": "a"},
    **{"1": "2", "2": "3", "may": "must", "cannot": "can"},
}


@pytest.mark.parametrize(("word", "other"), OPPOSITES.items())
def test_no_meaningful_word_makes_no_difference(word, other):
    texts = [(type_, text) for type_, text, _ in CORPUS] + EXAMPLES
    uses = [(t, text, m) for t, text in texts for m in re.finditer(rf"(?<= ){word}(?= )", text)]
    assert uses
    for type_, text, use in uses:
        swapped = text[: use.start()] + other + text[use.end() :]
        with suppress(TextError):
            changed = meaning(type_, swapped)
            assert changed != meaning(type_, text) or changed.notes, swapped
