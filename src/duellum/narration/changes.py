"""How one position differs from an earlier one, for one player."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from duellum.engine.codes import HAS_HEALTH
from duellum.engine.entity import SILENCED, Entity
from duellum.engine.event_log import keyword_names
from duellum.engine.state import State
from duellum.narration.words import Players, counted, listed

_MOST_NAMED: Final = 2


class Fact(NamedTuple):
    text: str
    """A gain follows "that", and a loss follows "at the cost of"."""
    pieces: tuple[int, ...] = ()
    """The ids of the cards that it names."""


class Change:
    def __init__(self, before: State, after: State, seat: int, players: Players) -> None:
        self._before, self._after = before, after
        self._seat, self._enemy = seat, 1 - seat
        self._players = players

    def removals(self) -> Iterator[Fact]:
        if gone := _missing(self._before, self._after, self._enemy):
            yield _about(f"takes out {self._players.whose(self._enemy)} {_names(gone)}", gone)

    def gains(self) -> Iterator[Fact]:
        """Apart from removals."""
        yield from self._health(self._enemy, -1)
        yield from self._arrivals()
        yield from self._alterations(self._enemy, "weakens")
        yield from self._alterations(self._seat, "strengthens")
        yield from self._health(self._seat, 1)
        yield from self._resources()

    def losses(self) -> Iterator[Fact]:
        if gone := _missing(self._before, self._after, self._seat):
            is_trade_up = _cost(gone) < _cost(_missing(self._before, self._after, self._enemy))
            yield _about(f"{'the cheaper ' * is_trade_up}{_names(gone)}", gone)

    def rescues(self) -> Iterator[Fact]:
        """Here the earlier position is what would have come about otherwise."""
        if saved := _missing(self._after, self._before, self._seat):
            yield _about(f"saves {_names(saved)}", saved)
        worse, better = (s.side(self._seat).player.health() for s in (self._before, self._after))
        if worse <= 0 < better:
            yield Fact(f"keeps {self._players.name(self._seat)} alive")
        elif better > worse:
            yield Fact(f"spares {self._players.name(self._seat)} {better - worse} damage")

    def _health(self, seat: int, direction: int) -> Iterator[Fact]:
        old, new = (max(s.side(seat).player.health(), 0) for s in (self._before, self._after))
        if (new - old) * direction > 0:
            yield Fact(f"takes {self._players.name(seat)} from {old} to {new} health")

    def _arrivals(self) -> Iterator[Fact]:
        new = _missing(self._after, self._before, self._seat)
        fighters = [piece for piece in new if piece.kind & HAS_HEALTH]
        board = f"{self._players.whose(self._seat)} {self._after.rules.vocabulary.words.board}"
        if len(fighters) == 1:
            yield Fact(f"adds {self._body(fighters[0])} to {board}")
        elif fighters:
            attack, health = sum(p.attack for p in fighters), sum(p.health() for p in fighters)
            yield Fact(f"adds {attack} attack and {health} health to {board}")

    def _alterations(self, seat: int, verb: str) -> list[Fact]:
        """Many are told as one, with the verb."""
        facts = [
            _about(text, [old])
            for old in self._before.side(seat).board
            if (new := self._after.piece(old.uid)) and (text := self._altered(old, new))
        ]
        if len(facts) <= _MOST_NAMED:
            return facts
        pieces = tuple(piece for fact in facts for piece in fact.pieces)
        return [Fact(f"{verb} {len(facts)} of {self._players.whose(seat)} cards", pieces)]

    def _altered(self, old: Entity, new: Entity) -> str:
        """Only if it is for the better."""
        name, is_own = _names([old]), old.seat == self._seat
        if new.seat != old.seat:
            return "" if is_own else f"takes control of {name}"
        gained = [word for word in self._keywords(new) if word not in self._keywords(old)]
        if is_own:
            if new.attack > old.attack or new.max_health > old.max_health:
                return f"makes {name} {self._body(new, gained)}"
            if new.health() > old.health():
                return f"heals {name} to {new.health()}"
            return f"gives {name} {listed(gained)}" if gained else ""
        if new.marks & ~old.marks & SILENCED:
            return f"Silences {name}"
        if new.attack < old.attack:
            return f"leaves {name} {self._body(new, gained)}"
        return f"leaves {name} with {new.health()} health" if new.health() < old.health() else ""

    def _resources(self) -> Iterator[Fact]:
        old, new = self._before.side(self._seat), self._after.side(self._seat)
        energy = self._after.rules.vocabulary.words.energy
        if (banked := len(new.bank) - len(old.bank)) > 0:
            yield Fact(f"gives {banked} more {energy} every turn")
        elif self._after.turn == self._before.turn and new.energy > old.energy:
            yield Fact(f"gives {new.energy - old.energy} more {energy}")
        if (drawn := len(old.deck) - len(new.deck)) > 0 and len(new.hand) >= len(old.hand):
            yield Fact(f"draws {counted(drawn, 'card')}")

    def _body(self, piece: Entity, keywords: Sequence[str] | None = None) -> str:
        words = self._keywords(piece) if keywords is None else keywords
        article = "an" if str(piece.attack).startswith("8") or piece.attack in (11, 18) else "a"
        stats = f"{article} {piece.attack}/{piece.health()}"
        return f"{stats} with {listed(words)}" if words else stats

    def _keywords(self, piece: Entity) -> list[str]:
        return [word for word in keyword_names(self._after, piece) if word[0].isupper()]


def _missing(here: State, there: State, seat: int) -> list[Entity]:
    """The seat's cards that are on the board here, and not there. Upgrades go without saying."""
    gone = [piece for piece in here.side(seat).board if there.piece(piece.uid) is None]
    return [piece for piece in gone if all(piece.host != host.uid for host in gone)]


def _cost(pieces: Sequence[Entity]) -> int:
    return sum(piece.card.definition.cost for piece in pieces)


def _names(pieces: Sequence[Entity]) -> str:
    counts = Counter(piece.card.definition.name for piece in pieces)
    return listed([name if count == 1 else f"{name} (x{count})" for name, count in counts.items()])


def _about(text: str, pieces: Sequence[Entity]) -> Fact:
    return Fact(text, tuple(piece.uid for piece in pieces))
