import copy
import pickle
import re
import sys

import pytest

import duellum
from duellum.bots.registry import BOTS, DEFAULT_OPPONENT, is_bundled

USER = "tests.support.user_bots"
QUICK = [f"{name}:sims=30" if name in ("normal", "expert", "master") else name for name in BOTS]


class ForeignInteger:
    """What a NumPy integer is to Python: not an int, but usable as an index."""

    def __index__(self):
        return 7


def moves_by(player, game, count=40):
    moves = []
    while len(moves) < count and game.outcome is None:
        moves.append(player.choose(game.view(game.to_move)))
        game.push(moves[-1])
    return moves


def opening(name, seed):
    return moves_by(duellum.bot(name, seed), duellum.new_game("parallel", seed=1))


@pytest.mark.parametrize("name", QUICK)
def test_any_whole_number_is_a_seed_that_repeats(name):
    assert opening(name, ForeignInteger()) == opening(name, 7)
    assert opening(name, -(10**40)) == opening(name, -(10**40))


def test_seeds_differ():
    assert opening("random", 1) != opening("random", 2)
    assert opening("random", None) != opening("random", None)


@pytest.mark.parametrize("name", QUICK)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda bot: pickle.loads(pickle.dumps(bot))])
def test_a_clone_carries_on_as_its_original_does(name, clone):
    player, game = duellum.bot(name, 2**80), duellum.new_game("parallel", seed=3)
    moves_by(player, game, 15)
    assert moves_by(clone(player), game.copy()) == moves_by(player, game)


@pytest.mark.parametrize("name", QUICK)
def test_a_bot_refuses_a_view_with_no_move(name):
    game = duellum.new_game("lanes", seed=1)
    with pytest.raises(duellum.DuellumError, match="seat that is to move"):
        duellum.bot(name).choose(game.view(1 - game.to_move))


def test_bundled_names_are_told_from_code():
    assert is_bundled(DEFAULT_OPPONENT)
    assert is_bundled(" Greedy :x=1")
    assert not is_bundled("random.Random")


def test_a_factory_gets_the_seed_and_typed_options():
    made = duellum.bot(f"{USER}.First:n=-3:rate=1e-2:on=True:off=false:word=nan:path=a/b.pt", 5)
    assert isinstance(made, duellum.Bot)
    assert made.seed == 5
    assert repr(list(made.options.values())) == "[-3, 0.01, True, False, 'nan', 'a/b.pt']"


def test_a_windows_path_keeps_its_colon():
    made = duellum.bot(rf"{USER}.First:path=C:\bots\a.zip:other=D:/b.zip:n=1")
    assert made.options == {"path": r"C:\bots\a.zip", "other": "D:/b.zip", "n": 1}


def test_a_module_in_the_current_directory_is_found(tmp_path, monkeypatch):
    (tmp_path / "homemade.py").write_text(f"from {USER} import First")
    (tmp_path / "needy.py").write_text("import a_library_that_is_missing")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])
    assert duellum.bot("homemade.First", 4).seed == 4
    with pytest.raises(duellum.DuellumError, match=r"needy could not be imported.*is_missing"):
        duellum.bot("needy.make")


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gredy", 'no bot called "gredy". Did you mean "greedy"?'),
        ("", "The bots are random, easy, greedy"),
        (".hidden", "There is no bot called"),
        (None, "named by text"),
        ("greedy:fast", '"fast" is not an option'),
        ("greedy:depth=2", "has no option depth. It takes none."),
        ("expert:sims=0", 'sims must be a whole number from 1 to 1,000,000,000, not "0"'),
        ("normal:ms=true", "ms must be a whole number"),
        ("expert:sim=5", 'no option sim. Did you mean "sims"?'),
        (f"{USER}.tuned:dept=2", 'no option dept. Did you mean "depth"?'),
        (f"{USER}.tuned:depth=2:depth=3", "sets depth twice"),
        (f"{USER}.tunde", 'no function or class tunde. Did you mean "tuned"?'),
        (f"{USER}.broken", "could not be made: RuntimeError: no model"),
        (f"{USER}.not_a_bot", "no method choose"),
        ("nowhere.at_all.make", "There is no module nowhere.at_all"),
    ],
)
def test_a_bad_name_is_explained(spec, message):
    with pytest.raises(duellum.DuellumError, match=re.escape(message)):
        duellum.bot(spec)
