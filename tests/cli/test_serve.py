import json
import socket
import sys

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from duellum.server.settings import Limits
from tests.support.server_process import DUELLUM, ServerProcess

PUBLIC = "https://duel.example.org"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    sheet = folder / "cards.csv"
    sheet.write_text("name,type,cost,attack,health,text\nTest Ox,melee,2,2,3,\n")
    options = ("--public-origin", f"{PUBLIC.upper()}:443/", "--allow-host", "other.example.org")
    command = (*DUELLUM, "serve", *options, "--cards", sheet, "--house", "deck_size=12")
    with ServerProcess(folder, command=command) as process:
        yield process


def socket_to(server):
    return connect(f"ws://127.0.0.1:{server.port}/api/socket", proxy=None)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "duel.example.org", "Origin": PUBLIC}, 200),
        ({"Origin": PUBLIC}, 200),
        ({"Host": "other.example.org"}, 200),
        ({"Host": "stranger.example.org"}, 403),
    ],
)
def test_it_answers_to_the_names_that_it_is_given(server, headers, status):
    assert server.request("GET", "/api/lobby", headers=headers)[0] == status


def test_the_lobby_has_the_origin_the_sheet_and_the_house_rules(server):
    lobby = server.api("GET", "/api/lobby")
    games = {game["rules"]: game for game in lobby["games"]}
    assert lobby["share_origin"] == PUBLIC
    assert "Test Ox" in server.api("GET", games["lanes"]["card_set"])["cards"]
    assert {sum(game["decks"][0]["cards"].values()) for game in games.values()} == {12}


def test_players_behind_a_proxy_are_limited_by_their_own_addresses(server):
    def create(address):
        return server.request("POST", "/api/profiles", {}, headers={"X-Forwarded-For": address})[0]

    assert 429 in [create("203.0.113.1") for _ in range(2 * Limits().creation_rate.burst)]
    assert create("203.0.113.2") < 300


def test_too_large_a_message_is_dropped_unread(server):
    with socket_to(server) as link:
        link.send("x" * (Limits().message_bytes + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            link.recv()


def test_ctrl_c_is_clean_and_no_secret_is_printed(tmp_path):
    with ServerProcess(tmp_path) as server, socket_to(server) as link:
        token = server.api("POST", "/api/profiles", {})["token"]
        game = server.api("GET", "/api/lobby")["games"][0]
        choices = {"rules": game["rules"], "deck": game["decks"][0]["name"]}
        table = server.api("POST", "/api/tables", choices, token)["id"]
        link.send(json.dumps({"type": "sit", "table": table, "token": token}))
        code = json.loads(link.recv())["table"]["invitation"]
        server.api("GET", f"/api/invitations/{code}")
        assert server.interrupt() == 0
    assert [word for word in (token, table, code, "Traceback") if word in server.output] == []


def test_postgresql_keeps_a_profile_through_a_kill(tmp_path, postgres_url):
    with ServerProcess(tmp_path, postgres_url) as server:
        token = server.api("POST", "/api/profiles", {"name": "Ada"})["token"]
        server.kill()
        server.start()
        assert server.api("GET", "/api/profile", token=token)["name"] == "Ada"


def test_a_busy_port_is_named(duellum):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        run = duellum("serve", "--port", port)
    assert run.status == 1
    assert f"port {port}: it is in use" in run.err


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("ada:hunter2", "not a URL"),
        ("mysql://ada:hunter2@/games", "cannot be stored in mysql"),
        ("postgresql://ada:hunter2@/games?host={folder}", "cannot be opened"),
        ("postgresql:///games?host={folder}&password=hunter2", "cannot be opened"),
        ("sqlite:///{folder}", "cannot be opened"),
    ],
)
def test_a_bad_database_is_explained_without_its_password(duellum, tmp_path, url, cause):
    run = duellum("serve", "--port", 0, "--db", url.format(folder=tmp_path))
    assert (run.status, run.out) == (1, "")
    assert cause in run.err
    assert "hunter2" not in run.err


def test_an_at_sign_in_a_password_does_not_give_the_rest_away(duellum, tmp_path):
    run = duellum("serve", "--port", 0, "--db", f"postgresql://ada:a@hunter2@/x?host={tmp_path}")
    assert "%40" in run.err
    assert "hunter2" not in run.err


def test_a_missing_driver_is_named(duellum, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    run = duellum("serve", "--port", 0, "--db", f"postgresql:///games?host={tmp_path}")
    assert run.status == 1
    assert 'install "psycopg[binary]"' in run.err


@pytest.mark.parametrize(
    "call",
    [
        "--port 65536",
        "--public-origin duel.example.org",
        "--public-origin https://duel.example.org/games",
        "--allow-host duel.example.org:80",
    ],
)
def test_a_wrong_call_names_the_option(duellum, call):
    run = duellum("serve", *call.split())
    assert run.status == 2
    assert call.split()[0] in run.err
