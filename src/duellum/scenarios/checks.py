"""Whether a scenario's checks hold in a game."""

import json
import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from duellum.api.game import Game, state_of
from duellum.cards.card import name_key
from duellum.engine.codes import RELIC, UNIT, ZONE_NAMES
from duellum.engine.entity import Entity
from duellum.engine.refusals import seat_name
from duellum.engine.state import Side, State
from duellum.errors import IllegalMove
from duellum.notation.syntax import SEATS, NotationError, parse_phrase
from duellum.scenarios.position import card_named, find_card
from duellum.scenarios.schema import (
    EMPTY_SLOT,
    MOVE_CHECKS,
    SIGHT_CHECKS,
    Check,
    ScenarioError,
    number_keys,
    zone_keys,
)
from duellum.suggest import quoted

_ROWS: Final = ("melee", "ranged")
_ORDERED: Final = (*_ROWS, "field", "deck")
_WITH_STATS: Final = re.compile(r"(.*\S)\s+(-?[0-9]{1,9})/(-?[0-9]{1,9})\s*")


def failures(game: Game, check: Check) -> list[str]:
    """What is not as expected. Raises ScenarioError if the check itself is at fault."""
    if check.key in MOVE_CHECKS:
        found = [_move_failure(game, check, text) for text in check.expected]
    elif check.key in SIGHT_CHECKS:
        found = [_sight_failure(game, check, name) for name in check.expected]
    else:
        found = [_value_failure(state_of(game), check)]
    return [f"{check.label}: {failure}" for failure in found if failure]


def checks_that_hold(game: Game) -> dict[str, Any]:
    """All that checks can say of the position, and of what may be done in it."""
    state = state_of(game)
    checks: dict[str, Any] = {}
    for player, seat in SEATS.items():
        for key in number_keys(state.rules):
            checks[f"{player}.{key}"] = _value(state, Check(key, seat, key, None))
        for key in zone_keys(state.rules):
            checks[f"{player}.{key}"] = [_shown(c) for c in _zone(state, state.side(seat), key)]
    if game.outcome is not None:
        return checks | {"winner": _value(state, Check("winner", None, "winner", None))}
    legal = [game.notation(move) for move in game.legal_moves()]
    return checks | {"to_move": seat_name(game.to_move), "legal": legal}


def _move_failure(game: Game, check: Check, text: str) -> str | None:
    try:
        phrase = parse_phrase(text)
    except NotationError as error:
        raise ScenarioError(f"{check.label}: {error}") from None
    for mention in (phrase.card, phrase.target):
        if mention is not None and not mention.word:
            card_named(state_of(game).catalog, mention.name, check.label)
    try:
        game.copy().push(text)
    except IllegalMove as error:
        refused = f"expected {quoted(text)} to be legal, but it is refused: {error}"
        return refused if check.key == "legal" else None
    return (
        None if check.key == "legal" else f"expected {quoted(text)} to be refused, but it is legal"
    )


def _sight_failure(game: Game, check: Check, name: str) -> str | None:
    name = card_named(state_of(game).catalog, name, check.label).name
    view = game.view(check.seat)
    known = [json.loads(view.to_json()), [dict(event.details) for event in view.events]]
    whole_name = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    occurs = any(whole_name.search(text) for text in _texts(known))
    if occurs == (check.key == "sees"):
        return None
    wanted, actual = ("hidden", "seen") if occurs else ("seen", "hidden")
    return f"expected {quoted(name)} to be {wanted}, but it is {actual}"


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _value_failure(state: State, check: Check) -> str | None:
    actual: object
    if isinstance(check.expected, list):
        assert check.seat is not None
        cards = _zone(state, state.side(check.seat), check.key)
        wanted = [_wanted(state, entry) for entry in check.expected]
        while check.key in _ROWS and wanted[-1:] == [_Wanted(EMPTY_SLOT)]:
            wanted.pop()
        holds = _in_order(wanted, cards) if check.key in _ORDERED else _any_order(wanted, cards)
        actual = [_shown(card) for card in cards]
    else:
        actual = _value(state, check)
        holds = actual == check.expected
    return None if holds else f"expected {_as_toml(check.expected)}, got {_as_toml(actual)}"


def _as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _value(state: State, check: Check) -> int | str:
    if check.key == "to_move":
        return seat_name(state.to_move)
    if check.seat is None:
        if state.outcome is None:
            return "none"
        return "draw" if state.outcome.winner is None else seat_name(state.outcome.winner)
    side = state.side(check.seat)
    match check.key:
        case "health":
            return side.player.health()
        case "mana" | "energy":
            return side.energy
        case "max_mana":
            return side.max_energy
    return sum(card is not None for card in _zone(state, side, check.key))


def _zone(state: State, side: Side, key: str) -> list[Entity | None]:
    """None is an empty slot."""
    if key in _ROWS:
        layout = state.rules.layout
        by_slot = {layout.place_name(piece.place): piece for piece in side.board}
        row = [by_slot.get(slot) for slot in layout.place_names() if slot[0] == key[0]]
        while row and row[-1] is None:
            row.pop()
        return row
    if key in ("field", "relics"):
        return [piece for piece in side.board if piece.kind == (UNIT if key == "field" else RELIC)]
    zone = ZONE_NAMES.index("discard" if key == "waste" else key)
    cards = side.pile(zone)
    return [Entity(card, zone, side.seat) for card in (cards[::-1] if key == "deck" else cards)]


class _Wanted(NamedTuple):
    key: str
    stats: tuple[int, int] | None = None

    def fits(self, card: Entity | None) -> bool:
        if card is None:
            return self == _Wanted(EMPTY_SLOT)
        has_stats = self.stats in (None, (card.attack, card.health()))
        return card.card.definition.name_key == self.key and has_stats


def _wanted(state: State, entry: str) -> _Wanted:
    found = _WITH_STATS.fullmatch(" ".join(entry.split()))
    if found is None or find_card(state.catalog, entry):
        return _Wanted(name_key(entry))
    return _Wanted(name_key(found[1]), (int(found[2]), int(found[3])))


def _in_order(wanted: list[_Wanted], cards: list[Entity | None]) -> bool:
    return len(wanted) == len(cards) and all(map(_Wanted.fits, wanted, cards))


def _any_order(wanted: list[_Wanted], cards: list[Entity | None]) -> bool:
    left = cards.copy()
    # Those with stats go first, lest a bare name take the only card that fits them.
    for each in sorted(wanted, key=lambda each: each.stats is None):
        card = next(filter(each.fits, left), None)
        if card is None:
            return False
        left.remove(card)
    return not left


def _shown(card: Entity | None) -> str:
    if card is None:
        return EMPTY_SLOT
    name = card.card.definition.name
    return f"{name} {card.attack}/{card.health()}" if card.place else name
