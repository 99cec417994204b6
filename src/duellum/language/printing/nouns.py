"""Prints selectors, filters and amounts."""

from dataclasses import replace
from itertools import filterfalse
from typing import Final

from duellum.cards.vocabulary import Vocabulary
from duellum.effects import tree
from duellum.effects.node import Worded
from duellum.effects.queries import Figure
from duellum.effects.terms import (
    Comparison,
    Direction,
    Fold,
    Kind,
    Pick,
    Ref,
    Stat,
    Trait,
    TriggerKind,
    Who,
    Zone,
)
from duellum.language.lexing.inflection import article, plural
from duellum.language.lexing.patterns import FORMS, SLOT, first_spelling, is_adjective
from duellum.language.lexing.phrases import PERIODS
from duellum.language.lexing.words import NUMBER_WORDS
from duellum.language.printing.patterns import suiting
from duellum.language.reading.nouns import ANY_NUMBER

PARTICIPLES: Final = {
    TriggerKind.IS_DESTROYED: "destroyed",
    TriggerKind.IS_PLAYED: "played",
    TriggerKind.IS_DRAWN: "drawn",
    TriggerKind.IS_DISCARDED: "discarded",
    TriggerKind.IS_WASTED: "Wasted",
    TriggerKind.IS_BANKED: "Banked",
    TriggerKind.IS_BANISHED: "Banished",
    TriggerKind.IS_REVEALED: "revealed",
}
_BOUNDS: Final = {
    Comparison.AT_MOST: "{} or less",
    Comparison.AT_LEAST: "{} or more",
    Comparison.EXACTLY: "exactly {}",
    Comparison.LESS: "less than {}",
    Comparison.MORE: "more than {}",
}
COMPARISONS: Final = {
    Comparison.AT_MOST: "at most",
    Comparison.AT_LEAST: "at least",
    Comparison.EXACTLY: "equal to",
    Comparison.LESS: "less than",
    Comparison.MORE: "greater than",
}
DIRECTIONS: Final = {
    Direction.ADJACENT: "adjacent to",
    Direction.LEFT: "to the left of",
    Direction.RIGHT: "to the right of",
    Direction.BEHIND: "behind",
    Direction.IN_FRONT: "in front of",
    Direction.SAME_ROW: "in the same row as",
    Direction.SAME_COLUMN: "in the same column as",
    Direction.OPPOSITE: "opposite",
}
_TRAITS: Final = {Trait.PARAGON: "Paragon", Trait.PRESENT: "surviving"}


def bound(comparison: Comparison, number: int) -> str:
    return _BOUNDS[comparison].format(number)


def how_many(comparison: Comparison, number: int) -> str:
    """A bound on things that are counted."""
    return bound(comparison, number).replace("less", "fewer")


def counted(number: int, one: str, many: str) -> str:
    if number == 1:
        return article(one)
    return f"{NUMBER_WORDS[number] if 0 <= number <= 10 else number} {many}"


def listed(items: list[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def is_countable(amount: tree.Amount) -> bool:
    """Whether it can follow "for each"."""
    counters = isinstance(amount, tree.StatOf) and amount.stat is Stat.COUNTERS
    if isinstance(amount, tree.StatOf):
        return counters and amount.fold is Fold.TOTAL
    if isinstance(amount, Figure) and amount.says:
        return bool(FORMS.search(suiting(amount).pattern))
    return isinstance(amount, tree.Count | tree.Tally | tree.EarlierAmount)


def factor(amount: tree.Amount) -> tuple[int, tree.Amount]:
    """An amount as a whole number of times something, which is 1 for a plain number."""
    if isinstance(amount, int):
        return amount, 1
    if isinstance(amount, tree.Scaled) and amount.per == 1:
        return amount.times, amount.amount
    return 1, amount


class NounPrinter:
    """Follows what an ability has mentioned, to choose references that have one meaning."""

    def __init__(self, vocabulary: Vocabulary, holder: Kind | None) -> None:
        self.vocabulary = vocabulary
        self.words = vocabulary.words
        self.holder = holder
        self.trigger: tree.Trigger | None = None
        self.earlier: tuple[frozenset[Kind], bool] | None = None
        """The kinds of `Ref.EARLIER`, and whether it is several cards."""
        self.earlier_zone: Zone | None = Zone.BOARD
        """Where `Ref.EARLIER` was found, or None if it was created."""
        self.drawn: bool | None = None
        """Whether `Ref.DRAWN` is several cards, once there is any."""
        self.reaches_many = False
        """Whether `Ref.RECIPIENT` is each of several cards."""
        self.measured = False
        """Whether `EarlierAmount` is damage, health or Energy, and can be called "that much"."""
        self.acting = False
        """Inside an `As`, where "you" is written "they"."""

    def kind(self, kind: Kind) -> str:
        own = {Kind.UNIT: self.words.unit, Kind.EFFECT: self.words.effect}
        capital = kind in (Kind.RELIC, Kind.UPGRADE)
        return own.get(kind, kind.name.title() if capital else kind.name.lower())

    def stat(self, stat: Stat) -> str:
        if stat is Stat.ENERGY:
            return self.words.energy
        capital = stat in (Stat.ATTACK, Stat.HEALTH) and self.words.unit[0].isupper()
        return stat.name.title() if capital else stat.name.lower()

    def zone(self, zone: Zone) -> str:
        own = {Zone.BOARD: self.words.board, Zone.DISCARD: self.words.discard}
        plain = zone in (Zone.HAND, Zone.DECK)
        return own.get(zone, zone.name.lower() if plain else zone.name.title())

    def noun(self, kinds: frozenset[Kind], many: bool = False) -> str:
        everything = {Kind.UNIT, Kind.ARTIFACT} & set(self.vocabulary.types.values())
        if kinds == everything | {Kind.PLAYER}:
            names = ["target"]
        else:
            names = [self.kind(kind) for kind in Kind if kind in kinds] or ["card"]
        return listed([plural(name) if many else name for name in names], "or")

    def spell(self, pattern: str, many: bool = False) -> str:
        """A stretch of a pattern, in the game's words."""
        own = self.words
        words = {
            **{"unit": own.unit, "units": plural(own.unit), "energy": own.energy},
            **{"effect": own.effect, "effects": plural(own.effect), "board": own.board},
            **{"attack": self.stat(Stat.ATTACK), "health": self.stat(Stat.HEALTH)},
            "discard": own.discard,
        }
        return first_spelling(pattern, words, many)

    def worded(self, node: Worded, second: bool = False) -> str:
        """A test, an amount or a condition, by its pattern."""
        pattern = SLOT.sub(lambda slot: str(getattr(node, slot[1])), suiting(node).pattern)
        return self.spell(pattern, second)

    # References

    def selector(self, selector: tree.Selector) -> str:
        if isinstance(selector, Who):
            return self.who(selector)
        return self.ref(selector) if isinstance(selector, Ref) else self.cards(selector)

    def is_plural(self, selector: tree.Selector) -> bool:
        if isinstance(selector, tree.Cards):
            return selector.count != 1 or (selector.pick is Pick.ALL and not _is_one(selector))
        if selector is Ref.EARLIER:
            return bool(self.earlier and self.earlier[1])
        return selector is Who.YOU or (selector is Ref.DRAWN and bool(self.drawn))

    def who(self, who: Who) -> str:
        by_player = self.trigger is not None and isinstance(self.trigger.subject, Who)
        picked_player = self.earlier is not None and Kind.PLAYER in self.earlier[0]
        return {
            Who.YOU: "themselves" if self.acting else "you",
            Who.ENEMY: "the enemy",
            Who.EACH: "each player",
            Who.CURRENT: "the current player",
            Who.SUBJECT: "that player" if by_player else "the triggering card's controller",
            Who.EARLIER: "the chosen player" if picked_player else "the chosen card's controller",
        }[who]

    def whose(self, who: Who) -> str:
        if who is Who.YOU:
            return "their" if self.acting else "your"
        return f"{self.who(who)}'s"

    def ref(self, ref: Ref) -> str:
        subject = self.trigger.subject if self.trigger else None
        other = self.trigger.other if self.trigger else None
        rivals = (isinstance(subject, tree.Filter), isinstance(other, tree.Filter))
        alone = sum((*rivals, self.earlier is not None, self.drawn is not None)) == 1
        match ref:
            case Ref.THIS:
                return f"this {self.kind(self.holder) if self.holder else 'card'}"
            case Ref.HOST:
                return f"Upgraded {self.words.unit}"
            case Ref.SUBJECT:
                kinds = subject.kinds if isinstance(subject, tree.Filter) else frozenset()
                return f"{'that' if alone else 'the triggering'} {self._known(kinds)}"
            case Ref.OTHER:
                attacked = self.trigger and self.trigger.kind in (
                    TriggerKind.BLOCKS,
                    TriggerKind.IS_ATTACKED,
                )
                kinds = other.kinds if isinstance(other, tree.Filter) else frozenset()
                return "the attacker" if attacked else f"the other {self._known(kinds)}"
            case Ref.EARLIER:
                kinds, many = self.earlier or (frozenset(), False)
                pointer = "the chosen" if self.earlier_zone else "the new"
                pointer = ("those" if many else "that") if alone else pointer
                return f"{pointer} {self._known(kinds, many)}"
            case Ref.DRAWN:
                return "the drawn cards" if self.drawn else "the drawn card"
        return "itself"

    def _known(self, kinds: frozenset[Kind], many: bool = False) -> str:
        if Kind.PLAYER in kinds:
            return "targets" if many else "target"
        return self.noun(kinds if len(kinds) == 1 else frozenset(), many)

    # Descriptions

    def cards(self, cards: tree.Cards) -> str:
        found, count = cards.filter, cards.count
        many = count != 1
        if cards.pick is Pick.ALL:
            if _is_one(cards):
                return f"the {self.describe(found, many=False)}"
            return f"all {self.describe(found, many=True)}"
        if cards.pick is Pick.TOP:
            size = "card" if not many else f"{self._number(count)} cards"
            return f"the top {size} of {self.whose(found.side)} deck"
        text = self.describe(found, many)
        targets = cards.pick is Pick.CHOSEN and found.zone is Zone.BOARD
        is_any = Kind.PLAYER in found.kinds and self.noun(found.kinds) == "target"
        if cards.pick is Pick.RANDOM or (targets and not is_any):
            text = f"{'target' if targets else 'random'} {text}"
        if cards.up_to:
            most = "any number of" if count == ANY_NUMBER else f"up to {self._number(count)}"
            return f"{most} {text}"
        if many:
            return f"{self._number(count)} {text}"
        if targets:
            return f"any {text}" if is_any else text.replace("target other ", "another target ", 1)
        return self.one(text.replace("random other ", "other random ", 1))

    def one(self, text: str) -> str:
        return f"an{text}" if text.startswith("other ") else article(text)

    def _number(self, count: tree.Amount) -> str:
        return (
            counted(count, "", "").strip()
            if isinstance(count, int) and count != 1
            else ("one" if count == 1 else "that many")
        )

    def describe(self, found: tree.Filter, many: bool, clause: str = "") -> str:
        """A filter with no determiner: "damaged enemy Units with Armed", or "Units you play"."""
        tests = list(found.tests)
        noun = self._head(found.kinds, tests, many)
        before, after = [], [clause] if clause else []
        for test in found.tests:
            if isinstance(test, tree.HasStat) and (fold := _extreme(test, found)):
                tests.remove(test)
                after.append(f"with the {fold.name.lower()} {self.stat(test.stat)}")
        if tree.Fails(tree.SameAs(Ref.THIS)) in tests and self._other_is_this(found):
            tests.remove(tree.Fails(tree.SameAs(Ref.THIS)))
            before.append("other")
        tests.sort(key=_is_open)  # A comparison with an amount would swallow whatever followed it.
        before += filter(None, (self.adjective(test) for test in tests if _is_state(test)))
        if found.zone is not Zone.BOARD:
            after += (self._modifier(test) for test in tests if _is_brief(test))
            tests = [test for test in tests if not _is_brief(test)]
            after.append(f"in {self.pile(found)}")
        elif found.side is Who.YOU and self.acting:
            after.append("they control")
        elif found.side in (Who.YOU, Who.ENEMY):
            before.append("friendly" if found.side is Who.YOU else "enemy")
        elif found.side is not Who.EACH:
            after.append(f"on {self.whose(found.side)} {self.words.board}")
        for test in filterfalse(_is_state, tests):
            if adjective := self.adjective(test):
                before.append(adjective)
            else:
                after.append(self._modifier(test))
        return " ".join((*before, noun, *after))

    def pile(self, found: tree.Filter) -> str:
        whose = "any player's" if found.side is Who.EACH else self.whose(found.side)
        return f"{whose} {self.zone(found.zone)}"

    def _other_is_this(self, found: tree.Filter) -> bool:
        about_card = self.trigger is not None and isinstance(self.trigger.subject, tree.Filter)
        return not about_card and self.earlier is None and self.holder is not Kind.UPGRADE

    def _head(self, kinds: frozenset[Kind], tests: list[tree.Test], many: bool) -> str:
        """The noun, which may stand for one of the tests: "Vehicle"."""
        for test in tests:
            options = test.tests if isinstance(test, tree.Either) else (test,)
            names = [self._as_noun(option) for option in options]
            is_subtype = isinstance(test, tree.HasSubtype) and kinds == {Kind.UNIT}
            only_keywords = all(
                isinstance(option, tree.HasKeyword | tree.HasOwnKeyword) for option in options
            )
            if is_subtype or (len(names) > 1 and not only_keywords):
                tests.remove(test)
                return listed([plural(name) if many else name for name in names], "or")
        return self.noun(kinds, many)

    def _as_noun(self, test: tree.Test) -> str:
        if isinstance(test, tree.HasKeyword):
            return test.keyword.name
        return (
            test.name
            if isinstance(test, tree.HasName | tree.HasOwnKeyword)
            else self.adjective(test) or "card"
        )

    def adjective(self, test: tree.Test) -> str | None:
        match test:
            case tree.HasSubtype(word) | tree.HasRarity(word) | tree.InRow(word):
                return word
            case tree.HasFaction(faction):
                return faction.title()
            case tree.HasTrait(trait):
                return _TRAITS.get(trait, trait.name.lower())
            case tree.Near(Direction.ADJACENT, Ref.THIS):
                return "adjacent"
            case tree.Fails(tree.HasTrait(Trait.DAMAGED | Trait.REVEALED as trait)):
                return f"un{trait.name.lower()}"
            case tree.Fails(inner) if word := self.adjective(inner) or "":
                return f"non-{word}"
        return self.worded(test) if test.says and is_adjective(suiting(test)) else None

    def _modifier(self, test: tree.Test) -> str:
        match test:
            case tree.HasKeyword() | tree.HasOwnKeyword():
                return f"with {self._as_noun(test)}"
            case tree.Fails(tree.HasKeyword() | tree.HasOwnKeyword() as lacked):
                return f"without {self._as_noun(lacked)}"
            case tree.Either(tests):
                return f"with {listed([self._as_noun(option) for option in tests], 'or')}"
            case tree.HasName(name):
                return f"named {name}"
            case tree.HasStat(stat, comparison, amount):
                return self._with_stat(stat, comparison, amount)
            case tree.Near(direction, ref):
                return f"{DIRECTIONS[direction]} {self.ref(ref)}"
            case tree.AttachedTo(ref):
                return f"attached to {self.ref(ref)}"
            case tree.Fails(tree.SameAs(ref)):
                return f"other than {self.ref(ref)}"
            case tree.SameAs(ref):
                return f"that is {self.ref(ref)}"
            case tree.SameNameAs(ref):
                return f"with the same name as {self.ref(ref)}"
            case tree.OwnedBy(who):
                return "you own" if who is Who.YOU else f"{self.who(who)} owns"
            case tree.Fails(inner):
                return f"not {self._modifier(inner)}"
        return self.worded(test)

    def _with_stat(self, stat: Stat, comparison: Comparison, amount: tree.Amount) -> str:
        if not isinstance(amount, int):
            return f"with {self.stat(stat)} {COMPARISONS[comparison]} {self.amount(amount)}"
        if stat is Stat.COST:
            return f"with cost {bound(comparison, amount)}"
        size = how_many if stat is Stat.COUNTERS else bound
        return f"with {size(comparison, amount)} {self.stat(stat)}"

    # Amounts

    def amount(self, amount: tree.Amount) -> str:
        """What follows "equal to"."""
        match amount:
            case int():
                return str(amount)
            case tree.StatOf(stat, of, fold) if not is_countable(amount):
                return self._stat_of(stat, of, fold)
            case tree.Scaled(inner, times, per, round_up):
                words = {(2, 1): "twice", (1, 2): "half"}.get((times, per))
                words = words or (f"{times} times" if per == 1 else f"{times}/{per} of")
                return f"{words} {self.amount(inner)}{', rounded up' if round_up else ''}"
            case tree.Sum(parts):
                return " plus ".join(map(self.amount, parts))
            case _ if self.is_that_much(amount):
                return "that amount"
            case _ if not is_countable(amount):
                return self.worded(amount)
        return f"the number of {self.each(amount, many=True)}"

    def is_that_much(self, amount: tree.Amount) -> bool:
        return amount == tree.TriggerAmount() or (self.measured and amount == tree.EarlierAmount())

    def each(self, amount: tree.Amount, many: bool = False) -> str:
        """What follows "for each"."""
        ending = "s" if many else ""
        match amount:
            case tree.Count(found):
                return self.describe(found, many)
            case tree.StatOf(Stat.COUNTERS, of):
                return f"counter{ending} on {self.selector(of)}"
            case tree.Tally(tree.Trigger(moment, tree.Filter() as found), period) if (
                moment in PARTICIPLES
            ):
                return f"{self.describe(found, many)} {PARTICIPLES[moment]} {PERIODS[period]}"
            case tree.Tally(trigger, period):
                event = trigger.kind.name.lower().replace("_", " ")
                return f"time{ending} something {event} {PERIODS[period]}"
            case tree.EarlierAmount():
                return f"card{ending} affected this way"
            case Figure() if is_countable(amount):
                return self.worded(amount, many)
        return f"point{ending} of {self.amount(amount)}"

    def _stat_of(self, stat: Stat, of: tree.Selector, fold: Fold) -> str:
        name = self.stat(stat)
        if fold is not Fold.TOTAL:
            return f"the {fold.name.lower()} {name} among {self.selector(of)}"
        if of is Ref.RECIPIENT:
            return f"{'their' if self.reaches_many else 'its'} own {name}"
        if isinstance(of, Who) and of is not Who.EACH:
            return f"{self.whose(of)} {name}"
        if of is Ref.THIS:
            return f"{self.ref(Ref.THIS)}'s {name}"
        return f"the {'total ' if self.is_plural(of) else ''}{name} of {self.selector(of)}"


def _is_one(cards: tree.Cards) -> bool:
    """Whether at most one card can stand where the filter says."""
    single = (Direction.LEFT, Direction.RIGHT, Direction.BEHIND, Direction.IN_FRONT)
    return any(isinstance(t, tree.Near) and t.direction in single for t in cards.filter.tests)


def _extreme(test: tree.HasStat, found: tree.Filter) -> Fold | None:
    """Which end it asks for, if it keeps the best or worst of what the rest of the filter fits."""
    rest = tree.Cards(replace(found, tests=tuple(other for other in found.tests if other != test)))
    for fold in (Fold.HIGHEST, Fold.LOWEST):
        if test == tree.HasStat(test.stat, Comparison.EXACTLY, tree.StatOf(test.stat, rest, fold)):
            return fold
    return None


def _is_state(test: tree.Test) -> bool:
    """Whether its adjective goes before "friendly" or "enemy"."""
    match test:
        case tree.Fails(tree.HasTrait(trait)) | tree.HasTrait(trait):
            return trait in (Trait.DAMAGED, Trait.UPGRADED)
    return test == tree.Near(Direction.ADJACENT)


def _is_brief(test: tree.Test) -> bool:
    """Whether its modifier goes before "in your Waste"."""
    return isinstance(test, tree.HasKeyword | tree.HasOwnKeyword | tree.HasStat) and not _is_open(
        test
    )


def _is_open(test: tree.Test) -> bool:
    return isinstance(test, tree.HasStat) and not isinstance(test.amount, int)
