"""One run of `duellum balance`, and its files."""

from collections.abc import Set
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path

from duellum.cli.batch.balance_summary import show_balance
from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.reporting_run import ReportingRun
from duellum.cli.batch.text import count_games
from duellum.lab.balance.figures import FORMAT_VERSION, BalanceFigures
from duellum.lab.balance.jobs import BalanceJob
from duellum.lab.balance.tally import BalanceTally
from duellum.lab.game_runner import GameResult
from duellum.lab.report.files import write_balance
from duellum.lab.report.run import Run
from duellum.lab.report.tables import balance_tables


class BalanceRun(ReportingRun):
    _FORMAT = "duellum-balance"
    _job: BalanceJob

    def __init__(
        self, job: BalanceJob, games: int, options: RunOptions, sheet: Path | None, own: Set[str]
    ) -> None:
        """`own` names the cards that the sheet adds or changes."""
        self.tally = BalanceTally(job, own)
        super().__init__(job, games, options, balance_tables(self.tally.figures()), sheet)

    @cached_property
    def _figures(self) -> BalanceFigures:
        return self.tally.figures()

    def _count(self, result: GameResult) -> None:
        self.tally.add(result)

    def _write_page_and_tables(self, folder: Path, run: Run) -> None:
        texts = {card.name: card.text for card in self._job.pool}
        write_balance(self._figures, folder, replace(run, card_texts=texts))

    def _to_json(self) -> dict[str, object]:
        first = self._figures.first_player
        return {
            "format": self._FORMAT,
            "version": FORMAT_VERSION,
            "first_player_win_rate": first and first.value,
            **asdict(self._figures),
        }

    def _run_to_json(self) -> dict[str, object]:
        return super()._run_to_json() | {"games": self._figures.games}

    def _show_summary(self) -> None:
        show_balance(self._figures)

    def _bot_name(self, index: int, seat: int) -> str:
        return f"the bot {self._job.bot} (p{seat + 1})"

    def _failure_totals(self) -> list[str]:
        if not self.tally.failed:
            return []
        return [
            f"{self.tally.failed:,} of {count_games(self._played)} failed."
            f" Each is left out of the figures, and has its record in {self._folder}"
        ]
