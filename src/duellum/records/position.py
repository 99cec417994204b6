"""A whole state as JSON values, pending work included. Part of the game record's format.

Cards and entities are listed once and referred to by index, since rules tell them apart by
identity. Linked text is referred to by the keys that the catalog gave it.
"""

from typing import Any, Final

from duellum.effects.terms import Keyword
from duellum.engine.card_def import NO_ABILITIES, Abilities, CardDef
from duellum.engine.catalog import Catalog
from duellum.engine.chance import Stream
from duellum.engine.codes import keyword_bits, keywords_in
from duellum.engine.entity import Card, Change, Entity
from duellum.engine.frames import Frame
from duellum.engine.parts import Rulebook
from duellum.engine.queries.triggers import TriggerEvent
from duellum.engine.state import Outcome, Side, State
from duellum.engine.turn import CHECK_ONLY, OPEN_GAME, PASS_TURN

Json = dict[str, Any]

# The attributes that are stored as they are, and left out when 0 or false.
_ENTITY_VALUES: Final = (
    *("holder", "uid", "index", "place", "left", "right", "host", "attack", "deficit"),
    *("max_health", "damage", "bonus", "former_bonus", "counters", "marks", "used"),
    *("wound", "killer", "reprieves"),
)
_SIDE_VALUES: Final = (
    *("paragon_waits", "open_places", "energy", "max_energy", "empty_draws", "has_banked"),
    *("has_lost_health", "redraws"),
)
_STATE_VALUES: Final = (
    *("first_player", "turn", "active", "to_move", "last_uid", "listening", "stale"),
    *("unsettled", "last_expiry", "asking", "overtime", "triggers_run"),
)
_FRAME_VALUES: Final = (
    *("next", "controller", "you", "amount", "done", "wanted", "repeats", "assault"),
)
_PILES: Final = ("hand", "deck", "discard", "bank", "singularity")
_FRAME_ENTITIES: Final = ("subject", "other", "first_target")
_FRAME_LISTS: Final = ("earlier", "drawn", "picks", "former_picks", "immune")
_WORK_LISTS: Final = ("queue", "running", "raised", "interrupts", "delayed")


def dump_position(state: State) -> Json:
    return _Writer().state(state)


def load_position(data: Json, rules: Rulebook, catalog: Catalog) -> State:
    """Raises LookupError, TypeError or ValueError if the data is not such a position."""
    return _Reader(data, rules, catalog).state(data)


def _values(source: object, names: tuple[str, ...]) -> Json:
    return {name: value for name in names if (value := getattr(source, name))}


def _set_values(target: object, names: tuple[str, ...], data: Json) -> None:
    for name in names:
        value_type = type(getattr(target, name))
        setattr(target, name, value_type(data.get(name, 0)))


def _keyword_names(bits: int) -> list[str]:
    return [keyword.value for keyword in keywords_in(bits)]


def _keyword_bits(names: list[str]) -> int:
    return keyword_bits(Keyword(name) for name in names)


def _stream(stream: Stream) -> list[int]:
    return [stream.low, stream.high, stream.drawn]


class _Writer:
    def __init__(self) -> None:
        self.indices: dict[Card | Entity, int] = {}
        self.cards: list[Json] = []
        self.entities: list[Json] = []

    def state(self, state: State) -> Json:
        outcome = state.outcome
        return {
            **_values(state, _STATE_VALUES),
            "sides": [self.side(state.p1), self.side(state.p2)],
            "chance": _stream(state.chance),
            "outcome": None if outcome is None else [outcome.winner, outcome.reason],
            "resolving": None if state.resolving is None else self.card(state.resolving),
            "this_turn": self.history(state.this_turn),
            "last_turn": self.history(state.last_turn),
            "agenda": None if state.agenda is None else self.frame(state.agenda),
            **{name: [self.frame(f) for f in getattr(state, name)] for name in _WORK_LISTS},
            "cards": self.cards,
            "entities": self.entities,
        }

    def side(self, side: Side) -> Json:
        return {
            **_values(side, _SIDE_VALUES),
            "player": self.entity(side.player),
            "chance": _stream(side.chance),
            "paragon": None if side.paragon is None else self.card(side.paragon),
            "board": [self.entity(piece) for piece in side.board],
            **{name: [self.card(card) for card in getattr(side, name)] for name in _PILES},
        }

    def card(self, card: Card) -> int:
        if card not in self.indices:
            self.indices[card] = len(self.cards)
            definition = card.definition
            data = {"is": definition.key, **_values(card, ("owner", "token", "revealed"))}
            if card.surcharge:
                data["surcharge"] = card.surcharge
            if card.token:
                data["as"] = [definition.printed.type, definition.attack, definition.health]
            self.cards.append(data)
        return self.indices[card]

    def entity(self, entity: Entity | None) -> int | None:
        if entity is None:
            return None
        if entity not in self.indices:
            self.indices[entity] = len(self.entities)
            self.entities.append(
                {
                    **_values(entity, _ENTITY_VALUES),
                    "card": self.card(entity.card),
                    "zone": entity.zone,
                    "seat": entity.seat,
                    "keywords": _keyword_names(entity.keywords),
                    "powers": [ability.key for ability in entity.abilities.items],
                    "changes": [
                        [c.attack, c.health, c.gains.key, _keyword_names(c.loses), c.until, c.stamp]
                        for c in entity.changes
                    ],
                }
            )
        return self.indices[entity]

    def frame(self, frame: Frame) -> Json:
        return {
            **_values(frame, _FRAME_VALUES),
            "program": frame.program.key,
            "source": self.entity(frame.source),
            **{name: self.entity(getattr(frame, name)) for name in _FRAME_ENTITIES},
            **{name: [self.entity(e) for e in getattr(frame, name)] for name in _FRAME_LISTS},
        }

    def history(self, latest: TriggerEvent | None) -> list[list[Any]]:
        rows: list[list[Any]] = []
        while latest is not None:
            subject, other = self.entity(latest.subject), self.entity(latest.other)
            moment = int(latest.kind).bit_length() - 1
            rows.append([moment, subject, other, latest.amount, latest.in_combat, latest.active])
            latest = latest.previous
        return rows[::-1]


class _Reader:
    def __init__(self, data: Json, rules: Rulebook, catalog: Catalog) -> None:
        self.rules = rules
        self.catalog = catalog
        implied = [rule.abilities for rule in rules.keywords if rule.abilities is not None]
        bundles = [*catalog.abilities.values(), *implied]
        self.abilities = {ability.key: ability for bundle in bundles for ability in bundle.items}
        procedures = [OPEN_GAME, PASS_TURN, CHECK_ONLY, rules.combat.program]
        procedures += [program for rule in rules.keywords for program in rule.programs]
        self.programs = catalog.programs | {program.key: program for program in procedures}
        self.cards = [self.card(card) for card in data["cards"]]
        self.entities = [self.entity(entity) for entity in data["entities"]]

    def state(self, data: Json) -> State:
        p1, p2 = (self.side(side) for side in data["sides"])
        state = State(self.rules, self.catalog, p1, p2, Stream(*data["chance"]))
        _set_values(state, _STATE_VALUES, data)
        state.outcome = None if data["outcome"] is None else Outcome(*data["outcome"])
        state.resolving = None if data["resolving"] is None else self.cards[data["resolving"]]
        state.this_turn = self.history(data["this_turn"])
        state.last_turn = self.history(data["last_turn"])
        state.agenda = None if data["agenda"] is None else self.frame(data["agenda"])
        for name in _WORK_LISTS:
            setattr(state, name, [self.frame(frame) for frame in data[name]])
        return state

    def side(self, data: Json) -> Side:
        board = [self.entities[index] for index in data["board"]]
        piles = [[self.cards[index] for index in data[name]] for name in _PILES]
        side = Side(self.entities[data["player"]], Stream(*data["chance"]), board, *piles)
        side.paragon = None if data["paragon"] is None else self.cards[data["paragon"]]
        _set_values(side, _SIDE_VALUES, data)
        return side

    def card(self, data: Json) -> Card:
        definition: CardDef = self.catalog.definitions[data["is"]]
        if "as" in data:
            card_type, attack, health = data["as"]
            row = self.catalog.queries.row(card_type)
            definition = definition.recast(card_type, row, attack, health)
        owner, surcharge = data.get("owner", 0), data.get("surcharge", 0)
        return Card(definition, owner, "token" in data, "revealed" in data, surcharge)

    def entity(self, data: Json) -> Entity:
        entity = Entity(self.cards[data["card"]], data["zone"], data["seat"])
        _set_values(entity, _ENTITY_VALUES, data)
        entity.keywords = _keyword_bits(data["keywords"])
        entity.abilities = Abilities(0, [self.abilities[key] for key in data["powers"]], "")
        entity.changes = [
            Change(
                attack,
                health,
                self.catalog.abilities[gains] if gains else NO_ABILITIES,
                _keyword_bits(loses),
                until,
                stamp,
            )
            for attack, health, gains, loses, until, stamp in data["changes"]
        ]
        return entity

    def optional(self, index: int | None) -> Entity | None:
        return None if index is None else self.entities[index]

    def frame(self, data: Json) -> Frame:
        frame = Frame(self.programs[data["program"]], self.entities[data["source"]])
        _set_values(frame, _FRAME_VALUES, data)
        for name in _FRAME_ENTITIES:
            setattr(frame, name, self.optional(data[name]))
        for name in _FRAME_LISTS:
            setattr(frame, name, [self.entities[index] for index in data[name]])
        return frame

    def history(self, rows: list[list[Any]]) -> TriggerEvent | None:
        latest = None
        for moment, subject, other, amount, in_combat, active in rows:
            event = TriggerEvent(
                1 << moment, self.entities[subject], self.optional(other), amount, in_combat
            )
            event.active = active
            event.previous = latest
            latest = event
        return latest
