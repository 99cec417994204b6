"""Sum up an effect tree as the numbers of `features.TEXT`. No name in it counts."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from duellum.effects import tree
from duellum.effects.terms import Duration, Kind, Pick, Ref, TriggerKind, Who, Zone
from duellum.envs.features import TEXT

_USUAL_AMOUNT: Final = 2  # Stands for an amount that is counted during play.
_ALL_HEALTH: Final = 5
_Marks = Iterator[tuple[str, int]]

_OCCASIONS: Final = {
    **dict.fromkeys((TriggerKind.IS_DESTROYED, TriggerKind.LEAVES), "on_death"),
    **dict.fromkeys((TriggerKind.TURN_STARTS, TriggerKind.TURN_ENDS), "on_turn"),
    **dict.fromkeys(
        (TriggerKind.ATTACKS, TriggerKind.IS_ATTACKED, TriggerKind.BLOCKS), "on_combat"
    ),
    **dict.fromkeys((TriggerKind.TAKES_DAMAGE, TriggerKind.DEALS_DAMAGE), "on_combat"),
    **dict.fromkeys((TriggerKind.SURVIVES_DAMAGE, TriggerKind.DESTROYS), "on_combat"),
}
_COUNTED: Final = {
    "on_play": (tree.OnPlay,),
    "replaces": (tree.Replacement,),
    "activated": (tree.Activated,),
    "standing": (tree.Standing, tree.CostChange, tree.DamageChange),
    "removes": (tree.Destroy, tree.Silence, tree.TakeControl, tree.Transform),
    "does_other": (
        *(tree.Fight, tree.SetStat, tree.Reveal, tree.Reposition, tree.Attach, tree.Ready),
        *(tree.AddCounters, tree.RemoveCounters),
    ),
    "conditional": (tree.Condition, tree.May, tree.ChooseOne, tree.Pay),
    "variable": (tree.Count, tree.StatOf, tree.TriggerAmount, tree.EarlierAmount, tree.Tally),
}
_PICKS: Final = {Pick.CHOSEN: "chosen", Pick.ALL: "all", Pick.RANDOM: "random", Pick.TOP: "random"}
_SIDES: Final = {Who.YOU: ("friends",), Who.ENEMY: ("enemies",)}


def text_features(text: object) -> list[int]:
    """Of an ability, a body, or a tuple of them."""
    totals: Counter[str] = Counter()
    for node in tree.walk(text):
        totals.update(name for name, sorts in _COUNTED.items() if isinstance(node, sorts))
        for name, amount in (*_deeds(node), *_moves(node), *_terms(node)):
            totals[name] += max(amount, 0)
    return [totals[name] for name in TEXT]


def _deeds(node: object) -> _Marks:
    match node:
        case tree.Damage() | tree.LoseHealth():
            yield "deals", _size(node.amount)
        case tree.Heal() | tree.GainHealth():
            yield "heals", _ALL_HEALTH if node.amount is None else _size(node.amount)
        case tree.Modify() | tree.Standing():
            attack, health = _size(node.attack), _size(node.health)
            yield "adds_attack", attack
            yield "adds_health", health
            yield "weakens", len(node.loses) - min(attack, 0) - min(health, 0)
            yield "grants", len(node.gains)
        case tree.DamageChange():
            yield "deals", _size(node.amount)
            yield "heals", -_size(node.amount)
        case tree.GainEnergy():
            yield "saves_energy", _size(node.amount)
        case tree.CostChange() | tree.Reprice() | tree.SpendEnergy():
            yield "saves_energy", -_size(node.amount)
            yield "takes_energy", _size(node.amount)
        case tree.Activated():
            yield "takes_energy", node.energy


def _moves(node: object) -> _Marks:
    match node:
        case tree.Draw():
            yield "draws", _size(node.amount)
        case tree.Create():
            count = _size(node.count)
            yield "creates", count
            if isinstance(node.what, tree.Token):
                yield "created_stats", count * (_size(node.what.attack) + _size(node.what.health))
        case tree.Send():
            origin = node.what.filter.zone if isinstance(node.what, tree.Cards) else None
            if node.zone is Zone.BANK:
                yield "saves_energy", 1
            if origin is Zone.BOARD:
                yield "removes", 1
            else:
                yield "recovers" if node.zone in (Zone.HAND, Zone.BOARD) else "discards", 1


def _terms(node: object) -> _Marks:
    if isinstance(node, tree.Triggered | tree.Later):
        yield _OCCASIONS.get(node.trigger.kind, "on_other"), 1
    if isinstance(node, Duration) and node is not Duration.PERMANENT:
        yield "temporary", 1
    for field in ("to", "what", "affects", "second", "who"):
        yield from ((name, 1) for name in _reach(getattr(node, field, None)))


def _reach(selector: object) -> Iterator[str]:
    match selector:
        case tree.Cards():
            yield _PICKS[selector.pick]
            yield from _SIDES.get(selector.filter.side, ("friends", "enemies"))
            if Kind.PLAYER in selector.filter.kinds:
                yield "players"
        case Who():
            yield "players"
            yield from _SIDES.get(selector, ("friends", "enemies"))
        case Ref.THIS | Ref.HOST:
            yield "friends"


def _size(amount: tree.Amount) -> int:
    match amount:
        case int():
            return amount
        case tree.Scaled():
            return _size(amount.amount) * amount.times // amount.per
        case tree.Sum():
            return sum(map(_size, amount.parts))
    return _USUAL_AMOUNT
