import textwrap

import pytest

from duellum.cards.card import Deck
from duellum.decks.code import deck_from_code, deck_to_code, is_code
from duellum.errors import DeckError

DECK = Deck(("Café, 2", "Bolt", "Bolt"), "Marshal", "Quick Fire")
CODE = deck_to_code(DECK, "parallel")


def test_a_code_is_one_plain_word_that_holds_the_deck():
    assert CODE.removeprefix("DUEL1-").isalnum()
    assert deck_from_code(CODE) == ("parallel", DECK)


def test_a_code_survives_a_chat():
    assert deck_from_code(f" `{textwrap.fill(CODE, 20)}`\n").deck == DECK


def test_any_changed_or_missing_character_is_noticed():
    for index in range(len("DUEL1-"), len(CODE)):
        other = "b" if CODE[index] == "a" else "a"
        for damaged in (CODE[:index], CODE[:index] + other + CODE[index + 1 :]):
            with pytest.raises(DeckError, match="damaged or cut short"):
                deck_from_code(damaged)


def test_a_later_version_asks_for_an_upgrade():
    with pytest.raises(DeckError, match=r"version 2.*Upgrade"):
        deck_from_code("DUEL2-abc")


def test_a_file_name_is_not_a_code():
    assert not is_code("DUEL1-rush.txt")
