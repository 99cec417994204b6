import lzma
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import make_url, text

from duellum.server.errors import StorageError
from duellum.server.storage.opening import engine_for, opened
from duellum.server.storage.schema import metadata
from tests.support.hosted import Party, Person, asks_for_block, is_over


def refusal(url):
    with pytest.raises(StorageError) as caught, opened(url):
        pass
    return str(caught.value)


def load_script(database_url, name):
    engine = engine_for(database_url)
    with engine.begin() as connection:
        for statement in Path(__file__).with_name(name).read_text("utf-8").split(";\n")[:-1]:
            connection.execute(text(statement.replace(":", "\\:")))
    engine.dispose()


def test_the_migrations_make_the_schema(database_url):
    with opened(database_url) as engine, engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(database_url):
    with opened(database_url) as engine, engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    assert "a newer release of Duellum wrote it" in refusal(database_url)


def test_a_second_server_is_refused_until_the_first_stops(database_url):
    with opened(database_url):
        assert "another Duellum server is using it" in refusal(database_url)
    with opened(database_url) as engine, engine.connect() as connection:
        assert connection.scalar(text("SELECT seconds FROM uptime")) == 0


def test_sqlite_is_durable_and_makes_its_folder(tmp_path):
    with opened(f"sqlite:///{tmp_path}/new/games.db") as engine, engine.connect() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2
        assert connection.scalar(text("PRAGMA fullfsync")) == 1


def test_postgres_has_two_spellings_and_its_password_is_never_shown(postgres_url):
    with opened(postgres_url.replace("postgresql://", "postgres://")) as engine:
        assert engine.name == "postgresql"
    missing = make_url(postgres_url).set(database="missing", password="hush")
    problem = refusal(missing.render_as_string(hide_password=False))
    assert "missing" in problem
    assert "hush" not in problem


def test_what_is_no_database_is_refused_and_left_alone(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("Buy milk. " * 100)
    assert "not a database" in refusal(f"sqlite:///{file}")
    assert file.read_text() == "Buy milk. " * 100
    assert "cannot be opened" in refusal(f"sqlite:///{file}/games.db")
    for url in ("games.db", "sqlite://", "sqlite:///:memory:", "mysql:///games"):
        assert "Write sqlite:///FILE" in refusal(url)


def test_a_database_of_version_1_opens_and_plays_on(database_url, new_host, chance):
    """The fixture is never written again. It holds a game of each kind, stopped halfway."""
    load_script(database_url, "version-1.sql")
    host = new_host(database_url)

    def sit(table, token):
        return host.connect({"type": "sit", "table": table, "token": token})

    friends = Party(sit("friends", "ann"), sit("friends", "bo"))
    assert asks_for_block(friends.position)
    with host.services.database.engine.connect() as connection:
        stored = connection.scalar(
            text("SELECT position_after FROM progress WHERE table_id = 'friends'")
        )
    assert stored == host.state_of("friends").move_count
    assert friends.mover.state["clock"]["seconds_left"] == 15
    friends.play_until(is_over, chance)

    solo = sit("solo", "ann")
    turn = solo.position["turn"]
    solo.say("move", index=solo.index_of("end"))
    assert solo.until(lambda state: state["moves"])["position"]["turn"] == turn + 2
    assert sit("unjoined", "bo").state["table"]["invitation"]


@pytest.mark.wheel
def test_a_database_of_version_2_opens_with_all_that_a_profile_made(database_url, new_host):
    """The fixture is never written again. It names no bundled card."""
    load_script(database_url, "version-2.sql")
    host = new_host(database_url, house={"lanes": {"max_copies": 30}})
    ann, bo = Person(host, "ann"), host.person("Bo")

    def get(path):
        return ann.request("GET", f"/api/{path}").json()

    [deck] = get("decks")
    assert (deck["name"], deck["cards"], deck["problems"]) == ("Ogres", {"Test Ogre": 30}, [])
    cards = {card["name"]: bool(card["problems"]) for card in get("workshop/lanes")["cards"]}
    assert cards == {"Slip": True, "Test Ogre": False}
    assert [record["players"] for record in get("history")["records"]] == [["Ann", "Bo"]]
    replay = get("replays/upload")["replay"]
    assert (replay["problem"], len(replay["frames"])) == (None, 4)

    bo.request("POST", "/api/invitations/invitation", deck=host.deck("lanes"))
    waiting = ann.sit("waiting")
    hand = waiting.position["players"][waiting.seat]["piles"]["hand"]["cards"]
    assert "Test Ogre" in {card["name"] for card in hand}

    played_on = ann.sit("played-on")
    assert played_on.position == get("replays/upload?view=p1")["replay"]["frames"][1]["position"]
    played_on.say("concede")
    replay = get("replays/played-on")["replay"]
    assert (replay["problem"], replay["frames"][1]["names"]) == (None, ["Player 1", "Player 2"])


def test_a_database_of_version_5_opens_its_archived_game_and_its_unfinished_one(new_host, tmp_path):
    """The fixture is never written again."""
    sample = Path(__file__).parents[2] / "fixtures" / "databases" / "v5.db.xz"
    (tmp_path / "v5.db").write_bytes(lzma.decompress(sample.read_bytes()))
    host = new_host(f"sqlite:///{tmp_path}/v5.db")
    with host.services.database.engine.connect() as connection:
        live, finished = connection.scalars(text("SELECT table_id FROM progress ORDER BY is_over"))
    assert host.state_of(live).hosted.game.turn == 6
    game = host.state_of(finished).hosted.game
    replay = host.http.get(f"/api/replays/{finished}").json()["replay"]
    assert replay["problem"] is None
    assert replay["frames"][-1]["position"]["outcome"]["winner"] == game.outcome.winner


def test_a_stored_table_still_waits_for_its_player_and_a_fork_knows_its_past(new_host, tmp_path):
    """The fixture is never written again."""
    sample = Path(__file__).parents[2] / "fixtures" / "databases" / "v5-expected.db.xz"
    (tmp_path / "v5.db").write_bytes(lzma.decompress(sample.read_bytes()))
    host = new_host(f"sqlite:///{tmp_path}/v5.db")
    ann = Person(host, "ann" * 16)
    (waiting,) = ann.request("GET", "/api/profile").json()["tables"]
    assert Person(host, "bo" * 16).sit(waiting["id"]).state["clock"] is None
    assert ann.sit(waiting["id"]).state["clock"]["seconds_left"] == 60
    (played_on,) = ann.request("GET", "/api/history").json()["games"]
    frames = host.http.get(f"/api/replays/{played_on['id']}").json()["replay"]["frames"]
    assert [frame["names"][0] for frame in frames] == ["Cy", "Cy", "Ann"]
