import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from duellum import Record
from duellum.scenarios.runner import run_file
from tests.support.hosted import UNHURRIED, Person
from tests.support.positions import dealt, played

pytestmark = pytest.mark.wheel  # Starting workers takes most of the time.

PARTS = ("", "?view=p1", "/record", "/scenario?move=0")


def history(person, page=1):
    return person.request("GET", f"/api/history?page={page}").json()


def record_text(seed=0, names=("Ann", "Bo")):
    return played(dealt("lanes", seed), 8).record(names).to_json()


def test_a_game_gives_nothing_away_until_it_is_over(any_host, tmp_path):
    host = any_host
    party = host.friends("lanes").keep_hands()
    party.make("end")
    ann, bo = (Person(host, line.hello["token"]) for line in party.lines)
    table_state = host.state_of(party.table)

    def answers(code):
        path = f"/api/replays/{code}"
        asked = [ann.request("GET", path + part) for part in PARTS]
        asked.append(ann.request("POST", f"{path}/tables", moves=0, seat=0, level="random"))
        asked.append(ann.request("DELETE", path))
        return [(answer.status_code, answer.text) for answer in asked]

    nothing = answers("no-such-game")
    assert {status for status, _ in nothing} == {404}
    for code in (
        table_state.id,
        table_state.invitation,
        table_state.watch,
        bo.new_table(),
        "a%00b",
    ):
        assert answers(code) == nothing
    assert history(ann)["games"] == []

    party.lines[1].say("concede")
    assert answers(table_state.invitation) == answers(table_state.watch) == nothing
    shown = [host.http.get(f"/api/replays/{table_state.id}{part}") for part in PARTS]
    secrets = [ann.token, bo.token, table_state.invitation, table_state.watch]
    secrets += [player.profile_id for player in table_state.players]
    for answer in shown:
        assert answer.status_code == 200
        assert not [secret for secret in secrets if secret in answer.text]
    assert shown[1].json()["replay"]["frames"][-1]["position"] == party.lines[0].again().position
    assert Record.from_json(shown[2].text).game().outcome.winner == 0
    (tmp_path / "position.toml").write_text(shown[3].text, "utf-8")
    assert [verdict.problems for verdict in run_file(tmp_path / "position.toml")] == [()]

    (listed,) = history(bo)["games"]
    assert abs(datetime.fromisoformat(listed.pop("date")) - datetime.now(UTC)).seconds < 600
    assert listed == {
        "forfeit": None,
        "id": table_state.id,
        "rules": "lanes",
        "seat": 1,
        "opponent": "Ann",
        "deck": host.deck("lanes", 1),
        "outcome": {"winner": 0, "reason": "concession"},
        "played_on": False,
        "turns": 2,
    }
    assert ann.request("DELETE", f"/api/replays/{table_state.id}").status_code == 404


def test_history_is_paged_from_the_newest(host, monkeypatch):
    monkeypatch.setattr("duellum.server.routes.replays._PAGE_SIZE", 2)
    ann, bo = host.person(), host.person("Bo")
    tables = [ann.new_table() for _ in range(3)]
    for table in tables:
        code = host.state_of(table).invitation
        bo.request("POST", f"/api/invitations/{code}", deck=host.deck("lanes"))
        ann.sit(table).say("concede")
    pages = [history(ann, page) for page in (1, 2, 3)]
    assert [[game["id"] for game in page["games"]] for page in pages] == [
        [tables[2], tables[1]],
        [tables[0]],
        [],
    ]
    assert pages[0]["total"] == 3
    assert history(host.person("Cy"))["total"] == host.http.get("/api/history").json()["total"] == 0
    assert "page: should be greater" in history(ann, 0)["error"]


def test_a_record_is_opened_shared_and_deleted(any_host):
    ann, bo = any_host.person(), any_host.person("Bo")
    text = record_text(names=("<b>\x00", "Bo"))
    opened = ann.upload(text.encode("utf-16")).json()["id"]
    assert ann.upload(text).json()["id"] == opened
    (listed,) = history(ann)["records"]
    assert (listed["players"], listed["outcome"]) == (["<b>\x00", "Bo"], None)
    assert history(bo)["records"] == []

    path = f"/api/replays/{opened}"
    shown = any_host.http.get(path).json()
    assert len(shown["replay"]["frames"]) == 9
    assert "Brute" in shown["card_set"]["cards"]
    assert any_host.http.get(f"{path}/record").text == text
    assert "from 0 to 8" in any_host.http.get(f"{path}/scenario?move=9").json()["error"]

    assert bo.request("DELETE", path).status_code == 404
    assert ann.request("DELETE", path).status_code == 200
    assert any_host.http.get(path).status_code == 404


def test_a_bot_takes_the_other_seat_from_any_move(host):
    ann = host.person()
    path = f"/api/replays/{ann.upload(record_text()).json()['id']}"
    seat = Record.from_json(record_text()).game(5).to_move
    frame = host.http.get(f"{path}?view=p{seat + 1}").json()["replay"]["frames"][5]
    table = ann.request("POST", f"{path}/tables", moves=5, seat=seat, level="random").json()["id"]
    line = ann.sit(table)
    assert line.position == frame["position"]
    assert host.http.get(f"/api/replays/{table}").status_code == 404
    line.say("concede")
    replay = host.http.get(f"/api/replays/{table}").json()["replay"]
    assert replay["problem"] is None
    assert replay["frames"][-1]["position"]["outcome"]["winner"] == 1 - seat
    assert [game["played_on"] for game in history(ann)["games"]] == [True]


def test_a_record_whose_cards_are_damaged_is_still_shown(host):
    fields = json.loads(played(dealt("parallel"), 8).record().to_json())
    fields["cards"][0]["text"] = "Words that mean nothing."
    fields["cards"][0]["meaning"] = "damaged"
    path = f"/api/replays/{host.person().upload(json.dumps(fields)).json()['id']}"
    shown = host.http.get(path).json()
    assert [frame["replays"] for frame in shown["replay"]["frames"]] == [False] * 9
    assert fields["cards"][0]["name"] in shown["replay"]["problem"]
    assert shown["card_set"]["cards"][fields["cards"][0]["name"]]["text"].startswith("Words")
    assert "does not replay" in host.http.get(f"{path}/scenario?move=3").json()["error"]


def test_what_cannot_be_opened_is_refused_with_its_cause(new_host):
    host = new_host(limits=replace(UNHURRIED, record_bytes=100_000, records_per_profile=1))
    ann = host.person()
    assert host.http.post("/api/replays", content=record_text()).status_code == 401
    for content, cause in [
        (b"", "not a game record"),
        (b"\x89PNG\xff", "not Unicode text"),
        (record_text()[:900], "damaged"),
        (json.dumps(json.loads(record_text()) | {"version": 99}), "Upgrade"),
        (b" " * 100_001, "at most 100000 bytes"),
    ]:
        assert cause in ann.upload(content).json()["error"]
    assert ann.upload(record_text()).status_code == 200
    assert "Delete one first" in ann.upload(record_text(1)).json()["error"]
    assert len(history(ann)["records"]) == 1


def test_a_game_with_too_much_to_draw_is_refused(new_host):
    host = new_host(limits=replace(UNHURRIED, replay_bytes=5000))
    assert "too long to show" in host.person().upload(record_text()).json()["error"]
