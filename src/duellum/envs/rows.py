"""The row of bytes that describes one card. Most rows recur, so the latest are kept."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects.tree import OnPlay
from duellum.engine.card_def import Abilities, CardDef, LinkedAbility
from duellum.engine.codes import (
    ARTIFACT,
    EFFECT,
    RELIC,
    UNIT,
    UPGRADE,
    larger,
    smaller,
)
from duellum.engine.frames import Question
from duellum.envs.features import FULL, TEXT
from duellum.envs.text import text_features
from duellum.rules.keywords import KEYWORDS, keyword_table

if TYPE_CHECKING:
    from duellum.envs.layouts import Layout

# A card's `features.STATE` is packed in one word: a byte for each number, then these flags.
_NUMBERS: Final = 6
_FLAGS: Final = 7
ENEMY: Final = 1 << 48
RESTING: Final = 1 << 49
MARKED: Final = 1 << 50
ON_BOARD: Final = 1 << 51
IN_HAND: Final = 1 << 52
IN_DECK: Final = 1 << 53
IN_DISCARD: Final = 1 << 54

_KEPT: Final = 1 << 14
_STANDING: Final = list(TEXT).index("standing")
_TEXT_CEILINGS: Final = [1 if scale == 1 else FULL for scale in TEXT.values()]


def byte(amount: i64) -> i64:
    return larger(0, smaller(amount, FULL))


def packed(a: i64, b: i64, c: i64, d: i64, e: i64, f: i64) -> i64:
    """Six numbers as the bytes of a word, the first lowest."""
    return byte(a) | byte(b) << 8 | byte(c) << 16 | byte(d) << 24 | byte(e) << 32 | byte(f) << 40


@final
class _Row:
    def __init__(
        self, definition: CardDef, abilities: Abilities, keywords: i64, state: i64, about: object
    ) -> None:
        self.definition = definition
        self.abilities = abilities
        self.keywords = keywords
        self.state = state
        self.about = about
        self.data = b""


@final
class Rows:
    def __init__(self, layout: Layout) -> None:
        table = keyword_table(KEYWORDS.values())
        groups = list(layout.keywords.values())
        in_columns = table.bits([keyword for group in groups for keyword in group])
        self._keywords: list[int] = [table.bits(group) for group in groups]
        self._numbered = table.bits([keyword for keyword in KEYWORDS.values() if keyword.numbered])
        self._without_column: i64 = ~in_columns
        self._kept: list[_Row | None] = [None] * _KEPT

    def row(
        self, definition: CardDef, abilities: Abilities, keywords: i64, state: i64, about: object
    ) -> bytes:
        """`about` is an ability, a question or a body, to describe instead of all the text."""
        address: i64 = id(definition)
        mixed = ((address >> 4) ^ keywords ^ state ^ (state >> 27)) & 0xFFFFFFFF
        slot = ((mixed * 0x21F0AAAD) >> 20) & (_KEPT - 1)
        row = self._kept[slot]
        if (
            row is None
            or row.state != state
            or row.definition is not definition
            or row.keywords != keywords
            or row.about is not about
            or (row.abilities is not abilities and row.abilities.items != abilities.items)
        ):
            row = _Row(definition, abilities, keywords, state, about)
            row.data = self._describe(row)
            self._kept[slot] = row
        return row.data

    def _describe(self, row: _Row) -> bytes:
        values = [1]
        index: i64
        for index in range(i64(_NUMBERS)):
            values.append((row.state >> (8 * index)) & FULL)
        for index in range(i64(_FLAGS)):
            values.append((row.state >> (8 * _NUMBERS + index)) & 1)
        kind = row.definition.kind
        values.append(int(kind == UNIT))
        values.append(int(row.definition.printed.type == "ranged"))
        values.append(int(kind == ARTIFACT or kind == RELIC))
        values.append(int(kind == UPGRADE))
        values.append(int(kind == EFFECT))
        text = _text(row)
        text[_STANDING] = byte(
            text[_STANDING] + int(row.keywords & self._without_column).bit_count()
        )
        values += text
        for bits in self._keywords:
            held = row.keywords & bits
            values.append(
                byte(row.abilities.level_of(held)) if held & self._numbered else int(held != 0)
            )
        return bytes(values)


def _text(row: _Row) -> list[int]:
    if row.about is not None:
        parts = [_features_of(row.about)]
    else:
        parts = [_features_of(ability) for ability in row.abilities.items]
        if not row.state & ON_BOARD:
            parts.append(_features_of(row.definition))
    totals = [0] * len(_TEXT_CEILINGS)
    for part in parts:
        for index in range(len(totals)):
            totals[index] = min(totals[index] + part[index], _TEXT_CEILINGS[index])
    return totals


@lru_cache(maxsize=4096)
def _features_of(holder: object) -> list[int]:
    """Trees are slow to hash, so they go by what holds them. A card stands for its on-play."""
    if isinstance(holder, CardDef):
        abilities = holder.printed.meaning.abilities
        return text_features(tuple([part for part in abilities if isinstance(part, OnPlay)]))
    if isinstance(holder, LinkedAbility):
        return text_features(holder.text)
    return text_features(holder.about if isinstance(holder, Question) else holder)
