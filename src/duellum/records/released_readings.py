"""How to reword a text so that today's grammar reads it as the first release did.

That release stored a card's text without its meaning, and its games must go on replaying. So each
change to how an accepted text is read adds a rewording here, from the words that changed to words
that still have the old meaning. tests/released/test_readings.py fails until it does, for the texts
that it knows.
"""

import re
from typing import Final

_ENEMY: Final = r"(?:the|your|an|each|target) (?:enemy|opponent)(?: player)?"
_KEYWORDS: Final = (
    "Taunt|Drain|Deadly|Defender|Evasive|Battle Ready|Armed|Pacifist|Shielded|Invulnerable|Decay"
    "|Lifesteal|Lifelink|Poisonous|Deathtouch|Haste|Charge|Divine Shield|Stealth|Windfury|Rush"
    "|Elusive"
)

REWORDINGS: Final[list[tuple[str, str]]] = [
    (r"\b(each|target) opponent\b(?!')", r"\1 enemy"),
    (r"\ball opponents\b", "all enemies"),
    (r"\bto an (?:enemy|opponent)(?=[.,;]| and | then | for | equal | if |$)", "to the enemy"),
    (rf"({_ENEMY} (?:discards|sacrifices|destroys) [^.,]+? of) your\b", r"\1 their"),
    (r"(reveal all cards in [^.]+ hand\W+(?:then )?\w+) an? (?!random|revealed)", r"\1 a random "),
    (
        rf"(\d/\d+(?: melee| ranged)?) ((?:{_KEYWORDS})(?: (?-i:[A-Z])\w+)+)",
        r'\1 unit named "\2"',
    ),
    (r"(\d/\d+) minion\b", r"\1 Minion"),
    (r"( and [^.]*?)adjacent (creatures|units)(?! (?:to|have))", r"\1all \2 adjacent to this"),
    (r"(gain \d+ attack and) (\d+ health)", r"\1 you gain \2"),
    (r"\b(draws?) (?:a )?target\b", r"\1 a random"),
    ("for the rest of the game", "permanently"),
    (r"\b(all|each) (banked|wasted) (cards?|units?)\b(?! (?:in|from) )", r"\1 friendly \2 \3"),
    (
        r"(control of [^.]+?),? (?:for )?(?:as long as|while) this(?: \w+)? is "
        r"(?:on the (?:field|board|battlefield)|in play)",
        r"\1",
    ),
]
"""Patterns and their replacements, for `re.sub`. They apply in order, and ignore letter case."""


def as_released(text: str) -> str:
    for pattern, replacement in REWORDINGS:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text
