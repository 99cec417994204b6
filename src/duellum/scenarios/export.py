"""A position of a recorded game as a scenario that reaches exactly that position."""

import json
from typing import Any

from duellum.api.game import Game, game_from, state_of
from duellum.api.record import Record, origin_of
from duellum.content.stored import stored_rulebook
from duellum.engine.chance import stream_from
from duellum.engine.move import Move
from duellum.engine.refusals import seat_name
from duellum.engine.setup import lay_table, shuffle_and_toss
from duellum.records.position import dump_position
from duellum.records.schema import stored_seed
from duellum.records.start import Deal, Start
from duellum.scenarios.checks import checks_that_hold
from duellum.scenarios.file import VERSION
from duellum.scenarios.text import Passage, write_scenario
from duellum.sheets.reading import card_to_row


def scenario_text(record: Record, moves: int | None = None) -> str:
    """The position after that many moves. Raises RecordError if they no longer replay."""
    start, made = origin_of(record, moves)
    game = game_from(start, [])
    passages = _play(game, made)
    checks = [{key: value} for key, value in checks_that_hold(game).items()]
    passages.append(Passage("The position. Add your own moves and checks below it.", [*checks]))
    state = state_of(game)
    name = f"{' against '.join(record.players)}, after move {len(record.moves[:moves])}"
    rows = [card_to_row(card) for card in state.catalog.pool.rows]
    rules = stored_rulebook(record.definition) or record.rules
    return write_scenario(
        {"version": VERSION, "rules": rules, "house": state.rules.numbers},
        {"name": name, **_beginning(start)},
        passages,
        {str(row.pop("name")): row for row in rows},
    )


def _play(game: Game, moves: list[Move]) -> list[Passage]:
    """Make the moves, and list them turn by turn."""
    passages: list[Passage] = []
    for move in moves:
        active = seat_name(state_of(game).active)
        comment = f"Turn {game.turn}: {active}" if game.turn else "The mulligan"
        if not passages or passages[-1].comment != comment:
            passages.append(Passage(comment, []))
        passages[-1].steps.append(game.notation(move))
        game.push(move)
    return passages


def _beginning(start: Start) -> dict[str, Any]:
    if not isinstance(start, Deal):
        return {"state": json.dumps(dump_position(start.state(False)), separators=(",", ":"))}
    match = start.match
    state = lay_table(match.rules, match.catalog, match.p1, match.p2, stream_from(start.seed))
    shuffle_and_toss(state, start.first)
    keys: dict[str, Any] = {
        "start": "deal",
        "seed": stored_seed(start.seed),
        "first": seat_name(state.first_player),
    }
    for side in (state.p1, state.p2):
        player = seat_name(side.seat)
        if side.paragon is not None:
            keys[f"{player}.paragon"] = side.paragon.definition.name
        keys[f"{player}.deck"] = [card.definition.name for card in reversed(side.deck)]
    return keys
