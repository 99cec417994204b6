"""Finds the nearest wording of a refused text that compiles."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Final, TypeAlias

from duellum.cards.card import PrintedCard
from duellum.effects.tree import CardText
from duellum.language.errors import Refusal
from duellum.language.lexing.lexicon import MAX_TEXT_LENGTH, Lexicon
from duellum.language.lexing.words import (
    MAX_NUMBER,
    NUMBER_WORDS,
    SYNONYMS,
    near_words,
    split_words,
)

Attempt: TypeAlias = Callable[[str], CardText | Refusal]

_MAX_REPAIRS: Final = 3
_MAX_EXAMPLES: Final = 6
_MIN_LIKENESS: Final = 0.5
_SHORT_TEXT: Final = 150  # Each try compiles the whole text, so long ones get fewer.
_SENTENCE_END: Final = re.compile(r"[.\n]|$")
_OFTEN_LEFT_OUT: Final = ("a", "to", "target", "and", "damage", "your", "all")
_NEGATIONS: Final = frozenset({"not", "no", "non", "never", "cannot", "without"})
# What other card games say, and what each of ours says for a word of the other's.
_OTHER_WORDS: Final = {
    "minion": ("{unit}",),
    "minions": ("{unit}s",),
    "monster": ("{unit}",),
    "hero": ("player",),
    "hp": ("health",),
    "exile": ("Banish",),
    "graveyard": ("{discard}",),
    "library": ("deck",),
    "battlecry": ("{on_play}",),
    "deathrattle": ("{on_death}",),
    "haste": ("Battle Ready",),
    "charge": ("Battle Ready",),
    "lifesteal": ("Drain",),
    "taunt": ("Defender",),
    "defender": ("Taunt",),
    "relic": ("artifact",),
    "artifact": ("Relic",),
    "bank": ("hand",),
    "banish": ("Destroy",),
    "round": ("turn",),
}
_MODELS: Final = (
    "Deal 2 damage to any target",
    "Deal 2 damage to target enemy {unit}",
    "Deal 2 damage to all enemy {unit}s",
    "Restore 2 health to target friendly {unit}",
    "Gain 2 health",
    "Gain 2 {energy} this turn",
    "Give target {unit} +1/+1",
    "This {unit} gains +1/+1",
    "Other friendly {unit}s have +1/+1",
    "Upgraded {unit} has +1/+1",
    "Draw a card",
    "The enemy discards a random card",
    "Destroy target {unit}",
    "Destroy target Relic",
    "Return target {unit} to its owner's hand",
    "Return a random {unit} from your {discard} to your hand",
    "Remove target {unit} from the game",
    "Gain control of target enemy {unit}",
    "Create a copy of target friendly {unit}",
    "Reveal a random card in the enemy's Bank",
    "{effect}s you play cost 2 less",
    "This {unit} cannot attack",
    "Search your deck for a {unit} and put it into your hand",
    "Draw a random {unit} from your deck",
    "Draw cards equal to the number of friendly {unit}s",
    "Put the top card of your deck into your {discard}",
    "Shuffle your hand into your deck, then draw that many cards",
    "Put a {unit} from your {discard} onto the {board}",
    "Put a card from your Bank into your hand",
    "Put a card from your Singularity into your hand",
    "Banish target enemy {unit}",
    "Reduce the cost of a card in your hand by 2",
    "Set target {unit}'s Attack to 2 until your next turn",
    "Transform target {unit} into a 1/1 Husk",
    "Create a 1/1 Drone",
    "Attach an Upgrade from your {discard} to target friendly {unit}",
    "Move target {unit} to an empty slot in its row",
    "Target friendly {unit} fights target enemy {unit}",
    "Choose one: Draw a card; or gain 2 health",
    "If you played a {unit} this turn, draw a card",
    "Deal 2 damage to target {unit}. If it survives, draw a card",
    "At the start of your next turn, gain 2 {energy}",
    "At the end of your turn, put a counter on this card",
    "When another friendly {unit} is destroyed, draw a card",
    "When a friendly {unit} would be destroyed, return it to your hand instead",
    "When you would draw a card, gain 2 health instead",
    "Any {unit} damaged in combat by this card is destroyed",
    "Once per turn, discard a card to gain 2 health",
)


def mend(card: PrintedCard, refusal: Refusal, lexicon: Lexicon, attempt: Attempt) -> str | None:
    """Mend the text a word at a time, for as long as that gets further."""
    text = card.text
    for _ in range(_MAX_REPAIRS):
        further = None
        for start, end, repair in _repairs(text, refusal, card, lexicon):
            mended = text[:start] + repair + text[end:]
            if mended == text or len(mended) > MAX_TEXT_LENGTH:
                continue
            result = attempt(mended)
            if isinstance(result, CardText):
                return mended
            if start < end and repair and result.start > start + len(repair):
                further = mended, result
                break
        if further is None:
            break
        text, refusal = further
    return None


def closest_example(
    card: PrintedCard, refusal: Refusal, lexicon: Lexicon, attempt: Attempt
) -> str | None:
    """The model sentence that shares most with the refused one, of those that suit the card."""
    if ":" in refusal.message:
        return None  # The message itself says what to write.
    names = vars(lexicon.vocabulary.words)
    start, end = _sentence_around(card.text, refusal.start, refusal.end)
    written = _stems(card.text[start:end])
    models = {model: _stems(model) for model in (model.format(**names) for model in _MODELS)}
    uses = Counter(stem for stems in models.values() for stem in stems)

    def likeness(model: str) -> float:
        return sum(1 / uses[stem] for stem in models[model] & written)

    on_play = f"{names['on_play']}: "
    headers = ("Passive: ", f"Active: {on_play}") if card.is_paragon else ("", on_play)
    for model in sorted(models, key=likeness, reverse=True)[:_MAX_EXAMPLES]:
        fits = (isinstance(attempt(header + model), CardText) for header in headers)
        if likeness(model) >= _MIN_LIKENESS and any(fits):
            return f"{model}."
    return None


def _stems(text: str) -> set[str]:
    keys = (word.key for word in split_words(text) if not word.shape)
    return {key.removesuffix("s")[:5] for key in keys if len(key) > 2}


def _sentence_around(text: str, start: int, end: int) -> tuple[int, int]:
    opening = max(text.rfind(mark, 0, start) for mark in ".\n")
    closing = _SENTENCE_END.search(text, max(start, end - 1))
    assert closing
    return len(text) - len(text[opening + 1 :].lstrip()), closing.end()


def changed_sentences(text: str, mended: str) -> str:
    changes = [
        op for op in SequenceMatcher(None, text, mended, False).get_opcodes() if op[0] != "equal"
    ]
    start, end = changes[0][3], changes[-1][4]
    return mended[slice(*_sentence_around(mended, start, end))].strip()


def _repairs(
    text: str, refusal: Refusal, card: PrintedCard, lexicon: Lexicon
) -> Iterator[tuple[int, int, str]]:
    """Replacements for a stretch of the text, the likeliest first."""
    names = vars(lexicon.vocabulary.words)
    start, end = refusal.start, refusal.end
    word = text[start:end]
    key = word.casefold()
    others = [other.format(**names) for other in _OTHER_WORDS.get(key, ())]
    if key.isalpha() and key not in lexicon.known_words:
        spellings = {*lexicon.known_words, *SYNONYMS, *NUMBER_WORDS, *lexicon.names.following}
        near = near_words(key, spellings, slips=1 if len(key) < 5 else 2)
        others += [match.capitalize() if word[0].isupper() else match for match in near]
    own = names["unit"] if card.is_paragon or card.type in ("melee", "ranged") else card.type
    if refusal.message.startswith(("this card is not", "only an Upgrade has", "this could refer")):
        others += [f"this {own}" if word.islower() else f"This {own}", "Upgraded Unit"]
    if word.isdigit() and len(word) > len(str(MAX_NUMBER)):
        others.append(str(MAX_NUMBER))
    for other in others:
        yield start, end, other

    sentence, _ = _sentence_around(text, start, end)
    if header := re.compile(r"(ability|activate)\W*0?\)?:", re.IGNORECASE).match(text, sentence):
        yield *header.span(), f"{names['activate']} (1):"
    if refusal.message.startswith("say when this happens"):
        yield sentence, sentence, f"{names['on_play']}: "
    if refusal.message.startswith("a free ability"):
        yield sentence, sentence, f"{names['activate']} (1): "
    if key in lexicon.known_words and len(text) <= _SHORT_TEXT:
        gaps = (gap.end() for gap in re.finditer(" ", text) if gap.end() > sentence)
        for gap in sorted(gaps, key=lambda gap: abs(gap - start))[:3]:
            for missing in _OFTEN_LEFT_OUT:
                yield gap, gap, f"{missing} "
    if key.isalpha() and key not in _NEGATIONS:
        yield start - (text[start - 1 : start] == " "), end, ""
