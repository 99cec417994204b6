"""A server within the test's process, with a clock that the test moves, and people to use it."""

import json
import time
from contextlib import ExitStack
from dataclasses import replace

from starlette.testclient import TestClient

from duellum.server.app import create_app
from duellum.server.profiles import identify
from duellum.server.settings import Limits, Rate, Settings

ORIGIN = "http://localhost"
UNHURRIED = Limits(
    socket_rate=Rate(1, 100_000)
)  # Time stands still, so no rate would allow a game.


class Host:
    def __init__(self, database_url, address="127.0.0.1", **settings):
        self.settings = Settings(database_url, **{"bot_pace": 0, "limits": UNHURRIED, **settings})
        self.address = address
        self.time = 1000.0
        self.start()

    def start(self, **settings):
        self.settings = replace(self.settings, **settings)
        app = create_app(self.settings, lambda: self.time)
        self.services = app.state.services
        self.stack = ExitStack()
        self.http = self.stack.enter_context(TestClient(app, ORIGIN, client=(self.address, 1)))

    def stop(self):
        self.stack.close()

    def restart(self, downtime=0, **settings):
        self.stop()
        self.time += downtime
        self.start(**settings)

    def person(self, name="Ann"):
        return Person(self, self.http.post("/api/profiles", json={"name": name}).json()["token"])

    def deck(self, rules, index=0):
        return list(self.services.card_sets.get(rules).decks)[index]

    def connect(self, hello=None, **options):
        return Line(self, hello, **options)

    def watch(self, code):
        return self.connect({"type": "watch", "code": code})

    def state_of(self, table):
        return self.http.portal.call(self.services.tables.get, table).state

    def start_job(self, person, work):
        owner = self.http.portal.call(identify, self.services.database, person.token).id
        return self.http.portal.call(self.services.jobs.start, owner, work).id

    def friends(self, rules="parallel", decks=(0, 1), **table):
        """Ann and Bo, connected to a new game."""
        ann, bo = self.person("Ann"), self.person("Bo")
        table_id = ann.new_table(rules, deck=self.deck(rules, decks[0]), **table)
        code = self.state_of(table_id).invitation
        bo.request("POST", f"/api/invitations/{code}", deck=self.deck(rules, decks[1]))
        return Party(ann.sit(table_id), bo.sit(table_id))

    def against_bot(self, rules="lanes", level="random", **table):
        ann = self.person()
        return ann.sit(
            ann.new_table(rules, bot={"level": level, "deck": self.deck(rules, 1)}, **table)
        )


class Person:
    def __init__(self, host, token):
        self.host = host
        self.token = token

    def request(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.host.http.request(method, path, json=body or None, headers=headers)

    def upload(self, record_text):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.host.http.post("/api/replays", content=record_text, headers=headers)

    def new_table(self, rules="lanes", **table):
        table = {"rules": rules, "deck": self.host.deck(rules), **table}
        return self.request("POST", "/api/tables", **table).json()["id"]

    def await_job(self, job_id, is_ready=lambda job: False):
        """Its state, once it has ended or is ready."""
        while True:
            job = self.request("GET", f"/api/errands/{job_id}").json()
            if job["status"] not in ("waiting", "running") or is_ready(job):
                return job
            time.sleep(0.02)

    def sit(self, table):
        return self.host.connect({"type": "sit", "table": table, "token": self.token})


class Line:
    """A socket. `heard` is every text that came on it, and `state` the latest State."""

    def __init__(self, host, hello, **options):
        self.host = host
        self.hello = hello
        self.heard = []
        self.state = None
        self.stack = host.stack.enter_context(ExitStack())
        session = host.http.websocket_connect("ws://localhost/api/socket", **options)
        self.socket = self.stack.enter_context(session)
        if hello:
            self.socket.send_json(hello)
            self.greeting = self.receive()

    @property
    def table(self):
        return self.hello["table"]

    @property
    def position(self):
        return self.state["position"]

    @property
    def seat(self):
        return self.state["table"]["seat"]

    def again(self):
        return self.host.connect(self.hello)

    def close(self):
        self.stack.close()

    def receive(self):
        self.heard.append(self.socket.receive_text())
        message = json.loads(self.heard[-1])
        if message["type"] == "state":
            self.state = message
        return message

    def send(self, kind, /, **fields):
        self.socket.send_json({"type": kind, "number": self.state["number"], **fields})

    def sync(self):
        """All that has come, up to the answer to everything sent so far."""
        self.send("ping")
        return list(iter(self.receive, {"type": "pong"}))

    def say(self, kind, /, **fields):
        self.send(kind, **fields)
        return self.sync()

    def refusal(self, kind, /, **fields):
        (reason,) = [m["reason"] for m in self.say(kind, **fields) if m["type"] == "refused"]
        return reason

    def until(self, condition):
        while not condition(self.state):
            self.receive()
        return self.state

    def index_of(self, kind):
        return [offer["kind"] for offer in self.state["moves"]].index(kind)

    def has_a_say(self, state):
        mulligan = state["mulligan"]
        return state["moves"] or state["position"]["outcome"] or (mulligan and mulligan["waiting"])

    def play_any(self, chance):
        """Eager to do anything but end the turn."""
        if self.state["mulligan"]:
            return self.say("mulligan", redraw=[0])
        moves = self.state["moves"]
        weights = [1 if offer["kind"] == "end" else 20 for offer in moves]
        return self.say("move", index=chance.choices(range(len(moves)), weights)[0])


class Party:
    """Both seats of one table."""

    def __init__(self, *lines):
        self.lines = lines
        self.table = lines[0].table
        self.sync()

    @property
    def position(self):
        return self.lines[0].position

    @property
    def mover(self):
        return self.lines[self.position["to_move"]]

    @property
    def other(self):
        return self.lines[1 - self.position["to_move"]]

    def sync(self):
        for line in self.lines:
            line.sync()

    def again(self):
        return Party(*(line.again() for line in self.lines))

    def keep_hands(self):
        for line in self.lines:
            line.say("mulligan", redraw=[])
        self.sync()
        return self

    def make(self, kind):
        self.mover.say("move", index=self.mover.index_of(kind))
        self.sync()

    def play_until(self, condition, chance):
        while not condition(self.position):
            assert not self.position["outcome"], "The game ended first."
            self.mover.play_any(chance)
            self.sync()
        return self

    def wait(self, seconds):
        """Let time pass, after which the clock must have run out."""
        number = self.lines[0].state["number"]
        self.lines[0].host.time += seconds
        for line in self.lines:
            line.until(lambda state: state["number"] > number)


def is_over(position):
    return position["outcome"]


def asks_for_block(position):
    return position["decision"] and position["decision"]["kind"] == "block"
