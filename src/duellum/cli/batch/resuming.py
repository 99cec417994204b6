"""Opening a run's journal, and telling the user how to go on with a stopped run."""

import shlex
import sys
from contextlib import ExitStack
from pathlib import Path

from duellum.cli.output import warn
from duellum.lab.journal import Journal, open_journal, stopped_run
from duellum.lab.journal_format import Header


def take_journal(out: Path, header: Header, resume: bool, stack: ExitStack) -> Journal:
    stopped = None if resume else stopped_run(out)
    journal = stack.enter_context(open_journal(out, header, resume))
    if stopped is not None:
        warn(
            f"This is a new run. The last in {out} was stopped:"
            f" to go on with that, add --seed {stopped.seed} --resume to its command."
        )
    return journal


def tell_how_to_go_on(seed: int) -> None:
    words = sys.argv[1:]
    end = words.index("--") if "--" in words else len(words)
    added = [] if "--resume" in words[:end] else ["--resume"]
    if not any(word.partition("=")[0] == "--seed" for word in words):
        added = ["--seed", str(seed), *added]
    warn(f"To go on: duellum {shlex.join([*words[:end], *added, *words[end:]])}")
