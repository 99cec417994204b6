"""A PostgreSQL server of our own, from the system's packages, on a socket in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

# PostgreSQL refuses to run as root.
_ACCOUNT = {"user": "nobody"} if os.name == "posix" and os.geteuid() == 0 else {}
_ROLE = "duellum"


def find_programs():
    """The folder of the server's programs, which Debian keeps off the PATH. None if it has none."""
    debian = map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))
    initdb = shutil.which("initdb", path=os.pathsep.join([*os.get_exec_path(), *debian]))
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    def __init__(self, programs, folder):
        self._programs = programs
        self._folder = folder
        self._numbers = count()

    def run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, **_ACCOUNT)
        assert done.returncode == 0, done.stdout + done.stderr

    def new_database(self):
        """The URL of an empty database."""
        name = f"test_{next(self._numbers)}"
        self.run("createdb", "--host", self._folder, "--username", _ROLE, name)
        return f"postgresql://{_ROLE}@/{name}?host={self._folder}"


@contextmanager
def running_postgres(programs):
    # Not under pytest's folder: only its owner may enter that, and a socket's path must be short.
    with tempfile.TemporaryDirectory(prefix="duellum-") as folder:
        if _ACCOUNT:
            shutil.chown(folder, **_ACCOUNT)
        server = Postgres(programs, folder)
        server.run(
            "initdb", "-D", "data", "-U", _ROLE, "-A", "trust", "-E", "UTF8", "--no-locale", "-N"
        )
        options = f"-c listen_addresses='' -k '{folder}'"
        server.run("pg_ctl", "start", "-D", "data", "--wait", "--log", "log", "-o", options)
        try:
            yield server
        finally:
            server.run("pg_ctl", "stop", "-D", "data", "--wait", "--mode", "immediate")
