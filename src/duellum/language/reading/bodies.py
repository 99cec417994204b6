"""Joins the clauses of a sentence, and the sentences of an ability, into a body.

"If ...,", "you may" and "... to" each govern the rest of their sentence.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Final, TypeAlias, cast

from duellum.effects import tree
from duellum.effects.node import PLAYER
from duellum.effects.terms import Duration, Pick, Ref, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.phrases import DID, DID_NOT
from duellum.language.lexing.values import Adverb, Joint, Node, TurnTime, Unable
from duellum.language.parsing.clauses import Step
from duellum.language.reading.actions import read_actions, subjects
from duellum.language.reading.conditions import read_condition
from duellum.language.reading.nouns import read_count
from duellum.language.reading.scope import Scope, Thing
from duellum.language.reading.triggers import read_cue, turn_trigger

Options: TypeAlias = Callable[[Scope], tuple[tree.Body, ...]]
"""Reads the sentences that follow "Choose one"."""

_GOVERNING: Final = (tree.If, tree.May, tree.Pay, tree.ChooseOne, tree.Later)


class BodyReader:
    def __init__(self, scope: Scope, options: Options) -> None:
        self._scope = scope
        self._options = options

    def extend(self, body: tree.Body, steps: list[Step]) -> tree.Body:
        """Add a sentence to a body. It may qualify the one before: "otherwise", "instead"."""
        first = steps[0]
        lead = first.leads[0] if first.leads else None
        if lead and lead.value is Adverb.OTHERWISE:
            last = body[-1] if body else None
            if not isinstance(last, tree.If) or last.otherwise:
                raise Refusal(lead, 'this must follow a sentence with "if"')
            return (*body[:-1], replace(last, otherwise=self.read(_unlead(steps))))
        fact = _fact(lead)
        if body and fact in (DID, DID_NOT):
            assert lead
            return (*body[:-1], *self._if_done(body[-1], lead, _not_instead(steps)))
        if body and isinstance(fact, Unable):
            assert lead
            return (*body[:-1], self._if_unable(body[-1], lead, fact, _not_instead(steps)))
        if says_instead(steps) and not self._scope.replacing:
            conditions = [node for node in (lead, *steps[-1].tails) if node and node.kind == "if"]
            if len(conditions) != 1:
                raise Refusal(first.node, '"instead" needs "if ..." or "would"')
            rest = _unlead(steps) if lead else [*steps[:-1], replace(steps[-1], tails=())]
            return self.instead(body, lambda: read_condition(conditions[0], self._scope), rest)
        return (*body, *self.read(_not_instead(steps)))

    def instead(
        self, body: tree.Body, condition: Callable[[], tree.Condition], steps: list[Step]
    ) -> tree.Body:
        """Make a body of one action the other branch of "if ..., ... instead"."""
        scope = self._scope
        if not body or any(isinstance(action, _GOVERNING) for action in body):
            raise Refusal(steps[0].node, '"instead" must follow plain actions')
        if len(body) > 1 or isinstance(body[0], tree.Together):
            return self._instead_of_several(body, condition, steps)
        naming, usual = _name_first(body[0])
        target = getattr(usual, "to", None)
        if naming:
            scope.forget_zones()
            cards = _picks(body[0])
            if cards and scope.earlier and cards.filter.zone is not Zone.BOARD:
                scope.note(scope.earlier, cards.filter.zone)
            scope.recipient = scope.earlier
        else:
            scope.forget_cards()
            scope.recipient = Thing(target, PLAYER) if target else None
        scope.acted = False
        test = condition()
        then = self.read(_not_instead(steps))
        scope.recipient = None
        if naming and not {Ref.EARLIER, Who.EARLIER} & set(tree.walk((test, then))):
            naming, usual = (), body[0]
        return (*naming, tree.If(test, then, (usual,)))

    def _instead_of_several(
        self, body: tree.Body, condition: Callable[[], tree.Condition], steps: list[Step]
    ) -> tree.Body:
        """Like replaces like: the one action of its kind, or all of them if all are restated."""
        scope = self._scope
        scope.forget_cards()
        scope.acted = False
        test, then = condition(), self.read(_not_instead(steps))
        scope.forget_cards()
        usual = _singly(body)
        old, new = ([type(action) for action in part] for part in (usual, _singly(then)))
        if new == old:
            return (tree.If(test, then, body),)
        if len(new) == 1 and old.count(new[0]) == 1 and old.count(tree.Damage) < 2:
            index = old.index(new[0])
            if _picks(usual[index]) == _picks(then[0]) is None:
                swapped = tree.If(test, then, (usual[index],))
                return (*usual[:index], swapped, *usual[index + 1 :])
        raise Refusal(steps[0].node, "it is not clear which action this replaces")

    def again(self, before: tree.Body, step: Step, same_ability: bool) -> tree.Body:
        """Read "do so again", which repeats the action or the ability `before` it."""
        bound = {Ref.SUBJECT, Ref.OTHER, Who.SUBJECT, tree.TriggerAmount(), tree.Assault()}
        clear = len(before) == 1 if same_ability else not bound & set(tree.walk(before))
        if not (before and clear) or step.subject or step.parts:
            raise Refusal(step.node, "it is not clear what is done again: write it out")
        body: tree.Body = (tree.May(before),) if step.may else before
        for node in reversed((*step.leads, *step.tails)):
            if node.kind != "if":
                raise Refusal(node, "this cannot come in the middle of an ability")
            body = (tree.If(read_condition(node, self._scope), body),)
        self._scope.forget_cards()
        return body

    def read(self, steps: list[Step]) -> tree.Body:
        if not steps:
            return ()
        first = steps[0]
        if first.leads:
            return (self._led(first.leads[0], _unlead(steps)),)
        if first.may:
            if [thing.selector for thing in subjects(first, self._scope)] not in ([], [Who.YOU]):
                raise Refusal(first.node, 'only "you may" offers a choice')
            return (tree.May(self._branch([replace(first, may=False), *steps[1:]])),)
        if first.verb.lemma == "choose one":
            return (self._choose(steps),)
        if len(steps) == 1 and not first.tails and (variants := _alternatives(first)):
            return self._one_gain_of(variants)
        size = 1
        while size < len(steps) and steps[size].joint is Joint.AND and _is_plain(steps[size]):
            size += 1
        group, rest = steps[:size], steps[size:]
        if any(step.joint is Joint.OR for step in rest) and _is_one_choice(steps):
            return (self._either(steps),)
        if rest and rest[0].joint is Joint.OR:
            raise Refusal(rest[0].node, 'this "or" has two readings: write "Choose one:"')
        if rest and rest[0].joint is Joint.PURPOSE:
            return (tree.Pay(self._costs(group), self._branch(rest)),)
        return (*self._group(group), *self.read(rest))

    def _branch(self, steps: list[Step]) -> tree.Body:
        body = self.read(steps)
        self._scope.forget_zones()
        return body

    def _led(self, lead: Node, steps: list[Step]) -> tree.Action:
        scope = self._scope
        if lead.kind == "if":
            return tree.If(read_condition(lead, scope), self._branch(steps))
        if lead.kind == "TURN_TIME" and lead.read(TurnTime).once:
            trigger = turn_trigger(lead)
            inner = scope.fork()
            inner.delay(trigger)
            return tree.Later(trigger, BodyReader(inner, self._options).read(steps))
        if lead.kind == "each":
            times = read_count(lead.children[1], scope)
            # "It" would mean each card counted, which a repeat does not know.
            scope.topic = scope.latest = None
            scope.acted = scope.contested = True
            body = self.read(steps)
            if any(isinstance(node, tree.Repeat) for node in tree.walk(body)):
                raise Refusal(lead, "a repeat cannot hold another")
            return tree.Repeat(times, body)
        if lead.kind == "DURATION" and steps[0].leads:
            return self._watch(lead.read(Duration), steps)
        raise Refusal(lead, "this cannot come in the middle of an ability")

    def _watch(self, duration: Duration, steps: list[Step]) -> tree.Action:
        """Read "this turn, when ..." as a trigger that its player gains."""
        scope = replace(self._scope.fresh(), holder=PLAYER, quoted=True)
        cue = read_cue(steps[0].leads[0], scope)
        if cue.replaces or len(cue.triggers) > 1 or self._scope.quoted:
            raise Refusal(steps[0].leads[0], "only one plain trigger can be given for a while")
        scope.trigger = cue.triggers[0]
        body = BodyReader(scope, self._options).read(_unlead(steps))
        if any(map(_needs_quotes, tree.walk(body))):
            raise Refusal(steps[0].node, "an ability that is given cannot give another")
        gain = tree.Triggered(cue.triggers[0], body, cue.nth)
        return tree.Modify(Who.YOU, gains=(gain,), duration=duration)

    def _choose(self, steps: list[Step]) -> tree.Action:
        first = steps[0]
        chooser = [thing.selector for thing in subjects(first, self._scope)]
        if len(steps) > 1 or first.tails or chooser not in ([], [Who.YOU]):
            raise Refusal(first.node, 'write "Choose one:" and then the options')
        return _choice(first.node, self._options(self._scope), self._scope)

    def _either(self, steps: list[Step]) -> tree.Action:
        starts = [i for i, step in enumerate(steps) if i == 0 or step.joint is Joint.OR]
        options = tuple(
            BodyReader(self._scope.fork(), self._options).read(steps[start:end])
            for start, end in zip(starts, [*starts[1:], len(steps)], strict=True)
        )
        return _choice(steps[0].node, options, self._scope)

    def _one_gain_of(self, variants: list[Step]) -> tree.Body:
        """Read "give target Unit Armed or Defender": the card is picked, and then the gain."""
        scopes = [*(self._scope.fork() for _ in variants[1:]), self._scope]
        options = []
        for step, scope in zip(variants, scopes, strict=True):
            action, *more = read_actions(step, scope)
            naming, action = _name_first(action)
            cards = _picks(action)
            if more or (cards and cards.pick is not Pick.ALL):
                raise Refusal(step.node, 'for this choice, write "Choose one:" and the options')
            options.append((action,))
        return (*naming, _choice(variants[0].node, tuple(options), self._scope))

    def _costs(self, steps: list[Step]) -> tuple[tree.Action, ...]:
        costs = tuple(self._actions(steps))
        if not are_costs(costs) or any(step.tails for step in steps):
            raise Refusal(steps[0].node, "this is not a cost that can be paid")
        return costs

    def _actions(self, steps: Sequence[Step]) -> list[tree.Action]:
        scope = self._scope
        actions: list[tree.Action] = []
        for step in steps:
            # In "2 damage to a Unit and 1 to adjacent Units", the second is told from the first.
            scope.listing = bool(actions) and _picks(actions[-1]) is not None
            actions += read_actions(step, scope, self._shared_subject(step))
        scope.listing = False
        if sum(_picks(action) is not None for action in actions) > 1:
            scope.contested = True
        return actions

    def _shared_subject(self, step: Step) -> Thing | None:
        """A subject that was picked is the same card in the next clause, not a second pick."""
        if not step.shares_subject or step.subject is None:
            return None
        if step.subject.children[0].child("PRONOUN"):
            return None
        things = subjects(step, self._scope.fork())
        if len(things) > 1:
            raise Refusal(step.node, "give each of these its own sentence")
        if things and things[0].is_picked:
            earlier = self._scope.earlier
            if earlier is None or earlier.start != things[0].start:
                raise Refusal(step.node, "give this its own sentence")
            return earlier
        return None

    def _group(self, steps: list[Step]) -> tree.Body:
        if any(step.tails for step in steps[:-1]) or (len(steps) > 1 and steps[-1].tails):
            tail = next(step.tails[0] for step in steps if step.tails)
            raise Refusal(tail, "this could govern one action or both: put it first")
        if steps[0].tails:
            return self._trailing(steps[0])
        actions = self._actions(steps)
        return (actions[0] if len(actions) == 1 else tree.Together(tuple(actions)),)

    def _trailing(self, step: Step) -> tree.Body:
        """Read "... if ..." and "... at the end of the turn"."""
        *earlier, tail = step.tails
        plain = replace(step, tails=tuple(earlier))
        if tail.kind != "if" or earlier:
            return (self._led(tail, [plain]),)
        trial = self._scope.fork()
        (action,) = BodyReader(trial, self._options).read([plain])
        trial.forget_zones()
        condition = read_condition(tail, trial)
        if _picks(action) is None or Ref.EARLIER not in tree.walk(condition):
            return (self._led(tail, [plain]),)
        # "Destroy target Unit if it is damaged" asks about the card that it picks.
        naming, rest = _name_first(action)
        if not naming:
            raise Refusal(tail, "put this condition in the description of the cards")
        self._branch([plain])
        return (*naming, tree.If(condition, (rest,)))

    def _if_unable(
        self, last: tree.Action, lead: Node, unable: Unable, steps: list[Step]
    ) -> tree.Action:
        """Tie "if a player cannot, they ..." to what each player was told to do."""
        if not isinstance(last, tree.As) or len(last.body) > 1:
            raise Refusal(lead, "this must follow a sentence in which that player acts")
        if unable.lemma not in ("", _verb_of(last.body[0])):
            raise Refusal(lead, "this is not what the player was told to do")
        step, *more = _unlead(steps)
        scope = self._scope.fork()
        scope.actor = last.who
        doers = [thing.selector for thing in subjects(step, scope)]
        if more or step.tails or not _is_plain(step) or doers != [Who.YOU]:
            raise Refusal(step.node, 'say "they" and one thing that they do')
        self._scope.forget_cards()
        penalty = tree.If(DID_NOT, tuple(read_actions(step, scope)))
        return replace(last, body=(*last.body, penalty))

    def _if_done(self, last: tree.Action, lead: Node, steps: list[Step]) -> tree.Body:
        """Tie "if you do" to the action before it, inside any "if" or "may" that holds it."""
        if isinstance(last, tree.If) and not last.otherwise:
            tied = self._if_done(last.then[-1], lead, steps)
            return (replace(last, then=(*last.then[:-1], *tied)),)
        if isinstance(last, tree.May) and _fact(lead) == DID:
            only = last.body[0] if len(last.body) == 1 else None
            costs = only.actions if isinstance(only, tree.Together) else last.body
            if only and are_costs(costs):
                return (tree.May((tree.Pay(costs, self._branch(_unlead(steps))),)),)
            return (tree.May((*last.body[:-1], *self._if_done(last.body[-1], lead, steps))),)
        if isinstance(last, (*_GOVERNING, tree.Repeat)):
            raise Refusal(lead, "it is not clear which action this is about")
        return (last, *self.read(steps))


def says_instead(steps: list[Step]) -> bool:
    return any(step.has("ADVERB", Adverb.INSTEAD) for step in steps)


def says_again(steps: list[Step]) -> bool:
    return len(steps) == 1 and steps[0].verb.lemma == "again"


def _verb_of(action: tree.Action) -> str:
    if isinstance(action, tree.Send):
        return {Zone.BANK: "bank", Zone.DISCARD: "discard"}.get(action.zone, "")
    return "reveal" if isinstance(action, tree.Reveal) else ""


def _singly(body: tree.Body) -> tree.Body:
    groups = (part.actions if isinstance(part, tree.Together) else (part,) for part in body)
    return tuple(action for group in groups for action in group)


def _alternatives(step: Step) -> list[Step]:
    """The step once for each of "Armed, Defender or +1/+1"."""
    grants = next((part for part in step.parts if part.kind == "grants"), None)
    joints = [joint.value for joint in grants.all("AND_GRANT")] if grants else []
    if not grants or joints[-1:] != [Joint.OR] or Joint.AND in joints or not step.verb.lemma:
        return []
    rest = step.without("grants").without("ADVERB", Adverb.YOUR_CHOICE)
    return [rest.adding(grants._replace(children=(item,))) for item in grants.children[::2]]


def are_costs(actions: Sequence[tree.Action]) -> bool:
    return all(
        isinstance(a, tree.SimpleAction) and a.is_cost and getattr(a, "amount", 1) != 0
        for a in actions
    )


def _not_instead(steps: list[Step]) -> list[Step]:
    return [step.without("ADVERB", Adverb.INSTEAD) for step in steps]


def _unlead(steps: list[Step]) -> list[Step]:
    return [replace(steps[0], leads=steps[0].leads[1:]), *steps[1:]]


def _fact(lead: Node | None) -> object:
    if lead is None or lead.kind != "if" or len(lead.children) != 2 or not lead.children[0].value:
        return None
    return lead.children[1].children[0].value


def _is_plain(step: Step) -> bool:
    return not (step.leads or step.may or step.verb.lemma == "choose one")


def _is_one_choice(steps: list[Step]) -> bool:
    """Whether "or" is all that joins the steps, but for the "to" after a cost."""
    joints = [step.joint for step in steps[1:]]
    if not all(joint in (Joint.OR, Joint.PURPOSE) for joint in joints):
        return False
    pattern = "".join("|" if joint is Joint.OR else ">" for joint in joints)
    return all(map(_is_plain, steps)) and len(set(pattern.split("|"))) == 1


def _choice(where: Node, options: tuple[tree.Body, ...], scope: Scope) -> tree.Action:
    if len(options) == 1 and len(options[0]) == 1 and isinstance(options[0][0], tree.ChooseOne):
        options = options[0][0].options
    if len(options) < 2:
        raise Refusal(where, 'a choice needs two options: "Choose one: ...; or ..."')
    if any(isinstance(node, tree.ChooseOne) for node in tree.walk(options)):
        raise Refusal(where, "an option cannot hold another choice")
    # What the options took is not known afterwards.
    if any(isinstance(node, tree.Cards | tree.Create | tree.Draw) for node in tree.walk(options)):
        scope.forget_cards()
    scope.acted = True
    return tree.ChooseOne(options)


def _needs_quotes(node: object) -> bool:
    held = node.gains if isinstance(node, tree.Modify) else getattr(node, "abilities", ())
    return not all(isinstance(ability, tree.Has | tree.OwnKeyword) for ability in held)


def _picks(action: tree.Action) -> tree.Cards | None:
    selector = getattr(action, "to", None) or getattr(action, "what", None)
    return selector if isinstance(selector, tree.Cards) else None


def _name_first(action: tree.Action) -> tuple[tree.Body, tree.Action]:
    """Split "destroy target Unit" into picking the Unit and destroying it, if it picks one."""
    cards = _picks(action)
    picks_one = cards and cards.pick in (Pick.CHOSEN, Pick.RANDOM) and cards.count == 1
    if (
        not cards
        or not picks_one
        or isinstance(action, tree.Name | tree.Attach | tree.Reveal)
        or any(n in (Ref.EARLIER, Who.EARLIER) for n in tree.walk(action))
    ):
        return (), action
    named: dict[str, Any] = {"to" if hasattr(action, "to") else "what": Ref.EARLIER}
    return (tree.Name(cards),), replace(cast(Any, action), **named)
