"""The proxy of docs/hosting.md, run by a real nginx with TLS."""

import json
import os
import random
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.dask_cluster import wait_until
from tests.support.needs import lacking
from tests.support.server_process import DUELLUM, ServerProcess

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def origin(tmp_path):
    nginx = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if nginx is None or shutil.which("openssl") is None:
        lacking("nginx and openssl", "`apt install nginx openssl`")
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run([*certify.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    origin = f"https://localhost:{port}"
    command = (*DUELLUM, "serve", "--public-origin", origin, "--house", "health=5")
    with ServerProcess(tmp_path, command=command) as server:
        sample = re.search(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
        sample = sample.replace("/etc/ssl/duel.example.org/", "").replace("3835", str(server.port))
        sample = sample.replace("listen 443", f"listen 127.0.0.1:{port}")
        folders = "".join(f"{each}_temp_path .;" for each in TEMPORARY)
        settings = "daemon off; master_process off; pid nginx.pid; events {}"
        (tmp_path / "nginx.conf").write_text(
            f"{settings} http {{ access_log off; {folders} {sample} }}"
        )
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                wait_until((tmp_path / "nginx.pid").exists)
                yield origin
            finally:
                proxy.terminate()


def state_after(line, number):
    while (state := json.loads(line.recv(60)))["number"] <= number:
        pass
    return state


def test_two_people_play_a_game_and_open_its_record_through_the_proxy(origin, tmp_path):
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    with ExitStack() as stack:
        http = stack.enter_context(
            httpx.Client(base_url=f"{origin}/api", verify=trust, trust_env=False, timeout=60)
        )

        def post(path, token="", **body):
            headers = {"Origin": origin, "Authorization": f"Bearer {token}".strip()}
            return http.post(path, headers=headers, **body).raise_for_status().json()

        def sit(token):
            address = origin.replace("https", "wss") + "/api/socket"
            line = stack.enter_context(connect(address, ssl=trust, origin=origin, proxy=None))
            line.send(json.dumps({"type": "sit", "table": table, "token": token}))
            return line

        ann, bo = (post("/profiles")["token"] for _ in range(2))
        game = http.get("/lobby").json()["games"][0]
        wish = {"rules": game["rules"], "deck": game["decks"][0]["name"]}
        table = post("/tables", ann, json=wish)["id"]
        lines = [sit(ann)]
        post(f"/invitations/{state_after(lines[0], -1)['table']['invitation']}", bo, json=wish)
        lines.append(sit(bo))
        for line in lines:
            line.send(json.dumps({"type": "mulligan", "redraw": []}))
        states = []
        for line in lines:
            while not (state := state_after(line, 0))["position"]["turn"]:
                pass
            states.append(state)
        chance = random.Random(1)
        while not states[0]["position"]["outcome"]:
            seat, number = states[0]["position"]["to_move"], states[0]["number"]
            index = chance.randrange(len(states[seat]["moves"]))
            lines[seat].send(json.dumps({"type": "move", "number": number, "index": index}))
            states = [state_after(line, number) for line in lines]
            time.sleep(0.05)  # Within the limit on messages.

        record = http.get(f"/replays/{table}/record").content
        assert post("/replays", ann, content=record.ljust(3 * 2**20))["id"]
