"""A sentence as a row of steps, and the taking of a step's parts one by one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Final

from duellum.effects.terms import Who
from duellum.effects.tree import Has
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Joint, Node, Pointer, Tense, Verb, points_back
from duellum.language.lexing.words import Word

# Verbs with no amount of their own to multiply: "for each" repeats them.
CARD_BY_CARD: Final = ("banish", "bank", "destroy", "discard", "reveal", "sacrifice", "waste")

_NO_VERB: Final = Verb("")
_ANY: Final = object()
_FRAME: Final = ("subject", "MAY", "VERB", "CHOOSE")
_PAYING: Final = ("banish", "destroy", "discard", "pay", "remove", "reveal", "sacrifice", "waste")


@dataclass(frozen=True, slots=True)
class Step:
    """A clause. `joint` ties it to the one before; `shares_subject` if it says none itself."""

    node: Node
    verb: Verb
    subject: Node | None
    parts: tuple[Node, ...]
    may: bool = False
    joint: Joint | None = None
    leads: tuple[Node, ...] = ()
    tails: tuple[Node, ...] = ()
    shares_subject: bool = False

    def has(self, kind: str, value: object = _ANY) -> bool:
        return _find(self.parts, kind, value) is not None

    def without(self, kind: str, value: object = _ANY) -> Step:
        index = _find(self.parts, kind, value)
        if index is None:
            return self
        rest = (*self.parts[:index], *self.parts[index + 1 :])
        return replace(self, parts=rest).without(kind, value)

    def adding(self, part: Node) -> Step:
        return replace(self, parts=(*self.parts, part))

    @property
    def is_order(self) -> bool:
        """Whether it says to do something, as "draw" and "draws" do but "drew" does not."""
        verb = self.verb
        return verb.tense in (Tense.BASE, Tense.PRESENT) and not verb.negated

    @property
    def refers_back(self) -> bool:
        """Whether its subject is one that the ability before has picked or is picking."""
        if self.subject is None or self.subject.kind != "things":
            return False
        first = self.subject.children[0].children[0]
        return any(points_back(word.value) for word in (first, *first.children))

    @property
    def verb_node(self) -> Node:
        return self.node.child("VERB") or self.node


class Parts:
    """Hands out a step's parts. Whatever nobody takes is refused: no word is skipped."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self._left = list(step.parts)

    def take(self, kind: str, value: object = _ANY) -> Node | None:
        index = _find(self._left, kind, value)
        return None if index is None else self._left.pop(index)

    def take_if(self, test: Callable[[object], bool]) -> Node | None:
        part = next((part for part in self._left if test(part.value)), None)
        return part and self.take(part.kind, part.value)

    def need(self, kind: str, what: str) -> Node:
        if part := self.take(kind):
            return part
        raise self.missing(what)

    def missing(self, what: str) -> Refusal:
        return Refusal(self.step.verb_node, f"this needs {what}")

    def adverb(self, adverb: Adverb) -> bool:
        return self.take("ADVERB", adverb) is not None

    def after(self, *prepositions: object) -> Node | None:
        """The things that follow one of these prepositions."""
        for index, part in enumerate(self._left):
            if part.kind == "towards" and part.children[0].value in prepositions:
                return self._left.pop(index).children[1]
        return None

    def finish(self) -> None:
        if self._left:
            raise Refusal(self._left[0], "this does not go with the rest of the sentence")


def _find(parts: Sequence[Node], kind: str, value: object) -> int | None:
    for index, part in enumerate(parts):
        if part.kind == kind and (value is _ANY or part.value == value):
            return index
    return None


def step_of(clause: Node, before: Step | None = None) -> Step:
    """A clause that has no subject or no verb takes it from the one `before`."""
    verb_node = clause.child("VERB")
    verb = verb_node.read(Verb) if verb_node else _NO_VERB
    if clause.child("CHOOSE"):
        verb = Verb("choose one")
    subject_node = clause.child("subject")
    subject = subject_node.children[0] if subject_node else None
    parts = tuple(child for child in clause.children if child.kind not in _FRAME)
    step = Step(clause, verb, subject, parts, may=clause.child("MAY") is not None)
    if before is None or subject:
        return step
    if clause.children[0].kind == "quantity":
        return replace(step, verb=before.verb, subject=before.subject, shares_subject=True)
    if before.subject and _agrees(step, before):
        return replace(step, subject=before.subject, shares_subject=True)
    return step


def _agrees(step: Step, before: Step) -> bool:
    """Tell "... gains +1/+1 and loses Armed" from "... gains +1/+1 and draw a card"."""
    if not step.verb.lemma:
        has = step.parts[0].children[0].value if step.has("grants") else None
        is_phrase = isinstance(has, Has) and not has.keyword.is_named
        return is_phrase and before.verb.lemma not in ("gain", "have", "")
    if step.verb.tense is not Tense.BASE or step.verb.lemma in ("have", "be", "cost"):
        return True
    if _is_by_players(before):
        return True
    plural_subject = before.verb.tense is Tense.BASE and not before.may
    return plural_subject and step.verb.lemma in ("gain", "lose", "take") and step.has("grants")


def _is_by_players(step: Step) -> bool:
    """After "both players discard a card and", a bare verb is theirs too, and not an order."""
    things = step.subject
    if things is None or things.kind != "things" or step.verb.tense is not Tense.BASE:
        return False
    party = things.children[0].children[0].value
    is_of_cards = step.verb.lemma not in ("draw", *CARD_BY_CARD)
    return party is Who.EACH or (party is Pointer.THEY and not is_of_cards)


def steps_of(sentence: Node) -> list[Step]:
    steps: list[Step] = []
    joint = None
    for child in sentence.children:
        if child.kind == "JOINT":
            joint = child.read(Joint)
            if joint is Joint.COLON:
                joint = _colon(child, steps[-1])
            continue
        clause = child.child("clause")
        assert clause
        leads = tuple(lead.children[0] for lead in child.all("lead"))
        tails = tuple(tail.children[0] for tail in child.all("tail"))
        before = steps[-1] if steps and not leads and joint is not Joint.PURPOSE else None
        is_order = before and before.verb.tense is Tense.BASE and not _is_by_players(before)
        if is_order and joint is Joint.THEN:
            before = None
        step = step_of(clause, before)
        if joint or leads or tails:
            step = replace(step, joint=joint, leads=leads, tails=tails)
        steps.append(step)
    return _share_endings(_spread_leads(_close_lists(_drop_causing(steps))))


def _colon(node: Node, before: Step) -> Joint:
    if before.verb.lemma == "choose":
        return Joint.THEN
    if before.verb.lemma in _PAYING:
        return Joint.PURPOSE
    raise Refusal(node, 'a colon follows a cost, or a header such as "Activate (1)"')


def _drop_causing(steps: list[Step]) -> list[Step]:
    """Read "cause your Units to lose Armed" as "your Units lose Armed"."""
    for index in range(len(steps) - 2, -1, -1):
        step, caused = steps[index], steps[index + 1]
        plain = [part.kind for part in step.parts] == ["things"] and not step.tails
        bare = not (caused.subject or caused.leads or caused.may)
        if step.verb.lemma == "cause" and plain and bare and caused.joint is Joint.PURPOSE:
            merged = replace(step, node=caused.node, verb=caused.verb, subject=step.parts[0])
            steps[index : index + 2] = [replace(merged, parts=caused.parts, tails=caused.tails)]
    return steps


def _close_lists(steps: list[Step]) -> list[Step]:
    """The commas of "A, B and C" mean what the last joint does."""
    following = None
    for index in range(len(steps) - 1, 0, -1):
        if steps[index].joint is not Joint.COMMA:
            following = steps[index].joint
        elif following in (Joint.AND, Joint.OR, Joint.THEN):
            steps[index] = replace(steps[index], joint=following)
        else:
            raise Refusal(steps[index].node, 'put "and" or "then" before this')
    return steps


def _spread_leads(steps: list[Step]) -> list[Step]:
    """Move "until end of turn," and "instead," into the clauses that they govern."""
    duration = None
    for index, step in enumerate(steps):
        kept = []
        for lead in step.leads:
            if lead.kind == "DURATION" and not any(n.kind == "when" for n in step.leads):
                step, duration = step.adding(lead), lead
            elif lead.value is Adverb.INSTEAD:
                step = step.adding(lead)
            elif lead.value is not Adverb.THEN:
                kept.append(lead)
        if duration and step.joint is Joint.AND and not step.has("DURATION"):
            step = step.adding(duration)
        # These say only what the order of the sentences and the verb already do.
        step = step.without("ADVERB", Adverb.THEN).without("ADVERB", Adverb.BACK)
        steps[index] = step if len(kept) == len(step.leads) else replace(step, leads=tuple(kept))
    return steps


def _share_endings(steps: list[Step]) -> list[Step]:
    """Let "... and loses Armed this turn" and "... and gain Health equal to" reach back."""
    for index in range(len(steps) - 1, 0, -1):
        step, before = steps[index], steps[index - 1]
        if step.joint is not Joint.AND:
            continue
        for part in step.parts:
            lasts = part.kind == "DURATION" and step.shares_subject and before.has("grants")
            measures = part.kind == "equal" and any(
                other.kind == "quantity" and len(other.children) == 1 for other in before.parts
            )
            if (lasts or measures) and not before.has(part.kind):
                steps[index - 1] = before = before.adding(part)
    return steps


def clauses_of(subordinate: Node) -> tuple[list[Step], Joint]:
    """The clauses after "when", "if" or "while", and the word that joins them."""
    joints = subordinate.all("LOGIC")
    if len({joint.value for joint in joints}) > 1:
        raise Refusal(joints[-1], 'a mix of "and" and "or" has two readings')
    steps: list[Step] = []
    for clause in subordinate.all("clause"):
        step = step_of(clause)
        if step.subject is None and steps and step.verb.lemma not in ("exist", ""):
            step = replace(step, subject=steps[-1].subject, shares_subject=True)
        if step.may:
            raise Refusal(clause, '"may" does not belong in a trigger or a condition')
        steps.append(step)
    return steps, joints[0].read(Joint) if joints else Joint.AND


def quote_in(node: Node) -> Word | None:
    return node.value if isinstance(node.value, Word) else None
