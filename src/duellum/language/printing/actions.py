"""Prints actions and bodies."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Any, Final, TypeAlias, TypeVar

from duellum.effects import tree
from duellum.effects.keyword import Keyword
from duellum.effects.terms import Duration, Kind, Pick, Ref, Stat, Who, Zone
from duellum.language.lexing.inflection import article
from duellum.language.lexing.patterns import Clause, clauses_for
from duellum.language.lexing.phrases import DID_NOT
from duellum.language.lexing.verbs import third_person
from duellum.language.printing.clauses import ClausePrinter
from duellum.language.printing.nouns import counted, factor, is_countable, listed
from duellum.language.printing.patterns import suiting
from duellum.language.reading.scope import WITH_AMOUNT
from duellum.language.reading.token_specs import RELIC

DURATIONS: Final = {
    Duration.PERMANENT: "",
    Duration.THIS_TURN: " this turn",
    Duration.UNTIL_YOUR_NEXT_TURN: " until your next turn",
    Duration.THROUGH_YOUR_NEXT_TURN: " until the end of your next turn",
    Duration.THROUGH_ENEMY_NEXT_TURN: " until the end of the enemy's next turn",
    Duration.UNTIL_THIS_LEAVES: " until this leaves play",
}


A = TypeVar("A", bound=tree.SimpleAction)
_Printer: TypeAlias = Callable[["ActionPrinter", A], str]
_PRINTERS: Final[dict[type, _Printer[Any]]] = {}


def prints(node: type[A]) -> Callable[[_Printer[A]], _Printer[A]]:
    """Makes a function the printer of an action, in place of its patterns."""
    return lambda printer: _PRINTERS.setdefault(node, printer)


def _clause(action: tree.Action) -> Clause:
    return clauses_for(type(action))[action.says.index(suiting(action))]


def _has_subject(action: tree.Action | None) -> bool:
    by_pattern = isinstance(action, tree.SimpleAction) and type(action) not in _PRINTERS
    return bool(action and by_pattern and _clause(action).subject)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class ActionPrinter(ClausePrinter, ABC):
    causing = False
    in_quotes = False

    @abstractmethod
    def quoted(self, ability: tree.Ability, holder: Kind | None) -> str:
        """An ability as another card would hold it, without its last full stop."""

    # Bodies

    def sentences(self, body: tree.Body) -> str:
        """A body as sentences, the first of which is left in lower case."""
        text = ""
        for action in body:
            # A list of options runs to the end of its line.
            gap = "\n" if "\n* " in text else " "
            sentence = self._sentence(action)
            if text and isinstance(action, tree.Pay):
                sentence = f"then {sentence}"  # Without it, this would be an activated ability.
            text += gap + capital(sentence) if text else sentence
        return text

    def _sentence(self, action: tree.Action) -> str:
        if isinstance(action, tree.If) and action.otherwise:
            then = self._sentence(replace(action, otherwise=()))
            gap = "\n" if "\n" in then else " "
            return f"{then}{gap}Otherwise, {self.clause(action.otherwise)}."
        return f"{self.action(action)}."

    def clause(self, body: tree.Body) -> str:
        return ", then ".join(map(self.action, body)) or "do nothing"

    def action(self, action: tree.Action) -> str:
        match action:
            case tree.Together(actions):
                return self._together(actions)
            case tree.If(condition, then, otherwise):
                text = f"if {self.condition(condition)}, {self.clause(then)}"
                return f"{text}; otherwise, {self.clause(otherwise)}" if otherwise else text
            case tree.May(body):
                return f"you may {self._infinitive(body)}"
            case tree.Pay(costs, body):
                paid = " and ".join(map(self._cost, costs))
                return f"{paid} to {self._infinitive(body)}"
            case tree.ChooseOne(options):
                return self._choice(options)
            case tree.Repeat(times, body):
                return self._repeat(times, body)
            case tree.As(who, body):
                return self._as(who, body)
            case tree.Later(trigger, body):
                later = copy(self)
                later.trigger, later.drawn = trigger, None
                return f"{self.turn_time(trigger, 'next turn')}, {later.clause(body)}"
        assert isinstance(action, tree.SimpleAction)
        reached = getattr(action, "to", Ref.THIS)
        self.reaches_many = self.is_plural(reached)
        text = _PRINTERS.get(type(action), ActionPrinter._by_pattern)(self, action)
        self._note(action)
        self.causing = False
        return text

    def _together(self, actions: tuple[tree.Action, ...]) -> str:
        texts = [self.action(action) for action in actions]
        for index in range(1, len(texts)):
            # A bare verb would seem to go with the player who was named before it.
            if texts[index - 1].startswith(("the ", "each ")) and texts[index].startswith(
                ("gain ", "lose ", "draw ")
            ):
                texts[index] = f"you {texts[index]}"
        return " and ".join(texts)

    def _infinitive(self, body: tree.Body) -> str:
        """A body after "you may" or "to", where a clause cannot have a subject of its own."""
        first = body[0] if body else None
        if isinstance(first, tree.Repeat):
            repeated = self._repeat(first.times, first.body, trailing=True)
            return ", then ".join([repeated, *map(self.action, body[1:])])
        first = first.actions[0] if isinstance(first, tree.Together) else first
        self.causing = isinstance(first, tree.Modify | tree.Enhance | tree.As) or _has_subject(
            first
        )
        return self.clause(body)

    def _cost(self, cost: tree.Action) -> str:
        if isinstance(cost, tree.LoseHealth) and cost.to is Who.YOU:
            return f"pay {self.quantity(cost.amount, self.stat(Stat.HEALTH))}"
        return self.action(cost)

    def _choice(self, options: tuple[tree.Body, ...]) -> str:
        texts = [copy(self).sentences(option).removesuffix(".") for option in options]
        if any(isinstance(n, tree.Cards | tree.Create | tree.Draw) for n in tree.walk(options)):
            self.earlier = self.drawn = None
        if any(". " in text for text in texts):
            return "choose one:" + ".".join(f"\n* {capital(text)}" for text in texts)
        return f"choose one: {capital('; or '.join(texts))}"

    def _repeat(self, times: tree.Amount, body: tree.Body, trailing: bool = False) -> str:
        if isinstance(times, int):
            return f"{self.clause(body)} {'twice' if times == 2 else f'{times} times'}"
        if not is_countable(times):
            return f"{self.clause(body)} a number of times equal to {self.amount(times)}"
        each = self.each(times)
        match body:
            case (tree.Damage(int(), tree.Cards(pick=Pick.RANDOM)),):
                return f"{self.clause(body)} for each {each}"
            case (tree.Send() | tree.Destroy() | tree.Reveal(),) if trailing:
                return f"{self.clause(body)} for each {each}"
        return f"for each {each}, {self.clause(body)}"

    def _as(self, who: Who, body: tree.Body) -> str:
        player, causing = self.who(who), self.causing
        self.acting, self.causing = True, False
        match body:
            case (action, tree.If(condition, penalty)) if condition == DID_NOT:
                text = f"{self.action(action)}. If a player cannot, they {self._penalty(penalty)}"
            case _:
                text = self.clause(body)
        self.acting = False
        if causing:
            return f"cause {player} to {text}"
        verb, _, rest = text.partition(" ")
        return f"{player} {verb if who is Who.YOU else third_person(verb)} {rest}"

    def _penalty(self, body: tree.Body) -> str:
        match body:
            case (tree.Damage(amount, Who.YOU, Ref.THIS),):
                return f"take {self.quantity(amount, 'damage')}"
        return self.clause(body)

    def _note(self, action: tree.SimpleAction) -> None:
        """Keep track of what "that Unit" and "the drawn card" mean after an action."""
        taken = self.trigger is not None and self.trigger.kind in WITH_AMOUNT
        self.measured = action.is_measured and not taken
        if isinstance(action, tree.Draw):
            self.drawn = action.amount != 1
        elif isinstance(action, tree.Create):
            self.earlier, self.earlier_zone = (self._made(action.what), action.count != 1), None
        for name in ("first", "second", "to" if hasattr(action, "to") else "what"):
            if isinstance(cards := getattr(action, name, None), tree.Cards):
                self.earlier = cards.filter.kinds, self.is_plural(cards)
                self.earlier_zone = cards.filter.zone

    def _made(self, spec: tree.TokenSpec) -> frozenset[Kind]:
        match spec:
            case tree.Token():
                return frozenset({Kind.RELIC if spec.type == RELIC else Kind.UNIT})
            case tree.CopyOf(original) if kind := self._kind_of(original):
                return frozenset({kind})
            case tree.RandomCard(found):
                return found.kinds
        return frozenset()

    def _by_pattern(self, action: tree.Action) -> str:
        clause = _clause(action)
        verb, amount, many = self.spell(clause.verb), None, False
        if subject := clause.subject:
            doer = getattr(action, subject.field)
            verb = verb if doer is Who.YOU and subject.optional else self.does(doer, verb)
        parts = [""]  # Before the amount and after it, since "for each ..." follows them all.
        for slot in clause.slots:
            value = getattr(action, slot.field)
            if slot.want:
                many = self.is_plural(value)
                words = (self.spell(slot.before, many), self.recipient(value))
                parts[-1] += "".join(f" {word}" for word in words if word)
            else:
                amount = slot
                parts.append("")
        text = verb + parts[0]
        if amount:
            text += f" {self._measure(getattr(action, amount.field), amount.unit, parts[1])}"
        ending = self.spell(clause.ending, many)
        text += ending if ending[:1] in "'," else f" {ending}"
        return text + (DURATIONS[getattr(action, clause.duration)] if clause.duration else "")

    def _measure(self, amount: tree.Amount | None, unit: str, rest: str) -> str:
        one, many = self.spell(unit), self.spell(unit, many=True)
        if amount is None:
            return f"all {many}{rest}"
        if one == many:
            return " ".join(self.quantity(amount, one, rest).split())
        return article(one) + rest if amount == 1 else self.quantity(amount, many, rest, "many")

    # Numbers and abilities

    def quantity(self, amount: tree.Amount, unit: str, rest: str = "", much: str = "much") -> str:
        """ "3 damage to X", "1 damage to X for each Y" or "damage to X equal to Y"."""
        times, base = factor(amount)
        if base == 1:
            return f"{times} {unit}{rest}"
        if self.is_that_much(amount):
            return f"that {much} {unit}{rest}"
        if is_countable(base) and times != 1:
            return f"{times} {unit}{rest} for each {self.each(base)}"
        return f"{unit}{rest} equal to {self.amount(amount)}"

    def does(self, selector: tree.Selector, verb: str) -> str:
        """A subject with its verb."""
        subject = self.selector(selector)
        if self.causing:
            return f"cause {subject} to {verb}"
        return f"{subject} {verb if self.is_plural(selector) else third_person(verb)}"

    def recipient(self, selector: tree.Selector) -> str:
        return "yourself" if selector is Who.YOU and not self.acting else self.selector(selector)

    def for_each(self, base: tree.Amount) -> str:
        return "" if base == 1 else f" for each {self.each(base)}"

    def changes(self, change: tree.Modify | tree.Standing) -> list[tuple[str, str]]:
        """What is gained and lost, each with its verb."""
        (attack, attack_base), (health, health_base) = factor(change.attack), factor(change.health)
        bases = {base for times, base in ((attack, attack_base), (health, health_base)) if times}
        selector = change.to if isinstance(change, tree.Modify) else change.affects
        lost = [g for g in change.gains if isinstance(g, tree.OwnKeyword) and not g.abilities]
        gains = [self.granted(g, self._kind_of(selector)) for g in change.gains if g not in lost]
        changes = []
        if len(bases) == 1 and ((base := bases.pop()) == 1 or is_countable(base)):
            sign = "-" if attack < 0 or health < 0 else "+"
            bonus = "/".join(f"{n:+}" if n else f"{sign}0" for n in (attack, health))
            gains = [bonus, *gains] if base == 1 else [*gains, bonus + self.for_each(base)]
        else:
            stats = {Stat.ATTACK: change.attack, Stat.HEALTH: change.health}
            for amount in dict.fromkeys(filter(None, stats.values())):
                names = listed([self.stat(stat) for stat in stats if stats[stat] == amount])
                verb = "gain" if unsigned(amount) == amount else "lose"
                changes.append((verb, f"{names} equal to {self.amount(unsigned(amount))}"))
        if gains:
            changes.append(("gain", listed(gains)))
        if losses := [*(each.name for each in change.loses), *(each.name for each in lost)]:
            changes.append(("lose", listed(losses)))
        return changes or [("gain", "nothing")]

    def _kind_of(self, selector: tree.Selector) -> Kind | None:
        """The one kind of card that a selector can reach, if there is just one."""
        kinds: frozenset[Kind] = frozenset()
        match selector, self.trigger:
            case Ref.THIS, _:
                return self.holder
            case Ref.HOST, _:
                return Kind.UNIT
            case Ref.EARLIER, _ if self.earlier:
                kinds = self.earlier[0]
            case (tree.Cards(found), _) | (Ref.SUBJECT, tree.Trigger(_, tree.Filter() as found)):
                kinds = found.kinds
        return next(iter(kinds)) if len(kinds) == 1 else None

    def granted(self, ability: tree.Ability, holder: Kind | None) -> str:
        if isinstance(ability, tree.OwnKeyword):
            return f"{ability.name} {ability.level or ''}".strip()
        # Quotes do not nest, so inside them even a phrase stands bare.
        if isinstance(ability, tree.Has) and (ability.keyword.is_named or self.in_quotes):
            return f"{ability.keyword.name} {ability.level or ''}".strip()
        return f'"{self.quoted(ability, holder)}"'

    def several(self, amount: tree.Amount, one: str, many: str, rest: str = "") -> str:
        times, base = factor(amount)
        if base == 1 or (is_countable(base) and not isinstance(base, tree.EarlierAmount)):
            return f"{counted(times, one, many)}{rest}{self.for_each(base)}"
        return f"{many}{rest} equal to {self.amount(amount)}"

    def taken(self, what: tree.Selector) -> str:
        """Cards that leave a pile are "from" it."""
        text = self.selector(what)
        if isinstance(what, tree.Cards) and what.filter.zone is not Zone.BOARD:
            pile = self.pile(what.filter)
            return text.replace(f" in {pile}", f" from {pile}", 1)
        return text


def is_restriction(keyword: Keyword) -> bool:
    return keyword.name.startswith("cannot")


def unsigned(amount: tree.Amount) -> tree.Amount:
    if isinstance(amount, int):
        return abs(amount)
    if not isinstance(amount, tree.Scaled) or amount.times >= 0:
        return amount
    plain = (amount.times, amount.per) == (-1, 1)
    return amount.amount if plain else replace(amount, times=-amount.times)
