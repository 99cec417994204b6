"""Whether one card is strictly better than another: worse in nothing, and better in something."""

from dataclasses import fields, is_dataclass
from itertools import permutations

from duellum.effects import tree
from duellum.effects.terms import Pick, Ref, Who
from duellum.rules import keywords

GOOD, BAD, MIXED = 1, -1, 0

_MIXED_KEYWORDS = {keywords.HIDDEN_FROM_EFFECTS, keywords.STRIKES_WITH_HEALTH}


def strictly_better_pairs(rules, cards):
    """The names of each card and a rival that it outclasses."""
    playable = [card for card in cards if not card.is_token]
    return [
        (card.name, rival.name)
        for card, rival in permutations(playable, 2)
        if _are_rivals(rules, card, rival) and _at_least(card, rival) and not _at_least(rival, card)
    ]


def _are_rivals(rules, card, rival):
    factions = {card.faction, rival.faction}
    return card.type == rival.type and (rules == "lanes" or len(factions - {"universal"}) <= 1)


def _at_least(card, rival):
    return (
        card.cost <= rival.cost
        and card.attack >= rival.attack
        and card.health >= rival.health
        and _covers(card.meaning.abilities, rival.meaning.abilities)
        and _covers(card.meaning.passive, rival.meaning.passive)
    )


def _covers(ours, theirs):
    """Each item has a match that is no better, or is a benefit of ours or a drawback of theirs."""
    if not ours:
        return all(_worth(item) == BAD for item in theirs)
    first, rest = ours[0], ours[1:]
    return (_worth(first) == GOOD and _covers(rest, theirs)) or any(
        _no_worse(first, item) and _covers(rest, theirs[:index] + theirs[index + 1 :])
        for index, item in enumerate(theirs)
    )


def _no_worse(ours, theirs, more_is=MIXED):
    """Whether two trees have one shape, and each number of ours is at least as good."""
    if ours == theirs:
        return True
    if {type(ours), type(theirs)} == {tree.Count, tree.Scaled}:
        ours, theirs = _scaled(ours), _scaled(theirs)
    if type(ours) is not type(theirs) or isinstance(ours, tree.As):
        return False
    if isinstance(ours, int):
        return (ours - theirs) * more_is > 0
    if isinstance(ours, tuple):
        return len(ours) == len(theirs) and all(map(_no_worse, ours, theirs))
    if isinstance(ours, tree.OnPlay):
        return _covers(ours.body, theirs.body)
    return is_dataclass(ours) and all(
        _no_worse(
            getattr(ours, field.name),
            getattr(theirs, field.name),
            _more_is(ours, field.name, more_is),
        )
        for field in fields(ours)
    )


def _scaled(amount):
    return tree.Scaled(amount) if isinstance(amount, tree.Count) else amount


def _more_is(node, field, outer=MIXED):
    """Whether a greater number in this field is good or bad for the card's player."""
    match node, field:
        case tree.Scaled(), "times":
            return outer
        case tree.Damage() | tree.LoseHealth(), "amount":
            return -_side(node.to, if_chosen=BAD)
        case tree.Heal() | tree.GainHealth(), "amount":
            return _side(node.to, if_chosen=GOOD)
        case tree.Modify(), "attack" | "health":
            return _side(node.to, if_chosen=_stat_sign(node))
        case tree.Standing(), "attack" | "health":
            return _side(node.affects, if_chosen=MIXED)
        case tree.CostChange(), "amount":
            return -_side(node.what, if_chosen=MIXED)
        case (tree.Activated(), "energy") | (tree.SpendEnergy(), "amount"):
            return BAD
        case tree.Draw() | tree.GainEnergy() | tree.Has() | tree.StartingHealth(), _:
            return GOOD
        case tree.Create() | tree.Token(), _:
            return GOOD
    return MIXED


def _side(selector, if_chosen):
    """GOOD for the player's own side, BAD for the enemy's, and MIXED for both."""
    match selector:
        case Who.YOU | Ref.THIS | Ref.HOST | tree.Filter(side=Who.YOU):
            return GOOD
        case Who.ENEMY | tree.Filter(side=Who.ENEMY):
            return BAD
        case tree.Cards():
            side = _side(selector.filter, if_chosen)
            return side or (if_chosen if selector.pick is Pick.CHOSEN else MIXED)
    return MIXED


def _worth(node):
    """Whether an ability or action is purely a benefit, purely a drawback, or neither."""
    match node:
        case tree.Has(keyword=keyword) if keyword not in _MIXED_KEYWORDS:
            return BAD if keyword.worth < 0 else GOOD
        case tree.Activated() | tree.May():
            return GOOD
        case tree.OnPlay(body=body) | tree.Triggered(body=body) | tree.Together(actions=body):
            return _agreed(map(_worth, body))
        case tree.If():
            return _agreed(map(_worth, node.then + node.otherwise))
        case tree.Modify(to=reached, loses=()) | tree.Standing(affects=reached, loses=()):
            stats = [_stat_sign(node)] if node.attack or node.health else []
            change = _agreed([*stats, *map(_worth, node.gains)])
            return change * _side(reached, if_chosen=change)
        case tree.Damage() | tree.LoseHealth() | tree.Heal() | tree.GainHealth():
            return _more_is(node, "amount")
        case tree.Create() | tree.Draw() | tree.GainEnergy():
            return GOOD
    return MIXED


def _stat_sign(change):
    return _agreed(_sign(amount) for amount in (change.attack, change.health) if amount)


def _sign(amount):
    number = amount.times if isinstance(amount, tree.Scaled) else amount
    return BAD if isinstance(number, int) and number < 0 else GOOD


def _agreed(verdicts):
    distinct = set(verdicts)
    return distinct.pop() if len(distinct) == 1 else MIXED
