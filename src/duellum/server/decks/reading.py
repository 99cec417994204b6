"""Read a pasted list, a code or a file, with the reader of `duellum deck check`."""

from dataclasses import replace
from pathlib import PurePath
from typing import Final, NamedTuple

from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef, House
from duellum.decks.file import read_deck_file
from duellum.errors import DeckError
from duellum.files.documents import Document
from duellum.rules.deck_rules import deck_breaches
from duellum.server.decks.changes import BLANK, check_size, one_line
from duellum.server.decks.reports import draft_of, names_in, unknown_names
from duellum.server.protocol import decks as protocol
from duellum.server.settings import Limits

PASTED: Final = "The list"
"""What messages call text that came from no file."""


class Reading(NamedTuple):
    rules: str
    deck: Deck | None
    """None if nothing could be read."""
    problems: tuple[str, ...]
    fits: bool = False
    """Most of its names are those of this game's cards."""

    def describe(self) -> protocol.Reading:
        draft = None if self.deck is None else draft_of(self.deck)
        return {"rules": self.rules, "deck": draft, "problems": self.problems}


def read_list(
    pool: CardPool, game: GameDef, house: House, document: Document, limits: Limits
) -> Reading:
    rules = game.name
    try:
        listed = read_deck_file(document, rules, pool)
        check_size(len(listed.deck.cards), limits)
    except DeckError as error:
        return Reading(rules, None, error.problems)
    deck = listed.deck
    breaches = deck_breaches(game, house, deck, pool)
    problems = (*listed.problems, *(listed.locate(*breach) for breach in breaches))
    fits = len(unknown_names(deck, pool)) < len(names_in(deck)) / 2
    file_name = "" if document.place == PASTED else PurePath(document.place).stem
    name = one_line(deck.name or file_name)[: limits.deck_name_length] or BLANK.name
    plan = one_line(deck.plan)[: limits.deck_plan_length]
    return Reading(rules, replace(deck, name=name, plan=plan), problems, fits)
