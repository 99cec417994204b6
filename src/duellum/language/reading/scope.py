"""What an ability has mentioned so far, and so what its pronouns can mean."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, Protocol

from duellum.cards.card import PrintedCard
from duellum.effects import tree
from duellum.effects.node import BOARD_CARDS, CARDS, PLAYER, SLOTTED, UNIT, Want
from duellum.effects.terms import Kind, Pick, Ref, TriggerKind, Who, Zone
from duellum.language.errors import Refusal, Span
from duellum.language.lexing.lexicon import Lexicon
from duellum.language.lexing.values import Node, Party, Pointer
from duellum.language.lexing.words import Word

# Where a moment leaves its subject, if not on the board. None is "anywhere".
ZONE_AFTER: Final = {
    TriggerKind.IS_DESTROYED: Zone.DISCARD,
    TriggerKind.IS_DISCARDED: Zone.DISCARD,
    TriggerKind.IS_WASTED: Zone.DISCARD,
    TriggerKind.IS_BANKED: Zone.BANK,
    TriggerKind.IS_DRAWN: Zone.HAND,
    TriggerKind.IS_BANISHED: Zone.SINGULARITY,
    TriggerKind.IS_REVEALED: None,
    TriggerKind.IS_PLAYED: None,
    TriggerKind.LEAVES: None,
}
_ONE_OF_YOURS: Final = tree.Filter(side=Who.YOU)
_OTHER_PARTY: Final = {
    TriggerKind.ATTACKS: SLOTTED | PLAYER,
    TriggerKind.IS_ATTACKED: UNIT,
    TriggerKind.BLOCKS: UNIT,
    TriggerKind.TAKES_DAMAGE: CARDS,
    TriggerKind.DEALS_DAMAGE: SLOTTED | PLAYER,
    TriggerKind.DESTROYS: SLOTTED,
    TriggerKind.IS_UPGRADED: frozenset({Kind.UPGRADE}),
    TriggerKind.IS_TARGETED: CARDS,
}
WITH_AMOUNT: Final = frozenset(
    {
        TriggerKind.TAKES_DAMAGE,
        TriggerKind.DEALS_DAMAGE,
        TriggerKind.SURVIVES_DAMAGE,
        TriggerKind.GAINS_HEALTH,
        TriggerKind.LOSES_HEALTH,
    }
)


@dataclass(frozen=True, slots=True)
class Thing:
    """A selector, with what is known of it. No `kinds` or no `zone` means that it may be any."""

    selector: tree.Selector
    kinds: frozenset[Kind]
    zone: Zone | None = Zone.BOARD
    plural: bool = False
    side: Who = Who.EACH
    start: int = 0
    end: int = 0

    def at(self, where: Span) -> Thing:
        return Thing(
            self.selector, self.kinds, self.zone, self.plural, self.side, where.start, where.end
        )

    @property
    def is_picked(self) -> bool:
        return isinstance(self.selector, tree.Cards) and self.selector.pick is not Pick.ALL


class AbilityReader(Protocol):
    """Reads the abilities that some words stand for, on a holder of these kinds."""

    def quote(
        self, quote: Word, outer: Scope, kinds: frozenset[Kind]
    ) -> tuple[tree.Ability, ...]: ...

    def own_keyword(
        self, use: Node, outer: Scope, kinds: frozenset[Kind]
    ) -> tuple[tree.Ability, ...]: ...


@dataclass
class Scope:
    """Each reading of a sentence works on a `fork`, so one that fails leaves no trace."""

    card: PrintedCard
    lexicon: Lexicon
    reader: AbilityReader
    holder: frozenset[Kind]
    """What "this" is: the card, or whatever gains a quoted ability. Empty if it is nothing."""
    notes: list[str]
    """What has been assumed in reading the card. All its scopes share the list."""
    quoted: bool = False
    passive: bool = False
    picked_before: bool = False
    """An earlier ability of the card has named a card, which this one knows nothing of."""
    trigger: tree.Trigger | None = None
    replacing: bool = False
    acted: bool = False
    outcome: frozenset[TriggerKind] = frozenset()
    """What the last action did to its cards, for "each card discarded this way"."""
    earlier: Thing | None = None
    drawn: Thing | None = None
    latest: Thing | None = None
    """The card that "that Unit" means: `earlier` or `drawn`."""
    topic: Thing | None = None
    """The card that "it" means: the last one acted on, even if it is this one."""
    contested: bool = False
    """The last sentence took two things, so "it" could be either."""
    singled_out: bool = False
    """The last action was "pick a Unit", so "it" is that Unit whatever else has been named."""
    local: Thing | None = None
    """The subject or recipient of the clause that is being read."""
    recipient: Thing | None = None
    """Whom the last damage or healing went to, for "deal 4 damage instead"."""
    listing: bool = False
    """After the first of "target Unit and ..."."""
    player: Who | None = None
    actor: Who | None = None
    """Inside "the enemy discards ...", that player."""
    looked: bool = False
    """The ability has looked at the top of your deck."""
    shown: bool = False
    """The ability has revealed the enemy's hand."""
    strayed: bool = False
    """The trigger's subject may no longer be where the trigger left it."""

    def fork(self) -> Scope:
        return Scope(**vars(self))

    def fresh(self) -> Scope:
        """The scope at the start of another ability of the same card."""
        return Scope(
            self.card,
            self.lexicon,
            self.reader,
            self.holder,
            self.notes,
            self.quoted,
            self.passive,
            self.picked_before,
        )

    def assume(self, note: str) -> None:
        """Tell the writer how a doubtful wording was taken, if this reading is the one kept."""
        self.notes.append(note)

    def delay(self, trigger: tree.Trigger) -> None:
        """Enter a `Later`, to which only this card and the earlier one carry over."""
        if (
            self.trigger
            and self.trigger.subject is Ref.THIS
            and self._zone_after() is not Zone.BOARD
        ):
            self.strayed = True
            if not (self.topic or self.acted or self._named_other()):
                self.topic = Thing(Ref.THIS, self.holder, None, side=Who.YOU)
        self.trigger, self.drawn, self.latest, self.acted = trigger, None, self.earlier, False
        if self.topic and self.topic.selector not in (Ref.THIS, Ref.EARLIER):
            self.topic = None

    def note(self, thing: Thing, zone: Zone | None = None) -> None:
        """Remember what an action was done to, and the zone that it moved it to."""
        self.acted = True
        if zone:
            thing = replace(thing, zone=zone)
        selector = thing.selector
        self.strayed |= zone is Zone.BOARD and selector in (Ref.THIS, Ref.SUBJECT)
        if isinstance(selector, Who):
            self.player = self.player if selector is Who.YOU else selector
            return
        if isinstance(selector, tree.Cards) or selector is Ref.EARLIER:
            self.latest = self.earlier = thing = replace(thing, selector=Ref.EARLIER)
        elif selector is Ref.DRAWN:
            self.latest = self.drawn = thing
        self.topic, self.contested, self.singled_out = thing, False, False

    def forget_cards(self) -> None:
        self.earlier = self.drawn = self.latest = self.topic = None

    def forget_zones(self) -> None:
        """After something that may not happen, its cards may be in either place."""
        self.earlier, self.drawn, self.latest, self.topic = (
            thing and replace(thing, zone=None)
            for thing in (self.earlier, self.drawn, self.latest, self.topic)
        )

    def that_much(self, where: Span) -> tree.Amount:
        triggered = self.trigger is not None and self.trigger.kind in WITH_AMOUNT
        if triggered:
            return tree.TriggerAmount()
        if self.acted:
            return tree.EarlierAmount()
        raise Refusal(where, "there is no amount for this to refer to")

    # Cards

    def this(self, where: Span) -> Thing:
        if not self.holder - PLAYER:
            raise Refusal(where, "this card is never on the board, so it cannot be meant here")
        zone = None if Kind.EFFECT in self.holder else self._zone_of(Ref.THIS)
        return Thing(Ref.THIS, self.holder, zone, side=Who.YOU).at(where)

    def host(self, where: Span) -> Thing:
        if Kind.UPGRADE in self.holder:
            return Thing(Ref.HOST, UNIT, self._zone_of(Ref.HOST)).at(where)
        if self.trigger and self.trigger.kind is TriggerKind.IS_UPGRADED:
            return (self.subject() or self.this(where)).at(where)
        raise Refusal(where, 'only an Upgrade has an "Upgraded Unit"')

    def subject(self) -> Thing | None:
        if self.trigger and isinstance(pattern := self.trigger.subject, tree.Filter):
            return Thing(Ref.SUBJECT, pattern.kinds, self._zone_after(), side=pattern.side)
        return None

    def other(self) -> Thing | None:
        if self.trigger is None or isinstance(self.trigger.other, Who | Ref):
            return None
        zone = Zone.DISCARD if self.trigger.kind is TriggerKind.DESTROYS else None
        if self.trigger.other:
            return Thing(Ref.OTHER, self.trigger.other.kinds, zone)
        kinds = _OTHER_PARTY.get(self.trigger.kind)
        return Thing(Ref.OTHER, kinds, zone) if kinds else None

    def resolve(
        self, where: Node, pointer: Pointer, want: Want, kinds: frozenset[Kind] = frozenset()
    ) -> Thing:
        """What a pronoun means, or "that Unit" if `kinds` has what the noun says."""
        found = [
            thing
            for thing in self._candidates(where, pointer)
            if thing and (not kinds or Want(kinds).admits(thing))
        ]
        # The first mention of each is the one that knows where it went.
        found = list({thing.selector: thing for thing in reversed(found)}.values())
        if len(found) > 1:
            found = [thing for thing in found if want.admits(thing)] or found
        if not found:
            raise Refusal(where, "there is nothing for this to refer to")
        if len(found) > 1 or (self.contested and pointer is Pointer.IT and not self.local):
            raise Refusal(where, "this could refer to two things")
        is_by_default = pointer is Pointer.IT and not (self.topic or self.local)
        if self.picked_before and is_by_default and found[0].selector is Ref.THIS:
            self.assume('"it" is this card, since one ability does not know what another picked')
        return found[0].at(where)

    def _candidates(self, where: Node, pointer: Pointer) -> list[Thing | None]:
        match pointer:
            case Pointer.THIS:
                return [self.this(where)]
            case Pointer.HOST:
                return [self.host(where)]
            case Pointer.IT:
                return self._meanings_of_it(where)
            case Pointer.OWN:
                return [self.local]
            case Pointer.THEY:
                return [next((t for t in (self.local, self.latest) if t and t.plural), None)]
            case Pointer.CHOSEN:
                return [self.earlier]
            case Pointer.DRAWN:
                was_drawn = self.trigger and self.trigger.kind is TriggerKind.IS_DRAWN
                return [self.drawn or (self.subject() if was_drawn else None)]
            case Pointer.TRIGGERING:
                return [self.subject()]
            case Pointer.OTHER:
                return [self.other()]
            case Pointer.ATTACKER | Pointer.BLOCKER:
                return [self._combatant(where, pointer)]
        named = [self.latest, self.subject(), self._named_other()]
        if any(named) or self.trigger is None:
            return named
        return [self.other() or self._own_subject(where)]

    def _meanings_of_it(self, where: Node) -> list[Thing | None]:
        local = self.local if self.local and self.local.start < where.start else None
        topic = self.topic if self.topic and not self.topic.plural else None
        if topic and self.singled_out:
            return [local, topic]
        found = [local, topic, self.subject(), self._named_other()]
        if not (local or topic) and (self.trigger or not self.acted):
            found.append(self._own_subject(where))
        return found if any(found) else [self.local]

    def _own_subject(self, where: Node) -> Thing | None:
        """This card or its host, when the ability is about it: "Aftermath", "Muster"."""
        if self.trigger is None:
            is_played = not self.passive and self.holder and self.holder <= BOARD_CARDS
            return self.this(where) if is_played else None
        if self.trigger.subject is Ref.THIS:
            return self.this(where)
        return self.host(where) if self.trigger.subject is Ref.HOST else None

    def _named_other(self) -> Thing | None:
        trigger = self.trigger
        if trigger is None or not trigger.other:
            return None
        # "When you heal a Unit" names no card as the healer.
        unnamed = trigger.kind is TriggerKind.GAINS_HEALTH and trigger.other == _ONE_OF_YOURS
        return None if unnamed else self.other()

    def _combatant(self, where: Node, pointer: Pointer) -> Thing | None:
        moment = self.trigger.kind if self.trigger else None
        if moment is (TriggerKind.ATTACKS if pointer is Pointer.ATTACKER else TriggerKind.BLOCKS):
            return self.subject() or self._own_subject(where)
        if pointer is Pointer.ATTACKER and moment in (TriggerKind.BLOCKS, TriggerKind.IS_ATTACKED):
            return self.other()
        return None

    def _zone_after(self) -> Zone | None:
        assert self.trigger
        if self.strayed:
            return None
        if self.replacing and self.trigger.kind is TriggerKind.IS_DESTROYED:
            return Zone.BOARD
        return ZONE_AFTER.get(self.trigger.kind, Zone.BOARD)

    def _zone_of(self, ref: Ref) -> Zone | None:
        if self.strayed and ref is Ref.THIS:
            return None
        return self._zone_after() if self.trigger and self.trigger.subject is ref else Zone.BOARD

    # Players

    def who(self, where: Node, party: Party) -> Who:
        if self.actor:
            if party in (Pointer.THEY, Pointer.THAT_PLAYER):
                return Who.YOU
            raise Refusal(where, 'when another player acts, say "their" or "they control"')
        if isinstance(party, Who):
            known = {Who.SUBJECT: self._player_of_trigger(), Who.EARLIER: self.earlier}
            if party in known and not known[party]:
                raise Refusal(where, "there is no player for this to refer to")
            return party
        if party in (Pointer.CONTROLLER, Pointer.OWNER):
            return self._holder_of(where, party)
        if party in (Pointer.THEY, Pointer.THAT_PLAYER):
            return self._that_player(where)
        raise Refusal(where, "a player is needed here")

    def _player_of_trigger(self) -> Who | None:
        subject = self.trigger.subject if self.trigger else None
        return Who.SUBJECT if subject is Who.EACH or isinstance(subject, tree.Filter) else None

    def _that_player(self, where: Node) -> Who:
        trigger = self.trigger
        if trigger and trigger.subject is Who.EACH:
            return Who.SUBJECT
        found = {self.player}
        if trigger and Who.ENEMY in (trigger.subject, trigger.other):
            found.add(Who.ENEMY)
        elif subject := self.subject():
            found.add(Who.ENEMY if subject.side is Who.ENEMY else Who.SUBJECT)
        if self.earlier and Kind.PLAYER in self.earlier.kinds:
            found.add(Who.EARLIER)
        players = [who for who in found if who and who is not Who.EACH]
        if len(players) != 1:
            raise Refusal(where, "it is not clear which player this refers to")
        return players[0]

    def _holder_of(self, where: Node, party: Pointer) -> Who:
        card = self.resolve(where, Pointer.IT, Want(CARDS))
        if party is Pointer.OWNER and card.zone is Zone.BOARD:
            raise Refusal(where, 'of a card on the board, say "its controller"')
        players: dict[object, Who] = {
            Ref.THIS: Who.YOU,
            Ref.SUBJECT: Who.SUBJECT,
            Ref.EARLIER: Who.EARLIER,
        }
        if card.selector not in players:
            raise Refusal(where, "this card's controller cannot be named")
        return players[card.selector]
