"""Compiles one text on a card of a given type, in a small pool."""

from dataclasses import replace

from duellum.cards.card import PrintedCard
from duellum.effects.tree import CardText
from duellum.language import Lexicon, canonical_text, compile_text
from tests.support.vocabularies import LANES, PARALLEL


def _setting(type_: str, text: str) -> tuple[PrintedCard, Lexicon]:
    game = PARALLEL if type_ in PARALLEL.types else LANES
    card = PrintedCard("Ida, the Bold", type_, game.types[type_], 3, 2, 2, text)
    unit = next(iter(game.types))
    sentry = PrintedCard("Sentry", unit, game.types[unit], 0, 1, 1, rarity="token")
    return card, Lexicon([card, sentry], game)


def meaning(type_: str, text: str) -> CardText:
    return compile_text(*_setting(type_, text))


def canonical(type_: str, text: str) -> str:
    card, lexicon = _setting(type_, text)
    return canonical_text(replace(card, meaning=compile_text(card, lexicon)), lexicon.vocabulary)
