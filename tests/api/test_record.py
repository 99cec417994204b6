import json
import os
import pickle
from pathlib import Path

import pytest

from duellum import Record, load_record
from duellum.api.game import events_of, state_of
from duellum.api.record import notes_of, replay_problem, with_notes
from duellum.errors import RecordError
from duellum.records.position import dump_position
from duellum.records.schema import StoredPosition
from tests.support.positions import GAMES, dealt, played, position

FIXTURES = Path(__file__).parents[1] / "fixtures" / "records"
UNFINISHED = [f"v1-{rules}-{state}" for rules in GAMES for state in ("unfinished", "choosing")]
FINISHED = [f"v1-{rules}-finished" for rules in GAMES]


def edited(record, **fields):
    return Record.from_json(json.dumps(json.loads(record.to_json()) | fields))


def outdated(record):
    """The record as it is once a rule has changed: its moves give other events."""
    return edited(record, seed=record.seed + 1)


def assert_same(one, other):
    assert events_of(one) == events_of(other)
    assert dump_position(state_of(one)) == dump_position(state_of(other))


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("seed", [0, -7, 2**63, 7**9000], ids=["zero", "minus", "wide", "huge"])
def test_a_saved_game_loads_and_replays(tmp_path, rules, seed):
    game = played(dealt(rules, seed))
    game.record(["Zoë\xa0", "龍"]).save(tmp_path / "game.json")
    record = load_record(tmp_path / "game.json")
    assert (record.rules, record.players, record.outcome) == (
        rules,
        ("Zoë\xa0", "龍"),
        game.outcome,
    )
    assert record.seed == seed
    assert pickle.loads(pickle.dumps(record)) == record
    assert_same(record.game(), game)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_record_gives_each_earlier_point_as_a_seat_saw_it(seat):
    record = played(dealt("parallel")).record()
    earlier = played(dealt("parallel"), 20)
    assert record.events(seat, 20) == earlier.view(seat).events
    assert record.events(seat, 20) != record.events("all", 20)
    assert_same(record.game(20), earlier)


@pytest.mark.parametrize("moves", [-1, 4, 1.0, "1"])
def test_a_point_outside_the_game_is_refused(moves):
    with pytest.raises(RecordError, match="has moves from 0 to 3"):
        played(dealt("lanes"), 3).record().game(moves)


def test_timeouts_and_concessions_replay():
    game = played(dealt("lanes"), 9)
    game.push("timeout")
    game.push(f"concede p{2 - game.to_move}")
    assert_same(game.record().game(), game)


@pytest.mark.parametrize("rules", GAMES)
def test_games_from_a_sample_or_a_position_replay(rules):
    for start in (played(dealt(rules), 25).view(0).sample(1), position(rules)):
        game = played(start, 4)
        record = Record.from_json(game.record().to_json())
        assert (record.seed, len(record.moves), replay_problem(record)) == (None, 4, None)
        assert_same(played(record.game()), played(game))


@pytest.mark.parametrize("name", FINISHED + UNFINISHED)
def test_version_1_opens_and_replays(name):
    record = load_record(FIXTURES / f"{name}.json")
    assert replay_problem(record) is None
    game = record.game()
    assert game.outcome == record.outcome
    assert (game.outcome is not None) == (name in FINISHED)
    assert (game.view(0).decision is not None) == name.endswith("choosing")


@pytest.mark.parametrize("name", UNFINISHED)
def test_version_1_resumes_from_its_position_and_keeps_its_history(name):
    record = load_record(FIXTURES / f"{name}.json")
    resumed = pickle.loads(pickle.dumps(outdated(record).game()))
    assert resumed.view(1).events == record.events(1)
    expected = played(played(record.game(), 5))

    saved_again = Record.from_json(played(resumed, 5).record().to_json())
    final = Record.from_json(played(saved_again.game()).record().to_json())
    assert final.moves == expected.record().moves
    assert final.events("all") == expected.record().events("all")
    assert final.game().outcome == expected.outcome
    assert "opening" in replay_problem(final)


def test_a_finished_game_that_no_longer_replays_still_has_its_events():
    record = played(dealt("lanes")).record()
    moves = [*record.moves[:5], "play Nothing", *record.moves[6:]]
    changed = edited(record, moves=moves)
    assert changed.events(0) == record.events(0)
    assert changed.game(5).turn == record.game(5).turn
    with pytest.raises(RecordError, match="does not replay: move 6 is refused"):
        changed.game()


def test_events_outlast_cards_that_no_longer_compile():
    record = played(dealt("lanes")).record()
    changed = edited(record, cards=[{"name": "Zap", "type": "spell", "text": "Frobnicate."}])
    assert changed.events(1) == record.events(1)
    assert "which is no card" in replay_problem(changed)


def test_a_wrong_outcome_is_noticed():
    record = edited(played(dealt("lanes")).record(), outcome={"winner": None, "reason": "luck"})
    assert "does not end as recorded" in replay_problem(record)


def test_a_damaged_position_is_refused_only_when_it_is_needed():
    record = played(dealt("lanes"), 12).record()
    stored = json.loads(record.to_json())["position"]
    stored["state"]["turn"] += 1
    damaged = edited(record, position=stored)
    assert_same(damaged.game(), record.game())
    with pytest.raises(RecordError, match="the stored position is damaged"):
        outdated(damaged).game()


def test_a_position_that_is_intact_but_senseless_is_refused():
    record = played(dealt("lanes"), 12).record()
    senseless = StoredPosition.of(12, {"cards": [{"is": "nothing"}]}).model_dump()
    with pytest.raises(RecordError, match="does not fit"):
        outdated(edited(record, position=senseless)).game()


def test_notes_are_kept():
    record = with_notes(dealt("lanes").record(), {"bots": [None, "greedy"]})
    assert notes_of(Record.from_json(record.to_json())) == {"bots": [None, "greedy"]}


@pytest.mark.parametrize("players", ["ab", ["a"], ["a", 2]])
def test_players_are_two_names(players):
    with pytest.raises(RecordError, match="pair of names"):
        dealt("lanes").record(players)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_record_survives_a_windows_editor(tmp_path, encoding):
    record = dealt("lanes").record()
    (tmp_path / "game.json").write_text(record.to_json(), encoding, newline="\r\n")
    assert load_record(tmp_path / "game.json") == record


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"version": 3, "moves": 0}, "version 3 of the format.*Upgrade"),
        ({"format": "other"}, "not a Duellum game record"),
        ({"rules": "chess"}, "no game called"),
        ({"moves": ["keep"]}, "one for each move"),
        ({"events": [[{"kind": "turn"}]]}, r'events\[0\]\[0\]: a "turn" event needs "seat"'),
        ({"events": [[{"kind": "turn", "seat": 2, "amount": 1}]]}, r"\[0\].seat: should be less"),
        ({"seed": None, "decks": None}, "neither a seed nor a position"),
        ({"notes": json.loads('{"a":' * 40 + "1" + "}" * 40)}, "nested deeper"),
    ],
)
def test_a_faulty_record_is_explained(fields, message):
    with pytest.raises(RecordError, match=message):
        edited(dealt("lanes").record(), **fields)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "line 1, column 1"),
        (b'{\n"format": "duel', "line 2"),
        (b"\x89PNG\xff\xfe", "not Unicode text"),
        (b"[" * 100_000, "nested deeper"),
        (b"9" * 5000, "far too long"),
    ],
    ids=["empty", "cut short", "binary", "deep", "long number"],
)
def test_a_file_that_is_no_record_is_explained(tmp_path, data, message):
    (tmp_path / "game.json").write_bytes(data)
    with pytest.raises(RecordError, match=f"game.json.*{message}"):
        load_record(tmp_path / "game.json")


def test_a_file_over_the_limit_is_refused(tmp_path, monkeypatch):
    dealt("lanes").record().save(tmp_path / "game.json")
    monkeypatch.setattr("duellum.records.storage.MAX_RECORD_BYTES", 100)
    with pytest.raises(RecordError, match="over the limit"):
        load_record(tmp_path / "game.json")


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "game.json"
    file.write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(RecordError, match="was not saved: No space left"):
        dealt("lanes").record().save(file)
    assert (file.read_text(), list(tmp_path.iterdir())) == ("old", [file])
