"""A client of the first release, which uses every route and every socket message.

It talks to a real `duellum serve`, on a copy of that release's database. With a release installed,
`python -m tests.released.wire FILE` writes the fixture.
"""

import json
import lzma
import shutil
import socket
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from websockets.sync.client import connect

from tests.released.seeded import GAMES, RELEASE
from tests.released.shapes import shape

STORED = json.loads((RELEASE / "expected.json").read_text())["server"]
ANN, BO = STORED["profiles"]
DUELLUM = [sys.executable, "-c", "from duellum.cli.app import main; main()"]
PATIENCE = 120
PROGRESS = ("result", "done", "total")
DEALT = ("position", "moves", "events", "log", "mulligan", "index", "redraw")
CARD = {"name": "Wire Walker", "type": "melee", "cost": "2", "attack": "2", "health": "2"}


@contextmanager
def serving(folder):
    shutil.copyfile(RELEASE / "games.db", folder / "games.db")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--port", str(port), "--db", f"sqlite:///{folder / 'games.db'}"]
    with subprocess.Popen([*DUELLUM, "serve", *options], stdout=subprocess.DEVNULL) as server:
        try:
            _wait(lambda: server.poll() is not None or _listens(port))
            yield port
        finally:
            server.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _wait(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "The server took too long."
        time.sleep(0.05)
    return result


class Client:
    """Keeps `shapes` of all that it hears, and the `values` that follow from the stored games."""

    def __init__(self, port, stack):
        self.port, self.stack = port, stack
        self.shapes, self.values = defaultdict(set), defaultdict(list)

    def ask(self, route, *parts, body=None, token=ANN, status=200, exact=False, varies=()):
        """`route` has a {} for each part. The fields in `varies` depend on chance or on timing."""
        method, path = route.format(*parts).split(" ")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, f"/api{path}", body, headers)
        response = connection.getresponse()
        data, media = response.read(), response.headers.get_content_type()
        connection.close()
        assert response.status == status, (route, response.status, data[:300])
        label = f"{route} {status}"
        self.shapes[label].add(media)
        if media != "application/json" or "Content-Disposition" in response.headers:
            return data
        return self.note(label, json.loads(data), exact, varies)

    def note(self, label, value, exact=False, varies=()):
        steady = {key: None if key in varies else value[key] for key in value} if varies else value
        self.shapes[label] |= shape(steady)
        if exact:
            self.values[label].append(value)
        return value

    def follow(self, label, errand):
        def ended():
            now = self.ask("GET /errands/{}", errand["id"], varies=PROGRESS)
            return now if now["status"] not in ("waiting", "running") else None

        last = _wait(ended)
        assert last["status"] == "done", last
        self.note(f"{label}, done", last)


class Line:
    """A socket. At a table that is not `exact`, the cards are dealt by chance."""

    def __init__(self, client, exact=False, **hello):
        self.client, self.exact = client, exact
        address = f"ws://127.0.0.1:{client.port}/api/socket"
        self.socket = client.stack.enter_context(connect(address, proxy=None, max_size=None))
        self.socket.send(json.dumps(hello))
        self.greeting = self.hear()

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        kind = message["type"]
        if kind == "state":
            self.state = message
        varies = () if self.exact else DEALT
        return self.client.note(f"socket {kind}", message, varies=varies)

    def say(self, kind, /, **fields):
        """All that comes in answer."""
        self.socket.send(json.dumps({"type": kind, "number": self.state["number"], **fields}))
        if kind != "ping":
            self.socket.send('{"type": "ping"}')
        heard = list(iter(self.hear, {"type": "pong"}))
        if self.exact:
            self.client.values[f"socket {kind}"].append(heard)
        return heard

    def do(self, kind, /, **fields):
        before = self.state["number"]
        heard = self.say(kind, **fields)
        assert self.state["number"] > before, (kind, heard)

    def until(self, condition):
        while not condition(self.state):
            self.hear()


def sit(client, table, token=ANN, exact=False):
    line = Line(client, exact, type="sit", table=table, token=token)
    if exact:
        client.values["socket sit"].append(line.greeting)
    return line


def stored_things(client):
    for path in ("/profile", "/decks", "/history"):
        client.ask(f"GET {path}", exact=path != "/decks")
    client.ask("GET /history?page=2", exact=True)
    client.ask("GET /workshop/{}", "lanes")
    client.ask("GET /profile", token=None, status=401)
    client.ask("GET /card-sets/{}", "none", status=404)
    for game in client.ask("GET /lobby")["games"]:
        client.ask("GET /card-sets/{}", game["card_set"].rpartition("/")[2])


def stored_tables(client):
    """Both unfinished games are played on, by the same choices every time."""
    chance = Random(1)
    for name in ("block", "custom"):
        table = STORED["tables"][name]["id"]
        lines = [sit(client, table, token, exact=True) for token in (ANN, BO)]
        watcher = Line(client, True, type="watch", code=lines[0].state["table"]["watch"])
        client.ask("GET /card-sets/{}", watcher.state["table"]["card_set"].rpartition("/")[2])
        client.ask("GET /replays/{}", table, status=404)
        lines[0].say("why", kind="play", source={"zone": "hand", "index": 0}, place="m1")
        watcher.say("concede")
        if name == "block":
            lines[0].do("no_blocks")
        for _ in range(60):
            for line in (*lines, watcher):
                line.say("ping")
            if watcher.state["position"]["outcome"]:
                break
            _take_a_move(next(line for line in lines if line.state["moves"]), chance)
        lines[0].say("concede")


def _take_a_move(line, chance):
    moves = line.state["moves"]
    index = chance.choices(range(len(moves)), [1 if m["kind"] == "end" else 9 for m in moves])[0]
    if moves[index]["kind"] == "attack":
        line.say("preview", attacker=moves[index]["source"]["id"])
    line.do("move", index=index)


def new_tables(client):
    starter = client.ask("GET /lobby")["games"][0]
    deck = starter["decks"][0]["name"]
    wish = {"rules": starter["rules"], "deck": deck}
    cy = client.ask("POST /profiles", body={"name": "Cy"}, token=None)["token"]
    client.ask("PATCH /profile", body={"name": "Cyril"}, token=cy, exact=True)
    client.ask("POST /tables", body={"rules": 1}, status=400)

    table = client.ask("POST /tables", body=wish | {"clock": 600})["id"]
    host = sit(client, table)
    code = host.state["table"]["invitation"]
    client.ask("GET /tables/{}/qr.svg", table)
    client.ask("GET /invitations/{}", code, token=cy)
    client.ask("POST /invitations/{}", code, body={"deck": deck}, token=cy)
    guest = sit(client, table, cy)
    host.until(lambda state: state["position"])
    client.note("socket state: mulligan", guest.state["mulligan"])
    for line in (host, guest):
        line.say("mulligan", redraw=[0])
    host.until(lambda state: state["position"]["turn"])
    host.do("concede")
    for line in (host, guest):
        line.say("rematch")
    host.until(lambda state: state["table"]["rematch"]["next"])

    bot = {"level": "random", "deck": deck}
    line = sit(client, client.ask("POST /tables", body=wish | {"bot": bot})["id"])
    client.ask("DELETE /tables/{}", client.ask("POST /tables", body=wish)["id"])
    line.say("concede")
    assert sit(client, "none").greeting["type"] == "closed"


def replays(client):
    finished = STORED["tables"]["finished"]["id"]
    client.ask("GET /replays/{}", finished)
    client.ask("GET /replays/{}?view=p1", finished)
    client.ask("GET /replays/{}/scenario?move=20", finished)
    record = client.ask("GET /replays/{}/record", finished)
    client.note("a downloaded record", json.loads(record))
    client.ask("DELETE /replays/{}", client.ask("POST /replays", body=record)["id"])

    opened = client.ask("POST /replays", body=(RELEASE / "parallel-choice.json").read_bytes())["id"]
    client.ask("GET /history")
    client.ask("GET /replays/{}", opened)
    wish = {"moves": 84, "seat": 1, "level": "random"}
    line = sit(client, client.ask("POST /replays/{}/tables", opened, body=wish)["id"], exact=True)
    line.exact = False
    (hint,) = [message for message in line.say("hint") if message["type"] == "hint"]
    client.note("socket hint: a move", hint)
    line.do("move", index=hint["index"])
    line.say("take_back")

    short = json.loads(record)
    short |= {"moves": short["moves"][:8], "events": short["events"][:9]}
    short |= {"outcome": None, "position": None}
    opened = client.ask("POST /replays", body=short)["id"]
    review = client.ask("POST /replays/{}/review", opened, varies=PROGRESS)
    client.follow("a review", review)


def decks(client):
    starter = next(g for g in client.ask("GET /lobby")["games"] if g["rules"] == "parallel")
    wish = {key: starter["decks"][0][key] for key in ("name", "plan", "paragon", "cards")}
    deck = client.ask("POST /decks", body={"rules": "parallel", **wish})["id"]
    client.ask("GET /decks/{}", deck)
    trial = {"bot": "random", "games": 20}
    client.follow("a trial", client.ask("POST /decks/{}/trial", deck, body=trial, varies=PROGRESS))
    client.ask("PATCH /decks/{}", deck, body={"paragon": None, "cards": {"No Such Card": 1}})
    client.ask("DELETE /decks/{}", deck)
    client.ask("POST /decks/around", body={"rules": "lanes", "card": "Acorn Flinger"})
    for text in (b"2 Acorn Flinger\n1 Acron Flinger", b"2 Acorn Flinger"):
        client.ask("POST /decks/reading?rules=lanes&file=deck.txt", body=text)


def workshop(client):
    client.ask("GET /workshop-icons?q=wolf", varies=["icons"])
    client.ask("GET /workshop/{}/form", "lanes")
    for text in ("On play: Draw a card.", "On play: Drwa a card."):
        body = {"id": "", "cells": CARD | {"text": text}, "before": text[:9]}
        client.ask("POST /workshop/{}/check", "lanes", body=body)
    card = client.ask("POST /workshop/{}/cards", "lanes", body={"cells": CARD}, token=BO)["id"]
    own = ("lanes", card)
    client.ask("PUT /workshop/{}/cards/{}", *own, body={"cells": CARD | {"cost": "3"}}, token=BO)
    errand = client.ask("POST /workshop/{}/cards/{}/strength", *own, token=BO, varies=PROGRESS)
    client.ask("DELETE /errands/{}", errand["id"], token=BO, varies=PROGRESS)
    client.ask("GET /workshop/{}/sheet.xlsx", "lanes", token=BO)
    sheet = client.ask("GET /workshop/{}/sheet.csv", "lanes", token=BO)
    for route in ("sheet?name=own.csv", "sheet?replace=1"):
        changed = sheet.replace(b",3,", b",4,")
        client.ask(f"POST /workshop/{{}}/{route}", "lanes", body=changed, token=BO)
    client.ask("DELETE /workshop/{}/cards/{}", *own, token=BO)


def lessons(client):
    for rules in GAMES:
        first = client.ask("GET /lessons/{}", rules, token=None)[0]["id"]
        client.ask("GET /lessons/{}/cards", rules, token=None)
        why = {"type": "why", "number": 0, "kind": "end"}
        preview = {"type": "preview", "number": 0, "attacker": 1}
        for body in ({}, {"moves": [], "move": 0}, {"question": why}, {"question": preview}):
            client.ask("POST /lessons/{}/{}", rules, first, body=body, token=None)


def transcript(folder):
    with serving(folder) as port, ExitStack() as stack:
        client = Client(port, stack)
        for part in (stored_things, stored_tables, new_tables, replays, decks, workshop, lessons):
            part(client)
    return {"shapes": {k: sorted(v) for k, v in client.shapes.items()}, "values": client.values}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        Path(sys.argv[1]).write_bytes(lzma.compress(json.dumps(transcript(Path(folder))).encode()))
