"""What every verb needs: its clause's parts, its objects, and a check that they make sense."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final, NamedTuple, TypeAlias

from duellum.effects import tree
from duellum.effects.node import BOARD_CARDS, PLAYER, Want
from duellum.effects.terms import Duration, Kind, Pick, Ref, Who, Zone
from duellum.language.errors import Refusal
from duellum.language.lexing.values import Adverb, Node
from duellum.language.parsing.clauses import Parts, Step
from duellum.language.reading.nouns import read_things
from duellum.language.reading.scope import Scope, Thing

MAX_REPEATS: Final = 100

YOU: Final = Thing(Who.YOU, PLAYER)


class Act(Parts):
    """One clause on its way to becoming actions. `doer` is the subject, if it is not "you"."""

    def __init__(self, step: Step, scope: Scope, doer: Thing | None) -> None:
        super().__init__(step)
        self.scope = scope
        self.doer = doer

    def things(self, node: Node | None, want: Want, home: Zone = Zone.BOARD) -> list[Thing]:
        if node is None:
            raise self.missing("something to act on")
        things = read_things(node, self.scope, want, home)
        if self.adverb(Adverb.AT_RANDOM):
            things = [_at_random(thing) for thing in things]
        return [self.check(thing, want) for thing in things]

    def objects(self, want: Want, home: Zone = Zone.BOARD) -> list[Thing]:
        return self.things(self.take("things"), want, home)

    def subject(self, want: Want) -> Thing:
        if self.doer is None:
            raise Refusal(self.step.verb_node, "say who or what does this")
        return self.check(self.doer, want)

    def check(self, thing: Thing, want: Want) -> Thing:
        described = isinstance(thing.selector, tree.Cards)
        kinds = thing.kinds or (BOARD_CARDS if thing.zone is Zone.BOARD else thing.kinds)
        if described and thing.zone is Zone.BOARD and Kind.EFFECT in kinds:
            raise Refusal(thing, "such cards are never on the board: say where they are")
        if want.zone and thing.zone not in (None, want.zone):
            raise Refusal(thing, "this cannot be done to a card where that one is")
        if not (kinds <= want.kinds if described else want.admits(thing)):
            raise Refusal(thing, "this cannot be done to that type of card or to that player")
        return thing if thing.kinds else replace(thing, kinds=kinds & want.kinds)

    def each(self, things: list[Thing], zone: Zone | None = None) -> Iterator[Thing]:
        """Give each thing its turn as "its" in an amount, then note that it was acted on."""
        left = list(self._left)
        for thing in things:
            self._left = list(left)
            if len(things) > 1 and thing.selector is Ref.EARLIER and thing is not things[0]:
                raise Refusal(thing, "name this one first")
            if self.scope.local is None or len(things) > 1:
                self.scope.local = as_recipient(thing)
            yield thing
            self.scope.note(thing, zone)

    def duration(self) -> Duration:
        node = self.take("DURATION")
        return node.read(Duration) if node else Duration.PERMANENT


Handler: TypeAlias = Callable[[Act], list[tree.Action]]


class Reader(NamedTuple):
    handler: Handler
    when: Callable[[Act], bool] | None
    by_cards: bool


READERS: Final[defaultdict[str, list[Reader]]] = defaultdict(list)


def reads(
    *lemmas: str, when: Callable[[Act], bool] | None = None, by_cards: bool = False
) -> Callable[[Handler], Handler]:
    """Makes a function the reader of these verbs, for the clauses that no pattern fits.

    With `when`, it takes the clauses that pass that test, ahead of the patterns. With `by_cards`,
    the verb's subject may be a card.
    """

    def register(handler: Handler) -> Handler:
        for lemma in lemmas:
            READERS[lemma].append(Reader(handler, when, by_cards))
        return handler

    return register


def as_recipient(thing: Thing) -> Thing | None:
    if isinstance(thing.selector, tree.Cards) or thing.plural:
        return replace(thing, selector=Ref.RECIPIENT)
    return thing if isinstance(thing.selector, Ref) else None


def _at_random(thing: Thing) -> Thing:
    cards = thing.selector
    if not isinstance(cards, tree.Cards) or cards.pick in (Pick.ALL, Pick.TOP) or cards.up_to:
        raise Refusal(thing, "this cannot be picked at random")
    return replace(thing, selector=replace(cards, pick=Pick.RANDOM))
