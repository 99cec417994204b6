"""What a stored position holds of each of the engine's objects.

To store a new attribute, add it to its table. An empty value is left out and an absent one reads
as empty, so older positions open as long as 0, False, None or [] is right for them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from duellum.engine import entity
from duellum.engine.chance import Stream
from duellum.engine.state import Outcome

if TYPE_CHECKING:
    from duellum.records.position import Reader, Writer

Json = dict[str, Any]


class Codec(NamedTuple):
    write: Callable[[Writer, Any], Any]
    """Never given an empty value. It returns None to leave one out."""
    read: Callable[[Reader, Any], Any]
    """Given None for a value that was left out."""
    key: str = ""
    """The name that it is stored under, if the attribute has another."""

    def stored_as(self, key: str) -> Codec:
        return self._replace(key=key)


class Table:
    """The codec of each attribute. Those `apart` are stored by position.py, or worked out again."""

    def __init__(self, *, apart: str, **codecs: Codec) -> None:
        self.attributes = {*codecs, *apart.split()}
        self._fields = [(name, codec.key or name, codec) for name, codec in codecs.items()]

    def write(self, writer: Writer, source: object) -> Json:
        return {
            key: stored
            for name, key, codec in self._fields
            if (value := getattr(source, name))
            and (stored := codec.write(writer, value)) is not None
        }

    def read(self, reader: Reader, data: Json) -> dict[str, Any]:
        return {name: codec.read(reader, data.get(key)) for name, key, codec in self._fields}

    def fill(self, reader: Reader, target: object, data: Json) -> None:
        for name, value in self.read(reader, data).items():
            setattr(target, name, value)


def _plain(write: Callable[[Any], Any], read: Callable[[Any], Any]) -> Codec:
    return Codec(lambda _, value: write(value), lambda _, stored: read(stored))


def _optional(item: Codec) -> Codec:
    return Codec(item.write, lambda r, stored: None if stored is None else item.read(r, stored))


def _list(item: Codec) -> Codec:
    return Codec(
        lambda writer, values: [item.write(writer, value) for value in values],
        lambda reader, stored: [item.read(reader, each) for each in stored or ()],
    )


def _named_bits(bits: Mapping[str, int]) -> Codec:
    def write(value: int) -> list[str]:
        assert not value & ~sum(bits.values()), "A bit has no name to be stored under."
        return [name for name, bit in bits.items() if value & bit]

    return _plain(write, lambda names: sum({bits[name] for name in names or ()}))


_NUMBER: Final = Codec(lambda _, value: value, lambda _, stored: int(stored or 0))
_FLAG: Final = Codec(lambda _, value: value, lambda _, stored: bool(stored))
_NUMBER_SET: Final = _plain(
    lambda bits: [number for number in range(63) if bits >> number & 1],
    lambda numbers: sum(1 << number for number in range(63) if number in numbers) if numbers else 0,
)
_KEYWORDS: Final = Codec(lambda w, bits: w.keywords(bits), lambda r, names: r.keywords(names))
_MARKS: Final = _named_bits(
    {
        "arrived": entity.ARRIVED,
        "attacked": entity.ATTACKED,
        "attacked twice": entity.ATTACKED_TWICE,
        "silenced": entity.SILENCED,
        "doomed": entity.DOOMED,
        "fell in combat": entity.FELL_IN_COMBAT,
    }
)
_LAST_TURN: Final = _plain(
    lambda turn: "never" if turn == entity.FOREVER else turn,
    lambda turn: entity.FOREVER if turn == "never" else int(turn or 0),
)
_STREAM: Final = _plain(lambda s: [s.low, s.high, s.drawn], lambda stored: Stream(*stored))
_OUTCOME: Final = _plain(lambda o: [o.winner, o.reason], lambda stored: Outcome(*stored))
_CARD: Final = Codec(lambda w, card: w.card(card), lambda r, index: r.cards[index])
_ENTITY: Final = Codec(lambda w, each: w.entity(each), lambda r, index: r.entities[index])
_FRAME: Final = Codec(lambda w, frame: w.frame(frame), lambda r, stored: r.frame(stored))
_HISTORY: Final = Codec(lambda w, latest: w.history(latest), lambda r, rows: r.history(rows))
_GAINS: Final = Codec(lambda _, gains: gains.key or None, lambda r, key: r.gains(key))
_ABILITIES: Final = Codec(
    lambda _, abilities: [ability.key for ability in abilities.items] or None,
    lambda reader, keys: reader.abilities(keys),
)

CARD: Final = Table(
    apart="definition", owner=_NUMBER, token=_FLAG, revealed=_FLAG, surcharge=_NUMBER
)

CHANGE: Final = Table(
    apart="",
    attack=_NUMBER,
    health=_NUMBER,
    gains=_GAINS,
    loses=_KEYWORDS,
    until=_LAST_TURN,
    stamp=_NUMBER,
)
_CHANGE: Final = Codec(CHANGE.write, lambda r, stored: entity.Change(**CHANGE.read(r, stored)))

ENTITY: Final = Table(
    apart="card zone kind",
    seat=_NUMBER,
    holder=_NUMBER,
    uid=_NUMBER,
    index=_NUMBER,
    place=_NUMBER,
    left=_NUMBER,
    right=_NUMBER,
    host=_NUMBER,
    attack=_NUMBER,
    deficit=_NUMBER,
    max_health=_NUMBER,
    damage=_NUMBER,
    bonus=_NUMBER,
    former_bonus=_NUMBER,
    counters=_NUMBER,
    marks=_MARKS,
    used=_NUMBER_SET,
    recent_damage=_NUMBER.stored_as("wound"),
    killer=_NUMBER,
    death_replacements=_NUMBER.stored_as("reprieves"),
    keywords=_KEYWORDS,
    abilities=_ABILITIES.stored_as("powers"),
    changes=_list(_CHANGE),
)

FRAME: Final = Table(
    apart="program next source recipient owed",
    controller=_NUMBER,
    you=_NUMBER,
    subject=_optional(_ENTITY),
    other=_optional(_ENTITY),
    first_target=_optional(_ENTITY),
    earlier=_list(_ENTITY),
    drawn=_list(_ENTITY),
    picks=_list(_ENTITY),
    former_picks=_list(_ENTITY),
    immune=_list(_ENTITY),
    amount=_NUMBER,
    done=_NUMBER,
    wanted=_NUMBER,
    repeats=_NUMBER,
    assault=_FLAG,
)

TRIGGER_EVENT: Final = Table(
    apart="kind subject previous",
    other=_optional(_ENTITY),
    amount=_NUMBER,
    in_combat=_FLAG,
    active=_NUMBER,
)

SIDE: Final = Table(
    apart="player seat open_places",
    chance=_STREAM,
    paragon=_optional(_CARD),
    paragon_waits=_FLAG,
    board=_list(_ENTITY),
    hand=_list(_CARD),
    deck=_list(_CARD),
    discard=_list(_CARD),
    bank=_list(_CARD),
    singularity=_list(_CARD),
    energy=_NUMBER,
    max_energy=_NUMBER,
    empty_draws=_NUMBER,
    viewed=_NUMBER,
    has_banked=_FLAG,
    has_lost_health=_FLAG,
    redraws=_NUMBER_SET,
)

STATE: Final = Table(
    apart="rules catalog p1 p2 listening log work",
    chance=_STREAM,
    first_player=_NUMBER,
    turn=_NUMBER,
    active=_NUMBER,
    to_move=_NUMBER,
    outcome=_optional(_OUTCOME),
    last_uid=_NUMBER,
    stale=_FLAG,
    unsettled=_FLAG,
    last_expiry=_NUMBER,
    this_turn=_HISTORY,
    last_turn=_HISTORY,
    earlier_turns=_HISTORY,
    resolving=_optional(_CARD),
    asking=_FLAG,
    overtime=_FLAG,
    triggers_run=_NUMBER,
    work_done=_NUMBER,
    agenda=_optional(_FRAME),
    queue=_list(_FRAME),
    running=_list(_FRAME),
    raised=_list(_FRAME),
    interrupts=_list(_FRAME),
    delayed=_list(_FRAME),
)
