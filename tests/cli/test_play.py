import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import duellum as api
from duellum.api.record import notes_of, with_notes
from duellum.cli.terminal import saves

FIXTURES = Path(__file__).parents[1] / "fixtures" / "terminal"
LANES = ("--rules", "lanes", "--seed", 1, "--first", "p1")
PARALLEL = ("--rules", "parallel", "--seed", 1, "--first", "p1")
BOTS = """
seeds = []

class Passive:
    def __init__(self, seed):
        seeds.append(seed)
    def choose(self, view):
        return view.legal_moves()[-1]

class Broken(Passive):
    def choose(self, view):
        return 1 / 0

class Cheat(Passive):
    def choose(self, view):
        return "concede p1"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder, beside an empty current one that holds a module of bots."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saves, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setenv("COLUMNS", "80")
    (tmp_path / "table_bots.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "table_bots", raising=False)
    return tmp_path / "data" / "games"


@pytest.fixture
def play(duellum, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return duellum("play", "--terminal", *arguments)

    return run


def saved(folder):
    (path,) = folder.iterdir()
    return api.load_record(path)


def hand(record, seat):
    return [card.name for card in record.game(0).view(seat).players[seat].hand.cards]


@pytest.mark.parametrize("line", ["1", "end"])
@pytest.mark.parametrize("setup", [LANES, PARALLEL])
@pytest.mark.parametrize("opponent", [("--bot", "random"), ("--hotseat",)])
def test_one_line_typed_forever_finishes_a_game(play, folder, line, setup, opponent):
    run = play([line] * 2000, *setup, *opponent, "--house", "health=3", "--house", "deck_size=8")
    assert run.status == 0
    assert "Game over." in run.out
    assert saved(folder).outcome is not None


@pytest.mark.parametrize("ending", [[], ["quit"]])
def test_leaving_saves_and_resuming_keeps_the_opponent(play, folder, ending):
    run = play(["keep", "end", *ending], *LANES, "--bot", "random")
    before = saved(folder)
    assert run.status == 0
    assert f"duellum play --resume {next(folder.iterdir())}" in run.out
    assert "Random (p2)" in play(["end"], "--resume").out
    assert saved(folder).moves[: len(before.moves) + 1] == (*before.moves, "end")


def test_a_save_of_version_1_resumes_with_two_people(play, tmp_path):
    (tmp_path / "old.json").write_bytes((FIXTURES / "hotseat-v1.json").read_bytes())
    assert "Pass the keyboard" in play([], "--resume", "old.json").out


def test_a_mulligan_is_one_line_of_numbers(play, folder):
    play(["1, 3"], *PARALLEL)
    record = saved(folder)
    assert [move.split()[0] for move in record.moves[:3]] == ["redraw", "redraw", "keep"]
    assert hand(record, 0)[2] in record.moves[1]


def test_a_mulligan_of_too_many_cards_marks_none(play, folder):
    assert "No more cards can be redrawn" in play(["1 2"], *LANES).out
    assert saved(folder).moves == ()


def test_going_back_makes_no_move_and_numbers_chain(play, folder):
    run = play(["", "1", "0", "99", "1 2 3", "1 2"], *PARALLEL, "--bot", "table_bots.Passive")
    assert '"99" is not on the menu' in run.out
    assert "Make one move at a time" in run.out
    (banking,) = saved(folder).moves[2:]
    assert hand(saved(folder), 0)[1] in banking


def test_refusals_give_their_reasons(play):
    run = play(["attack A > p2", "keep", "concede p2", "hlep", "card zzzz", "bank"], *LANES)
    for reason in ("finish the mulligan", "cannot concede for", 'mean "help"', "no card called"):
        assert reason in run.out
    assert "Lanes has no Bank" in run.out


def test_conceding_loses(play, folder):
    assert "wins by concession" in play(["concede"], *LANES).out
    assert saved(folder).outcome.winner == 1
    assert "no unfinished game" in play([], "--resume").err
    assert "that game is over" in play([], "--resume", next(folder.iterdir())).err


def test_nothing_that_can_be_looked_up_shows_the_other_hand(play, folder):
    run = play(["hand", "deck", "board", "bank", "log"], *PARALLEL)
    record = saved(folder)
    own_deck = {card.name for card in record.game().view(0).players[0].deck.cards}
    secrets = set(hand(record, 1)) - own_deck - set(hand(record, 0))
    assert secrets
    assert not [name for name in secrets if name in run.out]


def test_each_hand_waits_behind_a_screen(play, folder):
    run = play(["", "keep"], *PARALLEL, "--hotseat")
    first, second = (set(hand(saved(folder), seat)) for seat in (0, 1))
    before, _, after = run.out.partition("Enter to see your hand")
    passing = after.partition("Number, move or help")[2]
    assert all(name in after for name in first)
    assert "Pass the keyboard" in passing
    assert not [name for name in first | second if name in before + passing]


def test_a_save_never_replaces_another_file(play, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    other = tmp_path / "other.json"
    other.write_text("precious")
    assert "already exists" in play([], *LANES, "--save", "~/other.json").err
    run = play(["save other.json", "save copy.json", "keep", "save copy.json"], *LANES)
    assert "already exists" in run.out
    assert other.read_text() == "precious"
    assert api.load_record("copy.json") == saved(folder)


def test_a_file_that_changed_meanwhile_is_left_alone(folder, tmp_path):
    path, keeper = tmp_path / "game.json", saves.Saves()
    mine, theirs = (api.new_game("lanes", seed=seed).record() for seed in (1, 2))
    keeper.settle_in(path)
    keeper.save(mine)
    theirs.save(path)
    assert "already exists" in keeper.save(mine)[1][0]
    assert (api.load_record(path), saved(folder)) == (theirs, mine)


def test_without_a_data_folder_the_game_is_saved_in_the_current_one(play, tmp_path):
    (tmp_path / "data").write_text("in the way")
    assert play([], *LANES).status == 0
    assert len(list(tmp_path.glob("lanes-*.json"))) == 1


@pytest.mark.parametrize(("bot", "cause"), [("Broken", "ZeroDivision"), ("Cheat", "concede for")])
def test_a_bot_that_fails_loses_no_game(play, folder, bot, cause):
    run = play(["keep"], *LANES, "--bot", f"table_bots.{bot}")
    assert run.status == 1
    assert cause in run.err
    assert "--resume" in run.out
    assert cause in play([], "--resume").err
    assert play([], "--resume", "--bot", "random").status == 0
    assert saved(folder).game().turn == 1


def test_a_saved_game_cannot_choose_code_to_run(play, folder):
    play([], *LANES)
    notes = notes_of(saved(folder))
    notes["terminal"]["bot"] = "table_bots.Passive"
    with_notes(saved(folder), notes).save("gift.json")
    assert "name it with --bot" in play([], "--resume", "gift.json").err
    assert "table_bots" not in sys.modules


def test_the_seed_of_the_bot_says_nothing_of_the_game(play):
    for seed in (5, 6):
        play([], "--seed", seed, "--bot", "table_bots.Passive")
    first, second = sys.modules["table_bots"].seeds
    assert first == second


def test_names_and_text_are_not_markup(play, tmp_path):
    (tmp_path / "cards.csv").write_text("name,type,cost,attack,health\n[/b] :cat:,melee,1,1,1\n")
    (tmp_path / "deck.txt").write_text("30 [/b] :cat:\n")
    setup = ("--deck", "deck.txt", "--cards", "cards.csv", "--house", "max_copies=30")
    run = play(["keep", "1 1", "card cat"], *LANES, *setup)
    assert "You play [/b] :cat:." in run.out
    assert "── [/b] :cat: ──" in run.out


@pytest.mark.parametrize(
    "arguments",
    [
        ("--hotseat", "--bot", "random"),
        ("--bot", "easy", "--bot", "random"),
        ("--resume", "--seed", 1),
        ("--resume", "a", "b"),
        ("--first", "p3"),
        ("a", "--deck", "b"),
        ("a", "b", "c"),
    ],
)
def test_a_wrong_call_starts_no_game(play, folder, arguments):
    assert play([], *arguments).status == 2
    assert not folder.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="sets the data folder with XDG_DATA_HOME")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_saves_the_game_and_an_ascii_terminal_gets_ascii(tmp_path, name):
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "duellum", "play", "--terminal"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        shown = process.stdout.readline() + process.stdout.readline()
        while b"Keep" not in shown and process.poll() is None:
            shown += process.stdout.readline()
        process.send_signal(signal.Signals[name])
        assert b"--resume" in process.stdout.read()
    assert b"?" not in shown
    assert saved(tmp_path / "duellum" / "games").outcome is None
