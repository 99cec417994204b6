"""Hints, refusals, the rules' search and the end of a game explain themselves."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, check_page, new_profile, sign_in
from tests.support.positions import position
from tests.support.table_page import TablePage

CARDS = [
    {"name": "Ram", "type": "melee", "cost": 1, "attack": 4, "health": 5},
    {"name": "Gnat", "type": "melee", "cost": 1, "attack": 3, "health": 1},
    {"name": "Hail", "type": "spell", "text": "Deal 1 damage to all enemy creatures."},
]


@pytest.fixture
def play_on(server, new_page):
    """Ada takes Cy's seat, after the moves that Cy and Di have made from a position."""

    def sit(*moves, **sides):
        game, page, token = position("lanes", CARDS, **sides), new_page(), new_profile(server)
        for move in moves:
            game.push(move)
        record = json.loads(game.record(["Cy", "Di"]).to_json())
        replay = server.api("POST", "/api/replays", record, token)["id"]
        seating = {"moves": len(moves), "seat": 0, "level": "random"}
        table = server.api("POST", f"/api/replays/{replay}/tables", seating, token)["id"]
        sign_in(page, server, token)
        page.goto(f"{server.url}/table/{table}")
        TablePage(page).wait_to_be_asked()
        return TablePage(page)

    return sit


def piece(table, name):
    return table.page.locator(f'[data-key^="board:"][aria-label*="{name}"]')


def test_a_hint_says_why_and_points_at_the_cards(play_on):
    table = play_on(p1={"hand": ["Hail"], "health": 3}, p2={"melee": ["Gnat"]})
    button(table.page, "Hint").click()
    expect(table.notice).to_have_text(
        "Hint: play Hail. That takes out Random bot's Gnat"
        " and cuts the attack on you next turn from a lethal 3 to 0."
    )
    expect(piece(table, "Gnat")).to_have_attribute("data-pointed", "")


def test_a_taken_slot_is_named_and_the_refusal_links_to_its_rule(play_on):
    table = play_on(p1={"hand": ["Gnat"], "melee": ["Ram"]})
    table.key("hand:0:0").drag_to(piece(table, "Ram"))
    expect(table.notice).to_contain_text("Ram already stands in melee slot 1")
    with table.page.expect_popup() as opened:
        table.notice.get_by_role("link", name="See the rule").click()
    rule = opened.value.locator(".sought")
    expect(rule).to_contain_text("You choose a card's slot")
    expect(rule).to_be_in_viewport()


def test_the_rules_search_knows_the_usual_words(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/rules/lanes")
    for words, rule in {
        "cover": "l22",
        "arrived": "l20",
        "mulligan": "l3",
        "resting": "l20",
        "fatigue": "l10",
        "summoning sickness": "l20",
    }.items():
        page.get_by_role("searchbox").fill(words)
        expect(page.get_by_role("status")).to_contain_text(f"found for “{words}”")
        expect(page.locator(f"#{rule}")).to_be_in_viewport()


def test_the_end_sums_the_game_up_and_earlier_moves_keep_their_players(play_on):
    moves = ("attack Ram > p2", "end", "end")
    table = play_on(*moves, p1={"melee": ["Ram"], "health": 17}, p2={"health": 8})
    page = table.page
    expect(page.get_by_role("list", name="Log")).to_contain_text("Cy's Ram attacks Di")
    piece(table, "Ram").click()
    table.press("player:1")

    result = page.get_by_role("dialog", name="Victory")
    expect(result.locator("[data-final-health] b")).to_have_text(["17", "0"])
    expect(result.get_by_role("img", name="Over the turns")).to_be_visible()
    expect(result.get_by_role("listitem")).to_contain_text(["Ram 8 damage"])
    for width, height in ((390, 720), (844, 390), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        expect(button(page, "Back to the lobby")).to_be_in_viewport(ratio=1)
    check_page(page)

    page.get_by_role("link", name="Review").click()
    present = page.get_by_role("group", name="The next move")
    page.get_by_role("slider", name="Winning chances").press("Home")
    expect(present).to_contain_text("Cy chose to attack Di with Ram.")
    expect(page.get_by_role("heading", name="Replay of Cy against Di")).to_be_attached()
