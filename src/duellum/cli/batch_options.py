"""The options of the commands that play many games."""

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


def split_bots(option: str) -> list[str]:
    return [spec.strip() for spec in option.split(",")]
