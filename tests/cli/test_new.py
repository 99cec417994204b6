import pytest

from duellum.content.games import find_game


@pytest.mark.parametrize("like", ["lanes", "parallel"])
def test_a_new_game_plays_at_once_like_its_model(duellum, tmp_path, like):
    folder = tmp_path / "sky pirates"
    assert duellum("new", folder, "--like", like).status == 0
    game = find_game(folder)
    assert (game.title, game.choices) == ("Sky Pirates", find_game(like).choices)
    assert len(duellum("deck", "list", "--rules", folder, "--json").json["decks"]) == 2
    assert duellum("simulate", "--rules", folder, "--games", 4, "--json").json["games"] == 4


def test_it_writes_over_nothing(duellum, tmp_path):
    (tmp_path / "cards.csv").write_text("mine")
    run = duellum("new", tmp_path)
    assert run.status == 1
    assert "is there already" in run.err
    assert (tmp_path / "cards.csv").read_text() == "mine"


def test_a_new_game_does_not_take_a_bundled_game_s_name(duellum, tmp_path):
    duellum("new", tmp_path / "lanes")
    assert find_game(tmp_path / "lanes").name == "my-lanes"
