import lzma
from pathlib import Path

import pytest

from tests.support.positions import position

MOVES = ["bank Titan", "play Plating > Heavy", "attack Heavy > p2", "end"]


@pytest.fixture
def save(tmp_path):
    def saved(*more):
        p1 = {"hand": ["Titan", "Plating"], "field": ["Heavy"]}
        game = position("parallel", p1=p1, p2={"hand": ["Purge"]})
        for move in [*MOVES, *more]:
            game.push(move)
        game.record(["Ann", "[b]Bo\x1b"]).save(tmp_path / "game.json")
        return tmp_path / "game.json"

    return saved


def test_a_finished_game_is_told_in_full(duellum, save):
    run = duellum("replay", save("concede"))
    assert run.status == 0
    for text in ("Ann Banks Titan", "Ann wins by", r"[b]Bo\x1b: 26 health", "Plating (on Heavy)"):
        assert text in run.out
    assert "replay as recorded" in run.out


@pytest.mark.parametrize("form", [(), ("--json",)])
@pytest.mark.parametrize(
    ("options", "seen"),
    [((), []), (("--seat", "p1"), ["Titan"]), (("--seat", "all"), ["Titan", "Purge"])],
)
def test_an_unfinished_game_keeps_its_secrets_unless_asked(duellum, save, options, seen, form):
    out = duellum("replay", save(), *options, *form).out
    assert [name for name in ("Titan", "Purge") if name in out] == seen


def test_earlier_players_and_a_loss_on_time_are_told_as_they_were(duellum, tmp_path):
    """The fixture is never written again."""
    sample = Path(__file__).parents[1] / "fixtures" / "records" / "v2-lanes-noted.json.xz"
    (record := tmp_path / "game.json").write_bytes(lzma.decompress(sample.read_bytes()))
    told = duellum("replay", record).out
    assert "Cy's Brute attacks Di" in told
    assert "Random bot wins: Ann ran out of time three turns in a row" in told
    review = " ".join(duellum("review", record, "--sims", 100).out.split())
    assert "Random bot won on time." in review
    assert "timeout. Having let the clock run out for the third turn in a row" in review


def test_until_stops_early(duellum, save):
    report = duellum("replay", save("concede"), "--until", 2, "--json").json
    assert report["moves"] == MOVES[:2]
    assert report["board"]["seats"][1]["health"] == 30
    assert "moves from 0 to 4" in duellum("replay", save(), "--until", 9).err


def test_boards_are_drawn_at_each_turn_when_asked(duellum, save):
    assert duellum("replay", save()).out.count("Heavy 4/5") == 1
    assert duellum("replay", save(), "--boards").out.count("Heavy 4/5") == 2


def test_a_game_that_no_longer_replays_is_shown_but_fails_the_check(duellum, save):
    file = save("concede")
    assert duellum("replay", file, "--check").status == 0
    file.write_text(file.read_text().replace("attack Heavy > p2", "timeout"))
    shown, checked = duellum("replay", file), duellum("replay", file, "--check")
    assert (shown.status, checked.status) == (0, 1)
    assert "Heavy attacks" in shown.out
    assert "move 3 does not go as recorded" in checked.err


def test_a_position_is_written_as_a_scenario_that_passes(duellum, save, tmp_path):
    file = tmp_path / "position.toml"
    run = duellum("replay", save("concede"), "--until", 3, "--scenario", file, "--json")
    assert run.json == {"scenario": str(file), "moves": 3}
    assert "{ p2.health = 26 }" in file.read_text()
    assert "1 passed, 0 failed" in duellum("scenario", file).out


def test_a_scenario_that_cannot_be_written_costs_nothing(duellum, save, tmp_path):
    record = save()
    before = record.read_text()
    assert "is the record itself" in duellum("replay", record, "--scenario", record).err
    assert record.read_text() == before
    assert "was not saved" in duellum("replay", record, "--scenario", tmp_path / "no/x").err
    assert duellum("replay", record, "--scenario", tmp_path / "x", "--seat", "p1").status == 2
