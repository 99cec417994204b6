import random
from functools import cache
from itertools import islice, product

import pytest

from duellum.api.library import load_pool
from duellum.cards.card import PrintedCard
from duellum.effects.terms import Kind
from duellum.language import Lexicon
from duellum.language.advice.completions import TYPED_WORD, Usage, complete
from duellum.language.advice.prefixes import open_sentence
from duellum.language.errors import Refusal
from duellum.language.parsing.parser import parse
from duellum.language.parsing.tokens import Tokens, own_names
from tests.support.completions import shares_offered
from tests.support.vocabularies import VOCABULARIES

pytestmark = pytest.mark.source

TOAD = PrintedCard("Bog Toad", "melee", Kind.UNIT, text="On death: Create a 1/1 Newt.")
SAMPLES = {"#": "2", "+#": "+2", "#/#": "1/1", "+/+": "+1/+1"}
ENDINGS = ("", "card", "it", "attacks", ", draw", "2", "damage", "attack", "hand", "Taunt", "Armed")


@cache
def language(rules):
    pool = load_pool(rules)
    return Lexicon([*pool, TOAD], VOCABULARIES[rules]), Usage(pool)


def offered(typed, rules="lanes"):
    return [typed[: each.start] + each.text for each in complete(typed, TOAD, *language(rules))]


def phrase_endings(book):
    """The shortest way to finish a phrase as each class of word."""
    found, level = {}, [(book, "")]
    while level:
        for book, ending in level:
            for entry in book.entries:
                found.setdefault(entry.terminal, ending)
        level = [
            (rest, f"{ending}{' ' * (key[0] != chr(39))}{SAMPLES.get(key, key)}")
            for book, ending in level
            for key, rest in book.following.items()
        ]
    return found.values()


def can_be_finished(text, card, lexicon):
    """Found by trying endings on the compiler's own parser, which knows nothing of prefixes."""
    words = open_sentence(text, lexicon)
    rests = ["", "'s"]
    for start, root in product(range(len(words)), (lexicon.phrases, lexicon.names)):
        books = [root]
        for word in words[start:]:
            books = [
                b.following[k] for b in books for k in (word.key, word.shape) if k in b.following
            ]
        rests += [ending for book in books for ending in phrase_endings(book)]
    tails = sorted(product(ENDINGS, repeat=3), key=lambda tail: -tail.count(""))
    for tail, rest in product(dict.fromkeys(" ".join(filter(None, t)) for t in tails), set(rests)):
        try:
            words = open_sentence(f"{text}{rest} {tail}", lexicon)
            readings = words and parse(Tokens(words, own_names(card), lexicon))
        except Refusal:
            continue
        if not words or any(not reading.lacking for reading in readings):
            return True
    return False


@pytest.mark.parametrize("rules", VOCABULARIES)
def test_whatever_is_offered_can_be_made_a_sentence(rules):
    lexicon, usage = language(rules)
    places = [(c, w) for c in load_pool(rules) for w in TYPED_WORD.finditer(c.text)]
    texts = [
        (typed[: each.start] + each.text, card)
        for index, (card, word) in enumerate(random.Random(1).sample(places, 40))
        for typed in [card.text[: word.start() + index % 2]]
        for each in islice(complete(typed, card, lexicon, usage), 8)
    ]
    assert len(texts) > 200
    assert [text for text, card in texts if not can_be_finished(text, card, lexicon)] == []
    assert not can_be_finished("Draw a when", TOAD, lexicon)


@pytest.mark.parametrize("rules", VOCABULARIES)
def test_the_next_word_of_an_unseen_text_is_nearly_always_offered(rules):
    shares, _ = shares_offered(rules, folds=[0], letters=[1])
    assert shares[1] > 0.85


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("on p", "on play:"),
        ("tau", "Taunt"),
        ("Taunt.\nWhen this cre", "Taunt.\nWhen this creature"),
        ("Create a bog t", "Create a Bog Toad"),
        ("Destroy all Ne", "Destroy all Newts"),
        ('It gains "On death: dr', 'It gains "On death: Draw'),
        ("Choose one: Draw a card; or gai", "Choose one: Draw a card; or Gain"),
    ],
)
def test_words_and_names_are_finished(typed, wanted):
    assert wanted in offered(typed)


@pytest.mark.parametrize(
    "typed", ["Deal frob ", "Deal frob B", "Draw a whe", "Draw a card.", "Taunt (", "Deal 1000 "]
)
def test_nothing_is_offered_where_nothing_fits(typed):
    assert offered(typed) == []


def test_a_game_is_not_offered_what_it_lacks():
    assert "Put it into your Singularity" in offered("Put it into your Sing", "parallel")
    assert offered("Put it into your Singu", "lanes") == []
