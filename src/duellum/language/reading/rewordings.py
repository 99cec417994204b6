"""Rearranges the words of idioms that cut across the grammar's phrases."""

from collections.abc import Sequence
from typing import Final

from duellum.language.lexing.words import Gap, Word

_FORBIDDEN: Final = ("attack", "block", "defend", "be")
_COUNTED: Final = ("attack", "health", "damage", "energy", "cards", "counters")
_PRICED: Final = ("as", "a", "additional", "cost")
_TO_PLAY: Final = (("to", "play", "this"), ("to", "play", "this", "card"))


def reworded(words: Sequence[Word]) -> list[Word]:
    words = list(words)
    keys = {word.key for word in words}
    if "or" in keys:
        words = _bound_first(_each_forbidden(words))
    if "only" in keys:
        words = _forbidden_unless(words)
    if not keys.isdisjoint(("while", "enters", "next", "than")):
        words = _spelt_out(words)
    return _without_x(words) if "x" in keys else words


def cost_first(words: Sequence[Word]) -> Sequence[Word]:
    """Read an Effect's "To play this, do A. Do B" as "Do A to do B"."""
    keys = tuple(word.key for word in words)
    if "," not in keys or "." not in keys[:-1]:
        return words
    comma, stop = keys.index(","), keys.index(".")
    if keys[:comma] not in (_PRICED, *_TO_PLAY, *(_PRICED + ending for ending in _TO_PLAY)):
        return words
    after = words[stop + 1]._replace(gap=Gap.SPACE)
    return [*words[comma + 1 : stop], *_say(words[stop], "to"), after, *words[stop + 2 :]]


def _each_forbidden(words: list[Word]) -> list[Word]:
    """ "Cannot attack or block": cannot attack and cannot block."""
    for index in range(len(words) - 4, -1, -1):
        match [word.key for word in words[index : index + 4]]:
            case ["cannot", first, "or", second] if first in _FORBIDDEN and second in _FORBIDDEN:
                words[index + 2 : index + 3] = _say(words[index + 2], "and cannot")
    return words


def _forbidden_unless(words: list[Word]) -> list[Word]:
    """ "Can only attack if": cannot attack unless."""
    for index in range(len(words) - 4, -1, -1):
        match [word.key for word in words[index : index + 4]]:
            case ["can" | "may", "only", verb, "if" | "while"] if verb in _FORBIDDEN:
                words[index : index + 4] = _say(words[index], f"cannot {verb} unless")
    return words


def _bound_first(words: list[Word]) -> list[Word]:
    """ "Has 10 Health or less": has 10 or less Health."""
    for index in range(len(words) - 4):
        verb, number, noun, joint, more = words[index : index + 5]
        is_bound = number.shape == "#" and joint.key == "or" and more.key in ("less", "more")
        if is_bound and verb.key in ("has", "have") and noun.key in _COUNTED:
            words[index + 2 : index + 5] = [joint, more, noun]
    return words


def _spelt_out(words: list[Word]) -> list[Word]:
    """Put in the words that are commonly left to be understood."""
    for index in range(len(words) - 1, -1, -1):
        after = index + 1
        match [word.key for word in words[index : index + 7]]:
            case ["while", "damaged" | "undamaged" | "upgraded", ",", "this", *_]:
                words[after:after] = _say(words[index], "this is")
            case ["enters", "the", "field", "under", "your", "control", *_]:
                words[after : index + 6] = _say(words[after], "your field")
            case ["gain", _, "energy", "next", "turn", *_]:
                words[index + 3 : index + 3] = _say(words[index + 3], "at the start of your")
            case ["health", "is", _, "than", "the" | "your", "enemy", "'s"] if [
                word.key for word in words[index + 7 : index + 8]
            ] == [","]:
                words[index + 7 : index + 7] = _say(words[index + 6], "health")
    return words


def _without_x(words: list[Word]) -> list[Word]:
    """ "Deal X damage, where X is ...": deal damage equal to ...."""
    keys = [word.key for word in words]
    uses = [index for index, key in enumerate(keys) if key == "x"]
    if len(uses) != 2:
        return words
    used, defined = uses
    is_defined = keys[defined - 2 : defined + 2] == [",", "where", "x", "is"]
    if not is_defined or keys[used + 1] not in _COUNTED or "." in keys[used:defined]:
        return words
    rest = defined + (4 if keys[defined + 2 : defined + 4] == ["equal", "to"] else 2)
    equal = _say(words[defined - 1], "equal to")
    return [*words[:used], *words[used + 1 : defined - 2], *equal, *words[rest:]]


def _say(where: Word, keys: str) -> list[Word]:
    return [Word(key, key, where.start, where.end) for key in keys.split()]
