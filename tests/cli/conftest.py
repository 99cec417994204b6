import json
import sys
from typing import NamedTuple

import pytest

from duellum.cli.app import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def duellum(monkeypatch, capfd):
    """Runs the command line in this process, through the real entry point."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["duellum", *map(str, arguments)])
        with pytest.raises(SystemExit) as caught:
            main()
        return Run(caught.value.code, *capfd.readouterr())

    return run
