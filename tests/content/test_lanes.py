from duellum.api.library import bundled_decks, load_pool
from duellum.effects.abilities import Activated

POOL = load_pool("lanes")


def test_the_default_deck_holds_what_the_tutorial_teaches():
    cards = [POOL.find(name) for name in next(iter(bundled_decks("lanes").values())).cards]
    assert {card.type for card in cards} == {"melee", "ranged", "artifact", "spell"}
    assert any(isinstance(each, Activated) for card in cards for each in card.meaning.abilities)
    for words in ("Taunt", "Adjacent creatures have"):
        assert any(card.text.startswith(words) for card in cards)


def test_each_starter_keeps_to_a_faction_of_its_own():
    factions = [
        {POOL.find(name).faction for name in deck.cards} - {"Neutral"}
        for deck in bundled_decks("lanes").values()
    ]
    assert factions == [{"Wildmoot"}, {"Stonewatch"}, {"Gloamfen"}, {"Galecourt"}]
