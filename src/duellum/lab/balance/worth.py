"""What each card adds to a deck in place of an ordinary one: a regression on the trials."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from duellum.lab.balance.trials import Trials
from duellum.lab.game_runner import GameResult
from duellum.lab.players import Failure
from duellum.lab.statistics import Estimate, normal

Floats = NDArray[np.float64]

FAIR: Final = 0.04
"""How far a fair card's worth may be from an ordinary one's."""
LEAST_GAMES: Final = 30
"""Below this, the normal approximation is not to be trusted."""
_RIDGE: Final = 1.0  # No worth is much beyond 50 points, which keeps few games from claiming so.
_IMAGINED_DEALS: Final = 4  # Decided by coins, so that deals that all agree still leave doubt.


class Worth(NamedTuple):
    """A difference in win rate, and its standard error."""

    value: float
    error: float
    games: int

    @property
    def estimate(self) -> Estimate:
        return Estimate(*(min(max(each, -1.0), 1.0) for each in normal(self.value, self.error)))


class WorthTally:
    """The normal equations, with a row and a column for each tested card."""

    def __init__(self, job: Trials) -> None:
        self.names = list(job.lineup.tested)
        self.gram: Floats = np.zeros((len(self.names),) * 2)
        self.moments: Floats = np.zeros(len(self.names))
        self.games = np.zeros(len(self.names), dtype=np.int64)
        """Those of the deals that tried each card."""
        self._job = job
        self._columns = {name: column for column, name in enumerate(self.names)}
        self._waiting: list[GameResult] = []
        self._deals = 0
        self._dealt = 0
        self._squares = 0.0

    def add(self, result: GameResult) -> None:
        """The job's games must come in order. A deal with a failed game is left out."""
        self._waiting.append(result)
        if len(self._waiting) < self._job.games_a_deal:
            return
        endings, self._waiting = [each.ending for each in self._waiting], []
        self._dealt += 1
        leads = [
            0.0 if ending.winner is None else 0.5 - ending.winner
            for ending in endings
            if not isinstance(ending, Failure)
        ]
        if len(leads) < len(endings):
            return
        lead = leads[0] - sum(leads[1:])
        doses = self._job.layout(self._dealt - 1).doses
        columns = np.array([self._columns[name] for name in doses], dtype=np.intp)
        row = np.array(list(doses.values()))
        self.gram[np.ix_(columns, columns)] += np.outer(row, row)
        self.moments[columns] += row * lead
        self.games[columns] += len(endings)
        self._deals += 1
        self._squares += lead * lead

    def worths(self) -> dict[str, Worth]:
        """Of the cards that have had enough games."""
        columns, values, inverse, variance = self._fit()
        errors = np.sqrt(variance * inverse.diagonal())
        return {
            self.names[column]: Worth(float(value), float(error), int(self.games[column]))
            for column, value, error in zip(columns, values, errors, strict=True)
        }

    def variance(self) -> float:
        """Of a deal's result, beyond what the tested cards explain."""
        return self._fit()[-1]

    def _fit(self) -> tuple[NDArray[np.intp], Floats, Floats, float]:
        columns = np.flatnonzero(self.games >= LEAST_GAMES)
        gram, moments = self.gram[np.ix_(columns, columns)], self.moments[columns]
        inverse = np.linalg.inv(gram + _RIDGE * np.eye(len(columns))).astype(np.float64)
        values = inverse @ moments
        residual = self._squares - 2 * values @ moments + values @ gram @ values
        freedom = self._deals - (inverse * gram).sum()
        imagined = _IMAGINED_DEALS * self._job.games_a_deal / 4
        return columns, values, inverse, float((residual + imagined) / (freedom + _IMAGINED_DEALS))
