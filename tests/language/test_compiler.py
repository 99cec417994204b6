import pickle

import pytest
from lark import Lark

from duellum.cards.card import PrintedCard
from duellum.effects import tree
from duellum.effects.terms import Kind, Pick, Ref, Stat, TriggerKind, Who
from duellum.language import Lexicon, TextError, compile_text
from duellum.language.lexing.inflection import plural, singular
from duellum.language.parsing.grammar import GRAMMAR
from tests.language.pool import meaning
from tests.support.vocabularies import PARALLEL

UNIT = frozenset({Kind.UNIT})


def test_the_grammar_has_no_conflicts(caplog):
    # With `debug`, Lark logs each shift/reduce conflict; a reduce/reduce conflict raises.
    Lark(GRAMMAR, parser="lalr", lexer="basic", start="sentence", debug=True)
    assert "conflict" not in caplog.text.lower()


def test_a_pronoun_means_the_card_that_was_picked():
    target = tree.Cards(tree.Filter(UNIT), Pick.CHOSEN)
    body = (tree.Destroy(target), tree.GainHealth(tree.StatOf(Stat.ATTACK, Ref.EARLIER)))
    text = "Destroy target Unit, then gain health equal to its Attack."
    assert meaning("effect", text).abilities == (tree.OnPlay(body),)


def test_retaliate_is_a_trigger_on_damage():
    trigger = tree.Trigger(TriggerKind.TAKES_DAMAGE, Ref.THIS)
    body = (tree.As(Who.ENEMY, (tree.Draw(1),)),)
    text = "Retaliate: The enemy draws a card."
    assert meaning("melee", text).abilities == (tree.Triggered(trigger, body),)


@pytest.mark.parametrize(
    "text",
    [
        "ARMED. AFTERMATH: CREATE TWO 1/1 WOLVES",
        "*Armed* (It strikes first.)\n*Aftermath*: Create 2 1/1 Wolves.",
        "Armed\n\nWhen Ida dies, create two\n1/1 Wolves",
        "armed. whenever this creature is destroyed create two 1/1 wolves.",
    ],
)
def test_the_way_of_writing_makes_no_difference(text):
    assert meaning("unit", text) == meaning("unit", "Armed. On death: Create two 1/1 Wolves.")


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("Wolf", "Wolves"),
        ("Sentry", "Sentries"),
        ("Zombie", "Zombies"),
        ("Son of Ash", "Sons of Ash"),
    ],
)
def test_names_have_plurals(one, many):
    assert (plural(one), singular(many)) == (many, one)


@pytest.mark.parametrize(
    ("type_", "text", "word", "message"),
    [
        ("unit", "Taunt.", "Taunt", "Parallel has no Taunt"),
        ("spell", "Bank the top card of your deck.", "Bank", "Lanes has no Bank"),
        ("spell", "Silence target creature.", "Silence", "Lanes has no Silence"),
        ("melee", "Ability (0): Draw a card.", "Ability (0):", "must cost mana"),
        ("artifact", "Ability (1): Draw a card.", "Ability (1):", "cannot have"),
        ("unit", "Activate (0): Draw a card.", "Activate (0):", "for ever"),
        ("effect", "When you gain health, draw a card.", "When you gain health", "no triggers"),
        ("unit", "Upgraded Unit has +1/+1.", "Upgraded Unit", "only an Upgrade"),
        ("effect", "Destroy it.", "it", "nothing"),
        ("relic", "When a Unit attacks, silence target Unit, then destroy it.", "it", "two things"),
        ("effect", "Deal 2 damage to target Relic.", "target Relic", "cannot be done"),
        ("effect", "Deal 1000 damage to any target.", "1000", "999"),
        ("effect", "Create a 1/1 Drone quickly.", "quickly", "does not know"),
        ("effect", "Create a 1/1 Drone tokne.", "tokne", "does not know"),
        ("paragon", "Active: 4 Cost 2/2 Unit", "4", "columns"),
        (
            "effect",
            "Deal 2 damage to all Units. Draw a card for each Unit destroyed this way.",
            "Unit destroyed this way",
            "does not do that",
        ),
        (
            "relic",
            "When this is destroyed or is Wasted, draw a card.",
            "When this is destroyed or is Wasted",
            "includes the other",
        ),
        ("effect", "Banish a card in each deck.", "a card in each deck", "or both"),
        ("effect", "Each player picks a Unit.", "Each player picks a Unit", "what is done"),
        ("unit", "Aftermath: Waste all Upgrades attached to it.", "it", "nothing is attached"),
        ("unit", "Upgrades on this cost 1 less.", "Upgrades on this", "yet to be played"),
        ("unit", "To play this, discard a card. Draw a card.", "To", "does not fit"),
    ],
)
def test_a_refusal_points_at_its_cause(type_, text, word, message):
    with pytest.raises(TextError, match=message) as refused:
        meaning(type_, text)
    assert refused.value.word == text[refused.value.start : refused.value.end] == word


def test_a_refusal_offers_wording_that_compiles():
    with pytest.raises(TextError) as refused:
        meaning("effect", "Deal 2 damge to any target.")
    assert refused.value.suggestion == "Deal 2 damage to any target."
    assert str(pickle.loads(pickle.dumps(refused.value))) == (
        'at "damge": the card language does not know this word. Try: Deal 2 damage to any target.'
    )


@pytest.mark.parametrize(
    "slip",
    ["Deal 2 damage any target.", "Deal 2 damage to to any target."],
)
def test_a_missing_or_extra_word_is_mended_in_its_sentence(slip):
    with pytest.raises(TextError) as refused:
        meaning("effect", f"Draw a card. {slip} Gain 1 Health.")
    assert refused.value.suggestion == "Deal 2 damage to any target."


def test_a_muster_cannot_save_a_unit_with_no_health():
    card = PrintedCard("Wisp", "unit", Kind.UNIT, 1, text="Muster: This Unit gains +2/+2.")
    with pytest.raises(TextError, match="0 Health is destroyed as it enters"):
        compile_text(card, Lexicon([card], PARALLEL))


@pytest.mark.parametrize("amount", ["X", "#"])
def test_a_placeholder_for_a_number_is_refused(amount):
    with pytest.raises(TextError) as refused:
        meaning("effect", f"Deal {amount} damage to any target.")
    assert refused.value.word == amount


def test_long_text_is_refused():
    with pytest.raises(TextError, match="1,000 characters"):
        meaning("effect", "Draw a card. " * 100)
