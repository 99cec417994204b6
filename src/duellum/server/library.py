"""The games, decks and bots on offer, and cards as the client draws them."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Final, NamedTuple

from duellum.bots.registry import BOTS, DEFAULT_OPPONENT
from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef
from duellum.content.games import bundled_games
from duellum.errors import DuellumError
from duellum.records.cards import pool_from_stored
from duellum.rules.glossary import glossary
from duellum.rules.house import house_form
from duellum.server.description import describe
from duellum.server.editions import (
    Edition,
    Face,
    as_cells,
    deck_info,
    faces_of,
    servers_edition,
    work_out_changes,
)
from duellum.server.encoding import encode
from duellum.server.identifiers import Rows
from duellum.server.pictures import Pictures
from duellum.server.recent import Recent
from duellum.server.refusals import NotFoundError
from duellum.server.roster import Roster
from duellum.server.settings import Settings
from duellum.server.storage.card_sets import read_card_set
from duellum.server.storage.custom_cards import read_custom_cards
from duellum.server.storage.database import Database
from duellum.server.workers.crew import Crew
from duellum.suggest import quoted
from duellum.version import installed_version

__all__ = ["Edition", "Library"]

_EDITIONS_KEPT: Final = 64


class Overlay(NamedTuple):
    edition: Edition
    problems: list[list[str]]
    notes: list[list[str]]
    """For each row: what keeps it out of play."""
    faces: dict[str, Face]


class Library:
    def __init__(self, settings: Settings, clerks: Crew) -> None:
        self._settings = settings
        self._clerks = clerks
        self.editions = {game.name: servers_edition(game, settings) for game in _games(settings)}
        self.pictures = Pictures()
        for rules in (*settings.cards, *settings.house):
            self.edition(rules)  # Refuses a game that does not exist.
        for rules, edition in self.editions.items():
            sheets = [Path(sheet.place) for sheet in edition.game.files.sheets]
            self.pictures.add_hosts(edition, [*sheets, *filter(None, [settings.cards.get(rules)])])
        self.roster = Roster(settings.bots, self.editions)
        icons = settings.client / "icons.json"
        icon_data = icons.read_bytes() if icons.is_file() else b"{}"
        self.icons: dict[str, list[str]] = json.loads(icon_data)
        # Browsers keep a card set for good, so its address changes with all else that is in it.
        words = encode(
            [
                installed_version(),
                sorted(self.pictures.hosts),
                *(glossary(e.game) for e in self.editions.values()),
            ]
        ).encode()
        self._look = hashlib.sha256(icon_data + words).hexdigest()[:12]
        self._own = {
            r: Overlay(e, [], [], faces_of(e.pool, e.game)) for r, e in self.editions.items()
        }
        self._own_card_sets = {
            own.edition.digest: encode(self._drawn(own.edition.game, own.faces))
            for own in self._own.values()
        }
        self._overlays: Recent[str, Overlay] = Recent(_EDITIONS_KEPT)
        self._faces: Recent[str, tuple[GameDef, dict[str, Face]]] = Recent(2 * _EDITIONS_KEPT)

    def edition(self, rules: str) -> Edition:
        if rules not in self.editions:
            games = " and ".join(self.editions)
            raise DuellumError(f"There is no game called {quoted(rules)}. There are {games}.")
        return self.editions[rules]

    async def edition_for(self, profile_id: str, rules: str, database: Database) -> Edition:
        """With those of the profile's cards that have no fault."""
        self.edition(rules)
        cards = await database.read(read_custom_cards, profile_id, rules)
        return await self.edition_with(rules, [card.cells for card in cards])

    async def edition_with(self, rules: str, rows: Iterable[Mapping[str, object]]) -> Edition:
        """Its card set stays at its address for a while. To keep it there, store it."""
        return (await self.overlay(rules, rows)).edition

    async def overlay(self, rules: str, rows: Iterable[Mapping[str, object]]) -> Overlay:
        base = self.edition(rules)
        cells: list[Mapping[str, str]] = [as_cells(row) for row in rows]
        if not cells:
            return self._own[rules]
        key = hashlib.sha256(encode([rules, cells]).encode()).hexdigest()
        overlay = self._overlays.get(key)
        if overlay is None:
            changes = await self._clerks.run_with_pool(
                base.digest, base.pool, work_out_changes, base.setup, cells
            )
            edition = replace(
                base,
                pool=CardPool([*base.pool.rows, *changes.cards]),
                digest=changes.digest,
                decks=changes.decks,
                custom_rows=changes.custom_rows,
            )
            overlay = self._overlays.put(
                key, Overlay(edition, changes.problems, changes.notes, changes.faces)
            )
        self._faces.put(overlay.edition.digest, (base.game, overlay.faces))
        return overlay

    def address_of(self, digest: str) -> str:
        return f"/api/card-sets/{digest}?look={self._look}"

    async def card_set(self, digest: str, database: Database) -> str:
        if digest in self._own_card_sets:
            return self._own_card_sets[digest]
        known = self._faces.get(digest)
        if known is None:
            stored = await database.read(read_card_set, digest)
            if stored is None:
                raise NotFoundError("There is no such card set.")
            faces = await self._clerks.run(_stored_faces, *stored)
            known = self._faces.put(digest, (stored[0], faces))
        return encode(self._drawn(*known))

    async def card_set_of(self, game: GameDef, pool: CardPool) -> dict[str, Any]:
        """The client's CardSet for any pool, as plain values."""
        own = self._own.get(game.name)
        if own and pool is own.edition.pool:
            return self._drawn(game, own.faces)
        return self._drawn(game, await self._clerks.run(faces_of, pool, game))

    def art(self, rules: str, art: str) -> dict[str, Any]:
        """What the client draws for a card's `art` cell."""
        return {"icon": self.icons.get(art, []), "picture": self.pictures.address(rules, art)}

    def lobby(self) -> dict[str, Any]:
        games = [
            {
                "rules": rules,
                "title": edition.game.title,
                "blurb": edition.game.blurb,
                "description": describe(edition.game, edition.house),
                "decks": [deck_info(deck, edition.pool) for deck in edition.decks.values()],
                "card_set": self.address_of(edition.digest),
                "house": house_form(edition.game, edition.house, edition.pool),
                "has_lessons": edition.game.set_version is not None,
            }
            for rules, edition in self.editions.items()
        ]
        return {
            "games": games,
            "bots": [{"name": name, "description": bot.description} for name, bot in BOTS.items()],
            "host_bots": self.roster.host_bots(),
            "default_bot": DEFAULT_OPPONENT,
            "default_clock": self._settings.turn_seconds,
            "share_origin": self._settings.share_origin,
        }

    def _drawn(self, game: GameDef, faces: Mapping[str, Face]) -> dict[str, Any]:
        cards = {name: f | self.art(game.name, f["icon"]) for name, f in faces.items()}
        own = {name: text for face in faces.values() for name, text in face["reminders"].items()}
        return {"cards": cards, "keywords": glossary(game) | own}


def _stored_faces(rules: GameDef, rows: Rows) -> dict[str, Face]:
    return faces_of(pool_from_stored(rows, rules.vocabulary, "The stored cards"), rules)


def _games(settings: Settings) -> list[GameDef]:
    games = list(dict.fromkeys([*settings.games, *bundled_games().values()]))
    for game in settings.games:
        if sum(other.name == game.name for other in games) > 1:
            raise DuellumError(f"Two games are called {game.title}. Change a rulebook's name.")
    return games
