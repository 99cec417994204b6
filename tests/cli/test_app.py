import os
import re
import subprocess
import sys

import pytest

from duellum.api import library


def test_version_says_which_build(duellum):
    assert re.fullmatch(r"duellum \d\S+ \((un)?compiled\)\n", duellum("--version").out)


@pytest.mark.parametrize(
    "call", ["nonsense", "deck check", "deck list --rules chess", "deck check x --house health"]
)
def test_a_wrong_call_exits_2(duellum, call):
    run = duellum(*call.split())
    assert (run.status, run.out) == (2, "")
    assert "Error" in run.err


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (KeyboardInterrupt(), 130, ""),
        (PermissionError(13, "Permission denied", "a\x1b[2J"), 1, "a\\x1b[2J: Permission denied."),
    ],
)
def test_interruptions_and_system_errors_have_no_traceback(
    duellum, monkeypatch, error, status, message
):
    def fail(rules):
        raise error

    monkeypatch.setattr(library, "bundled_decks", fail)
    run = duellum("deck", "list")
    assert (run.status, run.err.strip()) == (status, message)


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "duellum", "deck", "list"]
    with os.fdopen(writer) as pipe:
        assert subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE).stderr == b""


@pytest.mark.parametrize(
    ("stream", "call", "status"), [("stdout", "deck list", 0), ("stderr", "deck check x", 1)]
)
def test_what_is_meant_for_a_closed_stream_is_dropped(duellum, monkeypatch, stream, call, status):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        assert duellum(*call.split()) == (status, "", "")


def test_start_up_loads_nothing_heavy():
    heavy = {"lark", "openpyxl", "rapidfuzz", "chardet", "scipy", "ifaddr"}
    heavy |= {"fastapi", "starlette", "uvicorn", "websockets", "sqlalchemy", "alembic", "segno"}
    script = f"import sys, duellum.cli.app; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
