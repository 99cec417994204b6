"""A whole state as JSON values, pending work included. Part of the game record's format.

Nothing in it depends on linking: bits are stored as names, and a frame's place as a named point.
Cards and entities are listed once and referred to by index, since rules tell them apart by
identity. `position_fields.py` says what is stored of each.
"""

from typing import Final

from duellum.cards.card import PrintedCard
from duellum.effects.terms import TriggerKind
from duellum.engine.card_def import NO_ABILITIES, Abilities, CardDef
from duellum.engine.catalog import Catalog
from duellum.engine.chance import Stream
from duellum.engine.codes import GAINS_KEYWORD, WOULD, ZONE_NAMES, trigger_bit
from duellum.engine.entity import Card, Entity
from duellum.engine.frames import Frame, Program, Question
from duellum.engine.parts import Rulebook
from duellum.engine.play import resolve
from duellum.engine.queries.triggers import TriggerEvent
from duellum.engine.state import Side, State
from duellum.engine.turn import CHECK_ONLY, OPEN_GAME, PASS_TURN
from duellum.errors import RecordError
from duellum.records import position_fields as fields
from duellum.records.position_1 import upgrade_position
from duellum.records.position_fields import Json

VERSION: Final = 2

_TRIGGER_BITS: Final = {
    prefix + kind.name.lower(): trigger_bit(kind) << shift
    for kind in TriggerKind
    for prefix, shift in (("", 0), ("would ", WOULD))
}
_TRIGGER_NAMES: Final = {bit: name for name, bit in _TRIGGER_BITS.items()}


def dump_position(state: State) -> Json:
    return Writer(state).position()


def load_position(data: Json, rules: Rulebook, catalog: Catalog) -> State:
    """Raises LookupError, TypeError or ValueError if the data is not such a position."""
    version = data.get("version", 1)
    if version > VERSION:
        raise RecordError(
            f"the position is in version {version} of the format, and this Duellum reads up to "
            f"version {VERSION}. Upgrade to a newer Duellum to open it."
        )
    if version == 1:
        data = upgrade_position(data, rules.name, catalog.pool)
    return Reader(rules, catalog).position(data)


def points_of(program: Program) -> dict[str, int]:
    """Where a frame can wait, as the index of its next step. Of two names, the later is used."""
    return {**_questions(program), **program.points, "end": len(program.steps), "start": 0}


def _questions(program: Program) -> dict[str, int]:
    after = [index + 1 for index, step in enumerate(program.steps) if isinstance(step, Question)]
    return {f"question {number}": index for number, index in enumerate(after, start=1)}


class Writer:
    def __init__(self, state: State) -> None:
        self.state = state
        self.indices: dict[Card | Entity, int] = {}
        self.cards: list[Json] = []
        self.entities: list[Json] = []

    def position(self) -> Json:
        state = self.state
        return {
            "version": VERSION,
            "sides": [self.side(state.p1), self.side(state.p2)],
            **fields.STATE.write(self, state),
            "cards": self.cards,
            "entities": self.entities,
        }

    def side(self, side: Side) -> Json:
        return {"player": self.entity(side.player), **fields.SIDE.write(self, side)}

    def keywords(self, bits: int) -> list[str]:
        return sorted(keyword.name for keyword in self.state.catalog.keywords.within(bits))

    def card(self, card: Card) -> int:
        if card not in self.indices:
            self.indices[card] = len(self.cards)
            definition = card.definition
            data: Json = {"is": definition.key}
            self.cards.append(data)
            data |= fields.CARD.write(self, card)
            if card.token or definition.is_recast:
                data["as"] = [definition.printed.type, definition.attack, definition.health]
        return self.indices[card]

    def entity(self, entity: Entity) -> int:
        if entity not in self.indices:
            self.indices[entity] = len(self.entities)
            data: Json = {"card": self.card(entity.card), "zone": ZONE_NAMES[entity.zone]}
            self.entities.append(data)
            data |= fields.ENTITY.write(self, entity)
        return self.indices[entity]

    def frame(self, frame: Frame) -> Json:
        is_asking = self.state.asking and frame is self.state.asking_frame()
        points = (_questions if is_asking else points_of)(frame.program)
        return {
            "program": frame.program.key,
            "point": {index: name for name, index in points.items()}[frame.next],
            "source": self.entity(frame.source),
            **fields.FRAME.write(self, frame),
        }

    def history(self, latest: TriggerEvent | None) -> list[Json]:
        rows = []
        while latest is not None:
            row: Json = {
                "kind": _TRIGGER_NAMES[latest.kind],
                "subject": self.entity(latest.subject),
            }
            row |= fields.TRIGGER_EVENT.write(self, latest)
            if latest.kind == GAINS_KEYWORD:
                row["keywords"] = self.keywords(latest.amount)
                row.pop("amount", None)
            rows.append(row)
            latest = latest.previous
        return rows[::-1]


class Reader:
    """Reads a position even if a card's text now means something else.

    What the card no longer has is left out, and work that cannot be found in it is skipped. This
    is the last resort: a record holds its cards' meanings, so there they stay the same.
    """

    def __init__(self, rules: Rulebook, catalog: Catalog) -> None:
        self.rules = rules
        self.catalog = catalog
        procedures = [OPEN_GAME, PASS_TURN, CHECK_ONLY, rules.combat.program]
        procedures += rules.keywords.programs
        self.procedures = {program.key: program for program in procedures}
        self.cards: list[Card] = []
        self.entities: list[Entity] = []
        self.has_losses = False
        self.skipped: list[Frame] = []

    def position(self, data: Json) -> State:
        self.cards = [self.card(card) for card in data["cards"]]
        self.entities = [
            Entity(self.cards[each["card"]], ZONE_NAMES.index(each["zone"]), 0)
            for each in data["entities"]
        ]
        for entity, each in zip(self.entities, data["entities"], strict=True):
            fields.ENTITY.fill(self, entity, each)
        p1, p2 = (self.side(side) for side in data["sides"])
        state = State(self.rules, self.catalog, p1, p2, Stream(0, 0, 0))
        fields.STATE.fill(self, state, data)
        state.listening = _listening(state)
        if self.has_losses:
            self._carry_on(state)
        return state

    def side(self, data: Json) -> Side:
        side = Side(self.entities[data["player"]], Stream(0, 0, 0), [], [], [], [], [], [])
        fields.SIDE.fill(self, side, data)
        self.rules.layout.arrange(side)
        return side

    def keywords(self, names: list[str] | None) -> int:
        return self.catalog.keywords.bits(map(self.catalog.keywords.named, names or ()))

    def card(self, data: Json) -> Card:
        definition = self.catalog.definitions.get(data["is"]) or self._plain_token(data)
        if "as" in data:
            card_type, attack, health = data["as"]
            row = self.catalog.queries.row(card_type)
            definition = definition.recast(card_type, row, attack, health)
        return Card(definition, **fields.CARD.read(self, data))

    def gains(self, key: str | None) -> Abilities:
        if key and key not in self.catalog.abilities:
            self._lose(key)
        return self.catalog.abilities.get(key or "", NO_ABILITIES)

    def abilities(self, keys: list[str] | None) -> Abilities:
        items = []
        for key in keys or ():
            bundle = self.catalog.abilities.get(key.rpartition(".")[0], NO_ABILITIES)
            found = next((a for a in bundle.items if a.key == key), None)
            if found is None:
                self._lose(key)
            else:
                items.append(found)
        return Abilities(0, items, "")

    def frame(self, data: Json) -> Frame:
        key = data["program"]
        program = self.procedures.get(key) or self.catalog.programs.get(key)
        frame = Frame(program or CHECK_ONLY, self.entities[data["source"]])
        fields.FRAME.fill(self, frame, data)
        index = None if program is None else points_of(program).get(data["point"])
        if index is None:
            self._lose(key)
            self.skipped.append(frame)
            index = frame.program.points.get("text", len(frame.program.steps))
        frame.next = index
        return frame

    def history(self, rows: list[Json] | None) -> TriggerEvent | None:
        latest = None
        for row in rows or ():
            kind = _TRIGGER_BITS[row["kind"]]
            event = TriggerEvent(kind, self.entities[row["subject"]], None, 0, False)
            fields.TRIGGER_EVENT.fill(self, event, row)
            if "keywords" in row:
                event.amount = self.keywords(row["keywords"])
            event.previous = latest
            latest = event
        return latest

    def _lose(self, key: str) -> CardDef:
        """Only a card's text can have changed, so any other key raises KeyError."""
        self.has_losses = True
        return self.catalog.definitions[key.partition("\t")[0]]

    def _plain_token(self, data: Json) -> CardDef:
        maker, (card_type, attack, health) = self._lose(data["is"]), data["as"]
        kind = self.catalog.vocabulary.types[card_type]
        printed = PrintedCard(maker.name, card_type, kind, attack=attack, health=health)
        return CardDef(printed, data["is"], self.catalog.queries.row(card_type))

    def _carry_on(self, state: State) -> None:
        state.delayed = [frame for frame in state.delayed if frame.program.awaits is not None]
        state.stale = state.unsettled = True
        if state.asking and state.asking_frame() not in self.skipped:
            return
        state.asking = False
        state.running.insert(0, Frame(CHECK_ONLY, state.side(state.active).player))
        resolve(state)


def _listening(state: State) -> int:
    bits = state.p1.player.abilities.listens | state.p2.player.abilities.listens
    for piece in state.pieces():
        bits |= piece.abilities.listens_to_others
    for frame in state.delayed:
        if frame.program.awaits is not None:
            bits |= frame.program.awaits.kind
    return bits
