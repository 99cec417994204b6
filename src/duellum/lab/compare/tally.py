"""Count finished deals, and give each figure's difference between two versions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from duellum.engine.state import Outcome
from duellum.lab.compare.carriers import Carriers
from duellum.lab.compare.figures import Difference, Measure
from duellum.lab.compare.job import PairedGames
from duellum.lab.compare.paired import PairedLengths, PairedScores
from duellum.lab.game_runner import GameResult
from duellum.lab.statistics import FALSE_ALARM_RATE

_LABELS: Mapping[Measure, str] = {
    Measure.DECK: "{}",
    Measure.MATCHUP: "{} against {}",
    Measure.FIRST_PLAYER: "The first player",
    Measure.TURNS: "Turns a game",
    Measure.CARD_HELD: "Decks with {}",
    Measure.CARD_DRAWN: "{}, when drawn",
}


class _Figure(NamedTuple):
    measure: Measure
    names: tuple[str, ...] = ()


class Tally:
    """Every version is measured against the first. Results must come in order."""

    def __init__(self, job: PairedGames, carriers: Carriers) -> None:
        self.pairs = 0
        self.dropped = 0
        self.failed = 0
        self._job = job
        self._carriers = carriers
        self._deck_names = [entrant.name for matchup in job.schedule for entrant in matchup]
        self._waiting: list[GameResult] = []
        self._figures: list[defaultdict[_Figure, PairedScores]] = [
            defaultdict(PairedScores, {_Figure(Measure.TURNS): PairedLengths()})
            for _ in job.versions
        ]

    def add(self, result: GameResult) -> None:
        self.failed += not isinstance(result.ending, Outcome)
        self._waiting.append(result)
        if len(self._waiting) < len(self._job.versions):
            return
        games, self._waiting = self._waiting, []
        if not all(isinstance(game.ending, Outcome) for game in games):
            self.dropped += 1
            return
        self.pairs += 1
        holders = self._holders(games)
        values = [self._values(game, holders) for game in games]
        for figures, after in zip(self._figures, values, strict=True):
            for figure in values[0] | after:
                figures[figure].add(values[0].get(figure), after.get(figure))

    def differences(self, version: int, tests: int) -> list[Difference]:
        """Corrected by Bonferroni's rule for that many tests, which may be correlated."""
        confidence = 1 - FALSE_ALARM_RATE / max(1, tests)
        return [
            Difference(
                measure,
                names,
                _LABELS[measure].format(*names),
                paired.pairs,
                paired.discordant,
                paired.side(0),
                paired.side(1),
                paired.change(),
                paired.change(confidence),
            )
            for (measure, names), paired in self._measured(version)
        ]

    def count_figures(self, version: int) -> int:
        return len(self._measured(version))

    def _measured(self, version: int) -> list[tuple[_Figure, PairedScores]]:
        found = [item for item in self._figures[version].items() if item[1].is_measured]
        return sorted(found, key=lambda item: self._place(item[0]))

    def _place(self, figure: _Figure) -> tuple[int, Sequence[int] | Sequence[str]]:
        """Decks and matchups keep the schedule's order, as `balance` does. Cards go by name."""
        group = list(Measure).index(figure.measure)
        if figure.measure in (Measure.DECK, Measure.MATCHUP):
            return group, [self._deck_names.index(name) for name in figure.names]
        return group, figure.names

    def _holders(self, games: list[GameResult]) -> dict[str, int]:
        """The seat that holds each card in some version, where only one does."""
        decks: tuple[set[str], set[str]] = set(), set()
        for game in games:
            for deck, usage in zip(decks, game.usage or (), strict=False):
                deck.update(usage.order, [usage.paragon])
        held = {
            card: [not deck.isdisjoint(names) for deck in decks]
            for card, names in self._carriers.items()
        }
        return {card: seats.index(True) for card, seats in held.items() if sum(seats) == 1}

    def _values(self, game: GameResult, holders: Mapping[str, int]) -> dict[_Figure, float]:
        assert isinstance(game.ending, Outcome)
        winner = game.ending.winner
        scores = [0.5 if winner is None else float(winner == seat) for seat in (0, 1)]
        values = {
            _Figure(Measure.FIRST_PLAYER): scores[game.first_player],
            _Figure(Measure.TURNS): game.turns,
        }
        first, second = matchup = self._job.matchup(self._job.locate(game.index)[0])
        for entrant, score in zip(matchup, scores, strict=True):
            if entrant.is_affected:
                values[_Figure(Measure.DECK, (entrant.name,))] = score
        if first.decks and second.decks:
            values[_Figure(Measure.MATCHUP, (first.name, second.name))] = scores[0]
        for card, seat in holders.items():
            values[_Figure(Measure.CARD_HELD, (card,))] = scores[seat]
            if game.usage and self._was_drawn(card, game.usage[seat].drawn):
                values[_Figure(Measure.CARD_DRAWN, (card,))] = scores[seat]
        return values

    def _was_drawn(self, card: str, drawn: tuple[str, ...]) -> bool:
        names = self._carriers[card]
        # A token is not among its own carriers, and is never drawn.
        return card in names and not names.keys().isdisjoint(drawn)
