"""From a rulebook's table to the game that it defines. docs/rulebooks.md lists the keys."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import sha256
from types import MappingProxyType
from typing import Any, Final

from duellum.cards.card import TOKEN, PrintedCard
from duellum.cards.game_def import BuiltinToken, GameDef, GameFiles, House
from duellum.cards.vocabulary import Vocabulary
from duellum.content.section import LONGEST_WORD, Section
from duellum.content.vocabulary import keywords_by_name, read_vocabulary, without_useless_keywords
from duellum.effects.terms import Kind
from duellum.effects.tree import CardText, Has
from duellum.errors import DuellumError
from duellum.files.documents import Document
from duellum.files.toml_file import Fault
from duellum.rules.house import CHOICES, clashes
from duellum.sheets.columns import MAX_NUMBER

VERSION: Final = 1

_KEYS: Final = (
    *("version", "name", "extends", "blurb"),
    *("rules", "cards", "types", "factions", "words", "glossary", "tokens", "look"),
)
_TOKEN_KEYS: Final = ("type", "attack", "health", "keywords", "innate", "vanishes")
_MOST_FAULTS: Final = 20


class RulebookError(DuellumError):
    """Its faults are known by key. Whoever has the file adds the lines."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults[:_MOST_FAULTS]
        super().__init__(f"The rulebook: {fault.reason}" for fault in self.faults)

    def __reduce__(self) -> tuple[Any, ...]:
        return RulebookError, (self.faults,)


def define_game(table: Mapping[str, Any], files: GameFiles) -> GameDef:
    """The table stands alone, extending nothing. Raises RulebookError."""
    # TOML has dates, which JSON lacks and no key takes. As a table they are refused by name.
    return _define_game(json.dumps(table, default=lambda date: {}), files)


def check_look(game: GameDef) -> GameDef:
    """Apart from the rest, since pydantic is slow to import and a bundled look needs no check."""
    from duellum.rules.look import look_problems

    if problems := look_problems(dict(game.look)):
        raise RulebookError(
            [Fault(("look", *keys), f"look.{'.'.join(keys)}: {why}.") for keys, why in problems]
        )
    return game


def check_version(table: Mapping[str, Any]) -> None:
    version = table.get("version")
    if type(version) is not int or version != VERSION:
        newer = type(version) is int and version > VERSION
        advice = "Upgrade Duellum to read this one." if newer else f"Write version = {VERSION}."
        reason = f"this Duellum reads version {VERSION} of the rulebook format. {advice}"
        raise RulebookError([Fault(("version",), reason)])


def name_of(title: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", title.lower().replace("'", "")))


@lru_cache(maxsize=64)
def _define_game(rulebook: str, files: GameFiles) -> GameDef:
    top = Section(json.loads(rulebook), (), [])
    check_version(top.table)
    title = top.only(_KEYS).text("name", longest=LONGEST_WORD)
    if not name_of(title) and (title or "name" not in top):
        top.refuse("name", 'the game needs a name with a letter or a digit: name = "My Game".')
    choices = _read_choices(top.section("rules"))
    vocabulary, singularity_factions = read_vocabulary(top, title, choices)
    for key, reason in clashes(choices, vocabulary):
        top.section("rules").refuse(key, reason)
    glossary, tokens = top.section("glossary"), top.section("tokens")
    game = GameDef(
        name=name_of(title),
        title=title,
        blurb=top.text("blurb"),
        choices=MappingProxyType(choices),
        vocabulary=vocabulary,
        singularity_factions=singularity_factions,
        tokens=tuple(_read_token(name, tokens.section(name), vocabulary) for name in tokens),
        glossary=MappingProxyType({word: glossary.text(word) for word in glossary}),
        look=MappingProxyType(top.section("look").table),
        rulebook=rulebook,
        files=files,
        digest=sha256(repr((rulebook, _contents(files))).encode()).hexdigest(),
        remake=partial(_define_game, rulebook, files),
    )
    if not top.faults:
        game = replace(game, vocabulary=without_useless_keywords(game, top.section("cards")))
    if top.faults:
        raise RulebookError(list(dict.fromkeys(top.faults)))
    return game


def _contents(value: object) -> object:
    """The files without their places."""
    if isinstance(value, Document):
        return sha256(value.data).digest()
    return [_contents(each) for each in value] if isinstance(value, tuple) else value


def _read_choices(rules: Section) -> House:
    choices = {key: choice.default for key, choice in CHOICES.items()}
    for key in CHOICES.keys() & set(rules.only(CHOICES)):
        given, choice = rules.table[key], CHOICES[key]
        value = choice.read(given)
        if value is None or (isinstance(given, bool) and choice.numbers):
            rules.refuse(key, f"{key} must be {choice.allowed}, not {json.dumps(given)[:60]}.")
        else:
            choices[key] = value
    return choices


def _read_token(name: str, token: Section, vocabulary: Vocabulary) -> BuiltinToken:
    known = keywords_by_name(vocabulary.keywords)
    fighters = [each for each, kind in vocabulary.types.items() if kind is Kind.UNIT]
    keywords = token.only(_TOKEN_KEYS).options("keywords", known, ())
    printed = PrintedCard(
        name=name,
        type=token.option("type", fighters, fighters[0]),
        kind=Kind.UNIT,
        attack=token.number("attack", MAX_NUMBER),
        health=token.number("health", MAX_NUMBER),
        text=" ".join(f"{keyword[0].upper()}{keyword[1:]}." for keyword in keywords),
        meaning=CardText(tuple(Has(known[keyword]) for keyword in keywords)),
        faction=vocabulary.factions[0],
        rarity=TOKEN,
    )
    if not (name_of(name) and name.isprintable() and len(name) <= LONGEST_WORD):
        token.refuse("", f"a token's name has 1 to {LONGEST_WORD} characters.")
    if not printed.health:
        token.refuse("health", "a token needs at least 1 health.")
    innate = tuple(known[keyword] for keyword in token.options("innate", known, ()))
    return BuiltinToken(printed, innate, token.flag("vanishes", False))


def title_of(name: str) -> str:
    """For a report that knows the game only by its name."""
    return name.replace("-", " ").title()
