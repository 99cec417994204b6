"""Reads a card's sentences in order, and decides which ability each belongs to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, TypeVar

from duellum.cards.card import PrintedCard
from duellum.effects import tree
from duellum.effects.node import PLAYER, SLOTTED
from duellum.effects.terms import Kind, Ref, TriggerKind
from duellum.language.errors import Refusal
from duellum.language.lexing.borrowed import BORROWED, CHOICE_ON_PLAY
from duellum.language.lexing.idioms import ADDED_COST, IDIOMS, plain_words
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.lexing.own_keywords import Definition
from duellum.language.lexing.values import Adverb, Header, Joint, Mark, Node, Pointer
from duellum.language.lexing.words import BULLET, Gap, Word, read_words, split_words
from duellum.language.parsing.clauses import Step, steps_of
from duellum.language.parsing.parser import parse
from duellum.language.parsing.sentences import LineBreaks, Sentence, split_sentences
from duellum.language.parsing.tokens import Tokens, own_names
from duellum.language.reading.bodies import BodyReader, says_again, says_instead
from duellum.language.reading.drafts import Draft, Occasion
from duellum.language.reading.loops import feeds_itself
from duellum.language.reading.openings import opening, says_once, strip_opening
from duellum.language.reading.own_keywords import OwnKeywords
from duellum.language.reading.scope import Scope
from duellum.language.reading.shorthand import spelt_out
from duellum.language.reading.statics import (
    assault_discount,
    is_rule,
    may_be_rule,
    names_the_next,
    read_rules,
)
from duellum.language.reading.triggers import Cue

T = TypeVar("T")

_TIMED: Final = {
    Header.ON_DEATH: TriggerKind.IS_DESTROYED,
    Header.RETALIATE: TriggerKind.TAKES_DAMAGE,
}


@dataclass(frozen=True)
class _Progress:
    """The text so far. `draft` is the ability that the next sentence may carry on."""

    base: Scope
    done: tree.CardText
    draft: Draft | None = None
    sectioned: bool = False

    def adding(self, abilities: Sequence[tree.Ability]) -> _Progress:
        done = self.done
        for ability in abilities:
            # A Paragon's bare keywords are its Unit's, wherever they are written.
            if self.base.passive and not isinstance(ability, tree.Has):
                done = replace(done, passive=(*done.passive, ability))
            else:
                done = replace(done, abilities=(*done.abilities, ability))
        return replace(self, done=done)

    def closed(self) -> _Progress:
        if self.draft is None:
            return self
        base = replace(self.base, picked_before=True) if self.draft.scope.earlier else self.base
        return replace(self.adding(self.draft.finish()), draft=None, base=base)

    def meaning(self) -> object:
        return self.done, self.draft and (self.draft.occasion, self.draft.cue, self.draft.body)


class TextReader:
    def __init__(self, card: PrintedCard, lexicon: Lexicon, breaks: LineBreaks) -> None:
        self._card = card
        self._lexicon = lexicon
        self._breaks = breaks
        self._names = own_names(card)
        self._notes: list[str] = []
        self._keywords = OwnKeywords(lexicon, self._read_on)

    def read(self) -> tree.CardText:
        card = self._card
        if card.is_keyword:
            return self._definition()
        words = read_words(card.text, self._lexicon.reminders, self._notes.append)
        passive_only = card.is_paragon and not card.health
        holder = frozenset() if passive_only else frozenset({card.kind})
        scope = Scope(card, self._lexicon, self, holder, self._notes, passive=passive_only)
        idiom = ADDED_COST if card.kind is Kind.EFFECT else CHOICE_ON_PLAY
        text = self._read(plain_words(words, [idiom], self._notes.append), scope)
        if card.kind in SLOTTED and not card.health and any(map(_on_arrival, text.abilities)):
            message = "a card with 0 Health is destroyed as it enters, before this can help it"
            raise Refusal(words[0], f"{message}: give it 1 or more")
        if any(
            feeds_itself(each, holder) for each in tree.spelt_out(text.abilities + text.passive)
        ):
            self._notes.append("this can set off its own trigger, without end")
        return replace(text, notes=tuple(dict.fromkeys(self._notes)))

    def _definition(self) -> tree.CardText:
        definition = Definition.of(self._card)
        for entry, end in self._lexicon.phrases.match(split_words(definition.name), 0):
            has = entry.value if end == len(definition.keys) else None
            if isinstance(has, tree.Has) and self._lexicon.has(has.keyword):
                whole = Word("", "", 0, len(self._card.text))
                raise Refusal(whole, f"the game has {definition.name} already: delete this row")
        self._keywords.check(definition)
        return tree.CardText()

    def _read_on(self, words: Sequence[Word], kind: Kind) -> tree.CardText:
        """A trial, on no card in particular."""
        blank = PrintedCard("", "", kind, health=1)
        reader = TextReader(blank, self._lexicon, LineBreaks.BEFORE_A_CAPITAL)
        return reader._read(words, Scope(blank, self._lexicon, reader, frozenset({kind}), []))

    def own_keyword(
        self, use: Node, outer: Scope, kinds: frozenset[Kind]
    ) -> tuple[tree.Ability, ...]:
        keyword = use.read(tree.OwnKeyword)
        definition = self._lexicon.definitions[keyword.name]
        words = self._keywords.words_for(definition, keyword.level, use)
        scope = replace(outer.fresh(), holder=kinds, passive=False)
        return (replace(keyword, abilities=self._read(words, scope, sectioned=True).abilities),)

    def quote(self, quote: Word, outer: Scope, kinds: frozenset[Kind]) -> tuple[tree.Ability, ...]:
        if outer.quoted:
            raise Refusal(quote, "an ability that is given cannot give another")
        scope = Scope(self._card, self._lexicon, self, kinds, self._notes, quoted=True)
        abilities = self._read(quote.quoted, scope).abilities
        if not abilities:
            raise Refusal(quote, "there is no ability in these quotes")
        return abilities

    def _read(self, words: Sequence[Word], scope: Scope, sectioned: bool = False) -> tree.CardText:
        progress = _Progress(scope, tree.CardText(), sectioned=sectioned)
        words = self._lexicon.in_own_words(self._keywords.spelt_out(words))
        words = plain_words(words, (*BORROWED, *IDIOMS), self._notes.append)
        for sentence in split_sentences(words, self._breaks, self._lexicon):
            for header in sentence.headers:
                progress = self._header(progress, header)
            if sentence.words and not _restates_stats(sentence.words, self._card):
                progress = self._sentence(progress, sentence)
        return progress.closed().done

    def _header(self, progress: _Progress, node: Node) -> _Progress:
        header, before = node.value, progress.draft
        if header in (Header.PASSIVE, Header.ACTIVE):
            if not self._card.is_paragon or progress.base.quoted:
                raise Refusal(node, "only a Paragon has a passive and an active part")
            if header is Header.ACTIVE and not self._card.health:
                raise Refusal(node, "a Paragon with no Health is a passive only")
            base = replace(progress.base, passive=header is Header.PASSIVE)
            return replace(progress.closed(), base=base, sectioned=True)
        scope = progress.base.fresh()
        scope.picked_before |= bool(before and before.scope.earlier)
        if isinstance(header, int):
            draft = Draft(node, Occasion.ACTIVATED, scope, energy=header)
        elif header in _TIMED:
            draft = Draft.triggered(node, Cue((tree.Trigger(_TIMED[header], Ref.THIS),)), scope)
            if not scope.this(node).kinds & _holders(header):
                raise Refusal(node, "that cannot happen to this type of card")
        elif header is Header.ASSAULT and before and before.occasion is Occasion.PLAYED:
            # Its first sentence may turn out to replace the text before: "... instead".
            return replace(progress, draft=replace(before, assault=node))
        else:
            occasion = Occasion.ASSAULT if header is Header.ASSAULT else Occasion.PLAYED
            if before and before.occasion is occasion and not before.body:
                return progress
            draft = Draft(node, occasion, scope)
        return replace(progress.closed(), draft=draft.checked())

    def _sentence(self, progress: _Progress, sentence: Sentence) -> _Progress:
        after = self._understand(
            sentence, partial(self._place, progress, sentence), _Progress.meaning
        )
        has_more_than_keywords = after.draft or any(
            not isinstance(ability, tree.Has | tree.OwnKeyword) for ability in after.done.abilities
        )
        needs_section = self._card.is_paragon and self._card.health and not after.base.quoted
        if needs_section and has_more_than_keywords and not after.sectioned:
            raise Refusal(sentence.words[0], 'begin with "Passive:" or "Active:"')
        return after

    def _understand(
        self, sentence: Sentence, read: Callable[[list[Step]], T], meaning: Callable[[T], object]
    ) -> T:
        """The one thing that a sentence can mean, among its plainest readings that make sense."""
        found: list[T] = []
        refusals: list[tuple[int, Refusal]] = []
        best, noted = None, len(self._notes)
        for reading in parse(Tokens(sentence.words, self._names, self._lexicon)):
            if found and reading.rank != best:
                break
            try:
                if reading.lacking:
                    raise reading.lacking
                found.append(read(steps_of(reading.sentence)))
                if best is None:
                    best, noted = reading.rank, len(self._notes)
            except Refusal as refusal:
                refusals.append((len(reading.sentence.children), refusal))
            del self._notes[noted:]
        if not found:
            # The reading with the fewest clauses is the likeliest to be what was meant.
            raise min(refusals, key=lambda failure: failure[0])[1]
        if any(meaning(other) != meaning(found[0]) for other in found[1:]):
            raise Refusal(reading.sentence, "this has two readings: use shorter sentences")
        return found[0]

    def _place(self, progress: _Progress, sentence: Sentence, steps: list[Step]) -> _Progress:
        draft = progress.draft
        if draft and draft.assault:
            return self._assault(progress, draft, sentence, steps)
        steps = spelt_out(steps, stands_alone=draft is None or bool(draft.body and sentence.gap))
        on_assault = draft and draft.occasion is Occasion.ASSAULT and not draft.body
        if on_assault and (discount := assault_discount(steps, progress.base.fresh())):
            return replace(progress, draft=None).adding([discount])
        if draft and not draft.body and not draft.scope.replacing:
            steps = draft.without_own_cue(steps)
            if draft.occasion is Occasion.ACTIVATED and says_once(steps):
                progress = replace(progress, draft=replace(draft, once_per_turn=True))
                steps = strip_opening(steps, None, draft.scope)
        elif opened := opening(steps, progress.base.fresh()):
            return self._carry_on(replace(progress.closed(), draft=opened[0]), sentence, opened[1])
        elif ruled := self._as_rule(progress, sentence, steps):
            return ruled
        elif draft is None or self._starts_afresh(draft, sentence, steps):
            draft = Draft.untimed(steps, progress.base.fresh())
            progress = replace(progress.closed(), draft=draft)
            steps = [replace(steps[0], leads=_not_own_turn(steps[0].leads)), *steps[1:]]
        return self._carry_on(progress, sentence, steps)

    def _as_rule(
        self, progress: _Progress, sentence: Sentence, steps: list[Step]
    ) -> _Progress | None:
        first, draft = steps[0], progress.draft
        lasting = any(node.kind == "while" for node in (*first.leads, *steps[-1].tails))
        stands_alone = draft is None or sentence.gap is Gap.PARAGRAPH
        on_board = Kind.EFFECT not in progress.base.holder
        if not (is_rule(first) or (may_be_rule(first) and on_board and (lasting or stands_alone))):
            return None
        if names_the_next(first) and progress.base.holder != PLAYER:
            return None
        if draft and not lasting and (first.refers_back or _is_about_what_was_made(first, draft)):
            return None
        if not on_board and first.verb.lemma in ("", "have") and first.subject and not lasting:
            return None
        scope = progress.base.fresh()
        last = progress.done.abilities[-1] if progress.done.abilities and not draft else None
        if isinstance(last, tree.Standing) and last.affects is Ref.HOST and not sentence.gap:
            scope.topic = scope.host(first.node)
        rules = read_rules(steps, scope)
        return progress.closed().adding(rules)

    def _starts_afresh(self, draft: Draft, sentence: Sentence, steps: list[Step]) -> bool:
        """Whether a sentence with no header or trigger is still an ability of its own."""
        apart = sentence.gap is Gap.PARAGRAPH and sentence.opener != BULLET
        if Kind.EFFECT in draft.scope.holder:
            if draft.occasion is Occasion.TRIGGERED:
                return bool(sentence.gap)
            return apart and draft.occasion is Occasion.ASSAULT
        if sentence.words[0].key == "then" or steps[0].leads or (steps[0].may and not apart):
            return False
        joints = [step.joint for step in steps[1:] if step.joint is not Joint.AND]
        return joints[:1] == [Joint.PURPOSE]  # "Do X to do Y" is activated (C28).

    def _carry_on(self, progress: _Progress, sentence: Sentence, steps: list[Step]) -> _Progress:
        draft = progress.draft
        assert draft
        scope = draft.scope.fork()
        reader = BodyReader(scope, partial(self._options, sentence))
        if says_again(steps):
            done = progress.done.passive if scope.passive else progress.done.abilities
            before = draft.body or (getattr(done[-1], "body", ()) if done else ())
            body = (*draft.body, *reader.again(before, steps[0], same_ability=bool(draft.body)))
        else:
            body = reader.extend(draft.body, steps) if steps else draft.body
        return replace(progress, draft=replace(draft, scope=scope, body=body))

    def _assault(
        self, progress: _Progress, draft: Draft, sentence: Sentence, steps: list[Step]
    ) -> _Progress:
        assert draft.assault
        before = replace(draft, assault=None)
        if not says_instead(steps):
            fresh = Draft(draft.assault, Occasion.ASSAULT, progress.base.fresh())
            closed = replace(progress, draft=before).closed()
            return self._place(replace(closed, draft=fresh), sentence, steps)
        scope = draft.scope.fork()
        reader = BodyReader(scope, partial(self._options, sentence))
        body = reader.instead(draft.body, tree.Assault, steps)
        return replace(progress, draft=replace(before, scope=scope, body=body))

    def _options(self, sentence: Sentence, scope: Scope) -> tuple[tree.Body, ...]:
        def extend(
            body: tree.Body, before: Scope, part: Sentence, steps: list[Step]
        ) -> tuple[tree.Body, Scope]:
            after = before.fork()
            reader = BodyReader(after, partial(self._options, part))
            return reader.extend(body, spelt_out(steps, stands_alone=False)), after

        options = []
        for sentences in sentence.options:
            state: tuple[tree.Body, Scope] = ((), scope)
            for part in sentences:
                state = self._understand(part, partial(extend, *state, part), lambda s: s[0])
            options.append(state[0])
        return tuple(options)


def _on_arrival(ability: tree.Ability) -> bool:
    if isinstance(ability, tree.Triggered):
        return ability.trigger == tree.Trigger(TriggerKind.ENTERS, Ref.THIS)
    return isinstance(ability, tree.OnPlay)


def _holders(header: object) -> set[Kind]:
    hurtable = {Kind.UNIT, Kind.ARTIFACT}
    return hurtable if header is Header.RETALIATE else hurtable | {Kind.RELIC, Kind.UPGRADE}


def _not_own_turn(leads: tuple[Node, ...]) -> tuple[Node, ...]:
    return tuple(lead for lead in leads if lead.value is not Adverb.ON_YOUR_TURN)


def _is_about_what_was_made(step: Step, draft: Draft) -> bool:
    """ "Create a 1/1 Drone. The Drone has Armed" is about that one Drone."""
    if not (step.subject and draft.body and isinstance(draft.body[-1], tree.Create)):
        return False
    thing = step.subject.children[0]
    words = thing.children[0].children if len(thing.children) == 1 else ()
    return len(words) == 2 and words[0].value == Mark(pointer=Pointer.THE)


def _restates_stats(words: Sequence[Word], card: PrintedCard) -> bool:
    """Whether a sentence is "4 Cost 2/3 Unit", as a Paragon's active part may begin."""
    if [word.shape or word.key for word in words] != ["#", "cost", "#/#", "unit"]:
        return False
    if words[0].numbers + words[2].numbers != (card.cost, card.attack, card.health):
        raise Refusal(words[0], "these are not the numbers in the card's columns")
    return True
