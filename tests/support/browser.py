"""Short cuts past the lobby, and the checks that many pages share, for tests in a browser."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from duellum.api.library import load_pool
from duellum.content.games import bundled_game
from duellum.scenarios.runner import game_at

_MOST_TABS = 60


def new_profile(server, name="Ada"):
    """Its token."""
    return server.api("POST", "/api/profiles", {"name": name})["token"]


def deck_names(server, rules):
    games = server.api("GET", "/api/lobby")["games"]
    return [deck["name"] for game in games if game["rules"] == rules for deck in game["decks"]]


def new_table(server, token, rules, bot=None, **choices):
    """Its id. `bot` is a level; without one, the table waits for a friend."""
    own, other, *_ = deck_names(server, rules)
    table = {"rules": rules, "deck": own, **choices}
    if bot is not None:
        table["bot"] = {"level": bot, "deck": other}
    return server.api("POST", "/api/tables", table, token)["id"]


def table_at(server, token, rules, **scenario):
    """The id of a table at a scenario's position, where the profile is p1 and a bot is p2."""
    game = game_at(
        {"name": "position", "rules": rules, **scenario}, bundled_game(rules), load_pool(rules)
    )
    return table_of(server, token, game)


def table_of(server, token, game):
    """The id of a table at the position where the game began."""
    replay = server.api("POST", "/api/replays", json.loads(game.record().to_json()), token)["id"]
    seating = {"moves": 0, "seat": 0, "level": "random"}
    return server.api("POST", f"/api/replays/{replay}/tables", seating, token)["id"]


def sign_in(page, server, token):
    """From its next page on, the browser has this profile unless it has got another."""
    page.context.add_init_script(
        f"if (origin === {server.url!r}) localStorage['duellum.token'] ??= {token!r};"
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(_MOST_TABS):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key does not reach {target}.")


def expect_move(page, count):
    """A replay shows the game after that many moves."""
    expect(page.locator("[data-move]")).to_have_attribute("data-move", str(count))


def check_page(page):
    """It is accessible, and does not scroll sideways."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)


def assert_accessible(page):
    """axe-core finds no serious or critical violation."""
    results = Axe().run(page)
    grave = [
        results.generate_report(violation["id"])
        for violation in results.response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    assert not grave, "\n".join(grave)
