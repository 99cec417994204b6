"""What a page tells of its run, beyond the figures."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Run:
    command: str = ""
    cut_short: bool = False
    card_texts: Mapping[str, str] = field(default_factory=dict)
    """By the card's name."""
