"""The games, decks and bots on offer, and cards as the client draws them."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple, cast

from cachetools import LRUCache

from duellum.bots.registry import BOTS, DEFAULT_OPPONENT
from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef
from duellum.content.games import bundled_games
from duellum.errors import DuellumError
from duellum.records.cards import pool_from_stored
from duellum.rules.glossary import glossary
from duellum.rules.house import house_form
from duellum.server.cards.card_set import (
    CardSet,
    Face,
    as_cells,
    deck_info,
    faces_of,
    servers_card_set,
    work_out_changes,
)
from duellum.server.cards.description import describe
from duellum.server.cards.pictures import Pictures
from duellum.server.errors import NotFoundError
from duellum.server.identifiers import Rows
from duellum.server.protocol import lobby
from duellum.server.protocol.encoding import encode
from duellum.server.settings import Settings
from duellum.server.storage.card_sets import read_card_set
from duellum.server.storage.custom_cards import read_custom_cards
from duellum.server.storage.database import Database
from duellum.server.tables.levels import levels
from duellum.server.tables.roster import Roster
from duellum.server.workers.pool import TaskPool
from duellum.suggest import quoted
from duellum.version import installed_version

_SETS_KEPT: Final = 64


class Overlay(NamedTuple):
    card_set: CardSet
    problems: list[list[str]]
    """For each row: what keeps it out of play."""
    notes: list[list[str]]
    faces: dict[str, Face]


class CardSetCache:
    def __init__(self, settings: Settings, parsers: TaskPool) -> None:
        self._settings = settings
        self._parsers = parsers
        self.by_game = {game.name: servers_card_set(game, settings) for game in _games(settings)}
        self.pictures = Pictures()
        for rules in (*settings.cards, *settings.house):
            self.get(rules)  # Refuses a game that does not exist.
        for rules, card_set in self.by_game.items():
            sheets = [Path(sheet.place) for sheet in card_set.game.files.sheets]
            self.pictures.add_hosts(card_set, [*sheets, *filter(None, [settings.cards.get(rules)])])
        self.roster = Roster(settings.bots, self.by_game)
        icons = settings.client / "icons.json"
        icon_data = icons.read_bytes() if icons.is_file() else b"{}"
        self.icons: dict[str, list[str]] = json.loads(icon_data)
        # Browsers keep a card set for good, so its address changes with all else that is in it.
        words = encode(
            [
                installed_version(),
                sorted(self.pictures.hosts),
                *(glossary(e.game) for e in self.by_game.values()),
            ]
        ).encode()
        self._look = hashlib.sha256(icon_data + words).hexdigest()[:12]
        self._own = {
            r: Overlay(e, [], [], faces_of(e.pool, e.game)) for r, e in self.by_game.items()
        }
        self._own_card_sets = {
            own.card_set.digest: encode(self._drawn(own.card_set.game, own.faces))
            for own in self._own.values()
        }
        self._overlays: LRUCache[str, Overlay] = LRUCache(_SETS_KEPT)
        self._faces: LRUCache[str, tuple[GameDef, dict[str, Face]]] = LRUCache(2 * _SETS_KEPT)

    def get(self, rules: str) -> CardSet:
        if rules not in self.by_game:
            games = " and ".join(self.by_game)
            raise DuellumError(f"There is no game called {quoted(rules)}. There are {games}.")
        return self.by_game[rules]

    async def for_profile(self, profile_id: str, rules: str, database: Database) -> CardSet:
        """With those of the profile's cards that have no fault."""
        self.get(rules)
        cards = await database.read(read_custom_cards, profile_id, rules)
        return await self.with_rows(rules, [card.cells for card in cards])

    async def with_rows(self, rules: str, rows: Iterable[Mapping[str, object]]) -> CardSet:
        """Its card set stays at its address for a while. To keep it there, store it."""
        return (await self.overlay(rules, rows)).card_set

    async def overlay(self, rules: str, rows: Iterable[Mapping[str, object]]) -> Overlay:
        base = self.get(rules)
        cells: list[Mapping[str, str]] = [as_cells(row) for row in rows]
        if not cells:
            return self._own[rules]
        key = hashlib.sha256(encode([rules, cells]).encode()).hexdigest()
        overlay = self._overlays.get(key)
        if overlay is None:
            changes = await self._parsers.run(work_out_changes, base.pool, base.setup, cells)
            card_set = replace(
                base,
                pool=CardPool([*base.pool.rows, *changes.cards]),
                digest=changes.digest,
                decks=changes.decks,
                custom_rows=changes.custom_rows,
            )
            overlay = self._overlays[key] = Overlay(
                card_set, changes.problems, changes.notes, changes.faces
            )
        self._faces[overlay.card_set.digest] = base.game, overlay.faces
        return overlay

    def address_of(self, digest: str) -> str:
        return f"/api/card-sets/{digest}?look={self._look}"

    async def drawn_json(self, digest: str, database: Database) -> str:
        if digest in self._own_card_sets:
            return self._own_card_sets[digest]
        known = self._faces.get(digest)
        if known is None:
            stored = await database.read(read_card_set, digest)
            if stored is None:
                raise NotFoundError("There is no such card set.")
            faces = await self._parsers.run(_stored_faces, *stored)
            known = self._faces[digest] = stored[0], faces
        return encode(self._drawn(*known))

    async def drawn(self, game: GameDef, pool: CardPool) -> lobby.CardSet:
        """The client's CardSet for any pool, as plain values."""
        own = self._own.get(game.name)
        if own and pool is own.card_set.pool:
            return self._drawn(game, own.faces)
        return self._drawn(game, await self._parsers.run(faces_of, pool, game))

    def art(self, rules: str, art: str) -> lobby.Art:
        """What the client draws for a card's `art` cell."""
        return {"icon": self.icons.get(art, []), "picture": self.pictures.address(rules, art)}

    def offered(self) -> lobby.Lobby:
        games: list[lobby.GameInfo] = [
            {
                "rules": rules,
                "title": card_set.game.title,
                "blurb": card_set.game.blurb,
                "description": describe(card_set.game, card_set.house),
                "decks": [deck_info(deck, card_set.pool) for deck in card_set.decks.values()],
                "card_set": self.address_of(card_set.digest),
                "house": cast(
                    list[lobby.HouseField], house_form(card_set.game, card_set.house, card_set.pool)
                ),
                "has_lessons": card_set.game.set_version is not None,
            }
            for rules, card_set in self.by_game.items()
        ]
        return {
            "games": games,
            "bots": [{"name": name, "description": bot.description} for name, bot in BOTS.items()],
            "levels": levels(),
            "host_bots": self.roster.host_bots(),
            "default_bot": DEFAULT_OPPONENT,
            "default_clock": self._settings.turn_seconds,
            "longest_name": self._settings.limits.name_length,
            "share_origin": self._settings.share_origin,
        }

    def _drawn(self, game: GameDef, faces: Mapping[str, Face]) -> lobby.CardSet:
        cards: dict[str, lobby.CardFace] = {
            name: {**face.drawn, **self.art(game.name, face.art)} for name, face in faces.items()
        }
        own = {name: text for card in cards.values() for name, text in card["reminders"].items()}
        return {"cards": cards, "keywords": glossary(game) | own}


def _stored_faces(rules: GameDef, rows: Rows) -> dict[str, Face]:
    return faces_of(pool_from_stored(rows, rules.vocabulary, "The stored cards"), rules)


def _games(settings: Settings) -> list[GameDef]:
    games = list(dict.fromkeys([*settings.games, *bundled_games().values()]))
    for game in settings.games:
        if sum(other.name == game.name for other in games) > 1:
            raise DuellumError(f"Two games are called {game.title}. Change a rulebook's name.")
    return games
