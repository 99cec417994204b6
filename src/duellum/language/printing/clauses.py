"""Prints triggers and conditions."""

from dataclasses import replace
from typing import Final

from duellum.effects import tree
from duellum.effects.terms import Comparison, Fold, Ref, Stat, Trait, TriggerKind, Who, Zone
from duellum.language.lexing.phrases import DID, DID_NOT, ORDINALS, PERIODS, PRESENT
from duellum.language.lexing.values import Tense
from duellum.language.printing.nouns import (
    COMPARISONS,
    PARTICIPLES,
    NounPrinter,
    bound,
    how_many,
)

# Base form, past tense, the rest of the verb, and the word before the other party.
_ACTIVE: Final = {
    TriggerKind.ATTACKS: ("attack", "attacked", "", ""),
    TriggerKind.BLOCKS: ("block", "blocked", "", ""),
    TriggerKind.TAKES_DAMAGE: ("take", "took", "damage", "from"),
    TriggerKind.DEALS_DAMAGE: ("deal", "dealt", "damage", "to"),
    TriggerKind.SURVIVES_DAMAGE: ("survive", "survived", "damage", ""),
    TriggerKind.DESTROYS: ("destroy", "destroyed", "", ""),
    TriggerKind.ENTERS: ("enter", "entered", "the {board}", ""),
    TriggerKind.LEAVES: ("leave", "left", "the {board}", ""),
    TriggerKind.GAINS_HEALTH: ("gain", "gained", "{health}", ""),
    TriggerKind.LOSES_HEALTH: ("lose", "lost", "{health}", ""),
    TriggerKind.GAINS_KEYWORD: ("gain", "gained", "{keyword}", ""),
    TriggerKind.USES_ABILITY: ("use", "used", "an ability", ""),
    TriggerKind.TURN_STARTS: ("start", "started", "a turn", ""),
    TriggerKind.TURN_ENDS: ("end", "ended", "a turn", ""),
    TriggerKind.COUNTERS_CHANGE: ("change", "changed", "counters", ""),
}
_PASSIVE: Final = PARTICIPLES | {
    TriggerKind.IS_ATTACKED: "attacked",
    TriggerKind.IS_UPGRADED: "upgraded",
    TriggerKind.IS_TARGETED: "targeted",
    TriggerKind.IS_MOVED: "moved",
    TriggerKind.GAINS_HEALTH: "healed",
}
_BY_PLAYER: Final = {
    TriggerKind.IS_PLAYED: ("play", "played"),
    TriggerKind.IS_BANKED: ("Bank", "Banked"),
    TriggerKind.IS_DRAWN: ("draw", "drew"),
    TriggerKind.IS_DISCARDED: ("discard", "discarded"),
    TriggerKind.IS_BANISHED: ("Banish", "Banished"),
}


class ClausePrinter(NounPrinter):
    def pattern(self, pattern: tree.Pattern, many: bool = False) -> str:
        if isinstance(pattern, tree.Filter):
            text = self.describe(replace(pattern, zone=Zone.BOARD), many)
            return text if many else self.one(text)
        return "a player" if pattern is Who.EACH else self.selector(pattern)

    def cue(self, trigger: tree.Trigger, nth: int = 0, tense: Tense = Tense.PRESENT) -> str:
        if trigger.kind is TriggerKind.GAME_STARTS:
            return "at the start of the game"
        if trigger.kind in (TriggerKind.TURN_STARTS, TriggerKind.TURN_ENDS):
            return self.turn_time(trigger, "turn")
        if trigger.kind is TriggerKind.COUNTERS_CHANGE and trigger.condition:
            return f"when {self.condition(trigger.condition)}"
        ordinal = ORDINALS[nth - 1] if 0 < nth <= len(ORDINALS) else f"{nth}th"
        opener = f"the {ordinal} time each turn" if nth else "when"
        text = f"{opener} {self.event(trigger, tense)}"
        return f"{text} while {self.condition(trigger.condition)}" if trigger.condition else text

    def turn_time(self, trigger: tree.Trigger, turn: str) -> str:
        edge = "start" if trigger.kind is TriggerKind.TURN_STARTS else "end"
        who = trigger.subject if isinstance(trigger.subject, Who) else Who.EACH
        if who is Who.EACH and turn != "turn":
            return f"at the {edge} of {'this' if edge == 'end' else 'the next'} turn"
        return f"at the {edge} of {self.whose(who)} {turn}"

    def event(self, trigger: tree.Trigger, tense: Tense, negated: bool = False) -> str:
        subject, verb, rest, other = self._event_words(trigger)
        is_you = subject == "you"
        if isinstance(verb, str):
            forms = ("are", "were") if is_you else ("is", "was")
            be = "would be" if tense is Tense.WOULD else forms[tense is Tense.PAST]
            verb = f"{be}{' not' if negated else ''} {verb}"
        elif negated or tense is Tense.WOULD:
            verb = f"{'did not' if negated else 'would'} {verb[0]}"
        elif tense is Tense.PAST:
            verb = verb[1]
        else:
            verb = verb[0] + ("" if is_you else "es" if verb[0].endswith("sh") else "s")
        combat = "in combat" if trigger.in_combat else ""
        during = "" if trigger.during is Who.EACH else f"on {self.whose(trigger.during)} turn"
        return " ".join(filter(None, (subject, verb, rest, other, combat, during)))

    def _event_words(self, trigger: tree.Trigger) -> tuple[str, str | tuple[str, str], str, str]:
        """The subject; a participle, or a verb and its past; its object; the other party."""
        moment, subject, other = trigger.kind, trigger.subject, trigger.other
        if moment is TriggerKind.IS_DRAWN and isinstance(subject, Who):
            return self.pattern(subject), _BY_PLAYER[moment], "a card", ""
        if moment is TriggerKind.IS_BANISHED and isinstance(other, Who):
            return self.pattern(other), _BY_PLAYER[moment], self.pattern(subject), ""
        if (moment, subject, other) == (TriggerKind.IS_UPGRADED, Ref.HOST, Ref.THIS):
            return self.ref(Ref.THIS), "attached", "", ""
        party = self.pattern(other) if other else ""
        own = moment in _BY_PLAYER and moment is not TriggerKind.IS_BANISHED
        if own and isinstance(subject, tree.Filter) and (other or subject.side is not Who.EACH):
            card = self.pattern(replace(subject, side=Who.EACH))
            return self.pattern(subject.side), _BY_PLAYER[moment], card, party and f"on {party}"
        if moment in _ACTIVE and not (moment is TriggerKind.GAINS_HEALTH and other):
            base, past, rest, link = _ACTIVE[moment]
            keyword = trigger.keyword.name if trigger.keyword else "a keyword"
            rest = rest.format(
                board=self.words.board, health=self.stat(Stat.HEALTH), keyword=keyword
            )
            return self.pattern(subject), (base, past), rest, party and f"{link} {party}".strip()
        return self.pattern(subject), _PASSIVE[moment], "", party and f"by {party}"

    def condition(self, condition: tree.Condition, negated: bool = False) -> str:
        match condition:
            case tree.Not(inner):
                return self.condition(inner, not negated)
            case tree.AllOf(parts) | tree.AnyOf(parts):
                joint = " and " if isinstance(condition, tree.AllOf) != negated else " or "
                return joint.join(self.condition(part, negated) for part in parts)
            case tree.Matches(ref, found):
                return self._matches(ref, found, negated)
            case tree.TurnOf(who):
                return f"it is {'not ' if negated else ''}{self.whose(who)} turn"
        if not isinstance(condition, tree.Compare):
            return self.worded(condition, negated)
        if not negated and (idiom := self._idiom(condition)):
            return idiom
        left, right = self.amount(condition.left), self.amount(condition.right)
        return f"{left} is {'not ' if negated else ''}{COMPARISONS[condition.comparison]} {right}"

    def _matches(self, ref: Ref, found: tree.Filter, negated: bool) -> str:
        be = f"{'are' if self.is_plural(ref) else 'is'}{' not' if negated else ''}"
        if found == PRESENT:
            return f"{self.ref(ref)} {be} on the {self.words.board}"
        if found == tree.Filter(side=Who.YOU):
            return f"{self.ref(ref)} {be} friendly"
        match found.tests if found == tree.Filter(tests=found.tests) else ():
            case (tree.HasKeyword() | tree.HasOwnKeyword() as test,):
                forms = ("have", "do not have") if self.is_plural(ref) else ("has", "does not have")
                return f"{self.ref(ref)} {forms[negated]} {self._as_noun(test)}"
            case (test,) if (word := self.adjective(test)) and _is_predicate(test, word):
                return f"{self.ref(ref)} {be} {word}"
        return f"{self.ref(ref)} {be} {self.pattern(found)}"

    def _idiom(self, condition: tree.Compare) -> str | None:
        """The everyday way to compare something with a number."""
        left, number = condition.left, condition.right
        if condition in (DID, DID_NOT):
            return "you do" if condition == DID else "you cannot"
        if not isinstance(number, int):
            return None
        some = (condition.comparison, number) == (Comparison.AT_LEAST, 1)
        none = (condition.comparison, number) == (Comparison.EXACTLY, 0)
        size = "no" if none else how_many(condition.comparison, number)
        match left:
            case tree.Tally(trigger, period):
                return self._happened(trigger, condition, size, PERIODS[period])
            case tree.Count(found):
                controlled = found.zone is Zone.BOARD and found.side in (Who.YOU, Who.ENEMY)
                text = self.describe(
                    replace(found, side=Who.EACH) if controlled else found, not some
                )
                text = self.one(text) if some else f"{size} {text}"
                if controlled:
                    return (
                        f"{'you control' if found.side is Who.YOU else 'the enemy controls'} {text}"
                    )
                if found.side is Who.YOU:
                    return f"you have {text}"
                return f"there {'is' if some else 'are'} {text}"
            case tree.StatOf(stat, Ref() | Who() as of, Fold.TOTAL) if of is not Who.EACH:
                has = "have" if self.is_plural(of) else "has"
                if not none and stat is not Stat.COUNTERS:
                    size = bound(condition.comparison, number)
                return f"{self.selector(of)} {has} {size} {self.stat(stat)}"
        return None

    def _happened(
        self, trigger: tree.Trigger, condition: tree.Compare, size: str, period: str
    ) -> str | None:
        number = condition.right
        none = (condition.comparison, number) == (Comparison.EXACTLY, 0)
        if none or (condition.comparison, number) == (Comparison.AT_LEAST, 1):
            if none and isinstance(trigger.subject, tree.Filter):
                return self._counted_event(trigger, size, period)
            return f"{self.event(trigger, Tense.PAST, negated=none)} {period}"
        if condition.comparison is Comparison.AT_LEAST and not isinstance(
            trigger.subject, tree.Filter
        ):
            return f"{self.event(trigger, Tense.PAST)} {number} times {period}"
        return self._counted_event(trigger, size, period)

    def _counted_event(self, trigger: tree.Trigger, size: str, period: str) -> str | None:
        """Put the number in place of "a": "you played 2 or more Effects this turn"."""
        text = self.event(trigger, Tense.PAST)
        for pattern in (trigger.subject, trigger.other):
            if isinstance(pattern, tree.Filter):
                for found in (pattern, replace(pattern, side=Who.EACH)):
                    if (one := self.pattern(found)) in text:
                        text = text.replace(one, f"{size} {self.pattern(found, many=True)}", 1)
                        return f"{text.replace(' was ', ' were ', 1)} {period}"
        return None


def _is_predicate(test: tree.Test, adjective: str) -> bool:
    """Whether the adjective can follow "is" with no noun: "damaged", but not "token"."""
    match test:
        case tree.HasTrait(Trait.TOKEN | Trait.PARAGON) | tree.HasSubtype() | tree.Near():
            return False
    return not adjective.startswith("non-")
