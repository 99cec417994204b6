"""Prints actions and bodies."""

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import replace
from typing import Final

from duellum.cards.vocabulary import Feature
from duellum.effects import tree
from duellum.effects.keyword import Keyword
from duellum.effects.terms import DeckPlace, Duration, Kind, Pick, Ref, Stat, Who, Zone
from duellum.language.lexing.inflection import article, plural, singular
from duellum.language.lexing.phrases import DID_NOT
from duellum.language.lexing.verbs import third_person
from duellum.language.printing.clauses import ClausePrinter
from duellum.language.printing.nouns import counted, factor, is_countable, listed
from duellum.language.reading.scope import WITH_AMOUNT
from duellum.language.reading.token_specs import RELIC

_DURATIONS: Final = {
    Duration.PERMANENT: "",
    Duration.THIS_TURN: " this turn",
    Duration.UNTIL_YOUR_NEXT_TURN: " until your next turn",
    Duration.THROUGH_YOUR_NEXT_TURN: " until the end of your next turn",
    Duration.THROUGH_ENEMY_NEXT_TURN: " until the end of the enemy's next turn",
}
_PLACES: Final = {
    DeckPlace.SHUFFLED: "into",
    DeckPlace.TOP: "on top of",
    DeckPlace.BOTTOM: "on the bottom of",
}
_WHOLE_HAND: Final = tree.Cards(tree.Filter(side=Who.YOU, zone=Zone.HAND))
_MEASURING: Final = (tree.Damage, tree.Heal, tree.GainHealth, tree.LoseHealth, tree.SpendEnergy)
_SIMPLE_VERBS: Final[dict[type, str]] = {
    tree.Silence: "Silence",
    tree.Destroy: "destroy",
    tree.Reveal: "reveal",
    tree.TakeControl: "gain control of",
    tree.Ready: "ready",
    tree.Name: "choose",
}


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
        reached = getattr(action, "to", Ref.THIS)
        self.reaches_many = self.is_plural(reached)
        text = self._change(action) or self._transfer(action)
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
        self.causing = isinstance(
            first, tree.Modify | tree.GainHealth | tree.LoseHealth | tree.Fight
        )
        return self.clause(body)

    def _cost(self, cost: tree.Action) -> str:
        if isinstance(cost, tree.LoseHealth) and cost.to is Who.YOU:
            return f"pay {self._quantity(cost.amount, self.stat(Stat.HEALTH))}"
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
        player = self.who(who)
        self.acting = True
        match body:
            case (action, tree.If(condition, penalty)) if condition == DID_NOT:
                text = f"{self.action(action)}. If a player cannot, they {self._penalty(penalty)}"
            case _:
                text = self.clause(body)
        self.acting = False
        verb, _, rest = text.partition(" ")
        return f"{player} {verb if who is Who.YOU else third_person(verb)} {rest}"

    def _penalty(self, body: tree.Body) -> str:
        match body:
            case (tree.Damage(amount, Who.YOU, Ref.THIS),):
                return f"take {self._quantity(amount, 'damage')}"
        return self.clause(body)

    def _note(self, action: tree.Action) -> None:
        """Keep track of what "that Unit" and "the drawn card" mean after an action."""
        taken = self.trigger is not None and self.trigger.kind in WITH_AMOUNT
        self.measured = isinstance(action, _MEASURING) and not taken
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

    # Numbers and abilities

    def _quantity(self, amount: tree.Amount, unit: str, rest: str = "") -> str:
        """ "3 damage to X", "1 damage to X for each Y" or "damage to X equal to Y"."""
        times, base = factor(amount)
        if base == 1:
            return f"{times} {unit}{rest}"
        if self.is_that_much(amount):
            return f"that {'many' if unit == 'counters' else 'much'} {unit}{rest}"
        if is_countable(base) and times != 1:
            return f"{times} {unit}{rest} for each {self.each(base)}"
        return f"{unit}{rest} equal to {self.amount(amount)}"

    def does(self, selector: tree.Selector, verb: str) -> str:
        """A subject with its verb."""
        subject = self.selector(selector)
        if self.causing:
            return f"cause {subject} to {verb}"
        singular_verb = "has" if verb == "have" else third_person(verb)
        return f"{subject} {verb if self.is_plural(selector) else singular_verb}"

    def _change(self, action: tree.Action) -> str | None:
        health = self.stat(Stat.HEALTH)
        match action:
            case tree.Damage(amount, to, by):
                return self._damage(amount, to, by)
            case tree.Heal(None, to):
                return f"fully heal {self._object(to)}"
            case tree.Heal(amount, to) if amount is not None:
                return f"restore {self._quantity(amount, health, f' to {self._object(to)}')}"
            case tree.GainHealth(amount, to) | tree.LoseHealth(amount, to):
                verb = "gain" if isinstance(action, tree.GainHealth) else "lose"
                verb = verb if to is Who.YOU else self.does(to, verb)
                return f"{verb} {self._quantity(amount, health)}"
            case tree.SetStat(stat, amount, to, duration):
                value = (
                    f"to {amount}" if isinstance(amount, int) else f"equal to {self.amount(amount)}"
                )
                owned = f"{self.whose(to)} {self.stat(stat)}" if to is Who.YOU else ""
                owned = owned or f"the {self.stat(stat)} of {self.selector(to)}"
                return f"set {owned} {value}{_DURATIONS[duration]}"
            case tree.Modify():
                return self._modify(action)
            case tree.GainEnergy(amount):
                return f"gain {self._quantity(amount, self.words.energy)} this turn"
            case tree.SpendEnergy(amount):
                return f"pay {self._quantity(amount, self.words.energy)}"
            case tree.AddCounters(amount, to):
                return f"put {self._counters(amount, f' on {self.selector(to)}')}"
            case tree.RemoveCounters(amount, to):
                return f"remove {self._counters(amount, f' from {self.selector(to)}')}"
            case tree.Reprice(what, amount):
                return self._reprice(what, amount)
        return None

    def _object(self, selector: tree.Selector) -> str:
        return "yourself" if selector is Who.YOU and not self.acting else self.selector(selector)

    def _damage(self, amount: tree.Amount, to: tree.Selector, by: Ref) -> str:
        verb = "deal" if by is Ref.THIS else self.does(by, "deal")
        rest = f" to {self._object(to)}"
        if isinstance(to, tree.Cards) and to.pick is Pick.RANDOM and not isinstance(amount, int):
            return f"{verb} damage{rest} equal to {self.amount(amount)}"
        return f"{verb} {self._quantity(amount, 'damage', rest)}"

    def _counters(self, amount: tree.Amount | None, rest: str) -> str:
        if amount is None:
            return f"all counters{rest}"
        return f"a counter{rest}" if amount == 1 else self._quantity(amount, "counters", rest)

    def _reprice(self, what: tree.Selector, amount: tree.Amount) -> str:
        times, base = factor(amount)
        verb = "reduce" if times < 0 else "increase"
        if base == 1 or is_countable(base):
            size = f"by {abs(times)}{self.for_each(base)}"
        else:
            size = f"equal to {self.amount(_unsigned(amount))}"
        return f"{verb} the cost of {self.selector(what)} {size}"

    def for_each(self, base: tree.Amount) -> str:
        return "" if base == 1 else f" for each {self.each(base)}"

    def _modify(self, action: tree.Modify) -> str:
        to = action.to
        changes = self.changes(action)
        lasts = _DURATIONS[action.duration]
        match action:
            case tree.Modify(_, 0, 0, (tree.Has(keyword),), ()) if lasts and not (
                self.causing or self.acting
            ):
                if is_restriction(keyword):
                    return f"{self.selector(to)} {keyword.name}{lasts}"
        if [verb for verb, _ in changes] == ["gain"] and (
            self.acting or isinstance(to, tree.Cards)
        ):
            return f"give {self.selector(to)} {changes[0][1]}{lasts}"
        return " and ".join(f"{self.does(to, verb)} {what}{lasts}" for verb, what in changes)

    def changes(self, change: tree.Modify | tree.Standing) -> list[tuple[str, str]]:
        """What is gained and lost, each with its verb."""
        (attack, attack_base), (health, health_base) = factor(change.attack), factor(change.health)
        bases = {base for times, base in ((attack, attack_base), (health, health_base)) if times}
        selector = change.to if isinstance(change, tree.Modify) else change.affects
        gains = [self.granted(gain, self._kind_of(selector)) for gain in change.gains]
        changes = []
        if len(bases) == 1 and ((base := bases.pop()) == 1 or is_countable(base)):
            sign = "-" if attack < 0 or health < 0 else "+"
            bonus = "/".join(f"{n:+}" if n else f"{sign}0" for n in (attack, health))
            gains = [bonus, *gains] if base == 1 else [*gains, bonus + self.for_each(base)]
        else:
            stats = {Stat.ATTACK: change.attack, Stat.HEALTH: change.health}
            for amount in dict.fromkeys(filter(None, stats.values())):
                names = listed([self.stat(stat) for stat in stats if stats[stat] == amount])
                verb = "gain" if _unsigned(amount) == amount else "lose"
                changes.append((verb, f"{names} equal to {self.amount(_unsigned(amount))}"))
        if gains:
            changes.append(("gain", listed(gains)))
        if change.loses:
            changes.append(("lose", listed([keyword.name for keyword in change.loses])))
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
        # Quotes do not nest, so inside them even a phrase stands bare.
        if isinstance(ability, tree.Has) and (ability.keyword.is_named or self.in_quotes):
            return f"{ability.keyword.name} {ability.level or ''}".strip()
        return f'"{self.quoted(ability, holder)}"'

    # Cards on the move

    def _transfer(self, action: tree.Action) -> str:
        match action:
            case tree.Send():
                return self._send(action)
            case tree.Draw(amount):
                return f"draw {self._several(amount, 'card', 'cards')}"
            case tree.Create(what, count, zone):
                place = "" if zone is Zone.BOARD else f" in {self.whose(Who.YOU)} {self.zone(zone)}"
                made = self._several(
                    count, self._token_spec(what), self._token_spec(what, True), place
                )
                adds = place and isinstance(what, tree.CopyOf | tree.RandomCard)
                return f"add {made.replace(place, ' to' + place[3:])}" if adds else f"create {made}"
            case tree.Transform(what, into):
                many = self.is_plural(what) and _has_plain_stats(into)
                made = self._token_spec(into, True) if many else article(self._token_spec(into))
                return f"transform {self.selector(what)} into {made}"
            case tree.Attach(what, to):
                upgrade = (
                    self._taken(what)
                    if isinstance(what, Ref | Who | tree.Cards)
                    else article(self._token_spec(what))
                )
                return f"attach {upgrade} to {self.selector(to)}"
            case tree.Reposition(what, slot):
                empty = "random empty" if slot is Pick.RANDOM else "empty"
                if self.is_plural(what):
                    return f"move {self.selector(what)} to {empty} slots in their rows"
                return f"move {self.selector(what)} to {article(empty)} slot in its row"
            case tree.Name(
                tree.Cards(tree.Filter(_, Who.YOU, Zone.DECK), Pick.CHOSEN) as cards
            ) if not self.acting:
                return f"search your deck for {self.cards(cards).replace(' in your deck', '', 1)}"
            case tree.Fight(first, second):
                return f"{self.does(first, 'fight')} {self.selector(second)}"
        assert isinstance(
            action,
            tree.Silence | tree.Destroy | tree.Reveal | tree.TakeControl | tree.Ready | tree.Name,
        )
        return f"{_SIMPLE_VERBS[type(action)]} {self.selector(action.what)}"

    def _several(self, amount: tree.Amount, one: str, many: str, rest: str = "") -> str:
        times, base = factor(amount)
        if base == 1 or (is_countable(base) and not isinstance(base, tree.EarlierAmount)):
            return f"{counted(times, one, many)}{rest}{self.for_each(base)}"
        return f"{many}{rest} equal to {self.amount(amount)}"

    def _taken(self, what: tree.Selector) -> str:
        """Cards that leave a pile are "from" it."""
        text = self.selector(what)
        if isinstance(what, tree.Cards) and what.filter.zone is not Zone.BOARD:
            pile = self.pile(what.filter)
            return text.replace(f" in {pile}", f" from {pile}", 1)
        return text

    def _send(self, action: tree.Send) -> str:
        what, zone, whose = action.what, action.zone, action.whose
        found = what.filter if isinstance(what, tree.Cards) else None
        text = self.selector(what) if zone is Zone.NOWHERE else self._taken(what)
        if found and found.zone is Zone.BOARD and not found.kinds:
            text += f" on the {self.words.board}"
        if what == _WHOLE_HAND:
            text = f"{self.whose(Who.YOU)} hand"
        own = found is not None and found.side is Who.YOU
        if zone is Zone.NOWHERE:
            return f"remove {text} from the game"
        if zone is Zone.SINGULARITY:
            return f"Banish {text}"
        if zone is Zone.BANK and whose is Who.YOU and own:
            return f"Bank {text}"
        if zone is Zone.DISCARD and whose is None and found and found.zone is Zone.HAND:
            return f"discard {text.removesuffix(f' from {self.whose(Who.YOU)} hand')}"
        if zone is Zone.DISCARD and whose is None and " " not in self.words.discard:
            return f"{self.words.discard} {text}"
        owner = "their owners'" if self.is_plural(what) else "its owner's"
        owner = self.whose(whose) if whose else owner
        if zone is Zone.BOARD:
            return f"put {text} onto {owner if whose else 'the'} {self.words.board}"
        source = self.earlier_zone if what is Ref.EARLIER else Zone.BOARD
        if zone is Zone.HAND and (found.zone if found else source) in (Zone.BOARD, Zone.DISCARD):
            return (
                f"return {text} to {owner} hand{'s' if self.is_plural(what) and not whose else ''}"
            )
        verb = "shuffle" if zone is Zone.DECK and action.place is DeckPlace.SHUFFLED else "put"
        return f"{verb} {text} {_PLACES[action.place]} {owner} {self.zone(zone)}"

    def _token_spec(self, spec: tree.TokenSpec, many: bool = False) -> str:
        match spec:
            case tree.SheetCard(name):
                return plural(name) if many else name
            case tree.CopyOf(original):
                return f"{'copies' if many else 'copy'} of {self.selector(original)}"
            case tree.RandomCard(found):
                return f"random {self.describe(found, many)}"
        assert isinstance(spec, tree.Token)
        if spec.type == RELIC:
            rules = listed([self.granted(ability, Kind.RELIC) for ability in spec.abilities])
            return f"Relic{'s' if many else ''} named {spec.name} with {rules}"
        row = spec.type if Feature.ROWS in self.vocabulary.features else ""
        name = plural(spec.name) if many else spec.name
        if spec.subtype or (many and singular(name) != spec.name):
            noun = spec.subtype or self.words.unit
            name = f"{plural(noun) if many else noun} named {spec.name}"
        abilities = listed([self.granted(ability, Kind.UNIT) for ability in spec.abilities])
        match spec.attack, spec.health:
            case int(attack), int(health):
                words = (f"{attack}/{health}", row, name, abilities and f"with {abilities}")
                return " ".join(filter(None, words))
            case int(attack), amount:
                stats = f"{attack} Attack and Health"
            case amount, int(health):
                stats = f"{health} Health and Attack"
            case amount, _:
                stats = "Attack and Health"
        having = f"{abilities} and {stats}" if abilities else stats
        return f"{name} with {having} equal to {self.amount(amount)}"


def is_restriction(keyword: Keyword) -> bool:
    return keyword.name.startswith("cannot")


def _has_plain_stats(spec: tree.TokenSpec) -> bool:
    match spec:
        case tree.Token(attack=int(), health=int()):
            return True
    return False


def _unsigned(amount: tree.Amount) -> tree.Amount:
    if isinstance(amount, int):
        return abs(amount)
    if not isinstance(amount, tree.Scaled) or amount.times >= 0:
        return amount
    plain = (amount.times, amount.per) == (-1, 1)
    return amount.amount if plain else replace(amount, times=-amount.times)
