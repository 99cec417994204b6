"""A host's own game, a table's house rules, and cards' pictures."""

import io
import lzma
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

import duellum
from duellum.content.games import find_game
from duellum.server.settings import Limits
from tests.support.hosted import Host, is_over

pytestmark = pytest.mark.wheel

TESTS = Path(__file__).parents[1]
FAIR = TESTS.parent / "examples" / "ember-fair"


def picture(colour="red", size=(40, 30), kind="PNG"):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), kind)
    return data.getvalue()


def upload(person, data):
    headers = {"Authorization": f"Bearer {person.token}"}
    return person.host.http.post("/api/workshop/lanes/pictures", content=data, headers=headers)


def test_a_table_of_the_hosts_game_outlives_its_folder(host, tmp_path):
    folder = shutil.copytree(FAIR, tmp_path / "fair")
    sheet = folder / "cards.csv"
    sheet.write_text(
        sheet.read_text().replace(",ticket\n", ",boy.png\n").replace(",barrel\n", ",../x.png\n")
    )
    (folder / "boy.png").write_bytes(picture())
    (tmp_path / "x.png").write_bytes(picture("blue"))
    host.restart(games=(find_game(folder),))
    listed = host.http.get("/api/lobby").json()["games"][0]
    faces = host.http.get(listed["card_set"]).json()["cards"]
    assert (listed["title"], listed["description"]["words"]["unit"]) == ("Ember Fair", "performer")
    assert host.http.get(faces["Ticket Boy"]["picture"]).content == picture()
    assert faces["Barrel Roller"]["picture"] == ""

    party = host.friends("ember-fair")
    party.keep_hands()
    host.restart(games=())
    party = party.again()
    party.play_until(is_over, random.Random(1))
    card_set = host.http.get(f"/api/card-sets/{host.state_of(party.mover.table).card_set}")
    assert "Ticket Boy" in card_set.json()["cards"]
    record = host.http.get(f"/api/replays/{party.mover.table}/record")
    (tmp_path / "game.json").write_bytes(record.content)
    assert duellum.load_record(tmp_path / "game.json").game().outcome is not None


def test_a_maker_sets_house_rules_which_a_friend_reads_first(host):
    ann = host.person()
    house = {"health": 12, "summoning_sickness": True, "deck_size": 20}
    table = ann.new_table("lanes", house=house)
    host.restart()
    code = host.state_of(table).invitation
    said = host.http.get(f"/api/invitations/{code}").json()["description"]
    assert len(said["house_rules"]) == 3
    assert "12" in said["rules_text"]["Goal"]
    host.person("Bo").request("POST", f"/api/invitations/{code}", deck=host.deck("lanes"))
    assert [each["health"] for each in ann.sit(table).position["players"]] == [12, 12]


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ({"helth": 1}, "health"),
        ({"deck_size": 500}, "500"),
        ({"gift": "Nothing Such"}, "Nothing Such"),
    ],
)
def test_house_rules_that_cannot_work_make_no_table(host, house, cause):
    answer = host.person().request(
        "POST", "/api/tables", rules="lanes", deck=host.deck("lanes"), house=house
    )
    assert (answer.status_code, cause in answer.json()["error"]) == (400, True)


def test_an_uploaded_picture_shows_on_its_card_and_has_limits(any_host):
    any_host.restart(limits=Limits(pictures_per_profile=1))
    ann = any_host.person()
    unused = upload(ann, picture("green")).json()["art"]
    art = upload(ann, picture(kind="JPEG")).json()["art"]
    cells = {"name": "Ox", "type": "melee", "cost": "1", "health": "1", "art": art}
    saved = ann.request("POST", "/api/workshop/lanes/cards", cells=cells).json()
    shown = any_host.http.get(any_host.http.get(saved["card_set"]).json()["cards"]["Ox"]["picture"])
    assert (shown.headers["content-type"], shown.content) == ("image/jpeg", picture(kind="JPEG"))
    assert any_host.http.get(f"/api/pictures/{unused}").status_code == 404
    for data, cause in (
        (picture("blue"), "limit"),
        (b"<svg onload='alert(1)'/>", "no PNG, JPEG or WebP"),
        (picture(size=(5000, 1)), "4,096 pixels"),
    ):
        assert cause in upload(ann, data).json()["error"]


def test_a_database_of_version_4_opens_with_its_own_game(tmp_path):
    path = tmp_path / "games.db"
    path.write_bytes(lzma.decompress((TESTS / "fixtures" / "databases" / "v4.db.xz").read_bytes()))
    with closing(sqlite3.connect(path)) as database:
        ((table,),) = database.execute("SELECT table_id FROM games")
        ((art,),) = database.execute("SELECT name FROM pictures")
    host = Host(f"sqlite:///{path}")
    try:
        table_state = host.state_of(table)
        assert (table_state.game.title, table_state.own_house) == ("Ember Fair", {"health": 9})
        assert table_state.hosted.game.turn == 1
        assert host.http.get(f"/api/pictures/{art}").status_code == 200
    finally:
        host.stop()
