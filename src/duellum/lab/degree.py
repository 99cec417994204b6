"""Words for how large a difference in win rate is."""

from typing import Final

_ADVERBS: Final = ((0.30, "vastly "), (0.15, "much "), (0.07, ""), (0.0, "slightly "))


def graded(comparative: str, difference: float) -> str:
    """Such as "slightly stronger", "much too weak" or "vastly more"."""
    return next(word for least, word in _ADVERBS if abs(difference) >= least) + comparative
