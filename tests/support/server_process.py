"""`duellum serve` as a real process on loopback, which can be killed and started again."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import psutil

DUELLUM = (sys.executable, "-m", "duellum")

_PATIENCE = 60
_ADDRESS = re.compile(r"http://127\.0\.0\.1:(\d+)")


class ServerProcess:
    """Takes any free port at first, and the same one after that."""

    def __init__(self, folder, database_url=None, command=(*DUELLUM, "serve"), environment=None):
        self.port = 0
        self._command = [*command, "--db", database_url or f"sqlite:///{folder}/games.db"]
        self._environment = {**os.environ, **(environment or {})}
        self._log = folder / "server.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed, in every run."""
        return self._log.read_text("utf-8")

    @property
    def processor_seconds(self):
        return sum(psutil.Process(self._process.pid).cpu_times()[:2])

    def start(self):
        """Returns once it is listening."""
        command = [*self._command, "--port", str(self.port)]
        with self._log.open("a") as log:
            earlier = len(self.output)
            self._process = subprocess.Popen(command, env=self._environment, stdout=log, stderr=log)
        deadline = time.monotonic() + _PATIENCE
        while not (address := _ADDRESS.search(self.output, earlier)):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)
        self.port = int(address[1])

    def kill(self):
        """With no chance to tidy up."""
        self._process.kill()
        self._process.wait()

    def interrupt(self):
        """Press Ctrl-C, and return the exit status."""
        self._process.send_signal(signal.SIGINT)
        return self._process.wait(_PATIENCE)

    def request(self, method, path, body=None, token=None, headers=(), address="127.0.0.1"):
        """The status and the body of the answer."""
        headers = {"Content-Type": "application/json", **dict(headers)}
        if token is not None:
            headers["Authorization"] = f"Bearer {token}"
        with closing(HTTPConnection(address, self.port, timeout=_PATIENCE)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            answer = connection.getresponse()
            return answer.status, answer.read()

    def api(self, method, path, body=None, token=None):
        """The JSON of an answer that must be a success."""
        status, content = self.request(method, path, body, token)
        assert status < 300, f"{method} {path}: {status} {content!r}"
        return json.loads(content) if content else None
