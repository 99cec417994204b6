"""Finds the words that open an ability within a sentence: a trigger, or "once per turn"."""

from dataclasses import replace

from duellum.effects import tree
from duellum.effects.terms import REPLACEABLE, TriggerKind, Who
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Joint, Mark, Node, Pointer
from duellum.language.parsing.clauses import Step
from duellum.language.reading.bodies import says_instead
from duellum.language.reading.conditions import read_condition
from duellum.language.reading.drafts import Draft, Occasion
from duellum.language.reading.events import read_pattern
from duellum.language.reading.nouns import only_thing
from duellum.language.reading.scope import Scope
from duellum.language.reading.statics import goes_without_saying
from duellum.language.reading.triggers import Cue, is_cue, read_cue

_TURNS = {Adverb.ON_YOUR_TURN: Who.YOU, Adverb.ON_ENEMY_TURN: Who.ENEMY}


def opening(steps: list[Step], scope: Scope) -> tuple[Draft, list[Step]] | None:
    """The ability that a sentence opens, if it does, and the steps that are left of it."""
    first, last = steps[0], steps[-1]
    if first.leads and first.leads[0].kind == "DURATION":
        return None
    once = says_once(steps)
    node = next((node for node in (*first.leads, *last.tails) if is_cue(node)), None)
    if node:
        cue = read_cue(node, scope)
    elif counted := _counted_play(first, scope):
        cue, steps = counted[0], [counted[1], *steps[1:]]
    elif not once:
        return None
    else:
        steps = strip_opening(steps, None, scope, Adverb.ON_YOUR_TURN)
        return Draft(first.node, Occasion.ACTIVATED, scope, once_per_turn=True).checked(), steps
    for lead in first.leads:
        if isinstance(lead.value, Adverb) and lead.value in _TURNS:
            triggers = tuple(replace(t, during=_TURNS[lead.value]) for t in cue.triggers)
            cue = replace(cue, triggers=triggers)
    steps = strip_opening(steps, node, scope, *_TURNS)
    if once:
        if cue.nth or len(cue.triggers) > 1:
            raise Refusal(first.node, '"once per turn" does not go with this trigger')
        cue = replace(cue, nth=1)
    cue, steps = _replacing(cue, steps, node or first.node)
    if any(t.kind in (TriggerKind.TURN_STARTS, TriggerKind.TURN_ENDS) for t in cue.triggers):
        if any(trigger.during is not Who.EACH for trigger in cue.triggers):
            raise Refusal(first.node, "the trigger already says whose turn it is")
        cue = replace(cue, nth=0)
    draft = Draft.triggered(node or first.node, cue, scope)
    return replace(draft, once_per_turn=once).checked(), steps


def says_once(steps: list[Step]) -> bool:
    words = (*steps[0].leads, *steps[-1].parts)
    return any(word.value is Adverb.ONCE_PER_TURN for word in words)


def strip_opening(
    steps: list[Step], cue: Node | None, scope: Scope, *adverbs: Adverb
) -> list[Step]:
    """Take out the words that the ability itself now stands for."""

    def is_kept(node: Node) -> bool:
        if node.kind == "while":
            return not goes_without_saying(read_condition(node, scope.fork()), scope)
        return node is not cue and node.value not in (Adverb.ONCE_PER_TURN, *adverbs)

    steps = list(steps)
    steps[0] = replace(steps[0], leads=tuple(map(_as_if, filter(is_kept, steps[0].leads))))
    last = steps[-1].without("ADVERB", Adverb.ONCE_PER_TURN)
    steps[-1] = replace(last, tails=tuple(filter(is_kept, last.tails)))
    return steps


def _as_if(lead: Node) -> Node:
    """Before a trigger, "while ..." is tested each time it fires."""
    return lead._replace(kind="if") if lead.kind == "while" else lead


def _replacing(cue: Cue, steps: list[Step], where: Node) -> tuple[Cue, list[Step]]:
    """Settle whether the sentence replaces its event, and drop the words that say so."""
    moment = cue.triggers[0].kind
    if moment is TriggerKind.IS_DESTROYED and not cue.replaces:
        # By the time the trigger runs the card is in the Waste, to be taken from there.
        steps = [step.without("ADVERB", Adverb.INSTEAD_OF_WASTING) for step in steps]
    first = steps[0]
    prevents = first.verb.lemma == "prevent" and not (first.subject or first.parts or first.may)
    if not (prevents or says_instead(steps)):
        if cue.replaces:
            raise Refusal(where, 'after "would", say what happens "instead"')
        return cue, steps
    drawn_card = moment is TriggerKind.IS_DRAWN and not cue.replaces
    if moment not in REPLACEABLE or drawn_card or len(cue.triggers) > 1:
        raise Refusal(where, "this cannot be replaced")
    if first.leads or steps[-1].tails or first.may:
        raise Refusal(first.node, "a replacement always happens: it takes no condition or choice")
    if prevents:
        if len(steps) > 1 and steps[1].joint not in (Joint.AND, Joint.THEN):
            raise Refusal(steps[1].node, 'join this with "and"')
        steps = steps[1:]
    return replace(cue, replaces=True), steps


def _counted_play(step: Step, scope: Scope) -> tuple[Cue, Step] | None:
    """Read "the second Unit you play each turn gets +1/+1" as a trigger about that Unit."""
    if step.subject is None or step.subject.kind != "things" or step.verb.lemma == "cost":
        return None
    words = step.subject.children[0].children[0].children
    if not any(isinstance(word.value, Mark) and word.value.nth for word in words):
        return None
    thing = only_thing(step.subject)
    card, mark = read_pattern(thing, scope)
    if mark.kind is not TriggerKind.IS_PLAYED or not mark.period:
        raise Refusal(thing, 'say "the first ... you play each turn"')
    pronoun = Node("PRONOUN", thing.start, thing.end, Pointer.TRIGGERING)
    subject = step.subject._replace(children=(thing._replace(children=(pronoun,)),))
    return Cue((tree.Trigger(TriggerKind.IS_PLAYED, card),), mark.nth), replace(
        step, subject=subject
    )
