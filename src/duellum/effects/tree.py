"""Effect trees: what a card's text means, as plain immutable values.

The grammar builds them, canonical text prints them, and the engine links them into steps.
Names of cards, subtypes, factions and rarities are compared without regard to letter case.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from typing import TypeAlias

from duellum.effects.keyword import Keyword
from duellum.effects.terms import (
    Comparison,
    DeckPlace,
    Direction,
    Duration,
    Fold,
    Kind,
    Period,
    Pick,
    Ref,
    Stat,
    Trait,
    TriggerKind,
    Who,
    Zone,
)

# Tests: what a filter asks of one card


@dataclass(frozen=True)
class HasKeyword:
    keyword: Keyword


@dataclass(frozen=True)
class HasSubtype:
    """A token that text describes also has its own name as a subtype."""

    subtype: str


@dataclass(frozen=True)
class HasFaction:
    faction: str


@dataclass(frozen=True)
class HasRarity:
    rarity: str


@dataclass(frozen=True)
class HasName:
    name: str


@dataclass(frozen=True)
class HasTrait:
    trait: Trait


@dataclass(frozen=True)
class HasStat:
    stat: Stat
    comparison: Comparison
    amount: Amount


@dataclass(frozen=True)
class InRow:
    """Stands in the row of this card type ("melee"); off the board, is of that type."""

    row: str


@dataclass(frozen=True)
class Near:
    direction: Direction
    of: Ref = Ref.THIS


@dataclass(frozen=True)
class AttachedTo:
    host: Ref


@dataclass(frozen=True)
class SameAs:
    """Is that very card. "Another" is `Fails(SameAs(Ref.THIS))`."""

    ref: Ref


@dataclass(frozen=True)
class SameNameAs:
    ref: Ref


@dataclass(frozen=True)
class OwnedBy:
    who: Who


@dataclass(frozen=True)
class Fails:
    test: Test


@dataclass(frozen=True)
class Either:
    tests: tuple[Test, ...]


Test: TypeAlias = (
    HasKeyword
    | HasSubtype
    | HasFaction
    | HasRarity
    | HasName
    | HasTrait
    | HasStat
    | InRow
    | Near
    | AttachedTo
    | SameAs
    | SameNameAs
    | OwnedBy
    | Fails
    | Either
)

# Selectors: which cards or players


@dataclass(frozen=True)
class Filter:
    """A description of cards, and of players if `kinds` has PLAYER. No kinds means any card.

    `side` is who controls or holds the card. In a `Trigger`, a `Matches` or a `CostChange` the
    card is already given, and `zone` is ignored.
    """

    kinds: frozenset[Kind] = frozenset()
    side: Who = Who.EACH
    zone: Zone = Zone.BOARD
    tests: tuple[Test, ...] = ()


@dataclass(frozen=True)
class Cards:
    """`count` different cards that fit the filter, or as many as there are; or ALL of them.

    CHOSEN on the board or in a public pile is a target (C12). In a hand, deck or Bank it is a
    choice made when the sentence runs, among the cards that the chooser may see: so a face-down
    card of the enemy's is taken at RANDOM. With `up_to` the chooser may stop early.
    """

    filter: Filter
    pick: Pick = Pick.ALL
    count: Amount = 1
    up_to: bool = False


Selector: TypeAlias = Ref | Who | Cards

# Amounts. Selectors inside amounts and conditions never use Pick.CHOSEN or Pick.RANDOM


@dataclass(frozen=True)
class Count:
    of: Filter


@dataclass(frozen=True)
class StatOf:
    """A card that has left the board reads as it last stood. Nothing selected reads 0."""

    stat: Stat
    of: Selector
    fold: Fold = Fold.TOTAL


@dataclass(frozen=True)
class Scaled:
    """`amount * times / per`: "for each", "twice", "half", and a penalty's minus sign."""

    amount: Amount
    times: int = 1
    per: int = 1
    round_up: bool = False


@dataclass(frozen=True)
class Sum:
    parts: tuple[Amount, ...]


@dataclass(frozen=True)
class TriggerAmount:
    """ "That much", of the moment that triggered this: see TriggerKind."""


@dataclass(frozen=True)
class EarlierAmount:
    """ "That many", of the action before: damage dealt, health moved, or else cards reached."""


@dataclass(frozen=True)
class Tally:
    """How many times something has happened."""

    trigger: Trigger
    period: Period = Period.THIS_TURN


Amount: TypeAlias = int | Count | StatOf | Scaled | Sum | TriggerAmount | EarlierAmount | Tally

# Conditions


@dataclass(frozen=True)
class Compare:
    """Also "you control a Relic" (a Count of at least 1) and "if you do" (an EarlierAmount)."""

    left: Amount
    comparison: Comparison
    right: Amount


@dataclass(frozen=True)
class Matches:
    """At least one of the things referred to fits the filter."""

    ref: Ref
    filter: Filter


@dataclass(frozen=True)
class TurnOf:
    who: Who


@dataclass(frozen=True)
class Assault:
    """The enemy had lost health this turn when this card was played. Only in `OnPlay`."""


@dataclass(frozen=True)
class Not:
    condition: Condition


@dataclass(frozen=True)
class AllOf:
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    conditions: tuple[Condition, ...]


Condition: TypeAlias = Compare | Matches | TurnOf | Assault | Not | AllOf | AnyOf

# What can be created


@dataclass(frozen=True)
class Token:
    """A token that the text describes. A sheet row of that name lends its faction and subtype.

    `type` is a sheet type, such as "unit" or "melee". Only in a `Transform` may it be empty,
    which keeps the type of the card replaced.
    """

    name: str
    type: str
    attack: Amount = 0
    health: Amount = 0
    subtype: str = ""
    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True)
class SheetCard:
    name: str


@dataclass(frozen=True)
class CopyOf:
    """One copy of each card selected (C23)."""

    original: Selector


@dataclass(frozen=True)
class RandomCard:
    """Any card of the whole pool that fits, tokens and Paragons aside."""

    filter: Filter


TokenSpec: TypeAlias = Token | SheetCard | CopyOf | RandomCard

# Actions


@dataclass(frozen=True)
class Damage:
    amount: Amount
    to: Selector
    by: Ref = Ref.THIS


@dataclass(frozen=True)
class Fight:
    """Two cards deal damage equal to their attack to each other. It is not an attack."""

    first: Selector
    second: Selector


@dataclass(frozen=True)
class Heal:
    """Restore health up to the maximum (C10). No amount means all of it."""

    amount: Amount | None
    to: Selector


@dataclass(frozen=True)
class GainHealth:
    amount: Amount
    to: Selector = Who.YOU


@dataclass(frozen=True)
class LoseHealth:
    amount: Amount
    to: Selector = Who.YOU


@dataclass(frozen=True)
class SetStat:
    """Set a card's ATTACK or HEALTH by a one-off change, or a player's HEALTH."""

    stat: Stat
    amount: Amount
    to: Selector
    duration: Duration = Duration.PERMANENT


@dataclass(frozen=True)
class Modify:
    """A one-off change to cards on the board.

    A player can gain abilities too: "Effects you play this turn cost 1 less". `gains` never
    holds `OnPlay` or `StartingHealth`.
    """

    to: Selector
    attack: Amount = 0
    health: Amount = 0
    gains: tuple[Ability, ...] = ()
    loses: tuple[Keyword, ...] = ()
    duration: Duration = Duration.PERMANENT


@dataclass(frozen=True)
class Silence:
    what: Selector


@dataclass(frozen=True)
class Destroy:
    what: Selector


@dataclass(frozen=True)
class Send:
    """Put cards from anywhere into a zone: return, discard, Waste, Bank, search for, remove.

    `whose` is YOU or ENEMY; None is each card's owner. Zone.SINGULARITY is Banishing (P23), and
    always to yours. Zone.BOARD takes Units, artifacts and Relics from other zones. A card from a
    deck to a hand counts as drawn.
    """

    what: Selector
    zone: Zone
    whose: Who | None = None
    place: DeckPlace = DeckPlace.SHUFFLED


@dataclass(frozen=True)
class Draw:
    amount: Amount = 1


@dataclass(frozen=True)
class Reveal:
    """Show cards in a hand or a Bank. Only cards not yet revealed are picked."""

    what: Selector


@dataclass(frozen=True)
class TakeControl:
    what: Selector


@dataclass(frozen=True)
class Transform:
    what: Selector
    into: TokenSpec


@dataclass(frozen=True)
class Reposition:
    """Move a card to an empty slot in its row, CHOSEN or RANDOM."""

    what: Selector
    slot: Pick = Pick.CHOSEN


@dataclass(frozen=True)
class Create:
    """Make tokens in your BOARD, HAND, DECK, DISCARD or BANK. For the BOARD: no Effects."""

    what: TokenSpec
    count: Amount = 1
    zone: Zone = Zone.BOARD


@dataclass(frozen=True)
class Attach:
    """Put Upgrades on a Unit: from any zone, from another Unit, or newly made."""

    what: Selector | TokenSpec
    to: Selector


@dataclass(frozen=True)
class Ready:
    """The Unit may attack again this turn."""

    what: Selector


@dataclass(frozen=True)
class GainEnergy:
    """Energy or mana, for this turn."""

    amount: Amount


@dataclass(frozen=True)
class SpendEnergy:
    amount: Amount


@dataclass(frozen=True)
class AddCounters:
    amount: Amount
    to: Selector = Ref.THIS


@dataclass(frozen=True)
class RemoveCounters:
    """No amount means all of them."""

    amount: Amount | None
    to: Selector = Ref.THIS


@dataclass(frozen=True)
class Reprice:
    """Cards in a hand cost `amount` more (less, if negative) until they leave it."""

    what: Selector
    amount: Amount


@dataclass(frozen=True)
class Name:
    """ "Pick a Unit": does nothing but set Ref.EARLIER."""

    what: Selector


# Actions made of actions. Each item of a `Body` is a sentence, with C4's check after it


@dataclass(frozen=True)
class Together:
    """ "X and Y": one sentence. ", then" starts another."""

    actions: tuple[Action, ...]


@dataclass(frozen=True)
class If:
    condition: Condition
    then: Body
    otherwise: Body = ()


@dataclass(frozen=True)
class May:
    body: Body


@dataclass(frozen=True)
class ChooseOne:
    options: tuple[Body, ...]


@dataclass(frozen=True)
class Pay:
    """ "Do X to do Y": nothing happens unless every cost can be met in full.

    A cost is a Send, Destroy, Reveal, Damage, LoseHealth, SpendEnergy or RemoveCounters. An
    Effect or activated ability that opens with `Pay`, or with a `ChooseOne` of nothing else,
    cannot be used unless it can be paid.
    """

    costs: tuple[Action, ...]
    body: Body


@dataclass(frozen=True)
class Repeat:
    """Run a body afresh several times, 100 at most. Never inside another `Repeat`."""

    times: Amount
    body: Body


@dataclass(frozen=True)
class As:
    """ "The enemy discards a card": inside, that player is "you" and makes the choices.

    Who.EACH runs it for you and then for the enemy, as one sentence. Never inside another `As`.
    """

    who: Who
    body: Body


@dataclass(frozen=True)
class Later:
    """ "At the start of your next turn": runs once, even if this card has left. Only Ref.THIS
    and Ref.EARLIER carry over."""

    trigger: Trigger
    body: Body


SimpleAction: TypeAlias = (
    Damage
    | Fight
    | Heal
    | GainHealth
    | LoseHealth
    | SetStat
    | Modify
    | Silence
    | Destroy
    | Send
    | Draw
    | Reveal
    | TakeControl
    | Transform
    | Reposition
    | Create
    | Attach
    | Ready
    | GainEnergy
    | SpendEnergy
    | AddCounters
    | RemoveCounters
    | Reprice
    | Name
)
Action: TypeAlias = SimpleAction | Together | If | May | ChooseOne | Pay | Repeat | As | Later
Body: TypeAlias = tuple[Action, ...]

# Abilities

Pattern: TypeAlias = Ref | Who | Filter


@dataclass(frozen=True)
class Trigger:
    """Which moments count. A `Ref` here is THIS or HOST; a `Who` is YOU, ENEMY or EACH.

    "When you play an Effect" is IS_PLAYED with a filter whose side is YOU. `in_combat` goes
    with the damage moments, IS_DESTROYED and DESTROYS. `condition` is tested at the moment
    itself: "when there are 6 counters on this".
    """

    kind: TriggerKind
    subject: Pattern
    other: Pattern | None = None
    in_combat: bool = False
    during: Who = Who.EACH
    keyword: Keyword | None = None
    condition: Condition | None = None


@dataclass(frozen=True)
class Has:
    """A keyword; `level` is the number after Armor or Salvage, and levels add up."""

    keyword: Keyword
    level: int = 0


@dataclass(frozen=True)
class OnPlay:
    """An Effect's own text, or Muster. "Assault: X" is `OnPlay((If(Assault(), X),))`."""

    body: Body


@dataclass(frozen=True)
class Triggered:
    """`nth` is 1 for "the first time each turn" (C28), 2 for the second, 0 for every time."""

    trigger: Trigger
    body: Body
    nth: int = 0


@dataclass(frozen=True)
class Replacement:
    """ "Would ... instead" (C29): the moment does not happen, and the body does.

    An empty body prevents it. For IS_WASTED the card does reach the discard pile, unseen by
    triggers, and the body takes it from there.
    """

    trigger: Trigger
    body: Body
    nth: int = 0


@dataclass(frozen=True)
class Activated:
    energy: int
    body: Body
    once_per_turn: bool = False


@dataclass(frozen=True)
class Standing:
    """A lasting effect on THIS, HOST, or ALL `Cards` on the board.

    `gains` holds only `Has`, `Triggered`, `Replacement` and `Activated`.
    """

    affects: Selector
    attack: Amount = 0
    health: Amount = 0
    gains: tuple[Ability, ...] = ()
    loses: tuple[Keyword, ...] = ()
    condition: Condition | None = None


@dataclass(frozen=True)
class CostChange:
    """Cards cost `amount` more (less, if negative); with `of_abilities`, their abilities do.

    `Ref.THIS` without `of_abilities` is the card's own cost, and works from the hand.
    """

    what: Ref | Filter
    amount: Amount
    condition: Condition | None = None
    of_abilities: bool = False


@dataclass(frozen=True)
class DamageChange:
    """Each hit on `victim` by `source` is `amount` greater (smaller, if negative). None is any."""

    amount: Amount
    victim: Pattern | None = None
    source: Pattern | None = None
    condition: Condition | None = None


@dataclass(frozen=True)
class StartingHealth:
    """Only in a Paragon's passive."""

    health: int


@dataclass(frozen=True)
class AttachesTo:
    """Where an Upgrade may be played, if not on any friendly Unit (P27)."""

    host: Filter


Ability: TypeAlias = (
    Has
    | OnPlay
    | Triggered
    | Replacement
    | Activated
    | Standing
    | CostChange
    | DamageChange
    | StartingHealth
    | AttachesTo
)


@dataclass(frozen=True)
class CardText:
    """All that a card says. In a Paragon's `passive`, Ref.THIS is the Paragon on the Field."""

    abilities: tuple[Ability, ...] = ()
    passive: tuple[Ability, ...] = ()


def walk(node: object) -> Iterator[object]:
    """Yield a node and everything below it, enums and numbers included."""
    yield node
    if isinstance(node, tuple | frozenset):
        for item in node:
            yield from walk(item)
    elif is_dataclass(node):
        for field in fields(node):
            yield from walk(getattr(node, field.name))
