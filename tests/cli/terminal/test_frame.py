"""Menus and screens, over whole games of bundled and of generated cards."""

from functools import cache
from random import Random

import pytest
from rich.text import Text

import duellum
from duellum.cli.terminal.frame import Frame
from duellum.cli.terminal.labels import Scene
from duellum.cli.terminal.menu import Menu, menu_for
from duellum.cli.terminal.pages import PAGE_NAMES, card_page, page_named
from tests.support.tables import set_table

NAMES = ("Ann", "Bo")
both_games = pytest.mark.parametrize("rules", ["parallel", "lanes"])


def scenes_of(game, chance):
    while game.outcome is None and game.turn < 30:
        yield Scene(game.view(game.to_move), NAMES)
        game.push(chance.choice(game.legal_moves()))


@cache
def varied_scenes(rules):
    chance = Random(1)
    tables = [set_table(rules, "generated cards", chance, seed % 2) for seed in range(6)]
    return [scene for table in tables for scene in scenes_of(table.new_game(), chance)]


def menus_under(menu):
    yield menu
    for option in menu.options:
        if isinstance(option.leads_to, Menu):
            yield from menus_under(option.leads_to)


@both_games
def test_the_menus_lead_to_each_legal_move_once(rules):
    for scene in varied_scenes(rules):
        ends = [o.leads_to for menu in menus_under(menu_for(scene)) for o in menu.options]
        moves = [end for end in ends if isinstance(end, duellum.Move)]
        assert sorted(moves, key=repr) == sorted(scene.view.legal_moves(), key=repr)


@both_games
@pytest.mark.parametrize(("width", "height"), [(80, 23), (120, 39), (30, 10), (80, None)])
def test_every_number_is_on_the_screen_and_no_line_is_too_wide(rules, width, height):
    scenes = varied_scenes(rules)
    for scene in Random(width).sample(scenes, 12):
        for menu in list(menus_under(menu_for(scene)))[:2]:
            lines = Frame(scene, menu, 0, Text()).lines(width, height)
            shown = "\n".join(line.plain for line in lines)
            assert all(f"[{n + 1}]" in shown for n in range(len(menu.options))), shown
            assert max(line.cell_len for line in lines) <= width, shown


@both_games
def test_a_game_of_the_starter_decks_fills_a_standard_terminal_exactly(rules):
    scenes = list(scenes_of(duellum.new_game(rules, seed=2), Random(2)))
    for scene in scenes[::8]:
        assert len(Frame(scene, menu_for(scene), 0, Text()).lines(80, 23)) == 23


@both_games
def test_pages_fit_their_width(rules):
    scene = max(varied_scenes(rules), key=lambda scene: len(scene.view.players[0].board))
    missing = ("bank", "singularity") if rules == "lanes" else ()
    pages = [page_named(scene, name, 40) for name in PAGE_NAMES if name not in missing]
    pages += [card_page(scene, card.name, 40) for card in scene.view.players[0].board]
    for page in pages:
        assert 0 < max(line.cell_len for line in page) <= 40
