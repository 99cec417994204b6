"""`duellum play` for the browser. Loopback's second address stands in for the local network."""

import io
import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import segno

from duellum.cli.hosting import client, launch, running
from duellum.cli.terminal import saves
from tests.support.server_process import ServerProcess

SHARED = "127.0.0.2"


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """The pages that were opened, by an installation that has its client."""
    pages = []
    monkeypatch.setattr(client, "has_client", lambda: True)
    monkeypatch.setattr(launch, "open_page", lambda url: pages.append(url) or True)
    return pages


@pytest.fixture
def announce_only(duellum, monkeypatch):
    """Runs the command as far as its announcement, and gives the addresses that it listened on."""
    addresses = []

    def run_server(settings, listeners, announce):
        addresses.extend(listener.getsockname() for listener in listeners)
        announce()

    monkeypatch.setattr(running, "run_server", run_server)
    return lambda *options: (duellum("play", "--port", 0, *options), addresses)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("served")) as process:
        yield process


def test_it_listens_on_loopback_alone_and_opens_the_page(announce_only, opened):
    run, [(host, port)] = announce_only()
    assert (host, opened) == ("127.0.0.1", [f"http://127.0.0.1:{port}"])
    assert (run.out, run.err) == (f"Duellum is at {opened[0]}\n", "")


def test_with_no_display_it_mentions_the_terminal(announce_only, monkeypatch):
    monkeypatch.setattr(launch, "open_page", lambda url: False)
    run, _ = announce_only()
    assert "http://127.0.0.1:" in run.out
    assert "--terminal" in run.err


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_sharing_gives_a_link_and_a_qr_code_that_work(tmp_path, duellum, opened):
    with_client = "from duellum.cli import app; from duellum.cli.hosting import client;"
    with_client += "client.has_client = lambda: True; app.main()"
    command = (sys.executable, "-c", with_client, "play", "--share", "--address", SHARED)
    no_display = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"), "")
    with ServerProcess(tmp_path, command=command, environment=no_display) as server:
        link = f"http://{SHARED}:{server.port}"
        status, lobby = server.request(
            "GET", "/api/lobby", headers={"Origin": link}, address=SHARED
        )
        again = duellum("play", "--port", server.port)
    assert (status, json.loads(lobby)["share_origin"]) == (200, link)
    code = io.StringIO()
    segno.make_qr(link).terminal(code, border=2, compact=True)
    assert f"{link}\n{code.getvalue()}" in server.output
    assert link in again.out
    assert opened == [server.url]


def test_sharing_needs_a_network(duellum, monkeypatch):
    monkeypatch.setattr(launch, "local_network_address", lambda: None)
    run = duellum("play", "--share", "--port", 0)
    assert run.status == 1
    assert "--address" in run.err


def test_a_running_server_is_opened(duellum, server, opened):
    run = duellum("play", "--port", server.port)
    assert (run.status, opened) == (0, [server.url])


@pytest.mark.parametrize(
    "options", [("--share", "--address", SHARED), ("--db", "sqlite:///x.db"), ("--bot", "a.B")]
)
def test_a_running_server_that_is_not_as_asked_is_not_opened(duellum, server, opened, options):
    run = duellum("play", "--port", server.port, *options)
    assert (run.status, opened) == (1, [])
    assert "already running" in run.err


def test_another_program_on_the_port_is_not_opened(duellum, opened):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        run = duellum("play", "--port", other.server_port)
    assert (run.status, opened) == (1, [])
    assert "in use. Choose another with --port" in run.err


@pytest.mark.parametrize(
    ("options", "has_client"), [((), False), (("--seed", 1), True), (("--hotseat",), True)]
)
def test_the_terminal_is_used_for_its_own_options_or_with_no_client(
    duellum, monkeypatch, tmp_path, options, has_client
):
    monkeypatch.setattr(client, "has_client", lambda: has_client)
    monkeypatch.setattr(launch, "launch", lambda *_: pytest.fail("it chose the browser"))
    monkeypatch.setattr(saves, "user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    run = duellum("play", *options)
    assert "--resume" in run.out
    assert ("Node.js" in run.err) != has_client


def test_options_for_both_are_refused(duellum):
    run = duellum("play", "--port", 0, "--hotseat")
    assert run.status == 2
    assert "--hotseat: it is for the terminal, and --port is for the browser" in run.err


def test_the_game_and_the_level_are_chosen_in_the_lobby(announce_only, opened):
    _, [(_, port)] = announce_only("--rules", "lanes", "--bot", "easy")
    assert opened == [f"http://127.0.0.1:{port}/?rules=lanes&bot=easy"]


def test_the_hosts_bots_go_to_the_server_and_the_first_is_chosen(duellum, opened, monkeypatch):
    def run_server(settings, listeners, announce):
        assert settings.bots == ("mine.Bruiser:samples=3", "easy")
        announce()

    monkeypatch.setattr(running, "run_server", run_server)
    duellum("play", "--port", 0, "--bot", "mine.Bruiser:samples=3", "--bot", "easy")
    assert opened[0].endswith("/?bot=bruiser+3")
