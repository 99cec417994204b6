"""Many games at once on a real server, which is then killed. docs/hosting.md gives the method."""

import argparse
import asyncio
import gc
import json
import platform
import random
import sqlite3
import sys
import tempfile
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from statistics import quantiles
from time import monotonic, process_time

from pydantic_core import from_json
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from duellum.engine.build import COMPILED
from tests.support.server_process import ServerProcess

TARGET_MS = 100
PATIENCE = 30


class Seat:
    """One player's socket, and the latest State that came over it."""

    def __init__(self, socket):
        self.socket = socket
        self.state = {"number": -1}

    @classmethod
    async def take(cls, sockets, server, table, token):
        address = f"ws://127.0.0.1:{server.port}/api/socket"
        opening = connect(address, origin=server.url, proxy=None, ping_interval=None, max_size=None)
        seat = cls(await sockets.enter_async_context(opening))
        await seat.send(type="sit", table=table, token=token)
        await seat.reach(0)
        return seat

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def read(self):
        async with asyncio.timeout(PATIENCE):
            message = from_json(await self.socket.recv())
        if message["type"] != "state":
            raise RuntimeError(f"The server answered {message}")
        self.state = message

    async def reach(self, number):
        while self.state["number"] < number:
            await self.read()


@dataclass
class Table:
    """What the server has acknowledged of one game."""

    id: str
    tokens: list[str]
    state: dict
    """The latest that its maker has been sent."""
    numbers: list[int] = field(default_factory=list)
    """Of each State that answered a move."""

    @property
    def is_over(self):
        return self.state["position"]["outcome"] is not None


class Load:
    def __init__(self, server):
        self.server = server
        self.tables = []
        self.latencies = []
        self.in_flight = 0
        self.sent = asyncio.Event()
        self.seconds = self.generator_share = self.server_seconds = 0

    @property
    def milliseconds_a_move(self):
        return 1000 * self.server_seconds / len(self.latencies)

    async def post(self, path, body, token=None):
        return await asyncio.to_thread(self.server.api, "POST", path, body, token)

    async def begin(self, sockets, game, tokens, chance):
        """A new table, both its seats, and both hands kept."""
        own, other = (chance.choice(game["decks"])["name"] for _ in tokens)
        made = await self.post("/api/tables", {"rules": game["rules"], "deck": own}, tokens[0])
        host = await Seat.take(sockets, self.server, made["id"], tokens[0])
        code = host.state["table"]["invitation"]
        await self.post(f"/api/invitations/{code}", {"deck": other}, tokens[1])
        seats = [host, await Seat.take(sockets, self.server, made["id"], tokens[1])]
        for seat in seats:
            await seat.send(type="mulligan", redraw=[])
        for seat in seats:
            while seat.state["position"] is None or seat.state["mulligan"] is not None:
                await seat.read()
        self.tables.append(Table(made["id"], tokens, host.state))
        return self.tables[-1], seats

    async def move(self, table, seats, chance):
        mover = seats[seats[0].state["position"]["to_move"]]
        number, index = mover.state["number"], chance.randrange(len(mover.state["moves"]))
        started = monotonic()
        await mover.send(type="move", number=number, index=index)
        self.in_flight += 1
        self.sent.set()
        await mover.reach(number + 1)
        self.latencies.append(monotonic() - started)
        self.in_flight -= 1
        table.numbers.append(mover.state["number"])
        for seat in seats:
            await seat.reach(mover.state["number"])
        table.state = seats[0].state

    async def keep_playing(self, game, seed, seated, start):
        """Two players, with a move due every second, who begin again whenever a game ends."""
        chance = random.Random(seed)
        tokens = [(await self.post("/api/profiles", {}))["token"] for _ in range(2)]
        due = None
        while True:
            async with AsyncExitStack() as sockets:
                table, seats = await self.begin(sockets, game, tokens, chance)
                if due is None:
                    seated.set_result(None)
                    due = await start + chance.random()
                while not table.is_over:
                    await asyncio.sleep(due - monotonic())
                    await self.move(table, seats, chance)
                    due += 1

    async def run(self, games, seconds):
        """Play for so long, and kill the server just after a move is sent."""
        kinds = self.server.api("GET", "/api/lobby")["games"]
        start, pairs = asyncio.Future(), []
        for seed in range(games):
            seated = asyncio.Future()
            playing = self.keep_playing(kinds[seed % len(kinds)], seed, seated, start)
            pairs.append(asyncio.create_task(playing))
            await asyncio.wait([seated, pairs[-1]], return_when=asyncio.FIRST_COMPLETED)
            if pairs[-1].done():
                pairs[-1].result()
        gc.freeze()  # The generator's own pauses would count against the server.
        start.set_result(monotonic())
        used, server_used = process_time(), self.server.processor_seconds
        failed, _ = await asyncio.wait(pairs, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
        for pair in failed:
            pair.result()
        self.server_seconds = self.server.processor_seconds - server_used
        self.sent.clear()
        await asyncio.wait_for(self.sent.wait(), PATIENCE)
        self.server.kill()
        self.seconds = monotonic() - start.result()
        self.generator_share = (process_time() - used) / self.seconds
        # A State that left the server before it died still acknowledges its move.
        for pair in pairs:
            with suppress(WebSocketException, HTTPException, OSError):
                await pair

    async def losses(self):
        """How many acknowledged moves the server no longer has, and how many positions differ."""
        missing = changed = 0
        for table in self.tables:
            async with AsyncExitStack() as sockets:
                seat = await Seat.take(sockets, self.server, table.id, table.tokens[0])
            missing += sum(number > seat.state["number"] for number in table.numbers)
            # A move that was stored, but not yet answered, has rightly changed the position.
            if seat.state["number"] <= table.state["number"]:
                changed += seat.state["position"] != table.state["position"]
        return missing, changed


def report_speed(load):
    """Returns whether the target was met."""
    times = [1000 * seconds for seconds in load.latencies]
    percentiles = quantiles(times, n=1000, method="inclusive")
    shown = ", ".join(f"p{p / 10:g} {percentiles[p - 1]:.1f}" for p in (500, 900, 990, 999))
    within = sum(time <= TARGET_MS for time in times) / len(times)
    finished = sum(table.is_over for table in load.tables)
    print(f"{len(times):,} moves in {load.seconds:.1f} s: {len(times) / load.seconds:.1f} a second")
    print(f"{finished} games finished and were replaced")
    print(f"From a move to its State, ms: {shown}, most {max(times):.1f}")
    print(f"Within {TARGET_MS} ms: {within:.2%} (target: 99%)")
    print(f"The server's processor time for a move: {load.milliseconds_a_move:.2f} ms")
    print(f"The generator used {load.generator_share:.0%} of a core")
    return within >= 0.99


async def measure(server, games, seconds):
    """The load, and whether both targets were met."""
    load = Load(server)
    await load.run(games, seconds)
    is_quick = report_speed(load)
    server.start()
    missing, changed = await load.losses()
    print(f"Killed and restarted. Moves in flight, never acknowledged: {load.in_flight}")
    print(f"Acknowledged moves missing: {missing} (target: 0)")
    print(f"Positions that came back different: {changed} of {len(load.tables)}")
    return load, is_quick and missing == changed == 0


def bytes_a_finished_game(load, file):
    """In SQLite's file, indices included: what deleting those games gives back."""
    finished = [(table.id,) for table in load.tables if table.is_over]
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("PRAGMA foreign_keys = ON")
        sizes = []
        for doomed in ([], finished):
            database.executemany("DELETE FROM tables WHERE id = ?", doomed)
            database.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
            sizes.append(file.stat().st_size)
    return (sizes[0] - sizes[1]) / max(len(finished), 1)


def run(python, options):
    print(f"\nThe server of {python}", flush=True)
    command = (python, "-m", "duellum", "serve")
    with tempfile.TemporaryDirectory() as folder:
        with ServerProcess(Path(folder), options.db, command) as server:
            load, is_met = asyncio.run(measure(server, options.games, options.seconds))
        if options.db is None:
            size = bytes_a_finished_game(load, Path(folder, "games.db"))
            print(f"A finished game takes {size / 1000:.1f} KB (target: 20)")
    return load, is_met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600, help="at once")
    parser.add_argument("--seconds", type=float, default=180, help="of play")
    parser.add_argument("--db", metavar="URL", help="a scratch database; default: temporary SQLite")
    parser.add_argument("--beside", metavar="PYTHON", help="another release's, to run first")
    options = parser.parse_args()
    if options.games < 1 or options.seconds < 2:
        parser.error("it takes at least 1 game and 2 seconds")
    build = "compiled" if COMPILED else "UNCOMPILED"
    database = (options.db or "sqlite").partition(":")[0]
    print(f"Duellum {build}, Python {platform.python_version()}, {platform.machine()}, {database}")
    print(f"{options.games} games at once, on {2 * options.games} sockets", flush=True)
    other = options.beside and run(options.beside, options)[0]
    load, is_met = run(sys.executable, options)
    if other:
        share = load.milliseconds_a_move / other.milliseconds_a_move
        print(f"Processor time for a move, over the other release's: {share:.2f} (target: 0.33)")
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
