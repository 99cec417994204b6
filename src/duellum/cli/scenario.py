"""`duellum scenario`: run scenario files."""

from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duellum.cli.options import JsonOption
from duellum.cli.output import print_json, say

if TYPE_CHECKING:
    from duellum.scenarios.runner import Verdict


def scenario(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Scenario files (TOML).")],
    as_json: JsonOption = False,
) -> None:
    """Run scenarios: positions, moves, and what must then be true."""
    from duellum.scenarios.runner import run_file

    verdicts = [verdict for file in files for verdict in run_file(file)]
    failed = [verdict for verdict in verdicts if verdict.problems]
    passed = len(verdicts) - len(failed)
    if as_json:
        scenarios = [{**asdict(verdict), "ok": not verdict.problems} for verdict in verdicts]
        print_json({"passed": passed, "failed": len(failed), "scenarios": scenarios})
    else:
        _print_failures(failed)
        say(f"{passed} passed, {len(failed)} failed")
    if failed:
        raise typer.Exit(1)


def _print_failures(failed: list["Verdict"]) -> None:
    """A fault that scenarios share, such as a bad sheet, is printed once below their names."""
    for problems, verdicts in groupby(failed, key=lambda verdict: verdict.problems):
        for verdict in verdicts:
            say(": ".join(filter(None, (f"FAILED {verdict.file}", verdict.name))))
        for problem in problems:
            say(f"  {problem}")
