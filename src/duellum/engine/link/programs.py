"""Flatten an ability's sentences into a program."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from duellum.effects import tree
from duellum.effects.terms import Comparison, Duration, Pick, Ref, Trait, TriggerKind, Who
from duellum.engine.codes import LARGEST, is_hidden
from duellum.engine.frames import Program
from duellum.engine.queries.amounts import EarlierAmount, Fixed
from duellum.engine.queries.base import Amount, Selector
from duellum.engine.queries.conditions import Compare, HasFirstTarget
from duellum.engine.settle import SETTLE
from duellum.engine.steps import choices, flow
from duellum.engine.steps.base import Action
from duellum.engine.steps.registry import step_for

if TYPE_CHECKING:
    from duellum.engine.link.cards import CardLinker

_SOMETHING_DONE: Final = Compare(EarlierAmount(), Comparison.AT_LEAST, Fixed(1))
_STILL_HERE: Final = tree.Matches(Ref.THIS, tree.Filter(tests=(tree.HasTrait(Trait.PRESENT),)))


class ProgramLinker:
    """Builds one program. An `interruption` runs inside another's sentence, so has no checks."""

    def __init__(
        self,
        card: CardLinker,
        *,
        takes_first_target: bool = False,
        not_itself: bool = False,
        interruption: bool = False,
    ) -> None:
        self.card = card
        self.queries = card.queries
        self.program: Program = card.new_program()
        self.steps = self.program.steps
        self.takes_first_target = takes_first_target
        self.not_itself = not_itself
        self.interruption = interruption
        self.sentence: tree.Body = ()
        self.actions = 0  # How many it has begun, so that they are numbered as the text has them.

    def mark(self, point: str) -> None:
        """Name the place before the next step, for stored positions."""
        self.program.points[point] = len(self.steps)

    def check(self) -> None:
        if not self.interruption:
            self.steps.append(SETTLE)

    def ability(self, body: tree.Body) -> Program:
        self.body(body)
        self.check()
        return self.program

    def priced_ability(self, body: tree.Body) -> None:
        """One that cannot be used unless the cost that it opens with can be paid."""
        start = len(self.steps)
        self.ability(body)
        if start == 0 and body and _opens_with_cost(body[0]):
            self.program.price = self.steps[0]

    def skippable_ability(self, body: tree.Body) -> None:
        """An on-play ability of a board card, which is skipped if it has no target (C12)."""
        guard = flow.JumpUnless(HasFirstTarget())
        self.steps.append(guard)
        guard.to = len(self.steps)
        had_target = self.program.first_target is not None
        self.ability(body)
        if not had_target and self.program.first_target is not None:
            guard.to = len(self.steps)

    def body(self, body: tree.Body) -> None:
        for index, action in enumerate(body):
            if index:
                self.check()
            self.action(action)

    def branch(self, body: tree.Body) -> None:
        """A body that may not run, so whose targets are picked only if it does."""
        takes_first_target = self.takes_first_target
        self.takes_first_target = False
        self.body(body)
        self.takes_first_target = takes_first_target

    def action(self, node: tree.Action) -> None:
        self.actions += 1
        number = self.actions
        match node:
            case tree.Together():
                for action in node.actions:
                    self.action(action)
            case tree.If():
                self._if(node)
            case tree.May():
                self._may(node)
            case tree.ChooseOne():
                self._choose_one(node)
            case tree.Pay():
                self._pay(node, number)
            case tree.Repeat():
                self._repeat(node)
            case tree.As():
                for who in (Who.YOU, Who.ENEMY) if node.who is Who.EACH else (node.who,):
                    self._as(who, node.body)
            case tree.Later():
                self.steps.append(flow.Delay(self.delayed(node)))
            case _:
                self._simple(node)
        self.mark(f"action {number}")

    def _simple(self, node: tree.Action) -> None:
        self.sentence = (node,)
        step = step_for(self, node)  # It may add the steps that pick its targets.
        if getattr(node, "duration", None) is not Duration.UNTIL_THIS_LEAVES:
            self.steps.append(step)
            return
        self.card.catalog.has_anchored_changes = True
        skip = flow.JumpUnless(self.queries.condition(_STILL_HERE))
        self.steps += [skip, step]
        skip.to = len(self.steps)

    def delayed(self, node: tree.Later) -> Program:
        node = _from_next_turn(node)
        program = ProgramLinker(self.card).ability(node.body)
        program.awaits = self.queries.trigger_filter(node.trigger)
        return program

    def _if(self, node: tree.If) -> None:
        skip = flow.JumpUnless(self.queries.condition(node.condition))
        self.steps.append(skip)
        self.branch(node.then)
        if node.otherwise:
            past = flow.Jump()
            self.steps.append(past)
            skip.to = len(self.steps)
            self.branch(node.otherwise)
            past.to = len(self.steps)
        else:
            skip.to = len(self.steps)

    def _may(self, node: tree.May) -> None:
        question = choices.May(node.body)
        self.steps.append(question)
        start = len(self.steps)
        self.branch(node.body)
        question.otherwise = len(self.steps)
        first = node.body[0]
        alone = len(node.body) == 1 and not isinstance(first, tree.Together)
        opening = self.steps[start]
        if _opens_with_cost(first) or (alone and not isinstance(opening, Action)):
            question.needs = opening
            question.secret = _mentions_hidden_cards(first)

    def _choose_one(self, node: tree.ChooseOne) -> None:
        question = choices.ChooseOption(node.options)
        self.steps.append(question)
        exits: list[flow.Jump] = []
        for option in node.options:
            start = len(self.steps)
            self.branch(option)
            exits.append(flow.Jump())
            self.steps.append(exits[-1])
            question.starts.append(start)
            priced = bool(option) and _opens_with_cost(option[0])
            question.prices.append(self.steps[start] if priced else None)
            question.secret = question.secret or (priced and _mentions_hidden_cards(option[0]))
        question.end = len(self.steps)
        for jump in exits:
            jump.to = question.end

    def _pay(self, node: tree.Pay, number: int) -> None:
        takes_first_target = self.takes_first_target
        if any(isinstance(step, Action) for step in self.steps):
            self.takes_first_target = False  # What came before may decide whether it can be paid.
        guard = flow.JumpUnlessPayable()
        self.steps.append(guard)
        exits: list[flow.Jump] = [guard]
        for cost in node.costs:
            self.action(cost)
            guard.costs.append(self.steps[-1])
            if isinstance(cost, tree.Send | tree.Destroy | tree.Reveal):
                exits.append(flow.JumpUnless(_SOMETHING_DONE))
                self.steps.append(exits[-1])
        self.mark(f"cost of action {number}")
        self.check()
        self.body(node.body)
        self.takes_first_target = takes_first_target and self.program.first_target is None
        for jump in exits:
            jump.to = len(self.steps)

    def _repeat(self, node: tree.Repeat) -> None:
        self.steps.append(flow.SetRepeats(self.queries.amount(node.times)))
        leave, again = flow.JumpUnlessRepeating(), flow.Jump()
        again.to = len(self.steps)
        self.steps.append(leave)
        self.branch(node.body)
        self.check()
        self.steps.append(again)
        leave.to = len(self.steps)

    def _as(self, who: Who, body: tree.Body) -> None:
        switch = flow.ActAs(who)
        self.steps.append(switch)
        self.branch(body)
        switch.to = len(self.steps)
        self.steps.append(flow.ActAsController())

    def amount(self, node: tree.Amount) -> Amount:
        return self.queries.amount(node)

    def amount_or_all(self, node: tree.Amount | None) -> Amount:
        return Fixed(LARGEST) if node is None else self.queries.amount(node)

    def second_selector(self, first: Selector | None, node: tree.Selector) -> Selector:
        """For an action with two selectors, so that both keep their picks."""
        second = self.selector(node)
        if isinstance(first, choices.Picked) and isinstance(second, choices.Picked):
            first.former = True
        return second

    def selector(self, node: tree.Selector) -> Selector:
        """If a player picks, this adds the step that asks."""
        if not isinstance(node, tree.Cards) or node.pick is not Pick.CHOSEN:
            return self.queries.selector(node)
        choose = choices.Choose(
            self.queries.matcher(node.filter),
            self.queries.amount(node.count),
            up_to=node.up_to,
            not_itself=self.not_itself,
            about=self.sentence,
        )
        choose.positional = any(isinstance(part, tree.Near) for part in tree.walk(node))
        choose.searches = choose.searches and tree.HasTrait(Trait.VIEWED) not in node.filter.tests
        self.steps.append(choose)
        if self.takes_first_target and not choose.hidden and not node.up_to:
            self.takes_first_target = False
            if not _looks_back(node):
                self.program.first_target = choose
        return choices.Picked(choose)


def _opens_with_cost(node: tree.Action) -> bool:
    if isinstance(node, tree.ChooseOne):
        return all(bool(option) and _opens_with_cost(option[0]) for option in node.options)
    return isinstance(node, tree.Pay)


def _mentions_hidden_cards(node: tree.Action) -> bool:
    return any(
        isinstance(part, tree.Filter) and is_hidden(part.zone.value) for part in tree.walk(node)
    )


def _looks_back(node: tree.Cards) -> bool:
    """Whether it depends on earlier sentences, and so cannot be picked before they run."""
    return any(
        part in (Ref.EARLIER, Ref.DRAWN, Who.EARLIER) or isinstance(part, tree.EarlierAmount)
        for part in tree.walk(node)
    )


def _from_next_turn(node: tree.Later) -> tree.Later:
    """A player's "next turn" is never the present one, so its end waits for its start."""
    player = node.trigger.subject
    if node.trigger.kind is not TriggerKind.TURN_ENDS or player is Who.EACH:
        return node
    ending = tree.Later(tree.Trigger(TriggerKind.TURN_ENDS, Who.EACH), node.body)
    return tree.Later(tree.Trigger(TriggerKind.TURN_STARTS, player), (ending,))
