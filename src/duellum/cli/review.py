"""`duellum review`: winning chances over a recorded game, and the moves that cost most."""

from pathlib import Path
from typing import Annotated

import typer

from duellum.cli.options import JsonOption
from duellum.cli.output import print_json, warn
from duellum.lab.review.budget import FEWEST_SIMS, MOST_SIMS, USUAL_SIMS


def review(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A saved game.")],
    sims: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=FEWEST_SIMS,
            max=MOST_SIMS,
            help="Simulations for each of the master's searches. More is slower and surer.",
        ),
    ] = USUAL_SIMS,
    as_json: JsonOption = False,
) -> None:
    """Graph a game's winning chances, and find the moves that cost most."""
    from duellum.api.record import load_record
    from duellum.cli.progress import showing_progress
    from duellum.cli.review_text import print_review
    from duellum.lab.review.game import Review

    record = load_record(file)
    report = Review(record, sims)
    with showing_progress(0, len(record.moves), "moves") as show:
        for done in report.work():
            show(done)
    if as_json:
        print_json(report.to_json())
    else:
        print_review(report)
    if report.problem:
        warn(f"Some of the record no longer replays, and is not judged: {report.problem}")
