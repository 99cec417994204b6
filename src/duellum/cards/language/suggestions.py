"""Finds the nearest wording of a refused text that compiles."""

import re
from collections.abc import Callable, Iterator
from typing import Final, TypeAlias

from duellum.cards.card import PrintedCard
from duellum.cards.language.errors import Refusal
from duellum.cards.language.lexicon import MAX_TEXT_LENGTH, Lexicon
from duellum.cards.language.tokens import known_words
from duellum.cards.language.words import NUMBER_WORDS, SYNONYMS
from duellum.cards.tree import CardText

Attempt: TypeAlias = Callable[[str], CardText | Refusal]

_MAX_REPAIRS: Final = 3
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
    "Deal {n} damage to any target",
    "Deal {n} damage to target enemy {unit}",
    "Deal {n} damage to all enemy {unit}s",
    "Restore {n} health to target friendly {unit}",
    "Gain {n} health",
    "Gain {n} {energy} this turn",
    "Give target {unit} +{n}/+{n}",
    "This {unit} gains +{n}/+{n}",
    "Other friendly {unit}s have +{n}/+{n}",
    "Upgraded {unit} has +{n}/+{n}",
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
    "{effect}s you play cost {n} less",
    "This {unit} cannot attack",
)


def suggest(card: PrintedCard, refusal: Refusal, lexicon: Lexicon, attempt: Attempt) -> str | None:
    """Mend the text a word or a clause at a time, for as long as that gets further."""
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
            if further is None and start < end and result.start > start + len(repair):
                further = mended, result
                if end - start < 20:
                    break
        if further is None:
            break
        text, refusal = further
    return None


def _repairs(
    text: str, refusal: Refusal, card: PrintedCard, lexicon: Lexicon
) -> Iterator[tuple[int, int, str]]:
    """Replacements for a stretch of the text, the smallest first."""
    from rapidfuzz import fuzz, process  # Only a refused card needs it.
    from rapidfuzz.distance import OSA

    names = vars(lexicon.vocabulary.words)
    start, end = refusal.start, refusal.end
    word = text[start:end]
    key = word.casefold()
    others = [other.format(**names) for other in _OTHER_WORDS.get(key, ())]
    if key.isalpha() and key not in known_words():
        spellings = sorted({*known_words(), *SYNONYMS, *NUMBER_WORDS, *lexicon.names.following})
        limit = 1 if len(key) < 5 else 2
        near = process.extract(key, spellings, scorer=OSA.distance, score_cutoff=limit, limit=6)
        others += [match.capitalize() if word[0].isupper() else match for match, _, _ in near]
    own = names["unit"] if card.is_paragon or card.type in ("melee", "ranged") else card.type
    others += [f"{prefix} {word}" for prefix in ("target", "all") if not word[:1].isupper()]
    if refusal.message.startswith(("this card is not", "only an Upgrade has", "this could refer")):
        others += [f"this {own}" if word.islower() else f"This {own}", "Upgraded Unit"]
    if word.isdigit():
        others.append("999")
    for other in others:
        yield start, end, other

    opening = max(text.rfind(mark, 0, start) for mark in ".\n")
    sentence = len(text) - len(text[opening + 1 :].lstrip())
    yield sentence, sentence, f"{names['on_play']}: "
    yield sentence, sentence, f"{names['activate']} (1): "
    if header := re.compile(r"(ability|activate)\W*0?\)?:", re.IGNORECASE).match(text, sentence):
        yield *header.span(), f"{names['activate']} (1):"

    closing = re.compile(r"[.;\n]|$").search(text, max(start, end - 1))
    assert closing
    clause = max(
        sentence,
        *(text.rfind(mark, 0, start) + 2 for mark in (": ", ", ") if mark in text[:start]),
        0,
    )
    number = re.search(r"\b[1-9][0-9]?\b", text[clause : closing.start()])
    models = [model.format(n=number[0] if number else 1, **names) for model in _MODELS]
    written = text[clause : closing.start()]
    for model, _, _ in process.extract(
        written, models, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=50, limit=3
    ):
        first = model[0].lower() if written[:1].islower() else model[0].upper()
        yield clause, closing.start(), first + model[1:]
