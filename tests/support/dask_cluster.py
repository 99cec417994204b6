"""A real Dask scheduler and its workers, as processes on loopback."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

_PATIENCE = 60
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def wait_until(condition):
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def environment(*first):
    """For a process that imports the same build of Duellum as this one, from any directory."""
    import duellum

    paths = [*first, Path(duellum.__file__).parents[1]]
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}


class DaskCluster:
    def __init__(self, folder):
        self._folder = folder
        self._processes = []

    def __enter__(self):
        file = self._folder / "scheduler.json"
        self.scheduler, _ = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        try:
            wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        except BaseException:
            self.__exit__()
            raise
        self.address = json.loads(file.read_text())["address"]
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()
            process.wait()

    def add_worker(self, *options, modules=()):
        """Returns once it has joined."""
        process, log = self._start(
            "worker", self.address, "--local-directory", self._folder, *options, modules=modules
        )
        wait_until(lambda: "Registered to" in log.read_text())
        return process

    def _start(self, role, *options, modules=()):
        log = self._folder / f"{role}-{len(self._processes)}.log"
        with log.open("w") as file:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", role, *LOOPBACK, *map(str, options)],
                cwd=self._folder,
                env=environment(*modules),
                stdout=file,
                stderr=file,
            )
        self._processes.append(process)
        return process, log
