"""Finds a trigger whose own text can set it off again."""

from collections.abc import Iterator

from duellum.effects import tree
from duellum.effects.node import PLAYER, UNIT
from duellum.effects.terms import Kind, Ref, TriggerKind, Who, Zone


def feeds_itself(ability: tree.Ability, holder: frozenset[Kind]) -> bool:
    if not isinstance(ability, tree.Triggered) or ability.nth or ability.trigger.in_combat:
        return False
    trigger = ability.trigger
    return any(
        kind is trigger.kind and _may_be(subject, trigger.subject, holder)
        for kind, subject in _events(ability.body)
    )


def _events(body: tree.Body) -> Iterator[tuple[TriggerKind, tree.Selector]]:
    """What it plainly causes. What another player is made to do, or does later, is left out."""
    elsewhere = [part for part in tree.walk(body) if isinstance(part, tree.As | tree.Later)]
    skipped = {id(part) for part in tree.walk(tuple(elsewhere))}
    for action in (part for part in tree.walk(body) if id(part) not in skipped):
        match action:
            case tree.Damage(to=to, by=by):
                yield from ((TriggerKind.TAKES_DAMAGE, to), (TriggerKind.SURVIVES_DAMAGE, to))
                yield from ((TriggerKind.LOSES_HEALTH, to), (TriggerKind.DEALS_DAMAGE, by))
            case tree.GainHealth(to=to):
                yield TriggerKind.GAINS_HEALTH, to
            case tree.LoseHealth(to=to):
                yield TriggerKind.LOSES_HEALTH, to
            case tree.AddCounters(to=to):
                yield TriggerKind.COUNTERS_CHANGE, to
            case tree.Draw():
                yield TriggerKind.IS_DRAWN, tree.Cards(tree.Filter(side=Who.YOU))
            case tree.Create(zone=Zone.BOARD):
                yield TriggerKind.ENTERS, tree.Cards(tree.Filter(UNIT, Who.YOU, Zone.NOWHERE))


def _may_be(subject: tree.Selector, watched: tree.Pattern, holder: frozenset[Kind]) -> bool:
    if subject is Ref.SUBJECT or subject is Who.SUBJECT or subject == watched:
        return True
    if isinstance(subject, Ref) and subject is not Ref.THIS:
        return False
    one, other = _as_filter(subject, holder), _as_filter(watched, holder)
    if watched is Ref.THIS and (one.zone is Zone.NOWHERE or one.tests):
        return False
    if any(
        test != tree.Fails(tree.SameAs(Ref.THIS)) or subject is Ref.THIS for test in other.tests
    ):
        return False
    same_kind = not (one.kinds and other.kinds) or bool(one.kinds & other.kinds)
    return same_kind and {one.side, other.side} != {Who.YOU, Who.ENEMY}


def _as_filter(what: tree.Selector | tree.Pattern, holder: frozenset[Kind]) -> tree.Filter:
    if isinstance(what, Who):
        return tree.Filter(PLAYER, what)
    if isinstance(what, Ref):
        return tree.Filter(holder, Who.YOU)
    return what.filter if isinstance(what, tree.Cards) else what
