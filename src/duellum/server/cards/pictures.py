"""Cards' pictures: the host's, from beside their sheets, and those that players upload."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from duellum.errors import DuellumError
from duellum.files.pictures import is_picture_name, picture_beside
from duellum.server.cards.card_set import CardSet
from duellum.server.errors import NotFoundError
from duellum.server.storage.database import Database
from duellum.server.storage.pictures import read_uploaded

_UPLOADED: Final = re.compile(r"[0-9a-f]{32}\.(?:png|jpeg|webp)")

_log = logging.getLogger(__name__)


class Pictures:
    def __init__(self) -> None:
        self.hosts: dict[str, bytes] = {}
        self._names: dict[tuple[str, str], str] = {}

    def add_hosts(self, card_set: CardSet, sheets: Iterable[Path]) -> None:
        """A card whose picture cannot be read still plays, with an icon."""
        for art in {card.art for card in card_set.pool if is_picture_name(card.art)}:
            problem = ""
            for sheet in sheets:
                try:
                    picture = picture_beside(sheet, art)
                except DuellumError as error:
                    problem = str(error)
                else:
                    self.hosts[picture.name] = picture.data
                    self._names[card_set.rules, art] = picture.name
            if (card_set.rules, art) not in self._names:
                _log.warning(problem)

    def address(self, rules: str, art: str) -> str:
        """Empty if the card has no picture."""
        name = art if _UPLOADED.fullmatch(art) else self._names.get((rules, art))
        return f"/api/pictures/{name}" if name else ""

    async def data(self, name: str, database: Database) -> bytes:
        data = self.hosts.get(name)
        if data is None and _UPLOADED.fullmatch(name):
            data = await database.read(read_uploaded, name)
        if data is None:
            raise NotFoundError("There is no such picture.")
        return data
