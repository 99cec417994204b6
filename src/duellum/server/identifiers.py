"""What things are known by. Workers need these, so no database library is imported here."""

import hashlib
import json
import secrets
from typing import Final

from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef
from duellum.content.stored import stored_rulebook
from duellum.records.cards import stored_cards

Rows = list[dict[str, str | int]]
"""Cards as they are stored."""

_CODE_BYTES: Final = 12


def new_code() -> str:
    """An id, or a code for a link, that cannot be guessed."""
    return secrets.token_urlsafe(_CODE_BYTES)


def digest_of(game: GameDef, pool: CardPool) -> str:
    rows = stored_cards(pool)  # With their meanings, so a new reading makes a new set.
    rules = stored_rulebook(game) or game.name
    return hashlib.sha256(json.dumps([rules, rows], sort_keys=True).encode()).hexdigest()
