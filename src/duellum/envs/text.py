"""An effect tree as the numbers of `features.TEXT`."""

from duellum.effects.summary import summarise
from duellum.envs.features import TEXT


def text_features(text: object) -> list[int]:
    """A feature that `TEXT` lacks is a KeyError."""
    totals = dict.fromkeys(TEXT, 0)
    for name, amount in summarise(text).items():
        totals[name] += amount
    return list(totals.values())
