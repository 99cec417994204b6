import pytest

from tests.support.reviews import missed_win, position


@pytest.fixture
def record(tmp_path):
    missed_win(("Ann", "[b]Bo\x1b")).save(tmp_path / "game.json")
    return tmp_path / "game.json"


def test_the_json_has_each_move_and_repeats(duellum, record):
    run = duellum("review", record, "--json", "--sims", 200)
    assert run.json["players"] == ["Ann", "[b]Bo\x1b"]
    assert [[m[key] for key in ("seat", "move", "chance", "loss")] for m in run.json["moves"]] == [
        [0, "attack Brute > p2", 1, 0],
        [0, "end", 1, 1],
        [1, "attack Ogre > p1", 1, 0],
    ]
    assert duellum("review", record, "--json", "--sims", 200) == run


def test_the_text_has_a_graph_and_the_costliest_moves(duellum, record, monkeypatch):
    monkeypatch.setenv("COLUMNS", "36")
    run = duellum("review", record, "--sims", 200)
    assert f"\n100% |{'█' * 20}\n" in run.out
    assert f"\n     +{'-' * 10}^{'-' * 19}\n" in run.out
    prose = " ".join(run.out.split())
    assert "missed win. Choosing to end the turn took the chance from 100% to 0%." in prose
    assert r"The master would play Zap on [b]Bo\x1b." in prose
    assert r"No costly move by [b]Bo\x1b was found." in prose


def test_a_game_with_no_moves_has_an_empty_review(duellum, tmp_path):
    position("lanes").record().save(tmp_path / "new.json")
    assert "unfinished.\nNo move has been made." in duellum("review", tmp_path / "new.json").out
    assert duellum("review", tmp_path / "new.json", "--json").json["moves"] == []


def test_moves_that_no_longer_replay_are_marked(duellum, record):
    record.write_text(record.read_text().replace("attack Ogre > p1", "attack Nobody > p1"))
    run = duellum("review", record, "--sims", 200)
    assert (run.status, "█?" in run.out) == (0, True)
    assert "move 3 is refused" in run.err


def test_bad_input_is_refused(duellum, record):
    assert duellum("review", record, "--sims", 0).status == 2
    record.write_text("{")
    run = duellum("review", record)
    assert (run.status, run.out) == (1, "")
    assert "game.json" in run.err
