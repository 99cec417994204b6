"""Prints abilities and whole cards as canonical text, which compiles back to the same tree."""

from copy import copy
from dataclasses import replace

from duellum.cards.card import PrintedCard
from duellum.cards.vocabulary import Vocabulary
from duellum.effects import tree
from duellum.effects.terms import Kind, Ref, Stat, TriggerKind, Who, Zone
from duellum.language.lexing.values import Tense
from duellum.language.printing.actions import ActionPrinter, capital, is_restriction
from duellum.language.printing.assault import part_assault
from duellum.language.printing.nouns import factor


def canonical_text(card: PrintedCard, vocabulary: Vocabulary) -> str:
    """The card's `meaning` in the game's own words, an ability to a line."""

    def lines(abilities: tuple[tree.Ability, ...]) -> str:
        played = [i for i, ability in enumerate(abilities) if isinstance(ability, tree.OnPlay)]
        return "\n".join(
            _AbilityPrinter(vocabulary, card.kind).ability(
                ability, bare=card.kind is Kind.EFFECT and [index] == played[:1]
            )
            for index, ability in enumerate(abilities)
        )

    meaning = card.meaning
    if card.is_keyword:
        return card.text  # It has a meaning only on a card, and with a number.
    if not card.is_paragon:
        return lines(meaning.abilities)
    sections = (("Passive", meaning.passive), ("Active", meaning.abilities))
    return "\n".join(f"{name}: {lines(abilities)}" for name, abilities in sections if abilities)


def describe_ability(ability: tree.Ability, vocabulary: Vocabulary) -> str:
    """One ability, for a player to read."""
    return _AbilityPrinter(vocabulary, None).ability(ability)


def describe_body(body: tree.Body, vocabulary: Vocabulary) -> str:
    """Part of an ability, such as an option to choose, for a player to read."""
    return capital(_AbilityPrinter(vocabulary, None).sentences(body)) or "Do nothing."


class _AbilityPrinter(ActionPrinter):
    def quoted(self, ability: tree.Ability, holder: Kind | None) -> str:
        printer = _AbilityPrinter(self.vocabulary, holder)
        printer.in_quotes = True
        return printer.ability(ability).removesuffix(".")

    def ability(self, ability: tree.Ability, bare: bool = False) -> str:
        """With `bare`, what happens when the card is played needs no header."""
        match ability:
            case tree.OnPlay((tree.If(tree.Assault(), body, ()),)):
                return self._headed("Assault", body)
            case tree.OnPlay(body) if parted := part_assault(body):
                usual = copy(self).ability(tree.OnPlay(parted.usual), bare)
                self.earlier = parted.target
                return f"{usual}\nAssault: {capital(self.action(parted.instead))} instead."
            case tree.OnPlay(body):
                return (
                    capital(self.sentences(body))
                    if bare
                    else self._headed(self.words.on_play, body)
                )
            case tree.Triggered(trigger, body, nth):
                return self._triggered(trigger, body, nth)
            case tree.Replacement(trigger, body, nth):
                cue = self.cue(trigger, nth, Tense.WOULD)
                self.trigger = trigger
                return capital(f"{cue}, {self._instead(body)}")
            case tree.Activated(energy, body, once_per_turn):
                text = self.sentences(body)
                if once_per_turn and not energy:
                    return f"Once per turn, {text}"
                text = f"once per turn, {text}" if once_per_turn else text
                price = f" ({energy})" if energy else ""
                return f"{self.words.activate}{price}: {capital(text)}"
        return capital(f"{self._rule(ability)}.")

    def _headed(self, header: str, body: tree.Body) -> str:
        return f"{header}: {capital(self.sentences(body))}"

    def _instead(self, body: tree.Body) -> str:
        if not body:
            return "prevent it."
        text = self.sentences(body)
        is_brief = len(body) == 1 and "," not in text and ". " not in text and ":" not in text
        return f"{text.removesuffix('.')} instead." if is_brief else f"instead, {text}"

    def _triggered(self, trigger: tree.Trigger, body: tree.Body, nth: int) -> str:
        cue = self.cue(trigger, nth)
        self.trigger = trigger
        if trigger == tree.Trigger(TriggerKind.IS_DESTROYED, Ref.THIS) and not nth:
            return self._headed(self.words.on_death, body)
        return capital(f"{cue}, {self.sentences(body)}")

    def _rule(self, ability: tree.Ability) -> str:
        match ability:
            case tree.Has(keyword) if keyword.is_named:
                return self.granted(ability, self.holder)
            case tree.OwnKeyword():
                return self.granted(ability, self.holder)
            case tree.Has(keyword):
                return f"{self.ref(Ref.THIS)} {keyword.name}"
            case tree.StartingHealth(health):
                return f"your starting {self.stat(Stat.HEALTH)} is {health}"
            case tree.AttachesTo(host):
                return f"attach to {self.pattern(host)}"
            case tree.Standing():
                text = self._standing(ability)
            case tree.CostChange():
                text = self._cost_change(ability)
            case tree.DamageChange():
                text = self._damage_change(ability)
            case _:
                raise TypeError(f"{ability} cannot be printed.")
        if ability.condition:
            return f"as long as {self.condition(ability.condition)}, {text}"
        return text

    def _standing(self, rule: tree.Standing) -> str:
        affects = rule.affects
        self.reaches_many = self.is_plural(affects)
        narrowed = isinstance(affects, tree.Cards) and affects.filter != tree.Filter(
            affects.filter.kinds
        )
        match rule:
            case tree.Standing(_, 0, 0, (tree.Has(keyword),), ()) if is_restriction(keyword):
                subject = self.selector(affects)
                return f"{subject.removeprefix('all ') if narrowed else subject} {keyword.name}"
        clauses = []
        for verb, what in self.changes(rule):
            adds = " equal to " in what.partition('"')[0].partition(" for each ")[0]
            clause = self.does(affects, "have" if verb == "gain" and not adds else verb)
            clause = clause.removeprefix("all ") if narrowed else clause
            clauses.append(f"{clause} {what}")
        return " and ".join(clauses)

    def _extra(self, amount: tree.Amount, unit: str = "") -> tuple[str, str]:
        times, base = factor(amount)
        return f"{abs(times)} {'less' if times < 0 else 'more'}{unit}", self.for_each(base)

    def _cost_change(self, rule: tree.CostChange) -> str:
        extra, each = (str(rule.amount), "") if rule.exact else self._extra(rule.amount)
        purpose = " to activate" if rule.of_abilities else ""
        what = rule.what
        if isinstance(what, Ref):
            return f"{self.does(what, 'cost')} {extra}{purpose}{each}"
        if not rule.of_abilities:
            player = {Who.YOU: "you play", Who.ENEMY: "the enemy plays"}.get(what.side, "")
            anyones = replace(what, side=Who.EACH, zone=Zone.BOARD)
            cards = self.describe(anyones, not rule.once, player)
            return (
                f"the next {cards} costs {extra}{each}"
                if rule.once
                else f"{cards} cost {extra}{each}"
            )
        if what == tree.Filter(side=what.side):
            whose = {Who.YOU: "your ", Who.ENEMY: "enemy "}.get(what.side, "")
            return f"{whose}abilities cost {extra}{each}"
        return f"{self.pattern(what, many=True)} cost {extra}{purpose}{each}"

    def _damage_change(self, rule: tree.DamageChange) -> str:
        extra, each = self._extra(rule.amount, " damage")
        verb, subject, other = "take", rule.victim, rule.source
        if subject is None:
            verb, subject, other = "deal", other or tree.Filter(), None
        source = f" from {self.pattern(other, many=True)}" if other else ""
        if isinstance(subject, tree.Filter):
            return f"{self.pattern(subject, many=True)} {verb} {extra}{source}{each}"
        return f"{self.does(subject, verb)} {extra}{source}{each}"
