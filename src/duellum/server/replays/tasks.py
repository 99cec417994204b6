"""What a worker does with a record's text: read it, and make from it what the client asks for."""

import hashlib
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from duellum.api.record import Record, replay_problem
from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef
from duellum.errors import DuellumError, RecordError
from duellum.files.rows import MAX_ROWS
from duellum.records import storage
from duellum.records.history import MISFITS, pool_of
from duellum.records.schema import StoredGame
from duellum.scenarios.export import scenario_text
from duellum.server.cards.description import describe
from duellum.server.errors import TooLargeError
from duellum.server.protocol.description import GameDescription
from duellum.server.protocol.encoding import encode
from duellum.server.protocol.replays import Frame, Replay, Viewpoint
from duellum.server.replays.frames import frames
from duellum.sheets.columns import read_card

_PLACE: Final = "The record"


class Rendered(NamedTuple):
    game: GameDef
    pool: CardPool
    text: str
    """The client's Replay, as JSON."""


class Upload(NamedTuple):
    rules: str
    summary: dict[str, Any]
    text: str


def render(text: str, viewpoint: Viewpoint, most_bytes: int) -> Rendered:
    return _render(storage.from_json(text, _PLACE), viewpoint, most_bytes)


def read_upload(data: bytes, most_bytes: int) -> Upload:
    """Refuses now whatever could not be shown later."""
    game = storage.from_json(data, "The file")
    try:
        _render(game, "all", most_bytes)
    except DuellumError:
        raise
    except MISFITS:
        raise RecordError("The file: this record is damaged, and cannot be shown.") from None
    text = storage.to_json(game)
    turns = [event.amount for group in game.events for event in group if event.kind == "turn"]
    summary = {
        "players": game.players,
        "outcome": game.outcome and {"winner": game.outcome.winner},
        "turns": max(turns, default=0),
        "digest": hashlib.sha256(text.encode()).hexdigest(),
    }
    return Upload(game.rules, summary, text)


def record_file(text: str) -> str:
    """As `Record.save` would write it."""
    return Record.from_json(text).to_json()


def scenario_file(text: str, moves: int) -> str:
    return scenario_text(Record.from_json(text), moves)


def _render(game: StoredGame, viewpoint: Viewpoint, most_bytes: int) -> Rendered:
    pool = _pool_to_draw(game)
    replay: Replay = {
        "rules": game.rules,
        "house": game.house,
        "description": _description(game),
        "names": (game.players[0], game.players[1]),
        "problem": replay_problem(Record(game)),
        "frames": list(_within(most_bytes, frames(game, pool, viewpoint))),
    }
    return Rendered(game.definition, pool, encode(replay))


def _description(game: StoredGame) -> GameDescription:
    """A record whose house rules are no longer allowed is still drawn, on the usual board."""
    try:
        return describe(game.definition, game.house)
    except DuellumError:
        return describe(game.definition)


def _within(most_bytes: int, parts: Iterator[Frame]) -> Iterator[Frame]:
    """Each frame holds a whole position, so a small record can make very many bytes."""
    size = 0
    for part in parts:
        size += len(encode(part))
        if size > most_bytes:
            raise TooLargeError("This game is too long to show here. `duellum replay` can show it.")
        yield part


def _pool_to_draw(game: StoredGame) -> CardPool:
    """Cards whose text no longer compiles still have faces."""
    try:
        return pool_of(game)
    except DuellumError:
        rows = ({key: str(cell) for key, cell in row.items()} for row in game.cards[:MAX_ROWS])
        read = (read_card(cells, game.definition.vocabulary) for cells in rows)
        return CardPool(card for card, problems in read if card and not problems)
