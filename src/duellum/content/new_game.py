"""The files of a new game's folder, which start as a small copy of another game."""

import json
from typing import Any, Final

import tomlkit
from tomlkit.items import Table

from duellum.cards.game_def import GameDef
from duellum.content.folder import RULEBOOK
from duellum.content.rulebook import VERSION, name_of
from duellum.content.sets import set_decks, set_pool
from duellum.decks.text import deck_to_text
from duellum.rules.house import CHOICES
from duellum.sheets.export import write_sheet
from duellum.sheets.reading import card_to_row

_DECKS: Final = 2
_TABLE_HELP: Final = {
    "cards": "What cards may have. Leave out keywords to allow all that work with these rules.",
    "types": 'The sheet\'s card types. Each is a "unit", a "front unit" or "back unit" (in rows),'
    '\nan "effect", an "artifact", a "relic" or an "upgrade".',
    "factions": "Factions, or classes. With one_faction, a deck keeps to one and the neutral one.",
    "words": "Your own words. Card text may use them, and the table shows them.",
    "glossary": "More entries for the rules page and the cards' reminders.",
    "tokens": "Tokens that the rules hand out. Others are rows of the sheet.",
    "look": 'How the browser draws the game. The theme is "fantasy" or "scifi".',
}


def new_game_files(title: str, like: GameDef) -> dict[str, bytes]:
    """By their paths in the folder. The cards are those of the first two starter decks."""
    pool = set_pool(like)
    decks = list(set_decks(like).values())[:_DECKS]
    used = {name for deck in decks for name in (*deck.cards, deck.paragon)}
    texts = " ".join(card.text for card in pool if card.name in used)
    cards = [card for card in pool if card.name in used or (card.is_token and card.name in texts)]
    rows = ({key: str(cell) for key, cell in card_to_row(card).items()} for card in cards)
    return {
        RULEBOOK: _commented_rulebook(title, like).encode(),
        "cards.csv": write_sheet(rows, "csv"),
        **{f"decks/{name_of(deck.name)}.txt": deck_to_text(deck, pool).encode() for deck in decks},
    }


def _commented_rulebook(title: str, like: GameDef) -> str:
    rulebook = tomlkit.document()
    rulebook.add(tomlkit.comment("A Duellum rulebook. Its manual is docs/rulebooks.md."))
    rulebook.update(version=VERSION, name=title, blurb="A sentence for the lobby.")
    rulebook["rules"] = _commented_rules(like)
    tables: dict[str, Any] = json.loads(like.rulebook)
    for name, comment in _TABLE_HELP.items():
        if name in tables:
            rulebook[name] = table = _commented_table(comment)
            table.update(tables[name])
    return tomlkit.dumps(rulebook)


def _commented_rules(like: GameDef) -> Table:
    rules = _commented_table("Each of these is also a house rule: duellum compare health=20")
    for key, choice in CHOICES.items():
        only = (
            f" Only with {choice.needs[0]} = {json.dumps(choice.needs[1])}." if choice.needs else ""
        )
        rules.add(tomlkit.nl()).add(tomlkit.comment(f"{choice.help}: {choice.allowed}.{only}"))
        rules[key] = like.choices[key]
    return rules


def _commented_table(comment: str) -> Table:
    table = tomlkit.table(is_super_table=False)
    for line in comment.splitlines():
        table.add(tomlkit.comment(line))
    return table
