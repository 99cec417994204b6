"""The example game, which is a folder and no code."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table_page import TablePage

FAIR = Path(__file__).parents[2] / "examples" / "ember-fair"


@pytest.fixture
def serve_options():
    return ("--rules", str(FAIR))


def test_it_is_read_and_played_to_the_end_under_house_rules(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/rules/ember-fair")
    expect(page.get_by_text("Bring the enemy from 25 health to 0.")).to_be_visible()
    expect(
        page.get_by_text("When you play a trick, this performer gains +N/+0.").first
    ).to_be_visible()

    page.goto(f"{server.url}/?rules=ember-fair&bot=greedy")
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("Each player's starting health").fill("6")
    page.keyboard.press("Tab")
    expect(page.get_by_text("House rules: 1 changed")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Keep this hand").click()
    TablePage(page).play_to_the_end()
    expect(
        page.get_by_role("dialog", name=re.compile("win|won|lose|lost|Victory|Defeat"))
    ).to_be_visible()
