"""One run of `duellum balance`, and its files."""

import json
from dataclasses import asdict
from functools import cached_property

from duellum.cli.balance_summary import show_balance
from duellum.cli.batch_options import RunOptions
from duellum.cli.batch_run import BatchRun, count_games
from duellum.cli.output import say
from duellum.lab.balance.figures import FORMAT_VERSION, BalanceFigures
from duellum.lab.balance.jobs import BalanceJob
from duellum.lab.balance.tally import BalanceTally
from duellum.lab.referee import GameResult


class BalanceRun(BatchRun):
    _job: BalanceJob

    def __init__(self, job: BalanceJob, games: int, options: RunOptions) -> None:
        super().__init__(job, games, options)
        assert options.out is not None
        self.tally = BalanceTally(job)
        self._out = options.out

    @cached_property
    def _figures(self) -> BalanceFigures:
        return self.tally.figures()

    def _count(self, result: GameResult) -> None:
        self.tally.add(result)

    def _save(self) -> None:
        text = json.dumps(self._to_json() | self._run_to_json(), indent=2)
        (self._out / "report.json").write_text(f"{text}\n", encoding="utf-8")

    def _to_json(self) -> dict[str, object]:
        first = self._figures.first_player
        return {
            "format": "duellum-balance",
            "version": FORMAT_VERSION,
            "first_player_win_rate": first and first.value,
            **asdict(self._figures),
        }

    def _show(self) -> None:
        show_balance(self._figures)
        say(f"\nReport: {self._out / 'report.html'}, with JSON and CSV beside it")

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
