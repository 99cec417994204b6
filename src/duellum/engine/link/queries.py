"""Link the parts of an effect tree that only ask questions."""

from __future__ import annotations

from mypy_extensions import i64

from duellum.cards.vocabulary import Vocabulary
from duellum.effects import tree
from duellum.effects.terms import Period, Pick, Ref, Who
from duellum.engine.codes import ANY_CARD, WOULD, trigger_bit
from duellum.engine.keywords import KeywordTable
from duellum.engine.queries import amounts, conditions, filters, selectors
from duellum.engine.queries.base import Amount, Condition, Selector, Test
from duellum.engine.queries.triggers import TriggerFilter
from duellum.engine.steps.registry import unlinked


class QueryLinker:
    def __init__(self, vocabulary: Vocabulary, keywords: KeywordTable) -> None:
        self.vocabulary = vocabulary
        self.keywords = keywords
        self.remembers: i64 = 0  # The kinds of event that some text counts.
        self.remembers_others: i64 = 0
        self.remembers_all_game: i64 = 0

    def row(self, card_type: str) -> i64:
        return list(self.vocabulary.types).index(card_type)

    def matcher(self, node: tree.Filter) -> filters.Matcher:
        kinds = sum(1 << int(kind.value) for kind in node.kinds) or ANY_CARD
        tests = [self.test(test) for test in node.tests]
        return filters.Matcher(kinds, node.side, node.zone.value, tests)

    def test(self, node: tree.Test) -> Test:  # noqa: C901
        match node:
            case tree.HasKeyword():
                return filters.HasKeyword(self.keywords.bit(node.keyword))
            case tree.HasOwnKeyword():
                return filters.HasOwnKeyword(node.name)
            case tree.HasTimedAbility():
                return filters.HasTimedAbility(node.on_death)
            case tree.HasSubtype():
                return filters.HasSubtype(node.subtype)
            case tree.HasFaction():
                return filters.HasLabel("faction", node.faction)
            case tree.HasRarity():
                return filters.HasLabel("rarity", node.rarity)
            case tree.HasName():
                return filters.HasLabel("name", node.name)
            case tree.HasTrait():
                return filters.HasTrait(node.trait)
            case tree.HasStat():
                return filters.HasStat(node.stat, node.comparison, self.amount(node.amount))
            case tree.InRow():
                return filters.InRow(self.row(node.row))
            case tree.Near():
                return filters.Near(node.direction, node.of)
            case tree.AttachedTo():
                return filters.AttachedTo(node.host)
            case tree.SameAs():
                return filters.SameAs(node.ref)
            case tree.SameNameAs():
                return filters.SameNameAs(node.ref)
            case tree.OwnedBy():
                return filters.OwnedBy(node.who)
            case tree.Fails():
                return filters.Fails(self.test(node.test))
            case tree.Either():
                return filters.Either([self.test(test) for test in node.tests])
        raise unlinked(node)

    def pattern(self, node: tree.Pattern) -> Test:
        if isinstance(node, Ref):
            return filters.SameAs(node)
        return filters.IsPlayer(node) if isinstance(node, Who) else self.matcher(node)

    def optional_pattern(self, node: tree.Pattern | None) -> Test | None:
        return None if node is None else self.pattern(node)

    def selector(self, node: tree.Selector) -> Selector:
        """Any selector that asks no player."""
        if isinstance(node, Ref):
            return selectors.Referred(node)
        if isinstance(node, Who):
            return selectors.Players(node)
        matcher = self.matcher(node.filter)
        if node.pick is Pick.ALL:
            return selectors.Every(matcher)
        if node.pick is Pick.TOP:
            return selectors.FromTop(matcher, self.amount(node.count))
        return selectors.AtRandom(matcher, self.amount(node.count))

    def amount(self, node: tree.Amount) -> Amount:
        match node:
            case int():
                return amounts.Fixed(node)
            case tree.Count():
                return amounts.Count(self.matcher(node.of))
            case tree.StatOf():
                return amounts.StatOf(node.stat, self.selector(node.of), node.fold)
            case tree.Scaled():
                return amounts.Scaled(self.amount(node.amount), node.times, node.per, node.round_up)
            case tree.Sum():
                return amounts.Sum([self.amount(part) for part in node.parts])
            case tree.TriggerAmount():
                return amounts.TriggerAmount()
            case tree.EarlierAmount():
                return amounts.EarlierAmount()
            case tree.Tally():
                if node.period is Period.THIS_GAME:
                    self.remembers_all_game |= trigger_bit(node.trigger.kind)
                return amounts.Tally(self.trigger_filter(node.trigger, counted=True), node.period)
        raise unlinked(node)

    def condition(self, node: tree.Condition) -> Condition:
        match node:
            case tree.Compare():
                left, right = self.amount(node.left), self.amount(node.right)
                return conditions.Compare(left, node.comparison, right)
            case tree.Matches():
                return conditions.Matches(node.ref, self.matcher(node.filter))
            case tree.TurnOf():
                return conditions.TurnOf(node.who)
            case tree.Assault():
                return conditions.Assault()
            case tree.Chance():
                return conditions.Chance(node.percent)
            case tree.NoDuplicates():
                return conditions.NoDuplicates()
            case tree.Not():
                return conditions.Not(self.condition(node.condition))
            case tree.AllOf():
                return conditions.AllOf([self.condition(part) for part in node.conditions])
            case tree.AnyOf():
                return conditions.AnyOf([self.condition(part) for part in node.conditions])
        raise unlinked(node)

    def optional_condition(self, node: tree.Condition | None) -> Condition | None:
        return None if node is None else self.condition(node)

    def trigger_filter(
        self, node: tree.Trigger, *, counted: bool = False, would: bool = False
    ) -> TriggerFilter:
        kind = trigger_bit(node.kind) << (WOULD if would else 0)
        if counted:
            self.remembers |= kind
            self.remembers_others |= 0 if node.other is None else kind
        return TriggerFilter(
            kind,
            self.pattern(node.subject),
            self.optional_pattern(node.other),
            in_combat=node.in_combat,
            during=node.during,
            keyword=0 if node.keyword is None else self.keywords.bit(node.keyword),
            condition=self.optional_condition(node.condition),
            about_itself=node.subject is Ref.THIS,
        )
