"""The options of the commands that play many games."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

_MOST_WORKERS = 1024

SeedOption = Annotated[
    int | None, typer.Option("--seed", metavar="S", help="Repeats a run. Default: a new one.")
]
WorkersOption = Annotated[
    int | None,
    typer.Option(
        "--workers", min=1, max=_MOST_WORKERS, metavar="W", help="Processes. Default: one a core."
    ),
]
RecordsOption = Annotated[
    Path | None,
    typer.Option(
        "--records", metavar="DIR", file_okay=False, help="Save every game's record here."
    ),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help="Play on this Dask cluster, such as tcp://host:8786."
    ),
]
OutOption = Annotated[
    Path | None,
    typer.Option(
        "--out", metavar="DIR", file_okay=False, help="Keep a journal here, for --resume."
    ),
]
ResumeOption = Annotated[
    bool, typer.Option("--resume", help="Go on with the last run in --out, up to --games.")
]


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    """Where games are played and kept. None of this changes their results."""

    workers: int | None = None
    scheduler: str | None = None
    records: Path | None = None
    out: Path | None = None
    """The folder for the journal, and for the records of failed games."""
    resume: bool = False
    needs_out: bool = True
    """If not, a run whose folder cannot be used goes on without one."""

    def __post_init__(self) -> None:
        if self.workers is not None and self.scheduler is not None:
            raise typer.BadParameter(
                "a cluster has its own workers, so leave out --scheduler or this",
                param_hint="--workers",
            )
        if self.scheduler is not None and not self.scheduler.strip():
            raise typer.BadParameter("the address is empty", param_hint="--scheduler")
        if self.resume and self.out is None:
            raise typer.BadParameter("name the run's folder with --out", param_hint="--resume")

    def choose_seed(self, given: int | None) -> int:
        """The seed that was given, or that of the run to resume, or a new one."""
        from duellum.api.arguments import as_seed
        from duellum.lab.journal import last_seed

        if given is None and self.resume and self.out is not None:
            given = last_seed(self.out)
        return as_seed(given)


def report_options(
    default: Path,
    out: Path | None,
    workers: int | None,
    scheduler: str | None,
    records: Path | None,
    resume: bool,
    as_json: bool,
) -> RunOptions:
    """Of a command that writes a report. Printed JSON can do without the default folder."""
    return RunOptions(
        workers=workers,
        scheduler=scheduler,
        records=records,
        out=out or default,
        resume=resume,
        needs_out=out is not None or resume or not as_json,
    )


def split_bots(option: str) -> list[str]:
    return [spec.strip() for spec in option.split(",")]


def pair_of_bots(option: str) -> tuple[str, str]:
    """A lone bot plays both seats."""
    specs = split_bots(option)
    if len(specs) > 2:
        raise typer.BadParameter(f"name one bot or two, not {option!r}", param_hint="--bots")
    return specs[0], specs[-1]


def one_bot(option: str) -> str:
    specs = split_bots(option)
    if len(specs) > 2 or len(set(specs)) > 1:
        raise typer.BadParameter(
            f"name one bot, not {option!r}: with two, their skill would pass for the cards'."
            " `duellum arena` compares bots",
            param_hint="--bots",
        )
    return specs[0]
