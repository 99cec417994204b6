"""English plurals, for the names of tokens and subtypes."""

import re
from collections.abc import Callable
from typing import Final

LINKING_WORDS: Final = frozenset({"of", "in", "the", "at"})

_ENDINGS: Final = {
    "wolf": "wolves",
    "elf": "elves",
    "alf": "alves",
    "dwarf": "dwarves",
    "thief": "thieves",
    "leaf": "leaves",
    "knife": "knives",
    "wife": "wives",
    "child": "children",
    "mouse": "mice",
    "goose": "geese",
    "tooth": "teeth",
    "hero": "heroes",
    "echo": "echoes",
    "torpedo": "torpedoes",
    "volcano": "volcanoes",
    "fungus": "fungi",
    "cactus": "cacti",
    "homunculus": "homunculi",
    "larva": "larvae",
    "fish": "fish",
    "sheep": "sheep",
    "deer": "deer",
    "folk": "folk",
    "spawn": "spawn",
    "craft": "craft",
    "undead": "undead",
    "cyclops": "cyclopes",
}
_IRREGULAR: Final = re.compile(f"({'|'.join(_ENDINGS)})$")
# Singulars that the spelling rules would not find again from their plurals.
_REGULAR: Final = frozenset(
    {"zombie", "pixie", "faerie", "genie", "rookie", "valkyrie", "brownie", "cookie", "sortie"}
    | {"axe", "battleaxe", "cache", "avalanche", "human", "shaman", "talisman", "caiman"}
    | {"virus", "colossus", "octopus", "walrus", "lotus", "nexus", "pegasus", "bus", "lens"}
)
_UNCHANGED: Final = ("ss", "us", "is", "omen", "specimen")


def plural(name: str) -> str:
    return _inflect(name, _plural)


def singular(name: str) -> str:
    return _inflect(name, _singular)


def article(phrase: str) -> str:
    vowel = re.match(r"(?!uni|use|one\b)[aeiou8]|1[18]\b", phrase, re.IGNORECASE)
    return f"{'an' if vowel else 'a'} {phrase}"


def _inflect(name: str, change: Callable[[str], str]) -> str:
    """Change the head word: the last, or the one before a link, as in "Brothers of Ash"."""
    words = name.split(" ")
    links = (i for i, word in enumerate(words) if i and word.lower() in LINKING_WORDS)
    head = next(links, len(words)) - 1
    old, new = words[head], change(words[head].lower())
    pairs = enumerate(zip(old.lower(), new, strict=False))
    same = next((i for i, (a, b) in pairs if a != b), min(len(old), len(new)))
    words[head] = old[:same] + new[same:]
    return " ".join(words)


def _plural(word: str) -> str:
    if irregular := _IRREGULAR.search(word):
        return word[: irregular.start()] + _ENDINGS[irregular[0]]
    if word.endswith("man") and word not in _REGULAR:
        return word[:-2] + "en"
    return regular_plural(word)


def regular_plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    # "Mechs", but "Leeches".
    return word + ("es" if re.search("(?:[sxz]|sh|(?<![^e]e)ch)$", word) else "s")


def _singular(word: str) -> str:
    for one, many in _ENDINGS.items():
        if word.endswith(many):
            return word.removesuffix(many) + one
    for stem in (word.removesuffix("s"), word.removesuffix("es")):
        if stem in _REGULAR:
            return stem
    if word.endswith(_UNCHANGED) or len(word) < 3:
        return word
    if word.endswith("men"):
        return word[:-2] + "an"
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "zzes", "ches", "shes")):
        return word[:-2]
    return word.removesuffix("s")
