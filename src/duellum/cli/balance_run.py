"""One run of `duellum balance`, and its files."""

import shlex
import sys
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from duellum.cli.balance_summary import show_balance
from duellum.cli.batch_options import RunOptions
from duellum.cli.batch_run import BatchRun, count_games
from duellum.cli.output import say
from duellum.cli.report_folder import check_folder, save_json
from duellum.lab.balance.figures import FORMAT_VERSION, BalanceFigures
from duellum.lab.balance.jobs import BalanceJob
from duellum.lab.balance.tally import BalanceTally
from duellum.lab.referee import GameResult
from duellum.lab.report.files import PAGE, write_balance
from duellum.lab.report.run import Run
from duellum.lab.report.tables import balance_tables

_FORMAT = "duellum-balance"


class BalanceRun(BatchRun):
    _job: BalanceJob

    def __init__(
        self, job: BalanceJob, games: int, options: RunOptions, sheet: Path | None
    ) -> None:
        assert options.out is not None
        self.tally = BalanceTally(job)
        self._out = options.out
        tables = (f"{name}.csv" for name in balance_tables(self.tally.figures()))
        check_folder(self._out, (PAGE, *tables), _FORMAT, sheet)
        super().__init__(job, games, options)

    @cached_property
    def _figures(self) -> BalanceFigures:
        return self.tally.figures()

    def _count(self, result: GameResult) -> None:
        self.tally.add(result)

    def _save(self) -> None:
        if not self._played:
            return  # The last run's report is worth more than an empty one.
        save_json(self._out, self._to_json() | self._run_to_json())
        run = Run(
            command=shlex.join(["duellum", *sys.argv[1:]]),
            cut_short=self._played < self._games,
            card_texts={card.name: card.text for card in self._job.pool},
        )
        write_balance(self._figures, self._out, run)

    def _to_json(self) -> dict[str, object]:
        first = self._figures.first_player
        return {
            "format": _FORMAT,
            "version": FORMAT_VERSION,
            "first_player_win_rate": first and first.value,
            **asdict(self._figures),
        }

    def _show(self) -> None:
        show_balance(self._figures)
        if self._played:
            say(f"\nReport: {self._out / PAGE}, with JSON and CSV beside it")

    def _bot_name(self, index: int, seat: int) -> str:
        return f"the bot {self._job.bot} (p{seat + 1})"

    def _failure_totals(self) -> list[str]:
        summary = self.tally.summary
        if not summary.failed:
            return []
        return [
            f"{summary.failed:,} of {count_games(summary.games)} failed."
            f" Each is left out of the figures, and has its record in {self._folder}"
        ]
