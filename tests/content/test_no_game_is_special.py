import ast
from pathlib import Path

from duellum.content.index import bundled_names

SOURCE = Path(__file__).parents[2] / "src" / "duellum"
# What a release fixed: its Gymnasium ids, its stored positions, and a header of its sheets.
MAY_NAME_A_GAME = {"envs/registry.py", "records/position_1.py", "sheets/columns.py"}


def names_a_game(node):
    word = getattr(node, "value", None) or getattr(node, "id", None)
    word = node.attr if isinstance(node, ast.Attribute) else word
    return isinstance(word, str) and word.lower() in bundled_names()


def test_no_code_asks_which_game_it_is():
    naming = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        if any(map(names_a_game, ast.walk(ast.parse(path.read_text("utf-8")))))
    }
    assert naming == MAY_NAME_A_GAME
