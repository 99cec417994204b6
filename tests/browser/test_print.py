import math
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_page, new_profile, sign_in

POINTS_IN_A_MM = 72 / 25.4
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
WORDY = {
    "name": "WWWW MMMM WWWW MMMM WWWW MMMM <b>",
    "type": "unit",
    "subtype": "Quartermaster, Cartographer, Lighthousekeeper",
    "cost": "1",
    "attack": "1",
    "health": "1",
    "text": "Muster: Create two 1/1 Harpies. " + "Deal 1 damage to a random enemy Unit. " * 24,
}

_NAMES = "cards => cards.map((card) => card.dataset.printed)"
_SIZES = """cards => cards.map((card) => card.getBoundingClientRect())
    .map(({ width, height }) => [width, height].map((px) => (px * 25.4 / 96).toFixed(1)).join())"""
_CLIPPED = """cards => cards.filter((card) => ['.text', '.name', '.types span'].some((part) => {
    const box = card.querySelector(part).getBoundingClientRect(), words = new Range();
    words.selectNodeContents(card.querySelector(part));
    const { width, height } = words.getBoundingClientRect();
    return width > box.width + 1 || (part === '.text' && height > box.height);
})).map((card) => card.dataset.printed)"""

_SMALLEST_POINTS = """cards => Math.min(...cards.map((card) =>
    parseFloat(getComputedStyle(card.querySelector('.text')).fontSize) * 72 / 96))"""


def printed(page):
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_enabled()
    return page.locator("[data-printed]")


def pages_in(pdf):
    """Each one's width and height in millimetres."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(float(side) / POINTS_IN_A_MM for side in box) for box in boxes]


def test_a_deck_prints_nine_real_size_cards_to_a_page_of_either_paper(server, new_page):
    deck = server.api("GET", "/api/lobby")["games"][0]["decks"][0]
    page = new_page()
    page.goto(f"{server.url}/print/starter?rules=parallel&deck={deck['name']}")
    names = printed(page).evaluate_all(_NAMES)
    wanted = {**deck["cards"], deck["paragon"]: 1, "Shield Pod": 1}
    assert {name: names.count(name) for name in wanted} == wanted
    for saves_ink in (False, True):
        page.get_by_role("checkbox", name="Save ink").set_checked(saves_ink)
        assert printed(page).evaluate_all(_CLIPPED) == []
        assert printed(page).evaluate_all(_SMALLEST_POINTS) > 7

    page.emulate_media(media="print")
    expect(page.get_by_role("heading")).to_have_count(0)
    assert set(printed_sizes(page)) == {"63.0,88.0"}
    for paper, size in PAPERS.items():
        count = math.ceil(len(names) / 9)
        assert pages_in(page.pdf(format=paper)) == [pytest.approx(size, abs=0.5)] * count


def printed_sizes(page):
    return page.locator("[data-printed]").evaluate_all(_SIZES)


def test_ones_own_cards_and_decks_on_a_phone(server, new_page):
    page = new_page(phone=True)
    page.goto(f"{server.url}/print/workshop?rules=parallel")
    expect(page.get_by_role("heading", name="Nothing to print yet")).to_be_visible()

    token = new_profile(server)
    server.api("POST", "/api/workshop/parallel/cards", {"cells": WORDY}, token)
    deck = {"rules": "parallel", "name": "Mine", "cards": {WORDY["name"]: 2}}
    path = f"{server.url}/print/{server.api('POST', '/api/decks', deck, token)['id']}"
    page.goto(path)
    expect(page.get_by_text("You have no such deck")).to_be_visible()

    sign_in(page, server, token)
    page.goto(path)
    page.get_by_label("Copies of each token").select_option("1")
    assert printed(page).evaluate_all(_NAMES) == [*[WORDY["name"]] * 2, "Harpy", "Shield Pod"]
    assert printed(page).evaluate_all(_CLIPPED) == []
    assert set(printed_sizes(page)) == {"63.0,88.0"}
    check_page(page)

    page.goto(f"{server.url}/print/workshop?rules=parallel")
    page.get_by_role("checkbox", name="Save ink").check()
    expect(page.get_by_role("status")).to_have_text("4 cards on 1 page")
    assert printed(page).evaluate_all(_CLIPPED) == []
