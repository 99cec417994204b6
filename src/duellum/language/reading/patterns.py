"""Reads a clause by the patterns of the actions that have its verb."""

from collections.abc import Sequence

from duellum.effects import tree
from duellum.effects.node import Want
from duellum.effects.terms import Kind, Ref, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.patterns import GENERIC_WORDS, SLOT, Frame, Owned, first_spelling
from duellum.language.lexing.values import Bound, Node, Vague
from duellum.language.parsing.clauses import Parts
from duellum.language.parsing.tokens import lack
from duellum.language.reading.acting import YOU, Act
from duellum.language.reading.nodes import pronoun_at
from duellum.language.reading.quantities import measured, need_amount, size_of, times_each
from duellum.language.reading.scope import Thing

_OBJECTS = ("things", "towards", "quantity", "grants", "into")


def best_frame(frames: Sequence[Frame], act: Act) -> Frame | Refusal | None:
    """The first whose parts the clause has; failing that, why the nearest does not fit."""
    refusals = []
    for frame in sorted(frames, key=lambda frame: bool(act.doer) != bool(frame.clause.subject)):
        if not _takes_subject(frame, act):
            continue
        parts = Parts(act.step)
        try:
            _take_parts(frame, parts)
        except Refusal as missing:
            refusals.append(missing)
            continue
        if not (extra := next(filter(None, map(parts.take, _OBJECTS)), None)):
            return frame
        refusals.insert(0, Refusal(extra, "this does not go with the rest of the sentence"))
    return refusals[0] if refusals else None


def _takes_subject(frame: Frame, act: Act) -> bool:
    if subject := frame.clause.subject:
        return bool(act.doer or act.step.subject or act.scope.actor or subject.optional)
    return act.doer is None or act.doer.selector is Ref.THIS


def _take_parts(frame: Frame, parts: Parts) -> dict[str, Node | None]:
    """The part that fills each slot."""
    found: dict[str, Node | None] = {}
    owned = parts.take_if(lambda value: isinstance(value, Owned) and value.ending in frame.endings)
    ending = owned or parts.take_if(lambda value: value is not None and value in frame.endings)
    if not ending and None not in frame.endings:
        raise parts.missing(f'more words, as in "{_example(frame)}"')
    for slot in frame.clause.slots:
        links = frame.links[slot.field]
        if slot.want is None:
            if (measured(parts.step) or None) not in links:
                raise parts.missing("an amount")
            found[slot.field] = parts.take("quantity")
            continue
        node = parts.after(*links) or (parts.take("things") if None in links else None)
        if owned and slot is frame.clause.slots[-1] and not node:
            node = pronoun_at(owned, owned.read(Owned).owner)
        if not (node or slot.optional):
            raise parts.missing("something to act on")
        found[slot.field] = node
    return found


def _example(frame: Frame) -> str:
    return first_spelling(SLOT.sub("...", frame.clause.say.pattern), GENERIC_WORDS, many=False)


def read_frame(frame: Frame, act: Act) -> list[tree.Action]:
    """An action for each of the things that the clause lists."""
    clause, scope = frame.clause, act.scope
    parts = _take_parts(frame, act)
    if (needs := clause.say.needs) and not scope.lexicon.has(needs):
        raise lack(act.step.verb_node, needs, scope.lexicon)
    things = {
        slot.field: _things(act, slot.want, parts.get(slot.field), slot is clause.subject)
        for slot in (clause.subject, *clause.slots)
        if slot and slot.want
    }

    def make(*chosen: Thing) -> tree.Action:
        values = dict(zip(things, (thing.selector for thing in chosen), strict=True))
        amounts = {name: _amount(frame, act, parts[name]) for name in parts.keys() - things}
        lasts = {clause.duration: act.duration()} if clause.duration else {}
        action: tree.Action = clause.node(**clause.say.fixed, **values, **amounts, **lasts)
        return action

    if len(things) == 1:
        return [
            make(thing) for thing in act.each(next(iter(things.values())), clause.node.moves_to)
        ]
    if any(len(listed) > 1 for listed in things.values()):
        raise Refusal(act.step.node, "give each of these its own sentence")
    chosen = [thing for (thing,) in things.values()]
    action = make(*chosen)
    for thing in chosen:
        scope.note(thing)
        scope.contested = True
    return [action]


def _things(act: Act, want: Want, node: Node | None, is_subject: bool) -> list[Thing]:
    if node:
        things = act.things(node, want, want.piles[0] if want.piles else want.zone or Zone.BOARD)
    elif act.doer and is_subject:
        things = [act.check(act.doer, want)]
    else:
        by_you = Kind.PLAYER in want.kinds or is_subject
        if by_you and not (is_subject or act.step.subject or act.scope.actor):
            act.scope.assume("no target is named, so this is done to you")
        things = [act.check(YOU if by_you else act.scope.this(act.step.verb_node), want)]
    for thing in things:
        if want.piles and thing.zone not in (None, *want.piles):
            piles = " or ".join(
                pile.name.lower() for pile in want.piles if act.scope.lexicon.has(pile)
            )
            raise Refusal(thing, f"this can be done only to a card in a {piles}")
        if want.single and (thing.plural or len(things) > 1):
            raise Refusal(thing, "one card is needed here")
    return things


def _amount(frame: Frame, act: Act, quantity: Node | None) -> object:
    say = frame.clause.say
    if size_of(quantity) is Vague.ALL and say.all_means is not ...:
        return say.all_means
    if size_of(quantity) is None and (bare := act.take("LIMIT")):
        if bare.read(Bound).comparison:
            raise Refusal(bare, "an exact number is needed here")
        return times_each(act, act.scope, bare.read(Bound).number)
    return need_amount(act, act.scope, quantity)
