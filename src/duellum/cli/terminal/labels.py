"""How cards and players are named and coloured, wherever they appear."""

import re
from dataclasses import dataclass

from rich.text import Text

from duellum.api.faces import CardView
from duellum.api.game import View, sight_in
from duellum.cards.card import PrintedCard
from duellum.cards.vocabulary import Vocabulary
from duellum.cli.terminal.lines import joined, plain
from duellum.effects.terms import Kind
from duellum.engine.refusals import seat_name
from duellum.rules.keywords import KEYWORDS

SEAT_STYLES = ("cyan", "magenta")
COST = "bold blue"
NUMBER = "bold yellow"

_ONLY_KEYWORDS = re.compile(rf"(?:(?:{'|'.join(KEYWORDS)})(?: \d+)?[,. ]*)+", re.IGNORECASE)


@dataclass(frozen=True)
class Scene:
    """A view, with what its players are called."""

    view: View
    names: tuple[str, str]

    @property
    def vocabulary(self) -> Vocabulary:
        return self.view.definition.vocabulary

    @property
    def near(self) -> int:
        """The seat that is drawn at the bottom."""
        return self.view.to_move if self.view.seat is None else self.view.seat

    def player(self, seat: int) -> Text:
        name = plain(self.names[seat], f"bold {SEAT_STYLES[seat]}")
        return joined([name, Text(f"({seat_name(seat)})", "dim")])

    def kind(self, card: CardView | PrintedCard) -> Kind:
        return self.vocabulary.types[card.type]

    def on_board(self, seat: int, kind: Kind) -> list[CardView]:
        return [card for card in self.view.players[seat].board if self.kind(card) is kind]

    def stats(self, card: CardView | PrintedCard) -> Text:
        """Attack and health. On the board, arrows mark changes, and damage shows the maximum."""
        kind = self.kind(card)
        if kind not in (Kind.UNIT, Kind.ARTIFACT) or not (card.health or card.attack):
            return Text()
        attack, health = Text(str(card.attack), "bold"), Text(str(card.health), "bold")
        if isinstance(card, CardView) and (printed := self._printed(card)) is not None:
            attack = _compared(card.attack, printed.attack)
            health = _compared(card.max_health, printed.health)
            if card.health < card.max_health:
                health = Text.assemble((str(card.health), "bold red"), f"({card.max_health})")
        return Text.assemble(attack if kind is Kind.UNIT else "-", "/", health)

    def _printed(self, card: CardView) -> PrintedCard | None:
        """Only for a card on the board. A token need not be in the pool."""
        board = sight_in(self.view).side(card.seat).board
        return next((each.card.definition.printed for each in board if each.uid == card.id), None)

    def mention(self, target: CardView | int) -> Text:
        """A player, or a card with enough about it to tell it from its namesakes."""
        if isinstance(target, int):
            return self.player(target)
        name = plain(target.name, SEAT_STYLES[target.seat])
        whose = "your" if target.seat == self.view.seat else "enemy"
        return joined([Text(whose if target.id else "", "dim"), name, self.stats(target)])


def _compared(now: int, printed: int) -> Text:
    if now == printed:
        return Text(str(now), "bold")
    return Text(f"{now}▲", "bold green") if now > printed else Text(f"{now}▼", "bold red")


def conditions(card: CardView) -> list[str]:
    """The keywords and marks that a board card has now."""
    counters = f"{card.counters} counter{'s' * (card.counters > 1)}" if card.counters else ""
    marks = ["Silenced" * card.silenced, counters]
    return [*card.keywords, *filter(None, marks)]


def current_text(card: CardView, style: str = "") -> Text:
    """A board card's text, with the keywords that it has now in place of those printed."""
    sentences = [] if card.silenced else re.split(r"(?<=\.)\s+", card.text)
    kept = [sentence for sentence in sentences if not _ONLY_KEYWORDS.fullmatch(sentence)]
    tags = plain(", ".join(conditions(card)), "yellow")
    return joined([tags, plain(" ".join((*kept, *card.granted)), style)], ". ")


def badge(number: int | None) -> Text:
    """The number that picks something from the menu."""
    return Text() if number is None else Text(f"[{number}]", NUMBER)
