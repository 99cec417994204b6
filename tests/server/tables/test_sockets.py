import asyncio
import json

import pytest

from duellum.server.settings import Limits, Rate
from duellum.server.tables.client import Client


def test_a_stale_or_repeated_move_is_ignored(host):
    party = host.friends("lanes").keep_hands()
    mover = party.mover
    move = {"number": mover.state["number"], "index": mover.index_of("end")}
    party.make("end")
    party.make("end")
    assert mover.say("move", **move) == []
    assert mover.position["turn"] == 3


def test_nobody_moves_for_another_seat(host):
    party = host.friends("lanes").keep_hands()
    watcher = host.watch(party.mover.state["table"]["watch"])
    assert party.other.refusal("move", index=0, seat=party.mover.seat) == "It is not your move"
    for kind in ("move", "concede", "rematch", "hint", "take_back", "no_blocks"):
        assert watcher.refusal(kind, index=0) == "You are only watching"
    assert "already" in party.other.refusal("sit", **party.mover.hello)
    assert "no seat" in host.person().sit(party.table).greeting["reason"]
    assert host.watch(party.table).greeting["type"] == "closed"
    assert watcher.again().state["number"] == party.mover.state["number"]


def test_help_is_only_for_games_against_a_bot(host):
    party = host.friends("lanes").keep_hands()
    mover = party.mover
    assert "against a bot" in mover.refusal("hint")
    party.make("end")
    assert "against a bot" in mover.refusal("take_back")
    assert not mover.state["table"]["can_take_back"]
    assert not mover.state["table"]["can_hint"]


def test_either_player_concedes_at_any_time(host):
    party = host.friends()
    assert party.other.refusal("rematch") == "The game is not over"
    winner, loser = party.mover, party.other
    loser.say("mulligan", redraw=[0])
    loser.say("concede")
    winner.say("concede")
    assert winner.position["outcome"] == {"winner": winner.seat, "reason": "concession"}
    assert winner.state["mulligan"] is None


def test_players_see_who_is_there(host):
    ann, bo = host.friends().lines
    watcher = host.watch(ann.state["table"]["watch"])
    assert ann.receive()["table"]["watchers"] == 1
    assert watcher.state["table"]["watch"] is None
    bo.close()
    assert not ann.receive()["table"]["players"][1]["connected"]


def test_a_malformed_message_is_refused_and_the_game_goes_on(host, caplog):
    party = host.friends("lanes").keep_hands()
    line = party.mover
    for text in [
        *("", "{", "[]", "null", "[" * 4000, '{"type": "dance"}', '{"type": {}}', '"\\ud800"'),
        '{"type": "move", "number": 3}',
        '{"type": "move", "number": 3, "index": true}',
        '{"type": "move", "number": 3, "index": -1}',
        '{"type": "move", "number": 3, "index": 1e999}',
        '{"type": "mulligan", "redraw": [[]]}',
    ]:
        line.socket.send_text(text)
        assert line.receive()["reason"].startswith("That message cannot be read: ")
    line.socket.send_bytes(b"\xff")
    assert line.receive()["type"] == "refused"
    assert line.refusal("move", index=999) == "That is not one of your moves"
    party.make("end")
    assert party.position["turn"] == 2
    assert not caplog.records


@pytest.mark.parametrize(
    ("hello", "cause"),
    [
        ({"type": "ping"}, "first message"),
        ({"type": "sit", "table": "a", "token": "b"}, "profile"),
        ({"type": "watch", "code": "\0"}, "cannot be read"),
        ({"type": "watch", "code": "a" * 5000}, "at most 4096 bytes"),
    ],
)
def test_a_bad_first_message_closes_the_socket_for_good(host, hello, cause):
    line = host.connect(hello)
    assert cause in line.greeting["reason"]
    assert not line.greeting["retry"]
    assert line.socket.receive()["type"] == "websocket.close"


def test_a_silent_socket_is_closed(new_host):
    assert "never said" in new_host(limits=Limits(hello_seconds=0)).connect().receive()["reason"]


def test_a_flood_closes_the_socket(new_host):
    ann = new_host(limits=Limits(socket_rate=Rate(1, 3))).person()
    line = ann.sit(ann.new_table())
    for _ in range(4):
        line.send("ping")
    assert [line.receive()["type"] for _ in range(4)] == ["pong", "pong", "pong", "closed"]


@pytest.mark.parametrize("limit", ["sockets", "sockets_per_address", "watchers"])
def test_connections_are_limited(new_host, limit):
    host = new_host(address="192.0.2.1", limits=Limits(**{limit: 2}))
    code = host.state_of(host.person().new_table()).watch
    lines = [host.watch(code) for _ in range(3)]
    assert [line.greeting["type"] for line in lines] == ["state", "state", "closed"]
    lines[2].close()
    lines[1].close()
    assert host.watch(code).greeting["type"] == "state"


def test_the_newest_window_keeps_the_seat(new_host):
    ann = new_host(limits=Limits(sockets_per_seat=1)).person()
    first = ann.sit(ann.new_table())
    assert first.again().state["table"]["players"][0]["connected"]
    assert "other windows" in first.receive()["reason"]


def test_a_slow_reader_is_dismissed_rather_than_waited_for():
    client = Client(None, most_unsent=2)
    for _ in range(10):
        client.tell("pong")
    assert json.loads(asyncio.run(client.next_message()))["retry"]
    assert asyncio.run(client.next_message()) is None
