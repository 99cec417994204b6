"""Rewrites a position of version 1 as one of version 2.

Version 1 held program counters and bits. What they meant is frozen here, and owes nothing to
today's engine, so this file does not change when the linker does.
"""

from collections.abc import Sequence
from typing import Any, Final

from duellum.cards.card import CardPool
from duellum.effects import tree
from duellum.effects.terms import Pick, TriggerKind, Who

Json = dict[str, Any]

_ZONES: Final = (
    *("board", "hand", "deck", "discard", "bank", "singularity", "nowhere", "seat", "resolving"),
)
_MARKS: Final = ("arrived", "attacked", "silenced", "doomed", "fell in combat")
_KEYWORDS: Final = (
    *("Taunt", "Armor", "Drain", "Deadly", "Defender", "Evasive", "Battle Ready", "Armed"),
    *("Pacifist", "Shielded", "Invulnerable", "Decay", "Salvage", "cannot attack"),
    *("cannot attack players", "cannot block", "cannot be healed", "cannot be upgraded"),
    *("cannot be targeted by Effects", "cannot be targeted by enemy Effects"),
    *("cannot be targeted by the enemy", "cannot be targeted by its owner"),
    "deals combat damage equal to its Health",
)
_TRIGGERS: Final = (
    *("turn_starts", "turn_ends", "attacks", "is_attacked", "blocks", "takes_damage"),
    *("deals_damage", "survives_damage", "is_destroyed", "destroys", "enters", "leaves"),
    *("is_played", "is_banked", "is_drawn", "is_discarded", "is_wasted", "is_banished"),
    *("is_revealed", "is_upgraded", "gains_health", "loses_health", "gains_keyword"),
    *("is_targeted", "is_moved", "counters_change", "uses_ability"),
)
_WOULD: Final = 28
_FOREVER: Final = 1 << 30
_EFFECT_TYPES: Final = ("effect", "spell")
_WORK_LISTS: Final = ("queue", "running", "raised", "interrupts", "delayed")
_START_OF_TURN: Final = ("start of turn", "income", "start triggers")
_PROCEDURES: Final = {
    "\topening": ("first mulligan", "second mulligan", *_START_OF_TURN),
    "\tturn": ("end triggers", "expiry", "end of turn", *_START_OF_TURN),
}
_ATTACKS: Final = {"parallel": ("declaring", "block", "blows"), "lanes": ("declaring", "blows")}
_OTHER_PROGRAMS: Final = {
    "\tcheck": ("start", "end"),
    "\tsalvage": ("start", "end"),
    "\tdecay\tprogram 1": ("start", "action 1", "end"),
}


def upgrade_position(data: Json, rules: str, pool: CardPool) -> Json:
    new = {name: [_frame(each, rules, pool) for each in data[name]] for name in _WORK_LISTS}
    agenda = data["agenda"] and _frame(data["agenda"], rules, pool)
    if data.get("asking") and new["running"]:
        asking = new["running"][-1]
        asking["point"] = _Program.of(asking["program"], pool).questions.get(asking["next"], "")
    return {
        **data,
        **new,
        "agenda": agenda,
        "sides": [side | {"redraws": _bits(side.get("redraws", 0))} for side in data["sides"]],
        "entities": [_entity(entity) for entity in data["entities"]],
        "this_turn": [_trigger_event(*row) for row in data["this_turn"]],
        "last_turn": [_trigger_event(*row) for row in data["last_turn"]],
    }


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(63) if mask >> bit & 1]


def _entity(data: Json) -> Json:
    changes = [
        {"attack": attack, "health": health, "gains": gains, "loses": loses, "stamp": stamp}
        | {"until": "never" if until == _FOREVER else until}
        for attack, health, gains, loses, until, stamp in data["changes"]
    ]
    return data | {
        "zone": _ZONES[data["zone"]],
        "marks": [_MARKS[bit] for bit in _bits(data.get("marks", 0))],
        "used": _bits(data.get("used", 0)),
        "changes": changes,
    }


def _trigger_event(
    kind: int, subject: int, other: int | None, amount: int, in_combat: bool, active: int
) -> Json:
    name = _TRIGGERS[kind] if kind < _WOULD else f"would {_TRIGGERS[kind - _WOULD]}"
    event = {"kind": name, "subject": subject, "other": other}
    event |= {"in_combat": in_combat, "active": active}
    if event["kind"] == "gains_keyword":
        return event | {"keywords": [_KEYWORDS[bit] for bit in _bits(amount)]}
    return event | {"amount": amount}


def _frame(data: Json, rules: str, pool: CardPool) -> Json:
    key, counter = data["program"], data.get("next", 0)
    if steps := _ATTACKS[rules] if key == "\tattack" else _PROCEDURES.get(key):
        point = ["start", *(each for s in steps for each in (s, f"check after {s}"))][counter]
    elif key in _OTHER_PROGRAMS:
        point = _OTHER_PROGRAMS[key][counter]
    else:
        point = _Program.of(key, pool).point(counter)
    return data | {"point": point}


class _Program:
    """Counts the steps that version 1 made of a text, and names the places between them."""

    def __init__(self, programs: list["_Program"], *, has_checks: bool = True) -> None:
        programs.append(self)
        self.programs = programs
        self.has_checks = has_checks
        self.length = 0
        self.actions = 0
        self.points: dict[int, str] = {}
        self.questions: dict[int, str] = {}

    @classmethod
    def of(cls, key: str, pool: CardPool) -> "_Program":
        """An empty one, if the card's text no longer gives a program of that number."""
        name, _, number = key.partition("\tprogram ")
        programs: list[_Program] = []
        if key == "\tsalvage":
            cls(programs).question()
        elif card := pool.find(name):
            _card(card.meaning.abilities, card.type, programs)
            _abilities(card.meaning.passive, programs)
        return dict(enumerate(programs, start=1)).get(int(number or 1)) or cls([])

    def point(self, counter: int) -> str:
        """Empty if no frame could have waited there."""
        return (self.questions | self.points | {self.length: "end", 0: "start"}).get(counter, "")

    def mark(self, point: str) -> None:
        self.points[self.length] = point

    def question(self) -> None:
        self.length += 1
        self.questions[self.length] = f"question {len(self.questions) + 1}"

    def check(self) -> None:
        self.length += self.has_checks

    def ability(self, body: tree.Body) -> None:
        self.body(body)
        self.check()

    def body(self, body: tree.Body) -> None:
        for index, action in enumerate(body):
            if index:
                self.check()
            self.actions += 1
            self.action(action, self.actions)

    def action(self, node: tree.Action, number: int) -> None:  # noqa: C901
        match node:
            case tree.Together():
                for action in node.actions:
                    self.body((action,))
            case tree.If():
                for branch in (node.then, node.otherwise) if node.otherwise else (node.then,):
                    self.length += 1
                    self.body(branch)
            case tree.May():
                self.question()
                self.body(node.body)
            case tree.ChooseOne():
                self.question()
                for option in node.options:
                    self.body(option)
                    self.length += 1
            case tree.Pay():
                self.length += 1
                for cost in node.costs:
                    self.body((cost,))
                    self.length += isinstance(cost, tree.Send | tree.Destroy | tree.Reveal)
                self.mark(f"cost of action {number}")
                self.check()
                self.body(node.body)
            case tree.Repeat():
                self.length += 2
                self.ability(node.body)
                self.length += 1
            case tree.As():
                for _ in range(2 if node.who is Who.EACH else 1):
                    self.length += 1
                    self.body(node.body)
                    self.length += 1
            case tree.Later():
                body, trigger = node.body, node.trigger
                if trigger.kind is TriggerKind.TURN_ENDS and trigger.subject is not Who.EACH:
                    body = (tree.Later(tree.Trigger(TriggerKind.TURN_ENDS, Who.EACH), body),)
                _Program(self.programs).ability(body)
                self.length += 1
            case _:
                self.simple(node)
        self.mark(f"action {number}")

    def simple(self, node: tree.Action) -> None:
        for part in vars(node).values():
            part = part.original if isinstance(part, tree.CopyOf) else part
            if isinstance(part, tree.Cards) and part.pick is Pick.CHOSEN:
                self.question()
            elif isinstance(part, tree.Token):
                _card(part.abilities, part.type, self.programs)
        if isinstance(node, tree.Modify):
            _abilities(node.gains, self.programs)
        if isinstance(node, tree.Reposition):
            self.question()
        else:
            self.length += 1


def _abilities(abilities: Sequence[tree.Ability], programs: list[_Program]) -> None:
    for node in abilities:
        if isinstance(node, tree.Triggered | tree.Activated | tree.Replacement):
            _Program(programs, has_checks=not isinstance(node, tree.Replacement)).ability(node.body)
        elif isinstance(node, tree.Standing):
            _abilities(node.gains, programs)


def _card(abilities: Sequence[tree.Ability], card_type: str, programs: list[_Program]) -> None:
    _abilities(abilities, programs)
    on_play = _Program(programs)
    bodies = [node.body for node in abilities if isinstance(node, tree.OnPlay)]
    if card_type in _EFFECT_TYPES:
        for body in bodies:
            on_play.ability(body)
        on_play.mark("text")
        on_play.length += 1
        on_play.mark("discarding")
        on_play.check()
    else:
        on_play.check()
        for body in bodies:
            on_play.length += 1
            on_play.ability(body)
