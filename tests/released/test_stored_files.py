"""What a release stored opens whole, also once its cards' texts are read in another way."""

import json
import lzma
import shutil
import sqlite3
from contextlib import closing

import pytest

import duellum
from duellum.api.record import replay_problem
from duellum.records import history, released_readings
from duellum.records.cards import UNREADABLE
from tests.released.seeded import RELEASE
from tests.released.shapes import differences
from tests.support.hosted import Host, Person

EXPECTED = json.loads((RELEASE / "expected.json").read_text())
SERVER = EXPECTED["server"]
FIXTURES = RELEASE.parents[1]
NONSENSE = "Zib the zob."


def stands(record):
    game = record.game()
    return {
        "moves": len(record.moves),
        "over": game.outcome is not None,
        "to_move": game.to_move,
        "turn": game.turn,
        "health": [player.health for player in game.view(None).players],
        "legal": sorted(map(game.notation, game.legal_moves())),
    }


def play_to_the_end(game):
    bot = duellum.bot("random", seed=1)
    while game.outcome is None:
        game.push(bot.choose(game.view(game.to_move)))
    return game


def garbled(rows):
    return [row | {"text": NONSENSE} for row in rows]


@pytest.mark.parametrize("name", EXPECTED["records"])
def test_a_record_replays_and_plays_on(name):
    record = duellum.load_record(RELEASE / name)
    assert replay_problem(record) is None
    assert stands(record) == EXPECTED["records"][name]
    assert replay_problem(play_to_the_end(record.game()).record()) is None


@pytest.mark.parametrize("name", ["parallel-choice", "lanes-custom-cards"])
def test_a_record_of_version_2_needs_no_grammar(name):
    fields = json.loads(lzma.decompress((FIXTURES / f"records/v2-{name}.json.xz").read_bytes()))
    assert (fields["version"], fields["position"]["state"]["version"]) == (2, 2)
    record = duellum.Record.from_json(json.dumps(fields | {"cards": garbled(fields["cards"])}))
    assert replay_problem(record) is None
    assert stands(record) == EXPECTED["records"][f"{name}.json"]
    taken_up = duellum.Record.from_json(json.dumps(fields | {"seed": fields["seed"] + 1}))
    assert replay_problem(taken_up)
    assert stands(taken_up) == stands(record)


def with_text(change):
    fields = json.loads((RELEASE / "lanes-custom-cards.json").read_text())
    history._pool.cache_clear()
    cards = [row | {"text": change(row)} if "text" in row else row for row in fields["cards"]]
    return duellum.Record.from_json(json.dumps(fields | {"cards": cards}))


def test_a_rewording_gives_a_text_of_version_1_its_old_meaning(monkeypatch):
    rewordings = [("^zib ", ""), *released_readings.REWORDINGS]
    assert replay_problem(with_text(lambda row: f"Zib {row['text']}"))
    monkeypatch.setattr(released_readings, "REWORDINGS", rewordings)
    assert replay_problem(with_text(lambda row: f"Zib {row['text']}")) is None


@pytest.mark.parametrize("name", ["Tagalong Cub", "Acorn Flinger", "Raised Hackles"])
def test_a_text_that_nothing_reads_leaves_the_history_and_a_game_to_play_on(name):
    record = with_text(lambda row: NONSENSE if row["name"] == name else row["text"])
    whole = duellum.load_record(RELEASE / "lanes-custom-cards.json")
    assert record.events("all") == whole.events("all")
    assert record.game().turn == whole.game().turn
    cards = json.loads(play_to_the_end(record.game()).record().to_json())["cards"]
    assert f"{UNREADABLE} {NONSENSE}" in [card.get("text") for card in cards]


def test_the_deck_code_and_the_sheet_make_games():
    code = (RELEASE / "deck-code.txt").read_text().strip()
    deck = json.loads(duellum.new_game("lanes", decks=[code] * 2).record().to_json())["decks"][0]
    assert (len(deck["cards"]), bool(deck["paragon"])) == (30, False)
    rows = json.loads(duellum.new_game("lanes", cards=RELEASE / "custom.csv").record().to_json())
    texts = {row["name"]: row.get("text") for row in rows["cards"]}
    assert texts["Raised Hackles"] == "For the rest of the game, your creatures have +1/+1."


@pytest.fixture
def start(tmp_path):
    hosts = []
    yield lambda: hosts.append(Host(f"sqlite:///{tmp_path / 'games.db'}")) or hosts[0]
    for host in hosts:
        host.stop()


def assert_opens_and_replays(ann, table):
    line = ann.sit(table["id"])
    assert not list(differences(table, line.state | {"id": table["id"]}, r"\.texts"))
    line.say("concede")
    assert ann.request("GET", f"/api/replays/{table['id']}").json()["replay"]["problem"] is None


def test_the_database_holds_all_that_it_did(tmp_path, start):
    shutil.copyfile(RELEASE / "games.db", tmp_path / "games.db")
    ann = Person(start(), SERVER["profiles"][0])
    replies = {path: ann.request("GET", f"/api{path}").json() for path in SERVER["replies"]}
    assert not list(differences(SERVER["replies"], replies, r"\.card_set"))
    for table in SERVER["tables"].values():
        assert_opens_and_replays(ann, table)


def test_a_database_of_version_3_needs_no_grammar_and_keeps_refused_cards(tmp_path, start):
    sample = FIXTURES / "databases"
    (tmp_path / "games.db").write_bytes(lzma.decompress((sample / "v3.db.xz").read_bytes()))
    with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
        for digest, cards in database.execute("SELECT digest, cards FROM card_sets").fetchall():
            if "meaning" in (rows := json.loads(cards))[0] and "Grave Taxer" in cards:
                change = "UPDATE card_sets SET cards = ? WHERE digest = ?"
                assert database.execute(change, (json.dumps(garbled(rows)), digest)).rowcount
        database.execute("UPDATE custom_cards SET card = json_set(card, '$.text', ?)", [NONSENSE])
        assert database.total_changes == 3
    ann = Person(start(), SERVER["profiles"][0])
    assert_opens_and_replays(ann, json.loads((sample / "v3.json").read_text()))
    cards = ann.request("GET", "/api/workshop/lanes").json()["cards"]
    assert [(c["cells"]["text"], bool(c["problems"])) for c in cards] == [(NONSENSE, True)] * 2
    (deck,) = ann.request("GET", "/api/decks").json()
    assert deck["cards"] == SERVER["replies"]["/decks"][0]["cards"]
