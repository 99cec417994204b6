from collections import Counter

import pytest

from duellum.api.library import bundled_decks, load_deck, load_pool
from duellum.cards.card import Deck
from duellum.content.games import bundled_game
from duellum.decks.code import deck_to_code
from duellum.decks.text import deck_to_text
from duellum.errors import DeckError, SheetError
from duellum.rules.house import house_rules

NUMBERS = house_rules(bundled_game("parallel"))


@pytest.fixture
def sheet(tmp_path):
    def write(*rows):
        path = tmp_path / "cards.csv"
        path.write_text("\n".join(["name,type,rarity,cost,attack,health,text", *rows]))
        return path

    return write


@pytest.fixture
def starter():
    return next(iter(bundled_decks("parallel").values()))


def load(deck):
    return load_deck("parallel", deck, load_pool("parallel"), NUMBERS)


def test_a_sheet_adds_and_replaces(sheet):
    bundled = load_pool("parallel")
    name = next(card.name for card in bundled if card.type == "unit")
    pool = load_pool("parallel", sheet("Zzyzx,unit,,1,2,3,", f'"{name.upper()}",unit,,9,9,9,'))
    assert len(pool) == len(bundled) + 1
    assert (pool.find("zzyzx").health, pool.find(name).cost) == (3, 9)
    assert load_pool("parallel", pool) is pool


def test_a_pool_is_cached_until_its_file_changes(sheet):
    path = sheet("Zzyzx,unit,,1,2,3,")
    assert load_pool("parallel", path) is load_pool("parallel", str(path))
    assert load_pool("parallel", sheet("Zzyzx,unit,,1,2,4,")).find("Zzyzx").health == 4


def test_skipping_drops_refused_cards_and_those_that_need_them(sheet):
    original = next(card for card in load_pool("parallel") if card.type == "unit")
    path = sheet(
        "Zzyzx,unit,token,0,1,1,Juggle.",
        "Maker,effect,,1,,,Create a Zzyzx.",
        "Sound,effect,,1,,,Draw a card.",
        f'"{original.name}",unit,,9,9,9,Juggle.',
    )
    with pytest.raises(SheetError) as caught:
        load_pool("parallel", path)
    assert len(caught.value.problems) == 2
    pool = load_pool("parallel", path, skip_refused=True)
    assert [name for name in ("Zzyzx", "Maker", "Sound") if pool.find(name)] == ["Sound"]
    assert pool.find(original.name) == original


def test_every_way_to_give_a_deck(starter, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(deck_to_text(starter, load_pool("parallel")))
    names = [name.lower() for name in (*starter.cards, starter.paragon)]
    code = deck_to_code(starter, "parallel")
    slug = starter.name.upper().replace(" ", "-")
    for source in (slug, path, str(path), code, starter, names, Counter(names)):
        deck = load(source)
        assert (Counter(deck.cards), deck.paragon) == (Counter(starter.cards), starter.paragon)


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ("no/such/file", 'no deck or file called "no/such/file". The bundled decks are'),
        (next(iter(bundled_decks("lanes"))), "is a deck for Lanes, not for Parallel"),
        (deck_to_code(Deck(("A",)), "lanes"), 'is for "lanes", not "parallel"'),
        (deck_to_code(Deck(("Zzyzx",)), "parallel"), 'no card called "Zzyzx"'),
        ({"A": -1}, 'The count of "A" must be a whole number, not -1'),
        ({"A": 10**30}, "limit of 2,000 cards"),
        ([1], "given by its name, not by 1"),
        (3, "not int"),
    ],
)
def test_a_bad_deck_is_explained(deck, cause):
    with pytest.raises(DeckError, match=cause):
        load(deck)
