"""Verbs that change numbers and abilities: damage, health, stats, counters, Energy, costs."""

from dataclasses import replace
from typing import Final

from duellum.effects import tree
from duellum.effects.terms import Duration, Kind, Pick, Ref, Stat, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Bound, Extra, Node, Vague
from duellum.language.reading.acting import (
    A_UNIT,
    HURTABLE,
    IN_A_SLOT,
    MAX_REPEATS,
    ON_BOARD,
    YOU,
    Act,
    Handler,
    as_recipient,
)
from duellum.language.reading.nouns import scale
from duellum.language.reading.paraphrases import stat_and_owner
from duellum.language.reading.quantities import (
    measured,
    need_amount,
    size_of,
    take_change,
    take_figure,
    take_quantity,
    times_each,
)
from duellum.language.reading.scope import BOARD_CARDS, CARDS, PLAYER, Thing, Want
from duellum.language.reading.transfers import put, remove

_CHANGEABLE: Final = Want(BOARD_CARDS | PLAYER, Zone.BOARD)


def _recipients(act: Act, node: Node | None) -> list[Thing]:
    """In "deal 4 damage instead", the recipient is that of the sentence before."""
    earlier = act.scope.recipient
    return [earlier] if node is None and earlier else act.things(node, HURTABLE)


def _deal(act: Act) -> list[tree.Action]:
    actions: list[tree.Action] = []
    source = Ref.THIS
    if act.doer:
        dealer = act.check(act.doer, Want(CARDS))
        if dealer.plural:
            raise Refusal(dealer, "damage has one source")
        if isinstance(dealer.selector, tree.Cards):
            actions.append(tree.Name(dealer.selector))
            act.scope.note(dealer)
            dealer = act.scope.local = replace(dealer, selector=Ref.EARLIER)
        assert isinstance(dealer.selector, Ref)
        source = dealer.selector
    quantity = take_quantity(act, Stat.DAMAGE) or _bare_number(act)
    if among := act.after("among"):
        return [*actions, _scatter(act, among, quantity, source)]
    victims = _recipients(act, act.after("to") or act.take("things"))
    for victim in act.each(victims):
        cards = victim.selector
        # "1 damage to a random Unit for each ..." is several shots, not one large one.
        scatters = isinstance(cards, tree.Cards) and cards.pick is Pick.RANDOM
        size = size_of(quantity)
        if scatters and isinstance(size, Bound) and size.comparison is None:
            amount: tree.Amount = size.number
        else:
            amount = _stated_damage(act, need_amount(act, act.scope, quantity))
        actions.append(tree.Damage(amount, victim.selector, source))
    return actions


def _bare_number(act: Act) -> Node | None:
    """The "4" of "deal 4 instead", as a quantity."""
    number = act.take("LIMIT") if act.scope.recipient else None
    return number and number._replace(kind="quantity", children=(number._replace(kind="SIZE"),))


def _scatter(act: Act, among: Node, quantity: Node | None, source: Ref) -> tree.Action:
    """Damage that is "split randomly" is dealt a point at a time."""
    victims, *more = act.things(among, HURTABLE)
    if more or not isinstance(victims.selector, tree.Cards) or victims.is_picked:
        raise Refusal(among, 'name one group, as in "all enemies"')
    times = need_amount(act, act.scope, quantity)
    if isinstance(times, int) and not 2 <= times <= MAX_REPEATS:
        raise Refusal(among, f"from 2 to {MAX_REPEATS} damage can be split")
    act.scope.forget_cards()
    shot = tree.Damage(1, replace(victims.selector, pick=Pick.RANDOM), source)
    return tree.Repeat(times, (shot,))


def _stated_damage(act: Act, amount: tree.Amount) -> tree.Amount:
    """To "deal its damage" is to deal as much as it would in combat."""
    if act.step.has("stat_of") and isinstance(amount, tree.StatOf) and amount.stat is Stat.DAMAGE:
        return replace(amount, stat=Stat.ATTACK)
    return amount


def _take(act: Act) -> list[tree.Action]:
    victim = act.check(act.doer or YOU, HURTABLE)
    quantity = take_quantity(act, Stat.DAMAGE)
    if quantity is None:
        raise act.missing("an amount of damage")
    return [
        tree.Damage(need_amount(act, act.scope, quantity), thing.selector)
        for thing in act.each([victim])
    ]


def _heal(act: Act) -> list[tree.Action]:
    node = act.after("to") or act.take("things")
    things = act.things(node, HURTABLE) if node else [act.check(act.doer or YOU, HURTABLE)]
    if node and act.doer and act.doer.selector is not Ref.THIS:
        raise Refusal(act.doer, "only this card or a player can heal")
    quantity = take_quantity(act, Stat.HEALTH)
    fully = act.adverb(Adverb.FULLY) or size_of(quantity) is Vague.ALL
    fully = fully or act.step.verb.lemma == "heal fully"
    bare = None if fully else act.take("LIMIT")
    if bare and bare.read(Bound).comparison:
        raise Refusal(bare, "an exact number is needed here")
    actions: list[tree.Action] = []
    for thing in act.each(things):
        if bare:
            amount: tree.Amount | None = times_each(act, act.scope, bare.read(Bound).number)
        else:
            amount = None if fully else need_amount(act, act.scope, quantity)
        actions.append(tree.Heal(amount, thing.selector))
    return actions


def _gain(act: Act) -> list[tree.Action]:
    """Also "lose", and a clause with no verb, such as "target Unit cannot attack"."""
    lemma = act.step.verb.lemma
    stats = measured(act.step)
    if stats == (Stat.ENERGY,) and lemma in ("gain", "produce", "add"):
        return _gain_energy(act)
    if stats == (Stat.COUNTERS,):
        return _counters(act, [act.subject(ON_BOARD)], removing=lemma == "lose")
    if stats == (Stat.DAMAGE,) and lemma == "gain":
        return _take(act)
    thing = act.doer
    if thing is None:
        is_player = stats == (Stat.HEALTH,) or act.step.subject
        thing = YOU if is_player else act.scope.this(act.step.verb_node)
    return _change(act, [thing], losing=lemma == "lose")


def _give(act: Act) -> list[tree.Action]:
    return _change(act, act.things(act.take("things") or act.after("to"), _CHANGEABLE), False)


def _change(act: Act, things: list[Thing], losing: bool) -> list[tree.Action]:
    actions: list[tree.Action] = []
    for thing in act.each(things):
        if measured(act.step) == (Stat.HEALTH,) and not act.step.has("DURATION"):
            act.check(thing, HURTABLE)
            if Kind.PLAYER in thing.kinds:
                amount = need_amount(act, act.scope, act.take("quantity"))
                action = tree.LoseHealth if losing else tree.GainHealth
                actions.append(action(amount, thing.selector))
                continue
        actions.append(_modify(act, act.check(thing, _CHANGEABLE), losing))
    return actions


def _modify(act: Act, thing: Thing, losing: bool) -> tree.Action:
    if Kind.PLAYER in thing.kinds and isinstance(thing.selector, tree.Cards):
        raise Refusal(thing, "this cannot be done to a player")
    if thing.kinds == PLAYER and losing:
        raise Refusal(thing, "a player has no keywords or stats to lose")
    change = take_change(act, act.scope, thing, losing)
    if any(isinstance(gain, tree.OnPlay | tree.AttachesTo) for gain in change.gains):
        raise Refusal(act.step.node, "a card on the board has been played already")
    return tree.Modify(
        thing.selector, change.attack, change.health, change.gains, change.loses, act.duration()
    )


def _gain_energy(act: Act) -> list[tree.Action]:
    if act.doer and act.doer.selector is not Ref.THIS:
        raise Refusal(act.doer, "only a player gains this")
    if act.step.verb.lemma == "produce" and measured(act.step) != (Stat.ENERGY,):
        raise act.missing("an amount to gain")
    act.take("DURATION", Duration.THIS_TURN)
    return [tree.GainEnergy(need_amount(act, act.scope, act.take("quantity")))]


def _pay(act: Act) -> list[tree.Action]:
    if quantity := take_quantity(act, Stat.HEALTH):
        return [tree.LoseHealth(need_amount(act, act.scope, quantity))]
    quantity = take_quantity(act, Stat.ENERGY)
    if quantity is None:
        raise act.missing("an amount to pay")
    if size_of(quantity) is Vague.ALL:
        return [tree.SpendEnergy(tree.StatOf(Stat.ENERGY, Who.YOU))]
    return [tree.SpendEnergy(need_amount(act, act.scope, quantity))]


def _counters(act: Act, things: list[Thing], removing: bool) -> list[tree.Action]:
    quantity = act.take("quantity")
    actions: list[tree.Action] = []
    for thing in act.each(things):
        if removing and size_of(quantity) is Vague.ALL:
            actions.append(tree.RemoveCounters(None, thing.selector))
        else:
            action = tree.RemoveCounters if removing else tree.AddCounters
            actions.append(action(need_amount(act, act.scope, quantity), thing.selector))
    return actions


def _holders(act: Act, *prepositions: str) -> list[Thing]:
    if node := act.after(*prepositions):
        return act.things(node, ON_BOARD)
    return [act.check(act.scope.this(act.step.verb_node), ON_BOARD)]


def _put(act: Act) -> list[tree.Action]:
    if measured(act.step) == (Stat.COUNTERS,):
        return _counters(act, _holders(act, "on", "to"), removing=False)
    if act.step.verb.lemma == "add" and measured(act.step) == (Stat.ENERGY,):
        return _gain_energy(act)
    if act.step.verb.lemma == "add" and act.step.has("grants"):
        return _give(act)
    return put(act)


def _remove(act: Act) -> list[tree.Action]:
    if measured(act.step) == (Stat.COUNTERS,):
        return _counters(act, _holders(act, "from", "on"), removing=True)
    if act.step.has("grants"):
        return _change(act, act.things(act.after("from"), ON_BOARD), losing=True)
    return remove(act)


def _stat_and_owner(act: Act) -> tuple[Stat, Thing]:
    """The "target Unit's Attack" of "set" and "reduce", which unlike an amount may pick."""
    node = act.need("stat_of", 'a stat, as in "target Unit\'s Attack"')
    if node.child("BEST"):
        raise Refusal(node, "name the card whose stat changes")
    stat, owner = stat_and_owner(node)
    want = {Stat.ATTACK: A_UNIT, Stat.HEALTH: HURTABLE, Stat.COST: Want(CARDS, Zone.HAND)}.get(stat)
    if want is None:
        raise Refusal(node, "this cannot be changed that way")
    return stat, act.things(owner, want)[0]


def _set(act: Act) -> list[tree.Action]:
    stat, owner = _stat_and_owner(act)
    actions: list[tree.Action] = []
    for thing in act.each([owner]):
        number = act.take("TO_NUMBER")
        amount = number.read(int) if number else take_figure(act, act.scope)
        if amount is None or stat is Stat.COST:
            raise act.missing("Attack or Health, and a number")
        duration = Duration.PERMANENT if Kind.PLAYER in thing.kinds else act.duration()
        actions.append(tree.SetStat(stat, amount, thing.selector, duration))
    return actions


def _adjust(act: Act) -> list[tree.Action]:
    if act.step.verb.lemma == "reduce" and act.step.has("TO_NUMBER", 0):
        return _set(act)
    stat, owner = _stat_and_owner(act)
    sign = -1 if act.step.verb.lemma == "reduce" else 1
    actions: list[tree.Action] = []
    for thing in act.each([owner]):
        if act.step.verb.lemma == "double":
            amount: tree.Amount = tree.StatOf(stat, (as_recipient(thing) or thing).selector)
        else:
            amount = scale(need_amount(act, act.scope, None), sign)
        if stat is Stat.COST:
            actions.append(tree.Reprice(thing.selector, amount))
        else:
            act.check(thing, IN_A_SLOT)
            attack, health = (amount, 0) if stat is Stat.ATTACK else (0, amount)
            actions.append(tree.Modify(thing.selector, attack, health, duration=act.duration()))
    return actions


def _cost(act: Act) -> list[tree.Action]:
    thing = act.subject(Want(CARDS, Zone.HAND))
    if thing.selector is Ref.THIS:
        raise Refusal(thing, "a card's own cost is changed in a sentence of its own")
    extra = act.need("CHANGE", '"1 less" or "1 more"').read(Extra).number
    return [
        tree.Reprice(card.selector, times_each(act, act.scope, extra)) for card in act.each([thing])
    ]


def _silence(act: Act) -> list[tree.Action]:
    return [tree.Silence(thing.selector) for thing in act.each(act.objects(ON_BOARD))]


def _ready(act: Act) -> list[tree.Action]:
    return [tree.Ready(thing.selector) for thing in act.each(act.objects(A_UNIT))]


def _fight(act: Act) -> list[tree.Action]:
    first = act.subject(A_UNIT)
    second, *more = act.objects(A_UNIT)
    if first.plural or second.plural or more:
        raise Refusal(act.step.node, "one card fights one other")
    act.scope.note(first)
    act.scope.note(second)
    act.scope.contested = True
    return [tree.Fight(first.selector, second.selector)]


CHANGES: Final[dict[str, Handler]] = {
    "": _gain,
    "add": _put,
    "cost": _cost,
    "deal": _deal,
    "double": _adjust,
    "fight": _fight,
    "gain": _gain,
    "give": _give,
    "have": _gain,
    "heal": _heal,
    "heal fully": _heal,
    "increase": _adjust,
    "lose": _gain,
    "pay": _pay,
    "produce": _gain_energy,
    "put": _put,
    "ready": _ready,
    "reduce": _adjust,
    "remove": _remove,
    "restore": _heal,
    "set": _set,
    "silence": _silence,
    "take": _take,
}
