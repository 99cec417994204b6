"""An ability whose sentences are still being read, and the checks on it once they all are."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

from duellum.effects import tree
from duellum.effects.node import PLAYER
from duellum.effects.terms import Kind, Pick, Ref, TriggerKind, Who
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Joint, Node, TurnTime
from duellum.language.parsing.clauses import Step
from duellum.language.reading.scope import ZONE_AFTER, Scope
from duellum.language.reading.triggers import Cue, read_cue


class Occasion(Enum):
    PLAYED = auto()
    ASSAULT = auto()
    TRIGGERED = auto()
    ACTIVATED = auto()


@dataclass(frozen=True)
class Draft:
    """`where` is what opened it. `assault` is an "Assault:" that has just followed it."""

    where: Node
    occasion: Occasion
    scope: Scope
    body: tree.Body = ()
    cue: Cue | None = None
    energy: int = 0
    once_per_turn: bool = False
    assault: Node | None = None

    @staticmethod
    def triggered(where: Node, cue: Cue, scope: Scope) -> Draft:
        scope.trigger, scope.replacing = cue.triggers[0], cue.replaces
        if len(cue.triggers) > 1:
            scope.trigger = _in_common(cue.triggers)
        return Draft(where, Occasion.TRIGGERED, scope, cue=cue)

    @staticmethod
    def untimed(steps: list[Step], scope: Scope) -> Draft:
        """The ability of a sentence that does not say when it happens."""
        first = steps[0]
        times = (*first.leads, *steps[-1].tails)
        delayed = any(isinstance(node.value, TurnTime) for node in times)
        if Kind.EFFECT in scope.holder or (delayed and not scope.quoted):
            return Draft(first.node, Occasion.PLAYED, scope).checked()
        offered = first.may and any(lead.value is Adverb.ON_YOUR_TURN for lead in first.leads)
        if offered or any(step.joint is Joint.PURPOSE for step in steps):
            return Draft(first.node, Occasion.ACTIVATED, scope).checked()
        header = scope.lexicon.vocabulary.words.on_play
        raise Refusal(first.verb_node, f'say when this happens, as with "{header}:" or "When ...,"')

    def checked(self) -> Draft:
        scope = self.scope
        if self.cue and not self.cue.works_off_the_board and Kind.EFFECT in scope.holder:
            raise Refusal(self.where, "this card does not stay on the board, so it has no triggers")
        played = self.occasion in (Occasion.PLAYED, Occasion.ASSAULT)
        if played and (scope.passive or scope.quoted):
            raise Refusal(self.where, "this happens when a card is played, which is not so here")
        vocabulary = scope.lexicon.vocabulary
        holds = scope.holder <= vocabulary.ability_holders and scope.holder != PLAYER
        if self.occasion is Occasion.ACTIVATED and not holds:
            message = f"in {vocabulary.game} this type of card cannot have an activated ability"
            raise Refusal(self.where, message)
        return self

    def without_own_cue(self, steps: list[Step]) -> list[Step]:
        """Drop the needless end of "Muster: ... when this Unit enters the Field"."""
        tails = steps[-1].tails
        if (
            self.occasion in (Occasion.PLAYED, Occasion.ASSAULT)
            and tails
            and tails[-1].kind == "when"
        ):
            cue = read_cue(tails[-1], self.scope.fresh())
            if cue in (_own(TriggerKind.ENTERS), _own(TriggerKind.IS_PLAYED)):
                return [*steps[:-1], replace(steps[-1], tails=tails[:-1])]
        return steps

    def finish(self) -> list[tree.Ability]:
        cue, body = self.cue, self.body
        if cue and cue.replaces:
            return [tree.Replacement(trigger, body, cue.nth) for trigger in cue.triggers]
        if not body or self.assault:
            raise Refusal(self.assault or self.where, "nothing follows this")
        if self.occasion is Occasion.PLAYED:
            return [tree.OnPlay(body)]
        if self.occasion is Occasion.ASSAULT:
            return [tree.OnPlay((tree.If(tree.Assault(), body),))]
        if cue is None:
            return [self._activated()]
        if self.once_per_turn and isinstance(body[0], tree.May | tree.If | tree.Pay):
            raise Refusal(self.where, 'this has two readings: say "the first time each turn"')
        return [
            tree.OnPlay(body)
            if Cue((trigger,)) == _own(TriggerKind.IS_PLAYED)
            else tree.Triggered(trigger, body, cue.nth)
            for trigger in cue.triggers
        ]

    def _activated(self) -> tree.Ability:
        body, energy = self.body, self.energy
        if any(isinstance(node, tree.Assault) for node in tree.walk(body)):
            raise Refusal(self.where, "Assault counts only when the card is played")
        if isinstance(body[0], tree.May) and len(body) == 1:
            body = body[0].body  # To use an ability is already a choice.
        first = body[0]
        if isinstance(first, tree.Pay):
            costs = []
            for cost in first.costs:
                if isinstance(cost, tree.SpendEnergy) and isinstance(cost.amount, int):
                    energy += cost.amount
                else:
                    costs.append(cost)
            paid = (replace(first, costs=tuple(costs)),) if costs else first.body
            body = (*paid, *body[1:])
        vocabulary = self.scope.lexicon.vocabulary
        if vocabulary.abilities_need_energy and not energy:
            words = vocabulary.words
            raise Refusal(self.where, f"in {vocabulary.game} an ability must cost {words.energy}")
        if not (energy or self.once_per_turn or _has_cost(body)):
            raise Refusal(self.where, 'a free ability could be used for ever: add "Once per turn"')
        return tree.Activated(energy, body, self.once_per_turn)


def _own(moment: TriggerKind) -> Cue:
    return Cue((tree.Trigger(moment, Ref.THIS),))


def _in_common(triggers: tuple[tree.Trigger, ...]) -> tree.Trigger:
    """All that a body may assume when any of several triggers set it off: their subject."""
    subjects = {trigger.subject for trigger in triggers}
    subject = triggers[0].subject if len(subjects) == 1 else Who.YOU
    gone = {trigger.kind for trigger in triggers} & ZONE_AFTER.keys() - {TriggerKind.IS_PLAYED}
    if gone - {TriggerKind.IS_DESTROYED}:
        return tree.Trigger(TriggerKind.LEAVES, subject)
    return tree.Trigger(TriggerKind.IS_DESTROYED if gone else TriggerKind.ENTERS, subject)


def _has_cost(body: tree.Body) -> bool:
    first = body[0]
    if isinstance(first, tree.ChooseOne):
        return all(map(_has_cost, first.options))
    return isinstance(first, tree.Pay) and not all(map(_may_be_free, first.costs))


def _may_be_free(cost: tree.Action) -> bool:
    """Whether a cost can be met with nothing, as "discard your hand" can."""
    match cost:
        case tree.Send(what) | tree.Destroy(what) | tree.Reveal(what):
            return isinstance(what, tree.Cards) and (what.pick is Pick.ALL or what.up_to)
        case tree.Damage(amount) | tree.LoseHealth(amount) | tree.RemoveCounters(amount):
            return not isinstance(amount, int)
    return isinstance(cost, tree.SpendEnergy) and not isinstance(cost.amount, int)
