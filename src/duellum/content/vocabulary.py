"""The tables of a rulebook that say what its cards may be and say."""

import re
from collections.abc import Collection
from dataclasses import fields, replace
from types import MappingProxyType
from typing import Final

from duellum.cards.card import KEYWORD, PARAGON
from duellum.cards.game_def import GameDef, House
from duellum.cards.vocabulary import BACK, FRONT, Vocabulary, Words
from duellum.content.section import LONGEST_WORD, Section
from duellum.effects.keyword import Keyword
from duellum.effects.terms import Feature, Kind, Zone
from duellum.rules.keywords import KEYWORDS, keyword_table, useless_keywords
from duellum.rules.rulebooks import compose
from duellum.suggest import quoted

_KINDS: Final = {
    "unit": Kind.UNIT,
    "front unit": Kind.UNIT,
    "back unit": Kind.UNIT,
    "effect": Kind.EFFECT,
    "artifact": Kind.ARTIFACT,
    "relic": Kind.RELIC,
    "upgrade": Kind.UPGRADE,
}
_ROWS: Final = {"front unit": FRONT, "back unit": BACK}
_HOLDERS: Final = ("unit", "artifact", "relic", "upgrade")
_MECHANICS: Final = ("rows", "bank", "paragons", "silence")
_CARD_KEYS: Final = (
    *("keywords", "idle_keywords", "mechanics"),
    *("abilities_on", "free_abilities", "inherit"),
)
_PLAIN_WORDS: Final = Words(
    "unit", "spell", "mana", "discard pile", "board", "On play", "On death", "Ability"
)
_WORD: Final = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def read_vocabulary(top: Section, title: str, choices: House) -> tuple[Vocabulary, frozenset[str]]:
    """The vocabulary, and the factions that have a Singularity."""
    cards = top.section("cards").only(_CARD_KEYS)
    words = _read_words(top.section("words"))
    types = _read_types(top, words)
    kinds = {name: _KINDS[kind] for name, kind in types.items()}
    factions, singularity = _read_factions(top.section("factions"))
    listed = _read_keywords(cards)
    keywords = listed | {each for each in KEYWORDS.values() if each.common}
    mechanics = {
        *cards.options("mechanics", _MECHANICS, ["silence"]),
        *(choices["board"], choices["economy"]),
    }
    if choices["paragons"] or "paragons" in mechanics:
        kinds[PARAGON] = Kind.UNIT
    features = {
        Feature.ROWS: "rows" in mechanics,
        Feature.BLOCKING: bool(keyword_table(keywords).blocks),
        Feature.SILENCE: "silence" in mechanics,
        Feature.FACTIONS: bool(factions),
    }
    zones = {Zone.BANK: "bank" in mechanics, Zone.SINGULARITY: bool(singularity)}
    holders = cards.options("abilities_on", _HOLDERS, _HOLDERS)
    vocabulary = Vocabulary(
        game=title,
        words=words,
        types=MappingProxyType(kinds),
        factions=factions or ("",),
        keywords=keywords,
        unlisted=keywords - listed,
        known_keywords=tuple(KEYWORDS.values()),
        zones=frozenset(zone for zone in Zone if zones.get(zone, True)),
        features=frozenset(feature for feature in Feature if features[feature]),
        ability_holders=frozenset(_KINDS[kind] for kind in holders),
        abilities_need_energy=not cards.flag("free_abilities", True),
        rows=MappingProxyType({name: _ROWS[k] for name, k in types.items() if k in _ROWS}),
    )
    return vocabulary, singularity


def keywords_by_name(keywords: Collection[Keyword]) -> dict[str, Keyword]:
    return {name: keyword for name, keyword in KEYWORDS.items() if keyword in keywords}


def _read_words(section: Section) -> Words:
    section.only([each.name for each in fields(Words)])
    words: dict[str, str] = {}
    for key, plain in vars(_PLAIN_WORDS).items():
        word = section.text(key, plain, LONGEST_WORD)
        if not _WORD.fullmatch(word):
            section.refuse(key, f"{quoted(word)} must be a word or a few, of letters only.")
        for other in words:
            if words[other].casefold() == word.casefold():
                culprit = key if key in section else other
                section.refuse(culprit, f"{quoted(word)} cannot mean both {other} and {key}.")
        words[key] = word
    return Words(**words)


def _read_types(top: Section, words: Words) -> dict[str, str]:
    """Each type's kind. A fighter comes first, since a token with no type takes the first."""
    plain = {words.unit.lower(): "unit", words.effect.lower(): "effect"}
    section = top.section("types")
    types: dict[str, str] = {}
    for name in section:
        if not _WORD.fullmatch(name) or len(name) > LONGEST_WORD:
            section.refuse(name, f"the type {quoted(name)} must be a word or a few.")
        elif name.lower() == KEYWORD:
            section.refuse(name, "rows of that type define a sheet's own keywords.")
        elif name.lower() in (PARAGON, words.paragon.lower()):
            section.refuse(name, f"the type {name} comes with paragons = true in [rules].")
        else:
            types[name.lower()] = section.option(name, _KINDS, "unit")
    fighters = [name for name, kind in types.items() if _KINDS[kind] is Kind.UNIT]
    if not fighters:
        if "types" in top:
            top.refuse("types", 'a game needs a type that fights, such as minion = "unit".')
        return plain
    return {fighters[0]: types[fighters[0]]} | types


def _read_factions(section: Section) -> tuple[tuple[str, ...], frozenset[str]]:
    """All the factions with the neutral one first, and those that have a Singularity."""
    names = section.only(("neutral", "names", "singularity")).texts("names")
    neutral = section.text("neutral", "neutral", LONGEST_WORD)
    factions = tuple(dict.fromkeys(name.casefold() for name in (neutral, *names))) if names else ()
    return factions, frozenset(section.options("singularity", factions, ()))


def _read_keywords(cards: Section) -> frozenset[Keyword]:
    """With none listed, all of them. Those written as phrases need no listing."""
    named = [name for name, keyword in KEYWORDS.items() if keyword.is_named]
    listed = cards.options("keywords", named, named) + cards.options("idle_keywords", named, ())
    return frozenset(each for name, each in KEYWORDS.items() if name in listed or name not in named)


def without_useless_keywords(draft: GameDef, cards: Section) -> Vocabulary:
    """A card may not have a keyword that would do nothing, and a rulebook may not list one."""
    useless = useless_keywords(compose(draft, {}))
    for name in cards.options("keywords", KEYWORDS, ()):
        if why := useless.get(KEYWORDS[name]):
            cards.refuse("keywords", f"{name} would do nothing, since {why}.")
    needed = {KEYWORDS[name] for name in cards.options("idle_keywords", KEYWORDS, ())}
    needed.update(keyword for token in draft.tokens for keyword in token.innate)
    keywords = draft.vocabulary.keywords - (useless.keys() - needed)
    return replace(draft.vocabulary, keywords=keywords, useless=MappingProxyType(useless))
