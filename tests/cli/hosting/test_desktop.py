import sys

import pytest

from duellum.cli.hosting import desktop

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="describes a Linux desktop")

URL = "http://127.0.0.1:1/?rules=lanes"


@pytest.fixture
def opened_with(tmp_path, monkeypatch):
    """Opens the page where these are the only programs, and gives the calls that they got."""
    launched, popen = [], desktop.subprocess.Popen
    monkeypatch.setattr(
        desktop.subprocess,
        "Popen",
        lambda *args, **options: launched.append(popen(*args, **options)),
    )

    def run(programs, **environment):
        calls = tmp_path / "calls"
        calls.touch()
        for name in programs:
            (tmp_path / name).write_text(f'#!/bin/sh\necho "{name} $1" >> "{calls}"\n')
            (tmp_path / name).chmod(0o755)
        monkeypatch.setattr(
            desktop.os, "environ", {"PATH": str(tmp_path), "TERM": "xterm", **environment}
        )
        tried = desktop.open_page(URL)
        for process in launched:
            process.wait()
        return tried, calls.read_text().splitlines()

    return run


def test_a_chosen_browser_is_used_even_with_no_display(opened_with):
    assert opened_with(["lynx", "viewer"], BROWSER="lynx:viewer") == (True, [f"viewer {URL}"])


@pytest.mark.parametrize("chosen", ["", "lynx", "/usr/bin/w3m %s"])
def test_nothing_opens_with_no_display(opened_with, chosen):
    assert opened_with(["lynx", "xdg-open"], BROWSER=chosen) == (False, [])


@pytest.mark.parametrize("chosen", ["", "lynx"])
def test_text_mode_is_not_the_last_resort(opened_with, chosen):
    assert opened_with(["lynx", "www-browser"], DISPLAY=":0", BROWSER=chosen) == (True, [])
