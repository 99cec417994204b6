"""The number that a sweep varies: reading 'Name.cost=2..5', and the card at each value."""

import re
from dataclasses import dataclass, replace
from typing import Final

from duellum.cards.card import CardPool, PrintedCard, name_key
from duellum.cards.game_def import GameDef
from duellum.content.games import bundled_games
from duellum.content.sets import set_entries
from duellum.errors import DuellumError
from duellum.language import Lexicon, TextError, compile_text
from duellum.sheets.columns import MAX_NUMBER, read_card
from duellum.sheets.reading import card_to_row
from duellum.suggest import did_you_mean, nearest, quoted

MOST_VALUES: Final = 12

_STATS: Final = ("cost", "attack", "health")
_IN_TEXT: Final = re.compile(r"text([1-9][0-9]{0,2})?")
_DIGITS: Final = re.compile(r"\b[0-9]+\b")
_RANGE: Final = re.compile(r"\s*([0-9]{1,9})\s*(?:(?:\.{2,3}|[-\u2013\u2026])\s*([0-9]{1,9})\s*)?")


class SweepSyntaxError(DuellumError):
    """The request is wrong, whatever the cards."""


@dataclass(frozen=True)
class SweepRequest:
    name: str
    field: str
    values: frozenset[int]

    @property
    def game(self) -> str | None:
        """The one whose bundled set has the card, or else has a name close to it."""
        games = {name_key(e.name): g.name for g in bundled_games().values() for e in set_entries(g)}
        return games.get(nearest(name_key(self.name), games) or "")


def parse_sweep(text: str) -> SweepRequest:
    # From the right, since a name may hold any of these marks.
    target, _, values = text.rpartition("=")
    name, _, field = (part.strip() for part in target.rpartition("."))
    field = field.lower()
    if not name:
        raise SweepSyntaxError(f"write 'Name.cost=2..5' or 'Name.cost=2,4,6', not {quoted(text)}")
    if field not in _STATS and not _IN_TEXT.fullmatch(field):
        hint = did_you_mean(field, (*_STATS, "text"))
        raise SweepSyntaxError(f"sweep cost, attack, health or text, not {quoted(field)}.{hint}")
    return SweepRequest(name, field, _parse_values(values))


def _parse_values(text: str) -> frozenset[int]:
    values: set[int] = set()
    for part in text.split(","):
        match = _RANGE.fullmatch(part)
        ends = sorted(map(int, filter(None, match.groups()))) if match else []
        if not ends or ends[-1] > MAX_NUMBER:
            raise SweepSyntaxError(
                f"give whole numbers from 0 to {MAX_NUMBER}, as 2..5 or 2,4,6, not {quoted(text)}"
            )
        values.update(range(ends[0], ends[-1] + 1))
        if len(values) > MOST_VALUES:
            raise SweepSyntaxError(f"a sweep takes at most {MOST_VALUES} values")
    return frozenset(values)


class SweptNumber:
    """One number of one card of a pool."""

    def __init__(self, rules: GameDef, pool: CardPool, request: SweepRequest) -> None:
        card = pool.find(request.name) or pool.find(request.name.strip("\"'"))
        if card is None:
            hint = did_you_mean(request.name, (card.name for card in pool))
            raise DuellumError(f"There is no card called {quoted(request.name)}.{hint}")
        self.card = card
        self.field = request.field
        self._pool = pool
        self._vocabulary = rules.vocabulary
        self._in_text = None if self.field in _STATS else _find_in_text(card, self.field)
        self.present: int = int(self._in_text[0]) if self._in_text else getattr(card, self.field)
        # The present value comes first, since the others are measured against it.
        self.values = [self.present, *sorted(request.values - {self.present})]
        if len(self.values) == 1:
            raise DuellumError(
                f"The {self.field} of {card.name} is {self.present} already: give other values."
            )

    def pool_at(self, value: int) -> CardPool:
        """Raises DuellumError if a sheet would refuse the card."""
        if value == self.present:
            return self._pool
        cells = {column: str(cell) for column, cell in card_to_row(self.card).items()}
        if found := self._in_text:
            cells["text"] = f"{found.string[: found.start()]}{value}{found.string[found.end() :]}"
        else:
            cells[self.field] = str(value)
        card, causes = read_card(cells, self._vocabulary)
        if card is not None and not causes:
            try:
                meaning = compile_text(card, Lexicon(self._pool.rows, self._vocabulary))
                return CardPool([*self._pool.rows, replace(card, meaning=meaning)])
            except TextError as error:
                causes = [str(error)]
        raise DuellumError(f"{self.card.name} with {self.field} {value}: {c}" for c in causes)


def _find_in_text(card: PrintedCard, field: str) -> re.Match[str]:
    numbers = list(_DIGITS.finditer(card.text))
    if not numbers:
        raise DuellumError(f"The text of {card.name} has no number that is written in digits.")
    position = int(field.removeprefix("text") or len(numbers) == 1)
    if not 1 <= position <= len(numbers):
        choices = ", ".join(f"text{n} ({found[0]})" for n, found in enumerate(numbers, start=1))
        raise DuellumError(f"{card.name} says {quoted(card.text, limit=200)} Choose {choices}.")
    return numbers[position - 1]
