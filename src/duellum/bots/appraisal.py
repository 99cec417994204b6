"""A rough price for any card text, read from its effect tree.

The unit is a point of attack or health. What a move really does is seen by making it, so this
only has to rank cards in hand, and say what an ability may yet be worth.
"""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from typing import Final

from duellum.cards.card import PrintedCard
from duellum.effects import tree
from duellum.effects.keyword import Keyword
from duellum.effects.terms import Direction, Duration, Pick, Ref, TriggerKind, Who, Zone

_TYPICAL_AMOUNT: Final = 2.0  # For one that depends on the position.
_LARGEST_AMOUNT: Final = 10.0
_TYPICAL_CROWD: Final = 2.5  # How many cards "all" reaches.
_CARD: Final = 2.5
_REMOVAL: Final = 6.0
_MINOR: Final = 1.0  # For whatever has no price of its own.
_PLAYER_HEALTH: Final = 0.5
_ENERGY: Final = 0.7
_CONDITIONAL: Final = 0.6
_FLEETING: Final = 0.4
_FREQUENT: Final = 2.0  # How often a trigger that comes each turn may be expected to run.

_EACH_TURN: Final = frozenset({TriggerKind.TURN_STARTS, TriggerKind.TURN_ENDS})
_ONCE: Final = frozenset({TriggerKind.IS_DESTROYED, TriggerKind.LEAVES, TriggerKind.IS_WASTED})


def card_worth(card: PrintedCard) -> float:
    return card.attack + card.health + _abilities(card.meaning.abilities)


def is_positional(text: object) -> bool:
    """Whether anything in an effect tree depends on where cards stand."""
    if isinstance(text, tuple):
        return any(is_positional(part) for part in text)
    if is_dataclass(text):
        return any(is_positional(getattr(text, field.name)) for field in fields(text))
    if isinstance(text, Keyword):
        return is_positional(text.abilities)
    return isinstance(text, Direction)


def ability_worth(ability: tree.Ability) -> float:
    """To the card's controller, so a drawback is below 0."""
    match ability:
        case tree.Has():
            return ability.keyword.worth * max(ability.level, 1)
        case tree.OnPlay():
            return _body(ability.body)
        case tree.Triggered():
            return _body(ability.body) * _frequency(ability.trigger)
        case tree.Replacement():
            return _CARD
        case tree.Activated():
            return max(_body(ability.body) * _FREQUENT - ability.energy * _ENERGY, _MINOR)
        case tree.Standing():
            worth = _boost(ability.affects, _bonus(ability))
            return worth if ability.condition is None else worth * _CONDITIONAL
        case tree.CostChange() | tree.DamageChange():
            return abs(_amount(ability.amount)) * _TYPICAL_CROWD
    return 0.0


def _abilities(abilities: tuple[tree.Ability, ...]) -> float:
    return sum([ability_worth(ability) for ability in abilities], 0.0)


def _frequency(trigger: tree.Trigger) -> float:
    if trigger.kind in _EACH_TURN:
        return _FREQUENT
    return _CONDITIONAL if trigger.subject is Ref.THIS and trigger.kind in _ONCE else 1.0


def _body(body: tree.Body) -> float:
    return sum([_action(action) for action in body], 0.0)


def _action(action: tree.Action) -> float:
    match action:
        case tree.Together():
            return _body(action.actions)
        case tree.If():
            return _CONDITIONAL * _body(action.then) + (1 - _CONDITIONAL) * _body(action.otherwise)
        case tree.May():
            return max(_body(action.body), 0.0)
        case tree.ChooseOne():
            return max([_body(option) for option in action.options])
        case tree.Pay():
            return max(_body(action.body) - _MINOR * len(action.costs), _MINOR)
        case tree.Repeat():
            return _amount(action.times) * _body(action.body)
        case tree.As():
            if action.who is Who.EACH:
                return 0.0
            return -_body(action.body) if action.who is Who.ENEMY else _body(action.body)
        case tree.Later():
            return _CONDITIONAL * _body(action.body)
    return _simple_action(action)


def _simple_action(action: tree.Action) -> float:
    match action:
        case tree.Damage() | tree.LoseHealth():
            return _harm(action.to, _amount(action.amount) * _health_price(action.to))
        case tree.Heal() | tree.GainHealth():
            return _help(action.to, _amount(action.amount) * _PLAYER_HEALTH)
        case tree.Modify():
            worth = _boost(action.to, _bonus(action))
            return worth if action.duration is Duration.PERMANENT else worth * _FLEETING
        case tree.Destroy() | tree.Transform():
            return _harm(action.what, _REMOVAL)
        case tree.TakeControl():
            return _harm(action.what, 2 * _REMOVAL)
        case tree.Silence() | tree.Fight():
            return _CARD
        case tree.Send():
            return _sending(action)
        case tree.Draw():
            return _amount(action.amount) * _CARD
        case tree.Create():
            return _amount(action.count) * _creation(action)
        case tree.GainEnergy():
            return _amount(action.amount) * _ENERGY
        case tree.Name():
            return 0.0
    return _MINOR


def _sending(action: tree.Send) -> float:
    what = action.what
    origin = what.filter.zone if isinstance(what, tree.Cards) else Zone.NOWHERE
    if origin is Zone.BOARD:
        return _harm(what, _CARD if action.zone is Zone.HAND else _REMOVAL)
    if action.zone is Zone.BOARD:
        return _reach(what) * _REMOVAL
    if action.zone is Zone.HAND or action.zone is Zone.BANK:
        return _reach(what) * _CARD
    return _harm(what, _CARD) if origin is Zone.HAND else _MINOR


def _creation(action: tree.Create) -> float:
    token = action.what
    if action.zone is not Zone.BOARD:
        return _CARD if action.zone is Zone.HAND else _MINOR
    if isinstance(token, tree.Token):
        return _amount(token.attack) + _amount(token.health) + _abilities(token.abilities)
    return 2 * _TYPICAL_AMOUNT


def _bonus(change: tree.Modify | tree.Standing) -> float:
    lost = sum([ability_worth(tree.Has(keyword)) for keyword in change.loses], 0.0)
    return _amount(change.attack) + _amount(change.health) + _abilities(change.gains) - lost


def _boost(whom: tree.Selector, worth: float) -> float:
    return _help(whom, worth) if worth >= 0 else _harm(whom, -worth)


def _help(whom: tree.Selector, worth: float) -> float:
    return _aimed(whom, worth, Who.ENEMY)


def _harm(whom: tree.Selector, worth: float) -> float:
    return _aimed(whom, worth, Who.YOU)


def _aimed(whom: tree.Selector, worth: float, wrong_side: Who) -> float:
    """What is not tied to a side is taken to be aimed well, or if it reaches all, timed well."""
    side = _side(whom)
    if side is wrong_side:
        return -worth * _reach(whom)
    return worth if side is Who.EACH else worth * _reach(whom)


def _side(whom: tree.Selector) -> Who | None:
    if isinstance(whom, tree.Cards):
        return whom.filter.side
    if isinstance(whom, Who):
        return whom
    return Who.YOU if whom is Ref.THIS else None


def _reach(whom: tree.Selector) -> float:
    if not isinstance(whom, tree.Cards):
        return 1.0
    return _TYPICAL_CROWD if whom.pick is Pick.ALL else _amount(whom.count)


def _health_price(whom: tree.Selector) -> float:
    return _PLAYER_HEALTH if isinstance(whom, Who) else 1.0


def _amount(amount: tree.Amount | None) -> float:
    if isinstance(amount, int):
        return max(-_LARGEST_AMOUNT, min(float(amount), _LARGEST_AMOUNT))
    if isinstance(amount, tree.Scaled):
        return _amount(amount.amount) * _amount(amount.times) / amount.per
    return _TYPICAL_AMOUNT
