import re

import pytest
import segno

from duellum.bots.registry import BOTS
from duellum.errors import DuellumError
from duellum.server.settings import Limits, Rate


def test_the_lobby_offers_decks_whose_cards_are_in_the_card_set(host):
    lobby = host.http.get("/api/lobby").json()
    assert [bot["name"] for bot in lobby["bots"]] == list(BOTS)
    assert lobby["default_clock"] == 90
    for game in lobby["games"]:
        card_set = host.http.get(game["card_set"]).json()
        assert card_set["keywords"]
        for deck in game["decks"]:
            assert {deck["emblem"], *deck["cards"]} <= card_set["cards"].keys()


def test_icons_are_in_the_card_set_and_change_its_address(host, tmp_path):
    before = host.http.get("/api/lobby").json()["games"][0]
    card = next(iter(host.services.card_sets.get(before["rules"]).pool))
    (tmp_path / "icons.json").write_text(f'{{"{card.art}": ["M0 0h9"]}}')
    host.restart(client=tmp_path)
    address = host.http.get("/api/lobby").json()["games"][0]["card_set"]
    assert address != before["card_set"]
    assert host.http.get(address).json()["cards"][card.name]["icon"] == ["M0 0h9"]


def test_house_rules_reach_the_table(new_host):
    party = new_host(house={"lanes": {"health": 7, "deck_size": 20}}).friends("lanes")
    assert party.position["players"][0]["health"] == 7
    with pytest.raises(DuellumError, match="chess"):
        new_host(house={"chess": {}})


def test_a_name_stays_text_and_a_new_one_reaches_the_table(any_host):
    name = "<b>'; {0} %s \U0001f0a1"
    ann, bo = any_host.friends().lines
    person = any_host.person()
    person.token = ann.hello["token"]
    assert person.request("PATCH", "/api/profile", name=f" {name}\n").json()["name"] == name
    bo.sync()
    assert bo.state["table"]["players"][0]["name"] == name
    any_host.restart()
    assert any(line.startswith(f"{name} draws") for line in bo.again().state["log"])


@pytest.mark.parametrize(
    "name", [" ", "x" * 25, "a\0b", "a\u202eb", 7, "\u200b\u2060", "\u3164", "\u2800 \ufe0f"]
)
def test_a_bad_name_is_refused(host, name):
    answer = host.http.post("/api/profiles", json={"name": name})
    assert answer.status_code == 400
    assert "name" in answer.json()["error"]


def test_a_profile_needs_no_name_but_needs_its_token(host):
    assert host.http.post("/api/profiles").json()["name"]
    assert host.http.get("/api/profile").status_code == 401
    assert host.http.get("/api/profile", headers={"Authorization": "Bearer x"}).status_code == 401


def test_a_profile_lists_its_open_tables(any_host):
    ann = any_host.person()
    waiting = ann.new_table("parallel")
    playing = ann.new_table(bot={"level": "random", "deck": any_host.deck("lanes")})
    unjoined = {"id": waiting, "rules": "parallel", "opponent": None, "turn": 0, "your_move": False}
    assert ann.request("GET", "/api/profile").json()["tables"] == [
        {"id": playing, "rules": "lanes", "opponent": "Random bot", "turn": 0, "your_move": True},
        unjoined,
    ]
    ann.sit(playing).say("concede")
    assert ann.request("GET", "/api/profile").json()["tables"] == [unjoined]


def test_an_invitation_seats_one_friend(any_host):
    ann, bo, cy = (any_host.person(name) for name in ("Ann", "Bo", "Cy"))
    line = ann.sit(ann.new_table(clock=30))
    path, deck = f"/api/invitations/{line.state['table']['invitation']}", any_host.deck("lanes")
    offer = {"rules": "lanes", "host": "Ann", "clock": 30, "open": True, "table": None}
    card_set = line.state["table"]["card_set"]
    offer |= {"custom": False, "card_set": card_set, "refusals": {}}
    offer["description"] = line.state["description"]
    assert ann.request("POST", path, deck=deck).json() == {"id": line.table}
    assert any_host.http.get(path).json() == offer

    assert bo.request("POST", path, deck=deck).json() == {"id": line.table}
    assert "taken" in cy.request("POST", path, deck=deck).json()["error"]
    assert bo.request("GET", path).json() == offer | {"open": False, "table": line.table}
    line.sync()
    assert line.state["fresh"]
    assert line.state["table"]["invitation"] is None
    guest = {"name": "Bo", "bot": False, "connected": False, "expected": True}
    assert line.state["table"]["players"][1] == guest
    assert "Concede" in ann.request("DELETE", f"/api/tables/{line.table}").json()["error"]


def test_only_its_maker_closes_a_table(any_host):
    ann = any_host.person()
    line = ann.sit(ann.new_table())
    assert any_host.person().request("DELETE", f"/api/tables/{line.table}").status_code == 404
    assert ann.request("DELETE", f"/api/tables/{line.table}").status_code == 200
    assert line.receive()["type"] == "closed"
    assert "no such table" in line.again().greeting["reason"]


def test_an_unjoined_table_expires(host):
    ann = host.person()
    table = ann.new_table()
    host.restart()
    line = ann.sit(table)
    host.time += host.settings.limits.invitation_seconds
    assert "Nobody joined" in line.receive()["reason"]
    assert ann.request("GET", "/api/profile").json()["tables"] == []


def test_the_qr_code_is_of_the_shared_link(new_host, monkeypatch):
    links, make_qr = [], segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda link: links.append(link) or make_qr(link))
    host = new_host(share_origin="http://duel.test:81")
    ann = host.person()
    table = ann.new_table()
    assert "<svg" in ann.request("GET", f"/api/tables/{table}/qr.svg").text
    assert host.person().request("GET", f"/api/tables/{table}/qr.svg").status_code == 404
    assert links == [f"http://duel.test:81/join/{host.state_of(table).invitation}"]


def test_only_bundled_decks_and_bots_are_taken(host, tmp_path):
    ann, deck = host.person(), host.deck("lanes")
    file = tmp_path / "deck.txt"
    file.write_text("\n".join(host.services.card_sets.get("lanes").deck(deck).cards))
    for wish, cause in [
        ({"deck": str(file)}, "no deck called"),
        ({"rules": "chess"}, "no game called"),
        ({"bot": {"level": "random:x=1", "deck": deck}}, "no bot called"),
        ({"bot": {"level": "duellum.bots.random_bot.RandomBot", "deck": deck}}, "no bot called"),
        ({"clock": 3601}, "at most 3600"),
        ({"clock": -1}, "clock"),
        ({"deck": None}, "deck"),
    ]:
        answer = ann.request("POST", "/api/tables", **{"rules": "lanes", "deck": deck, **wish})
        assert (answer.status_code, cause in answer.json()["error"]) == (400, True)


@pytest.mark.parametrize(
    ("body", "status"), [(b"{", 400), (b"\xff", 400), (b"[" * 4000, 400), (b" " * 5000, 413)]
)
def test_a_malformed_body_is_refused(host, body, status):
    answer = host.http.post("/api/profiles", content=body)
    assert (answer.status_code, list(answer.json())) == (status, ["error"])


def test_what_is_not_there_is_not_found(any_host):
    ann = any_host.person()
    for path in ("invitations/%00", "card-sets/%00", "card-sets/abc", "tables/%00/qr.svg", "what"):
        answer = ann.request("GET", f"/api/{path}")
        assert (answer.status_code, list(answer.json())) == (404, ["error"])


def test_open_tables_are_limited(new_host):
    host = new_host(limits=Limits(tables_per_profile=1, tables=2))
    ann, bo, cy = (host.person() for _ in range(3))
    wish = {"rules": "lanes", "deck": host.deck("lanes")}
    code = host.state_of(ann.new_table()).invitation
    assert "games open" in ann.request("POST", "/api/tables", **wish).json()["error"]
    table = bo.new_table()
    assert bo.request("POST", f"/api/invitations/{code}", **wish).status_code == 429
    assert "no room" in cy.request("POST", "/api/tables", **wish).json()["error"]
    bo.request("DELETE", f"/api/tables/{table}")
    assert cy.new_table()


def test_an_address_makes_only_so_many_things(new_host):
    host = new_host(address="192.0.2.1", limits=Limits(creation_rate=Rate(0.1, 2)))
    line = host.against_bot()
    line.say("concede")
    assert host.http.post("/api/profiles").status_code == 429
    assert "Too many" in line.refusal("rematch")
    host.time += 10
    assert host.http.post("/api/profiles").status_code == 200


def test_a_token_from_another_database_opens_a_profile_in_each(new_host, tmp_path):
    first, second = new_host(), new_host(f"sqlite:///{tmp_path}/other.db")
    token = first.person("Ann").token
    for host, name in ((second, "Bo"), (first, "Ann")):
        answer = host.http.post("/api/profiles", json={"name": "Bo", "token": token}).json()
        assert answer == {"token": token, "name": name}
    assert second.http.post("/api/profiles", json={"token": "short"}).status_code == 400


def test_a_body_is_json_however_it_is_labelled(host):
    answer = host.http.post(
        "/api/profiles", content='{"name": "Ann"}', headers={"content-type": "text/plain"}
    )
    assert answer.json()["name"] == "Ann"


def test_the_openapi_document_types_every_answer_and_message(host):
    document = host.http.get("/api/openapi.json").json()
    schemas = document["components"]["schemas"]
    assert {"ClientMessage", "ServerMessage", "GameEvent"} <= schemas.keys()
    assert set(re.findall(r"#/components/schemas/(\w+)", str(document))) <= schemas.keys()
    for path, methods in document["paths"].items():
        for route in methods.values():
            for content in route["responses"]["200"].get("content", {}).values():
                assert "$ref" in str(content["schema"]), path
