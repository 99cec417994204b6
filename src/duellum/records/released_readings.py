"""How to reword a text so that today's grammar reads it as the first release did.

That release stored a card's text without its meaning, and its games must go on replaying. So each
change to how an accepted text is read adds a rewording here, from the words that changed to words
that still have the old meaning. tests/released/test_readings.py fails until it does, for the texts
that it knows.
"""

import re
from typing import Final

REWORDINGS: Final[list[tuple[str, str]]] = []
"""Patterns and their replacements, for `re.sub`. They apply in order, and ignore letter case."""


def as_released(text: str) -> str:
    for pattern, replacement in REWORDINGS:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text
