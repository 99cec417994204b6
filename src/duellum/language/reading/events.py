"""Clauses that tell of something happening, read as triggers."""

from dataclasses import replace
from typing import Final

from duellum.effects import tree
from duellum.effects.node import BOARD_CARDS, CARDS, PLAYER, SLOTTED, UNIT
from duellum.effects.terms import Kind, Ref, Stat, TriggerKind, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Bound, Mark, Node, Noun, Pointer, Tense, Vague
from duellum.language.parsing.clauses import Parts, Step
from duellum.language.reading.nouns import only_thing, read_filter, read_thing
from duellum.language.reading.quantities import measured, size_of
from duellum.language.reading.scope import Scope

_UPGRADE: Final = frozenset({Kind.UPGRADE})
_ACTIVE: Final = {
    "attack": TriggerKind.ATTACKS,
    "block": TriggerKind.BLOCKS,
    "die": TriggerKind.IS_DESTROYED,
    "destroy": TriggerKind.DESTROYS,
    "damage": TriggerKind.DEALS_DAMAGE,
    "enter": TriggerKind.ENTERS,
    "leave": TriggerKind.LEAVES,
    "move": TriggerKind.IS_MOVED,
    "activate": TriggerKind.USES_ABILITY,
}
_PASSIVE: Final = {
    "attack": TriggerKind.IS_ATTACKED,
    "damage": TriggerKind.TAKES_DAMAGE,
    "destroy": TriggerKind.IS_DESTROYED,
    "play": TriggerKind.IS_PLAYED,
    "bank": TriggerKind.IS_BANKED,
    "draw": TriggerKind.IS_DRAWN,
    "discard": TriggerKind.IS_DISCARDED,
    "waste": TriggerKind.IS_WASTED,
    "banish": TriggerKind.IS_BANISHED,
    "reveal": TriggerKind.IS_REVEALED,
    "upgrade": TriggerKind.IS_UPGRADED,
    "heal": TriggerKind.GAINS_HEALTH,
    "target": TriggerKind.IS_TARGETED,
    "move": TriggerKind.IS_MOVED,
}
_MEASURED: Final[dict[tuple[str, bool, object], TriggerKind]] = {
    ("take", False, Stat.DAMAGE): TriggerKind.TAKES_DAMAGE,
    ("gain", False, Stat.DAMAGE): TriggerKind.TAKES_DAMAGE,
    ("deal", True, Stat.DAMAGE): TriggerKind.TAKES_DAMAGE,
    ("deal", False, Stat.DAMAGE): TriggerKind.DEALS_DAMAGE,
    ("survive", False, Stat.DAMAGE): TriggerKind.SURVIVES_DAMAGE,
    ("gain", False, Stat.HEALTH): TriggerKind.GAINS_HEALTH,
    ("lose", False, Stat.HEALTH): TriggerKind.LOSES_HEALTH,
}
_OF_OWN_CARDS: Final = ("play", "bank", "draw", "discard")
_SUBJECTS: Final = {
    TriggerKind.ATTACKS: UNIT,
    TriggerKind.IS_ATTACKED: SLOTTED | PLAYER,
    TriggerKind.BLOCKS: UNIT,
    TriggerKind.TAKES_DAMAGE: SLOTTED | PLAYER,
    TriggerKind.SURVIVES_DAMAGE: SLOTTED,
    TriggerKind.IS_DESTROYED: BOARD_CARDS,
    TriggerKind.ENTERS: BOARD_CARDS,
    TriggerKind.LEAVES: BOARD_CARDS,
    TriggerKind.IS_UPGRADED: UNIT,
    TriggerKind.GAINS_HEALTH: SLOTTED | PLAYER,
    TriggerKind.LOSES_HEALTH: PLAYER,
    TriggerKind.GAINS_KEYWORD: BOARD_CARDS,
    TriggerKind.IS_TARGETED: BOARD_CARDS | PLAYER,
    TriggerKind.IS_MOVED: SLOTTED,
    TriggerKind.USES_ABILITY: BOARD_CARDS,
}
_WITH_OBJECT: Final = (
    TriggerKind.ATTACKS,
    TriggerKind.BLOCKS,
    TriggerKind.DESTROYS,
    TriggerKind.DEALS_DAMAGE,
)
_WITH_AGENT: Final = (
    *(TriggerKind.IS_ATTACKED, TriggerKind.TAKES_DAMAGE, TriggerKind.IS_UPGRADED),
    *(TriggerKind.GAINS_HEALTH, TriggerKind.IS_TARGETED),
)
_IN_COMBAT: Final = (
    *(TriggerKind.TAKES_DAMAGE, TriggerKind.DEALS_DAMAGE, TriggerKind.SURVIVES_DAMAGE),
    *(TriggerKind.IS_DESTROYED, TriggerKind.DESTROYS),
)


class Event:
    """Reads one clause. The caller takes the parts that say how often, then calls `finish`."""

    def __init__(self, step: Step, scope: Scope) -> None:
        self.parts = Parts(step)
        self.count: Bound | None = None
        """The number in "you played two Effects"."""
        self.nth = 0
        """The place in "you play your second Unit"."""
        self._step = step
        self._scope = scope
        self.trigger = self._circumstances(self._read())
        subject = self.trigger.subject
        replaced_draw = self.trigger.kind is TriggerKind.IS_DRAWN and isinstance(subject, Who)
        kinds = self._kinds(subject)
        if kinds and not kinds & _SUBJECTS.get(self.trigger.kind, CARDS) and not replaced_draw:
            raise Refusal(step.subject or step.node, "that cannot happen to this")

    def _read(self) -> tree.Trigger:
        step, verb = self._step, self._step.verb
        if verb.lemma == "attach" and verb.passive:
            return self._attached()
        subject = self._pattern(step.subject) if step.subject else self._own()
        stats = measured(step)
        if stats and (moment := _MEASURED.get((verb.lemma, verb.passive, stats[0]))):
            return self._measured(moment, subject, in_combat=Adverb.IN_COMBAT in stats)
        if verb.lemma == "gain" and (grants := self.parts.take("grants")):
            if len(grants.children) > 1 or not isinstance(grants.children[0].value, tree.Has):
                raise Refusal(grants, "a trigger can watch for one keyword")
            keyword = grants.children[0].value.keyword
            return tree.Trigger(TriggerKind.GAINS_KEYWORD, subject, keyword=keyword)
        if verb.passive:
            return self._passive(subject)
        if verb.lemma == "reach":
            moment = self.parts.need("PILE", "a pile of cards").read(TriggerKind)
            if moment is TriggerKind.IS_BANISHED:
                return tree.Trigger(moment, subject, Who.YOU)
            return tree.Trigger(moment, self._held(subject, Who.YOU))
        if isinstance(subject, Who):
            return self._by_player(subject)
        if verb.lemma not in _ACTIVE:
            raise self._unknown()
        moment = _ACTIVE[verb.lemma]
        other = self._maybe(self.parts.take("things")) if moment in _WITH_OBJECT else None
        return tree.Trigger(moment, subject, other)

    def _measured(
        self, moment: TriggerKind, subject: tree.Pattern, in_combat: bool
    ) -> tree.Trigger:
        quantity = self.parts.need("quantity", "damage or health")
        if size_of(quantity) is not None:
            raise Refusal(quantity, "a trigger cannot ask for a certain amount")
        other = None
        if moment is TriggerKind.DEALS_DAMAGE:
            other = self._maybe(self.parts.after("to"))
            if isinstance(subject, Who):
                subject = tree.Filter(side=subject)
        elif moment is TriggerKind.TAKES_DAMAGE:
            other = self._maybe(self.parts.after("by", "from"), of_cards=True)
        return tree.Trigger(moment, subject, other, in_combat)

    def _passive(self, subject: tree.Pattern) -> tree.Trigger:
        lemma = self._step.verb.lemma
        if lemma == "block":
            blocker = self._maybe(self.parts.after("by")) or tree.Filter(UNIT)
            return tree.Trigger(TriggerKind.BLOCKS, blocker, subject)
        if lemma not in _PASSIVE:
            raise self._unknown()
        moment = _PASSIVE[lemma]
        other = None
        if moment in _WITH_AGENT:
            other = self._maybe(self.parts.after("by"), of_cards=True)
        return tree.Trigger(moment, subject, other)

    def _by_player(self, who: Who) -> tree.Trigger:
        lemma = self._step.verb.lemma
        source = tree.Filter(side=who)
        things = self.parts.take("things")
        if lemma == "heal" and things is None:
            return tree.Trigger(TriggerKind.GAINS_HEALTH, who)
        if lemma == "activate" and things is None:
            return tree.Trigger(TriggerKind.USES_ABILITY, source)
        if lemma == "attack":
            attacker = self._maybe(self.parts.after("with"))
            if attacker is None and self._step.verb.tense is Tense.PAST:
                attacker = tree.Filter(UNIT)
            if attacker is None:
                raise self.parts.missing('"with" and the attacker')
            return tree.Trigger(TriggerKind.ATTACKS, self._held(attacker, who), self._maybe(things))
        if things is None:
            raise self._unknown()
        card = self._pattern(things)
        if lemma == "draw" and self._step.verb.tense is Tense.WOULD and card == tree.Filter():
            return tree.Trigger(TriggerKind.IS_DRAWN, who)
        if lemma in _OF_OWN_CARDS:
            target = self._maybe(self.parts.after("on")) if lemma == "play" else None
            return tree.Trigger(_PASSIVE[lemma], self._held(card, who), target)
        if lemma == "banish":
            return tree.Trigger(TriggerKind.IS_BANISHED, card, None if who is Who.EACH else who)
        if lemma in ("heal", "target", "upgrade"):
            agent = replace(source, kinds=_UPGRADE) if lemma == "upgrade" else source
            return tree.Trigger(_PASSIVE[lemma], card, agent)
        if lemma == "attach" and isinstance(card, tree.Filter) and card.kinds == _UPGRADE:
            host = self._maybe(self.parts.after("to", "on")) or tree.Filter(UNIT)
            return tree.Trigger(TriggerKind.IS_UPGRADED, host, self._held(card, who))
        raise self._unknown()

    def _attached(self) -> tree.Trigger:
        upgrade = self._pattern(self._step.subject) if self._step.subject else self._own()
        if self._kinds(upgrade) != _UPGRADE:
            raise Refusal(self._step.node, "only an Upgrade is attached")
        host = self._maybe(self.parts.after("to")) or tree.Filter(UNIT)
        if upgrade is Ref.THIS and host == tree.Filter(UNIT):
            host = Ref.HOST
        return tree.Trigger(TriggerKind.IS_UPGRADED, host, upgrade)

    def _circumstances(self, trigger: tree.Trigger) -> tree.Trigger:
        if trigger.kind in _IN_COMBAT and self.parts.adverb(Adverb.IN_COMBAT):
            trigger = replace(trigger, in_combat=True)
        if self.parts.adverb(Adverb.ON_YOUR_TURN):
            return replace(trigger, during=Who.YOU)
        if self.parts.adverb(Adverb.ON_ENEMY_TURN):
            return replace(trigger, during=Who.ENEMY)
        return trigger

    def _held(self, card: tree.Pattern, who: Who) -> tree.Pattern:
        if isinstance(card, tree.Filter) and card.side in (Who.EACH, who):
            return replace(card, side=who)
        if card is Ref.THIS and who is Who.YOU:
            return card
        raise Refusal(self._step.node, "a player does this with their own cards")

    def _own(self) -> tree.Pattern:
        self._scope.this(self._step.node)
        return Ref.THIS

    def _maybe(self, node: Node | None, of_cards: bool = False) -> tree.Pattern | None:
        pattern = self._pattern(node) if node else None
        return tree.Filter(side=pattern) if of_cards and isinstance(pattern, Who) else pattern

    def _pattern(self, things: Node) -> tree.Pattern:
        pattern, mark = read_pattern(only_thing(things), self._scope)
        if mark.kind or mark.this_way or mark.comparison or isinstance(mark.count, Vague):
            raise Refusal(things, "a trigger tells cards by what they are, not by their past")
        if isinstance(mark.count, Bound) and mark.count != Bound(1):
            self.count = mark.count
        self.nth = self.nth or mark.nth
        return pattern

    def _kinds(self, pattern: tree.Pattern) -> frozenset[Kind]:
        if isinstance(pattern, tree.Filter):
            return pattern.kinds
        if isinstance(pattern, Who):
            return PLAYER
        return UNIT if pattern is Ref.HOST else self._scope.holder

    def _unknown(self) -> Refusal:
        return Refusal(self._step.verb_node, "this is not something that a card can watch for")


def read_pattern(node: Node, scope: Scope) -> tuple[tree.Pattern, Mark]:
    """Which cards or players count, when none is being picked."""
    first = node.children[0]
    pointers = (Mark(pointer=Pointer.THIS), Mark(pointer=Pointer.THAT))
    match [word.value for word in first.children]:
        case [Noun(plural=False, card=scope.card.name)] if (
            scope.card.name and len(node.children) == 1
        ):
            scope.this(node)
            return Ref.THIS, Mark()
    if first.kind == "PRONOUN" or any(word.value in pointers for word in first.children):
        selector = read_thing(node, scope).selector
        if selector in (Ref.THIS, Ref.HOST, Who.YOU, Who.ENEMY, Who.EACH):
            assert not isinstance(selector, tree.Cards)
            return selector, Mark()
        raise Refusal(node, "this cannot be watched for")
    found, mark = read_filter(node, scope)
    if found.zone is not Zone.BOARD or found.side not in (Who.YOU, Who.ENEMY, Who.EACH):
        raise Refusal(node, "a card is told here by what it is, not by where it was")
    return found.side if found.kinds == PLAYER else found, mark
