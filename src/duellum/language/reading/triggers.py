"""What follows "when" or "at the start of": the triggers that a sentence waits for."""

from dataclasses import dataclass, replace
from typing import Final

from duellum.effects import tree
from duellum.effects.terms import REPLACEABLE, Ref, Stat, TriggerKind, Who
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Joint, Node, Tense, TurnTime
from duellum.language.parsing.clauses import Step, clauses_of
from duellum.language.reading.conditions import read_fact
from duellum.language.reading.events import Event
from duellum.language.reading.quantities import measured
from duellum.language.reading.scope import Scope

# What a card hears of itself wherever it is.
_OFF_THE_BOARD: Final = frozenset(
    {
        TriggerKind.IS_BANKED,
        TriggerKind.IS_DRAWN,
        TriggerKind.IS_DISCARDED,
        TriggerKind.IS_REVEALED,
        TriggerKind.IS_BANISHED,
        TriggerKind.IS_WASTED,
    }
)
_OVERLAPPING: Final = (
    {TriggerKind.IS_WASTED, TriggerKind.IS_DESTROYED},
    {TriggerKind.IS_WASTED, TriggerKind.IS_DISCARDED},
    {TriggerKind.LEAVES, TriggerKind.IS_DESTROYED},
)


@dataclass(frozen=True)
class Cue:
    """Any one of `triggers` sets the ability off."""

    triggers: tuple[tree.Trigger, ...]
    nth: int = 0
    replaces: bool = False

    @property
    def works_off_the_board(self) -> bool:
        return not self.replaces and all(map(_is_own_fate, self.triggers))


def _is_own_fate(trigger: tree.Trigger) -> bool:
    return trigger.subject is Ref.THIS and trigger.kind in _OFF_THE_BOARD


def is_cue(node: Node) -> bool:
    if node.kind == "if":
        return clauses_of(node)[0][0].verb.tense is Tense.WOULD
    return node.kind == "when" or (node.kind == "TURN_TIME" and not node.read(TurnTime).once)


def turn_trigger(node: Node) -> tree.Trigger:
    time = node.read(TurnTime)
    if time.who is Who.CURRENT:
        raise Refusal(node, 'say "each player\'s turn", and then "that player"')
    return tree.Trigger(time.kind, time.who)


def read_cue(node: Node, scope: Scope) -> Cue:
    if node.kind == "TURN_TIME":
        trigger = turn_trigger(node)
        if trigger.kind is TriggerKind.GAME_STARTS and not scope.passive:
            raise Refusal(node, "only a Paragon's passive is in play as the game starts")
        ending = replace(trigger, kind=TriggerKind.TURN_ENDS)
        return Cue((trigger, ending) if node.read(TurnTime).both else (trigger,))
    steps, joint = clauses_of(node)
    if len(steps) == 2 and joint is Joint.AND and (single := _one_event(*steps)):
        steps = [single]
    if len(steps) > 1 and joint is not Joint.OR:
        raise Refusal(node.all("LOGIC")[0], 'a trigger is one event, or several joined by "or"')
    cues = [_cue(step, node.children[0], scope) for step in steps]
    if len(cues) > 1 and any(cue.nth or cue.replaces for cue in cues):
        raise Refusal(node, "this goes with one event only")
    moments = {cue.triggers[0].kind for cue in cues}
    if any(pair <= moments for pair in _OVERLAPPING):
        raise Refusal(node, "one of these events includes the other: name only one")
    return replace(cues[0], triggers=tuple(cue.triggers[0] for cue in cues))


def _one_event(first: Step, second: Step) -> Step | None:
    """Read "takes damage and survives" and "attacks and destroys a Unit"."""
    if not (second.shares_subject and first.is_order and second.is_order) or second.verb.passive:
        return None
    verb = first.verb.lemma, first.verb.passive
    is_hurt = verb in (("take", False), ("deal", True)) and measured(first)[:1] == (Stat.DAMAGE,)
    if is_hurt and second.verb.lemma == "survive" and not second.parts:
        return replace(first, verb=second.verb)
    if verb == ("attack", False) and second.verb.lemma == "destroy" and not first.parts:
        for adverb in (Adverb.IN_COMBAT, Adverb.ON_YOUR_TURN):
            second = second.adding(first.verb_node._replace(kind="ADVERB", value=adverb))
        return second
    return None


def _cue(step: Step, opener: Node, scope: Scope) -> Cue:
    # The phrase's number is negative if it includes "each turn".
    ordinal = opener.read(int) if opener.kind == "WHEN" else 0
    if step.verb.lemma in ("exist", "have") and measured(step) == (Stat.COUNTERS,) and not ordinal:
        return Cue((_counters(step, scope),))
    if step.verb.negated or step.verb.tense is Tense.PAST or opener.value is False:
        raise Refusal(step.verb_node, "a trigger is something that happens now")
    event = Event(step, scope)
    trigger, nth = event.trigger, abs(ordinal) or event.nth
    if not nth and event.parts.adverb(Adverb.FIRST_TIME):
        nth = 1
    each_turn = bool(nth) and event.parts.adverb(Adverb.EACH_TURN)
    event.parts.finish()
    if event.count or (ordinal and event.nth):
        raise Refusal(step.node, "a trigger is about one card at a time")
    if nth and not (ordinal < 0 or each_turn or trigger.during is not Who.EACH):
        raise Refusal(opener, 'add "each turn": a trigger counts within a turn')
    replaces = step.verb.tense is Tense.WOULD
    by_card = trigger.kind is TriggerKind.IS_DRAWN and not isinstance(trigger.subject, Who)
    if replaces and (trigger.kind not in REPLACEABLE or by_card):
        raise Refusal(step.verb_node, "this cannot be replaced")
    given = scope.quoted or scope.passive
    if given and not replaces and _is_own_fate(trigger):
        raise Refusal(step.node, "only a card's own text works off the board")
    return Cue((trigger,), nth, replaces)


def _counters(step: Step, scope: Scope) -> tree.Trigger:
    condition = read_fact(step, scope)
    match condition:
        case tree.Compare(tree.StatOf(_, Ref.THIS | Ref.HOST as holder), _, int()):
            return tree.Trigger(TriggerKind.COUNTERS_CHANGE, holder, condition=condition)
    raise Refusal(step.node, "a card can watch its own counters reach a number")
