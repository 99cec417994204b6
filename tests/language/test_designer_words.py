"""Notes, advice, and the rows that define a sheet's own keywords."""

import pytest

from duellum.cards.card import KEYWORD, PrintedCard
from duellum.effects.terms import Kind
from duellum.language import Lexicon, TextError, canonical_text, compile_text
from tests.support.vocabularies import LANES, PARALLEL


def read(text, kind="melee", vocabulary=LANES, **keywords):
    rows = [
        PrintedCard(n.replace("_", " "), KEYWORD, Kind.EFFECT, text=t) for n, t in keywords.items()
    ]
    card = PrintedCard("Subject", kind, vocabulary.types[kind], 1, health=1, text=text)
    return compile_text(card, Lexicon([card, *rows], vocabulary))


@pytest.mark.parametrize(
    ("kind", "text", "note"),
    [
        ("spell", "Restore 8 Health.", "done to you"),
        ("spell", "Discard your two lowest-cost cards.", "only if they tie"),
        ("melee", "On play: Destroy a creature. On death: Create a copy of it.", "is this card"),
        ("spell", "Deal 2 damage.", "any target"),
        ("spell", "Discard a card in the enemy's hand.", "at random"),
        (
            "spell",
            "The enemy returns a creature of your choice to its owner's hand.",
            "makes the choice",
        ),
        ("melee", "Taunt (Also, draw a card when this dies.)", "does nothing"),
        ("melee", "Armor 1 (2 while damaged).", "does nothing"),
        ("melee", "On play: Put a doom counter on this.", "one kind of counter"),
        ("melee", "After this attacks, draw a card.", "before its damage"),
        ("melee", "On play: Destroy a creature. Destroy adjacent creatures.", "beside this card"),
    ],
)
def test_an_assumption_is_noted(kind, text, note):
    (said,) = read(text, kind).notes
    assert note in said


@pytest.mark.parametrize(
    "text", ["Taunt (Enemies must attack this creature first.)", "On play: Gain 3 health."]
)
def test_plain_text_has_no_note(text):
    assert read(text).notes == ()


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("melee", "Flying."),
        ("spell", "Till three cards."),
        ("melee", "On play: Gain 5 Armor."),
        ("spell", "Gain 1 max mana."),
        ("spell", "Destroy target tapped creature."),
        ("melee", "Enemy creatures with counters cannot attack."),
    ],
)
def test_no_advice_drops_or_changes_a_word(kind, text):
    with pytest.raises(TextError) as refused:
        read(text, kind)
    assert refused.value.suggestion is None


def test_a_word_that_the_rules_leave_no_room_for_is_refused_with_the_reason():
    with pytest.raises(TextError, match="every creature can already attack on the turn it arrives"):
        read("Charge.")
    assert read("Haste. Lifelink.", "unit", PARALLEL) == read(
        "Battle Ready. Drain.", "unit", PARALLEL
    )


def test_canonical_text_shows_who_acts():
    meaning = read("Discard a card to cause the enemy to discard a card.", "spell")
    card = PrintedCard("Subject", "spell", Kind.EFFECT, meaning=meaning)
    assert canonical_text(card, LANES) == "Discard a card to cause the enemy to discard a card."


@pytest.mark.parametrize(
    ("text", "keywords", "reason"),
    [
        ("Loop.", {"Loop": "On death: Create a 1/1 Imp with Loop."}, "row that defines Loop"),
        ("Tick.", {"Tick": "Tock.", "Tock": "Tick."}, "row that defines Tick"),
        ("Mend.", {"Mend_N": "On death: Gain N health."}, "needs a number"),
        ("Alone.", {"Alone": "As long as you control no artifacts, ..."}, "heads an ability"),
        (
            "On play: Big.",
            {"Big": "Wide. " * 40, "Wide": "Draw a card. " * 40},
            "row that defines Big",
        ),
    ],
)
def test_a_keyword_that_cannot_be_spelt_out_is_refused(text, keywords, reason):
    with pytest.raises(TextError, match=reason):
        read(text, **keywords)


def test_a_fault_in_a_definition_is_shown_in_its_own_text():
    row = PrintedCard("Mend N", KEYWORD, Kind.EFFECT, text="On death: Gain N helth.")
    with pytest.raises(TextError, match=r'at "helth".*Try: On death: Gain N health'):
        compile_text(row, Lexicon([row], LANES))


def test_a_name_of_the_sheet_wins_over_a_borrowed_word():
    imp = PrintedCard("Imp", "melee", Kind.UNIT, health=1, subtypes=("Minion",))
    card = PrintedCard("Cull", "spell", Kind.EFFECT, text="Destroy all Minions.")
    meaning = compile_text(card, Lexicon([imp, card], LANES))
    assert (
        meaning != read("Destroy all creatures.", "spell") == read("Destroy all Minions.", "spell")
    )
