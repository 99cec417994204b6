"""What each player did with the cards of their own deck in one game.

It comes from watching the moves and the hands, which is far cheaper than keeping events.
"""

from collections.abc import Iterable
from typing import NamedTuple

from duellum.engine.codes import HAND
from duellum.engine.entity import Card
from duellum.engine.move import Move, Verb, spot_index, spot_zone
from duellum.engine.state import Side, State

_PLAY, _BANK, _REDRAW, _KEEP = Verb.PLAY, Verb.BANK, Verb.REDRAW, Verb.KEEP  # Slow to look up.


class Usage(NamedTuple):
    """Cards by name. Created copies and the opponent's cards are left out.

    Only `order` repeats a name for each copy.
    """

    paragon: str
    """Empty if there is none."""
    order: tuple[str, ...]
    """The deck as it was shuffled, from the top, before any card was dealt."""
    dealt: int
    """How many of those were the hand before the mulligan."""
    swapped: tuple[str, ...]
    opening: tuple[str, ...]
    """The hand after the mulligan."""
    drawn: tuple[str, ...]
    """In the hand at some decision after the mulligan, however it came there."""
    unseen: tuple[str, ...]
    """Not drawn, and with every copy still in the deck at the end."""
    played: tuple[str, ...]
    """The Paragon too."""
    turns: tuple[int, ...]
    """For each of `played`, the player's own turn on which it was first played."""
    banked: tuple[str, ...]


class UsageTracker:
    """Follows a game from its deal."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._trackers = _SeatTracker(state.p1), _SeatTracker(state.p2)

    def note(self, move: Move, seat: int, turn: int) -> None:
        """The move has just been made, by that seat in that turn."""
        verb = move.verb
        if verb is _PLAY or verb is _BANK:
            self._trackers[seat].spend(move, turn)
        elif verb is _REDRAW:
            self._trackers[seat].marked.append(spot_index(move.source))
        elif verb is _KEEP:
            self._trackers[seat].keep()
        for tracker in self._trackers:
            if tracker.hand != tracker.noted and self._state.turn:
                tracker.noted = tracker.hand.copy()
                tracker.held.update(tracker.hand)

    def usage(self) -> tuple[Usage, Usage]:
        """By seat."""
        return self._trackers[0].usage(), self._trackers[1].usage()


class _SeatTracker:
    def __init__(self, side: Side) -> None:
        self.hand = side.hand
        self.noted: list[Card] = []
        """The hand as it was before the last move."""
        self.held: set[Card] = set()
        self.marked: list[int] = []
        self._side = side
        self._order = [card.definition.name for card in side.hand + side.deck[::-1]]
        self._dealt = len(side.hand)
        self._swapped: list[int] = []
        self._played: dict[str, int] = {}
        self._banked: set[str] = set()

    def keep(self) -> None:
        self._swapped = self.marked  # A mulligan that times out swaps nothing.

    def spend(self, move: Move, turn: int) -> None:
        """A card left the hand to be played or Banked, unless it is the Paragon."""
        side, source = self._side, move.source
        card = self.noted[spot_index(source)] if spot_zone(source) == HAND else side.paragon
        if card is None or card.token or card.owner != side.seat:
            return
        if move.verb is _BANK:
            self._banked.add(card.definition.name)
        else:
            self._played.setdefault(card.definition.name, (turn + 1) // 2)

    def usage(self) -> Usage:
        side, order, swapped = self._side, self._order, self._swapped
        # The mulligan's new cards are the next from the top.
        reached = enumerate(order[: self._dealt + len(swapped)])
        opening = {name for place, name in reached if place not in swapped}
        drawn = opening.union(self._own(self.held))
        left = self._own(side.deck)
        unseen = [name for name in set(left) - drawn if left.count(name) == order.count(name)]
        return Usage(
            paragon="" if side.paragon is None else side.paragon.definition.name,
            order=tuple(order),
            dealt=self._dealt,
            swapped=_sorted({order[place] for place in swapped}),
            opening=_sorted(opening),
            drawn=_sorted(drawn),
            unseen=_sorted(unseen),
            played=tuple(self._played),
            turns=tuple(self._played.values()),
            banked=_sorted(self._banked),
        )

    def _own(self, cards: Iterable[Card]) -> list[str]:
        seat = self._side.seat
        return [card.definition.name for card in cards if card.owner == seat and not card.token]


def _sorted(names: Iterable[str]) -> tuple[str, ...]:
    """A set's order differs between processes."""
    return tuple(sorted(names))
