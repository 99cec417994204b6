import pytest
import typer

from duellum.api.new_game import make_match
from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.rounds import run_search
from duellum.errors import DuellumError
from duellum.lab.job import Series
from duellum.lab.journal import stopped_run
from duellum.lab.rounds import Round, run_here


def search(bot="random", stop_at=None):
    """Each round's seed depends on the round before."""
    seed, lengths = 1, []
    for number in range(3):
        if number == stop_at:
            raise KeyboardInterrupt
        results = yield Round(Series(make_match("lanes"), (bot, "random"), seed=seed), 4)
        assert [result.index for result in results] == [0, 1, 2, 3]
        lengths.append([result.decisions for result in results])
        seed = sum(lengths[-1])
    return lengths


def answer_here(steps):
    counts = []
    try:
        while True:
            counts.append(next(steps))
    except StopIteration as stop:
        return counts, stop.value


def test_a_search_has_one_answer_wherever_it_is_played():
    counts, answer = answer_here(run_here(search()))
    assert counts == list(range(1, 13))
    assert run_search(search(), RunOptions(workers=2), 1, "random", {}, 12) == answer


def test_a_stopped_search_goes_on_from_its_journal(tmp_path, capfd):
    with pytest.raises((KeyboardInterrupt, typer.Exit)):
        run_search(
            search(stop_at=2), RunOptions(workers=1, out=tmp_path), 1, "random", {"size": 4}, 12
        )
    assert stopped_run(tmp_path)
    resuming = RunOptions(workers=1, out=tmp_path, resume=True)
    with pytest.raises(DuellumError, match="changed: size"):
        run_search(search(), resuming, 1, "random", {"size": 5}, 12)
    assert (
        run_search(search(), resuming, 1, "random", {"size": 4}, 12)
        == answer_here(run_here(search()))[1]
    )
    assert "7 games found" in capfd.readouterr().err
    assert not stopped_run(tmp_path)


def test_a_failed_game_stops_the_search_and_is_saved(tmp_path):
    bot = "tests.support.user_bots.broken"
    with pytest.raises(DuellumError, match=f"the bot {bot} did not start"):
        run_search(search(bot), RunOptions(workers=1, out=tmp_path), 1, "random", {}, 12)
    assert len(list((tmp_path / "failures").iterdir())) == 1
