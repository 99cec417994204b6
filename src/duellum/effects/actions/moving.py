"""Actions that pick cards out, show them, or move them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from duellum.effects.action import SimpleAction
from duellum.effects.estimates import (
    CARD,
    MINOR,
    REMOVAL,
    harm,
    likely,
    reach,
    size,
)
from duellum.effects.node import (
    CARDS,
    IN_A_SLOT,
    SLOTTED,
    Features,
    Say,
    Want,
)
from duellum.effects.queries import (
    Amount,
    Cards,
    Selector,
)
from duellum.effects.terms import (
    DeckPlace,
    Duration,
    Feature,
    Kind,
    Pick,
    TriggerKind,
    Who,
    Zone,
)

_ARRIVALS: Final = {
    Zone.HAND: (TriggerKind.IS_DRAWN,),
    Zone.DISCARD: (TriggerKind.IS_DISCARDED, TriggerKind.IS_WASTED),
    Zone.BANK: (TriggerKind.IS_BANKED,),
    Zone.SINGULARITY: (TriggerKind.IS_BANISHED,),
}
_SLOT: Final = "[empty|free] slot {of your choice} [in [its|their|the same] row|]"
_SLOTS: Final = "[empty|free] slots {of your choice} [in their [rows|row]|]"


@dataclass(frozen=True)
class Send(SimpleAction):
    """Put cards from anywhere into a zone: return, discard, Waste, Bank, search for, remove.

    `whose` is YOU or ENEMY; None is each card's owner. Zone.SINGULARITY is Banishing (P23), and
    always to yours. Zone.BOARD takes Units, artifacts and Relics from other zones. A card from a
    deck to a hand counts as drawn.
    """

    what: Selector
    zone: Zone
    whose: Who | None = None
    place: DeckPlace = DeckPlace.SHUFFLED

    is_cost = True

    @property
    def _origin(self) -> Zone | None:
        return self.what.filter.zone if isinstance(self.what, Cards) else None

    def worth(self) -> float:
        if self._origin is Zone.BOARD:
            return harm(self.what, CARD if self.zone is Zone.HAND else REMOVAL)
        if self.zone is Zone.BOARD:
            return reach(self.what) * REMOVAL
        if self.zone in (Zone.HAND, Zone.BANK):
            return reach(self.what) * CARD
        return harm(self.what, CARD) if self._origin is Zone.HAND else MINOR

    def features(self) -> Features:
        taken = "recovers" if self.zone in (Zone.HAND, Zone.BOARD) else "discards"
        deed = "removes" if self._origin is Zone.BOARD else taken
        return {deed: 1, "saves_energy": int(self.zone is Zone.BANK)}

    def outcome(self) -> tuple[TriggerKind, ...]:
        return _ARRIVALS.get(self.zone, ())


@dataclass(frozen=True)
class Draw(SimpleAction):
    amount: Amount = 1

    def worth(self) -> float:
        return likely(self.amount) * CARD

    def features(self) -> Features:
        return {"draws": size(self.amount)}

    def outcome(self) -> tuple[TriggerKind, ...]:
        return (TriggerKind.IS_DRAWN,)


@dataclass(frozen=True)
class Reveal(SimpleAction):
    """Show cards in a hand or a Bank. Only cards not yet revealed are picked."""

    what: Selector

    is_cost = True
    says = (Say("reveal <what>", what=Want(CARDS, piles=(Zone.HAND, Zone.BANK))),)

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}

    def outcome(self) -> tuple[TriggerKind, ...]:
        return (TriggerKind.IS_REVEALED,)


@dataclass(frozen=True)
class TakeControl(SimpleAction):
    what: Selector
    duration: Duration = Duration.PERMANENT

    says = (
        Say(
            "[gain control of|take control of|steal] <what> <duration>",
            what=Want(SLOTTED | {Kind.RELIC}, Zone.BOARD),
        ),
    )

    def worth(self) -> float:
        return harm(self.what, 2 * REMOVAL if self.duration is Duration.PERMANENT else CARD)

    def features(self) -> Features:
        return {"removes": 1}


@dataclass(frozen=True)
class Reposition(SimpleAction):
    """Move a card to an empty slot in its row, CHOSEN or RANDOM."""

    what: Selector
    slot: Pick = Pick.CHOSEN

    says = tuple(
        Say(f"{moving} to {place}", what=IN_A_SLOT, slot=slot, needs=Feature.ROWS)
        for moving in ("move <what>", "<what> move")
        for slot, place in (
            (Pick.CHOSEN, f"([an|another] {_SLOT}/{{other}} {_SLOTS})"),
            (Pick.RANDOM, f"(a random {_SLOT}/random {_SLOTS})"),
        )
    )

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class Name(SimpleAction):
    """ "Pick a Unit": does nothing but set Ref.EARLIER."""

    what: Selector

    def worth(self) -> float:
        return 0.0

    def features(self) -> Features:
        return {}


@dataclass(frozen=True)
class Look(SimpleAction):
    """The top cards of your deck are VIEWED, by you alone, for the rest of the move."""

    amount: int

    def worth(self) -> float:
        return MINOR

    def features(self) -> Features:
        return {"does_other": 1}


@dataclass(frozen=True)
class PlayCard(SimpleAction):
    """Play cards from a pile for free. Their text runs once this ability is over."""

    what: Selector

    def worth(self) -> float:
        return reach(self.what) * REMOVAL

    def features(self) -> Features:
        return {"recovers": 1}
