"""The workers that a command's options ask for."""

from collections.abc import Iterator
from contextlib import contextmanager

from duellum.cli.batch.options import RunOptions
from duellum.cli.output import warn
from duellum.lab import cluster
from duellum.lab.batch import Workers, local_workers
from duellum.lab.workers import usable_cores


@contextmanager
def open_workers(options: RunOptions, games: int | None = None) -> Iterator[Workers]:
    """No more processes start than there are games."""
    if options.scheduler is not None:
        with cluster.connect(options.scheduler, warn) as workers:
            yield workers
        return
    count = options.workers or usable_cores()
    with local_workers(min(count, games or count)) as local:
        yield local
