"""Which games a balance run plays, and which cards it tests."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef, House
from duellum.content.sets import set_pool
from duellum.lab.balance.jobs import Matchups
from duellum.lab.balance.trials import Lineup, Trials, ordinary_cards
from duellum.records.start import Deal

_STRETCH: Final = 200


def lineup_of(
    rules: GameDef, house: House, pool: CardPool, names: Iterable[str], sheet: Collection[str]
) -> Lineup:
    """The named cards and the sheet's. However few the sheet's are, they weigh half of all."""
    wanted = {*names, *sheet}
    tested = [card.name for card in pool if card.name in wanted and not card.is_token]
    own = sum(name in sheet for name in tested)
    weight = max((len(tested) - own) / max(own, 1), 1.0)
    return Lineup(
        {name: weight if name in sheet else 1.0 for name in tested},
        ordinary_cards(rules, house, set_pool(rules), pool, sheet),
    )


@dataclass(frozen=True)
class MatchupsAndTrials(Matchups):
    """Each stretch of matchups is followed by as many trials, so any start of a run has both."""

    lineup: Lineup

    @staticmethod
    def games_with(matchup_games: int) -> int:
        return matchup_games + matchup_games // _STRETCH * _STRETCH

    @staticmethod
    def locate(index: int) -> tuple[bool, int]:
        """Whether the game is a trial, and its number among those of its kind."""
        stretch, place = divmod(index, _STRETCH)
        return stretch % 2 == 1, stretch // 2 * _STRETCH + place

    def deal(self, index: int) -> Deal:
        is_trial, number = self.locate(index)
        return self.trials.deal(number) if is_trial else super().deal(number)

    def bot_seed(self, index: int, seat: int) -> int:
        is_trial, number = self.locate(index)
        return self.trials.bot_seed(number, seat) if is_trial else super().bot_seed(number, seat)

    @cached_property
    def trials(self) -> Trials:
        seed = self._derive(0, "trials", 8)
        return Trials(self.rules, self.house, self.pool, self.bot, self.lineup, seed=seed)
