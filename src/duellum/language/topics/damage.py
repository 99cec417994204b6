"""Dealing damage: by whom, to whom, and split at random."""

from dataclasses import replace

from duellum.effects import tree
from duellum.effects.node import CARDS, HURTABLE, Want
from duellum.effects.terms import Pick, Ref, Stat
from duellum.language.errors import Refusal
from duellum.language.lexing.phrases import ANY_TARGET
from duellum.language.lexing.values import Bound, Node
from duellum.language.printing.actions import ActionPrinter, prints
from duellum.language.reading.acting import MAX_REPEATS, Act, reads
from duellum.language.reading.quantities import need_amount, size_of, take_quantity
from duellum.language.reading.scope import Thing


@reads("deal", by_cards=True)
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


def _recipients(act: Act, node: Node | None) -> list[Thing]:
    """In "deal 4 damage instead", the recipient is that of the sentence before."""
    earlier = act.scope.recipient
    if node is None and not (earlier or act.step.shares_subject or act.step.has("ADVERB")):
        kinds = frozenset(filter(act.scope.lexicon.has, ANY_TARGET))
        act.scope.assume("no target is named, so this takes any target")
        return [Thing(tree.Cards(tree.Filter(kinds), Pick.CHOSEN), kinds).at(act.step.node)]
    return [earlier] if node is None and earlier else act.things(node, HURTABLE)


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


@prints(tree.Damage)
def _print_damage(printer: ActionPrinter, action: tree.Damage) -> str:
    amount, to = action.amount, action.to
    verb = "deal" if action.by is Ref.THIS else printer.does(action.by, "deal")
    rest = f" to {printer.recipient(to)}"
    if isinstance(to, tree.Cards) and to.pick is Pick.RANDOM and not isinstance(amount, int):
        return f"{verb} damage{rest} equal to {printer.amount(amount)}"
    return f"{verb} {printer.quantity(amount, 'damage', rest)}"
