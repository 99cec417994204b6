"""Reads one clause as actions: finds who acts, and hands the rest to the verb."""

from dataclasses import replace
from functools import partial
from typing import Final

from duellum.effects import tree
from duellum.effects.node import BOARD_CARDS, CARDS, PLAYER, Want
from duellum.effects.terms import Ref, Stat, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.patterns import Frame
from duellum.language.lexing.phrases import GIVING
from duellum.language.lexing.values import Adverb, Node, Verb
from duellum.language.parsing.clauses import CARD_BY_CARD, Step
from duellum.language.reading.acting import MAX_REPEATS, READERS, Act, Handler, as_recipient
from duellum.language.reading.nodes import rule_of, word_at
from duellum.language.reading.nouns import read_count, read_things
from duellum.language.reading.patterns import best_frame, read_frame
from duellum.language.reading.quantities import measured, need_amount
from duellum.language.reading.scope import Scope, Thing
from duellum.language.reading.statics import read_temporary_rule

# The verbs whose subject is the card or player that they change.
_OF_THE_SUBJECT: Final = frozenset({"", "gain", "have", "lose", "take"})


def read_actions(step: Step, scope: Scope, before: Thing | None = None) -> list[tree.Action]:
    """`before` is the subject of the clause before, for a clause that shares it."""
    if not step.is_order:
        raise Refusal(step.verb_node, "an action is told in the present")
    if not step.verb.lemma and step.subject is None:
        raise Refusal(step.node, "say what gains this")
    if rule := read_temporary_rule(step, scope):
        if scope.quoted:
            raise Refusal(step.node, "an ability that is given cannot give another")
        scope.acted = True
        return [rule]
    step = _active(_giving(step, scope))
    if step.verb.lemma not in READERS and step.verb.lemma not in scope.lexicon.frames:
        raise Refusal(step.verb_node, "this is not something that a card can do")
    doers = [before] if step.shares_subject and before else subjects(step, scope)
    actions: list[tree.Action] = []
    for doer in doers:
        actions += _act(step, scope, doer)
    return actions if doers else _act(step, scope, None)


def subjects(step: Step, scope: Scope) -> list[Thing]:
    if step.subject is None:
        return []
    if step.verb.lemma == "cost":
        return read_things(step.subject, scope, Want(CARDS, Zone.HAND))
    on_board = step.verb.lemma != "deal" and _is_by_cards(step.verb.lemma, scope)
    want = Want(BOARD_CARDS | PLAYER, Zone.BOARD) if on_board else Want()
    return read_things(step.subject, scope, want)


def _giving(step: Step, scope: Scope) -> Step:
    """Turn "Freeze it" into "give it Frozen"."""
    name = step.verb.lemma.removeprefix(f"{GIVING} ")
    if name == step.verb.lemma:
        return step
    keyword = next(each for each in scope.lexicon.vocabulary.keywords if each.name == name)
    grants = rule_of("grants", word_at(step.verb_node, "KEYWORD", tree.Has(keyword)))
    return replace(step.adding(grants), verb=replace(step.verb, lemma=GIVING))


def _active(step: Step) -> Step:
    """Turn "it is destroyed" into "destroy it", and "it is dealt 2 damage" into "it takes"."""
    if not step.verb.passive or step.subject is None:
        return step
    if step.verb.lemma == "deal":
        return replace(step, verb=Verb("take"))
    parts = (step.subject, *step.parts)
    return replace(step, verb=Verb(step.verb.lemma), subject=None, parts=parts)


def _act(step: Step, scope: Scope, doer: Thing | None) -> list[tree.Action]:
    lemma = step.verb.lemma
    if doer and doer.selector is Who.YOU:
        doer = None
    changes_subject = lemma in _OF_THE_SUBJECT and measured(step) != (Stat.ENERGY,)
    if doer and doer.kinds == PLAYER and not changes_subject:
        return _as_player(step, scope, doer)
    scope.local = as_recipient(doer) if doer else None
    act = Act(step, scope, doer)
    actions = _repeated(_handler(act)(act), act)
    act.finish()
    last = actions[-1]
    scope.outcome = frozenset(last.outcome() if isinstance(last, tree.SimpleAction) else ())
    scope.local, scope.acted = None, True
    enemy = Who.YOU if scope.actor is Who.ENEMY else Who.ENEMY
    scope.shown |= last == tree.Reveal(tree.Cards(tree.Filter(side=enemy, zone=Zone.HAND)))
    return actions


def _is_by_cards(lemma: str, scope: Scope) -> bool:
    by_pattern = any(frame.clause.subject for frame in scope.lexicon.frames.get(lemma, ()))
    return by_pattern or any(reader.by_cards for reader in READERS.get(lemma, ()))


def _handler(act: Act) -> Handler:
    """A topic's special reader, or a pattern that fits, or the verb's general reader."""
    lemma = act.step.verb.lemma
    readers = [reader for reader in READERS.get(lemma, ()) if reader.by_cards or not act.doer]
    for reader in readers:
        if reader.when and reader.when(act):
            return reader.handler
    frame = best_frame(act.scope.lexicon.frames.get(lemma, ()), act)
    if isinstance(frame, Frame):
        return partial(read_frame, frame)
    if general := next((reader for reader in readers if not reader.when), None):
        return general.handler
    if frame:
        raise frame
    if act.doer:
        raise Refusal(act.doer, "only a player can do this")
    raise Refusal(act.step.verb_node, "say who or what does this")


def _as_player(step: Step, scope: Scope, player: Thing) -> list[tree.Action]:
    actions: list[tree.Action] = []
    who = player.selector
    if isinstance(who, tree.Cards):
        actions.append(tree.Name(who))
        scope.note(player)
    who = who if isinstance(who, Who) else Who.EARLIER
    # How often is counted from outside, where "you" is still the card's player.
    counting = [part for part in step.parts if _says_how_often(part, step)]
    rest = tuple(part for part in step.parts if part not in counting)
    if "your choice" in scope.card.text[step.node.start : step.node.end].casefold():
        scope.assume("the player who does this makes the choice")
    scope.actor = who
    done = _act(replace(step, subject=None, parts=rest), scope, None)
    scope.actor, scope.player = None, who
    if any(isinstance(node, tree.Repeat) for node in done):
        raise Refusal(step.node, 'put "for each ..." at the start of the sentence')
    if who is Who.EACH and any(isinstance(action, tree.Name) for action in done):
        raise Refusal(step.node, 'say what is done to the card: "each player destroys a ..."')
    act = Act(replace(step, parts=tuple(counting)), scope, None)
    actions += _repeated([tree.As(who, (action,)) for action in done], act)
    act.finish()
    return actions


def _says_how_often(part: Node, step: Step) -> bool:
    if step.has("ADVERB", Adverb.SO_MANY_TIMES):
        return part.kind in ("equal", "plus") or part.value is Adverb.SO_MANY_TIMES
    return part.kind == "each" and step.verb.lemma in CARD_BY_CARD


def _repeated(actions: list[tree.Action], act: Act) -> list[tree.Action]:
    """An action with no amount to multiply is done once "for each"."""
    times: tree.Amount
    if node := act.take("TIMES"):
        times = node.read(int)
        if not 2 <= node.read(int) <= MAX_REPEATS:
            raise Refusal(node, f"an action is repeated from 2 to {MAX_REPEATS} times")
    elif node := act.take("each"):
        times = read_count(node.children[1], act.scope)
    elif node := act.take("ADVERB", Adverb.SO_MANY_TIMES):
        times = need_amount(act, act.scope, None)
        if isinstance(times, int):
            raise Refusal(node, f'say "{times} times"')
    else:
        return actions
    if (
        len(actions) > 1
        or isinstance(actions[0], tree.Repeat)
        or any(part is Ref.RECIPIENT for part in tree.walk(times))
    ):
        raise Refusal(node, "only one plain action can be repeated this way")
    return [tree.Repeat(times, tuple(actions))]
