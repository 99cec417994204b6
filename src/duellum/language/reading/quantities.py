"""The amounts and the bonuses of a clause, which may be spread over several of its parts."""

from dataclasses import dataclass, replace
from typing import cast

from duellum.effects import tree
from duellum.effects.keyword import Keyword
from duellum.effects.node import SLOTTED, UNIT
from duellum.effects.terms import Comparison, Kind, Stat
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Bonus, Bound, Extra, Joint, Node, Vague
from duellum.language.parsing.clauses import Parts, Step, quote_in
from duellum.language.reading.nouns import read_amount, read_count, scale
from duellum.language.reading.scope import Scope, Thing


def measured(step: Step) -> tuple[object, ...]:
    """What a clause's quantity is of, such as `(Stat.DAMAGE,)`. Empty if it has none."""
    for part in step.parts:
        if part.kind == "quantity":
            return cast(tuple[object, ...], part.children[-1].value)
    return ()


def take_quantity(parts: Parts, stat: Stat) -> Node | None:
    return parts.take("quantity") if measured(parts.step) == (stat,) else None


def size_of(quantity: Node | None) -> object:
    size = quantity.child("SIZE") if quantity else None
    return size.value if size else None


def take_amount(parts: Parts, scope: Scope, quantity: Node | None) -> tree.Amount | None:
    """Read "3 damage", "for 3", "damage equal to ..." or "its Attack", with any "for each"."""
    size = size_of(quantity)
    where = quantity
    if size is None and (where := parts.take("BY")):
        size = Bound(where.value) if isinstance(where.value, int) else where.value
    if where is None:
        return take_figure(parts, scope)
    match size:
        case Bound(number, None) | Extra(number) if number >= 0:
            return times_each(parts, scope, number)
        case Vague.THAT_MUCH:
            return scope.that_much(where)
    raise Refusal(where, "an exact number is needed here")


def need_amount(parts: Parts, scope: Scope, quantity: Node | None) -> tree.Amount:
    amount = take_amount(parts, scope, quantity)
    if amount is None:
        raise parts.missing("an amount")
    return amount


def times_each(parts: Parts, scope: Scope, number: int) -> tree.Amount:
    return scale(take_each(parts, scope), number)


def take_each(parts: Parts, scope: Scope) -> tree.Amount:
    """The count after "for each", or 1."""
    each = parts.take("each")
    return read_count(each.children[1], scope) if each else 1


def take_figure(parts: Parts, scope: Scope) -> tree.Amount | None:
    if equal := parts.take("equal"):
        if equal.children[0].value is not Comparison.EXACTLY:
            raise Refusal(equal.children[0], 'an amount is "equal to" something')
        amount = read_amount(equal.children[1], scope)
    elif stat := parts.take("stat_of"):
        amount = read_amount(stat, scope)
    else:
        return None
    if isinstance(amount, tree.Scaled) and amount.per > 1 and not parts.adverb(Adverb.ROUNDED_DOWN):
        amount = replace(amount, round_up=parts.adverb(Adverb.ROUNDED_UP))
    terms = [amount]
    while plus := parts.take("plus"):
        terms.append(read_amount(plus.children[1], scope))
    return tree.Sum(tuple(terms)) if len(terms) > 1 else amount


@dataclass(frozen=True)
class Change:
    """What a card gains or loses, whether once or for as long as an effect stands."""

    attack: tree.Amount = 0
    health: tree.Amount = 0
    gains: tuple[tree.Ability, ...] = ()
    loses: tuple[Keyword, ...] = ()


def take_change(parts: Parts, scope: Scope, thing: Thing, losing: bool) -> Change:
    sign = -1 if losing else 1
    stats = measured(parts.step)
    if stats and set(stats) <= {Stat.ATTACK, Stat.HEALTH}:
        amount = scale(need_amount(parts, scope, parts.take("quantity")), sign)
        change = Change(
            amount if Stat.ATTACK in stats else 0, amount if Stat.HEALTH in stats else 0
        )
    else:
        grants = parts.need("grants", "a bonus, a keyword or an ability in quotes")
        change = _losses(grants) if losing else _gains(grants, parts, scope, thing)
    if change == Change():
        raise Refusal(parts.step.node, "this changes nothing")
    if (change.attack and not thing.kinds & UNIT) or (change.health and not thing.kinds & SLOTTED):
        raise Refusal(thing, "this has no such stats to change")
    return change


def _items(grants: Node) -> list[Node]:
    for joint in grants.all("AND_GRANT"):
        if joint.value is Joint.OR:
            raise Refusal(joint, 'for a choice, write "Choose one:" and the options')
    return grants.all("KEYWORD", "BONUS", "QUOTE")


def _losses(grants: Node) -> Change:
    keywords, own = [], []
    for item in _items(grants):
        if isinstance(item.value, tree.OwnKeyword) and not item.value.level:
            own.append(item.value)
            continue
        if not isinstance(item.value, tree.Has) or item.value.level:
            raise Refusal(item, "only a keyword can be lost")
        if item.value.keyword.name[0].islower():
            raise Refusal(item, "only a named keyword can be lost")
        keywords.append(item.value.keyword)
    return Change(gains=tuple(own), loses=tuple(keywords))


def _gains(grants: Node, parts: Parts, scope: Scope, thing: Thing) -> Change:
    items = _items(grants)
    bonuses = [item.read(Bonus) for item in items if item.kind == "BONUS"]
    gains = read_abilities([item for item in items if item.kind != "BONUS"], scope, thing.kinds)
    each = take_each(parts, scope) if bonuses else 1
    attack = scale(each, sum(bonus.attack for bonus in bonuses))
    return Change(attack, scale(each, sum(bonus.health for bonus in bonuses)), gains)


def read_abilities(
    items: list[Node], scope: Scope, kinds: frozenset[Kind]
) -> tuple[tree.Ability, ...]:
    """Keywords and quoted abilities, for a holder of these kinds."""
    abilities: list[tree.Ability] = []
    for item in items:
        if quote := quote_in(item):
            abilities += scope.reader.quote(quote, scope, kinds)
            continue
        if isinstance(item.value, tree.OwnKeyword):
            abilities += scope.reader.own_keyword(item, scope, kinds)
            continue
        has = item.read(tree.Has)
        if has.keyword.numbered and not has.level:
            raise Refusal(item, f"{has.keyword.name} needs a number, 1 or more")
        if not kinds & has.keyword.holders:
            raise Refusal(item, "this would mean nothing on that type of card")
        abilities.append(has)
    return tuple(abilities)
