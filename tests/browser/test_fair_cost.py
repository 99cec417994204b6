import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import short_card_tests
from tests.support.browser import assert_accessible, button


@pytest.fixture
def program():
    return sys.executable, "-c", Path(short_card_tests.__file__).read_text()


@pytest.fixture
def serve_options():
    return ()


def test_a_free_giant_is_offered_a_higher_cost_which_one_press_takes(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/workshop?rules=lanes")
    page.get_by_role("link", name="New card").click()
    for name, typed in {"Name": "Giant", "Cost": "0", "Attack": "7", "Health": "7"}.items():
        page.get_by_label(name, exact=True).fill(typed)
    button(page, "Suggest a fair cost").click()
    take = page.get_by_role("button", name="Make it cost")
    expect(take).to_be_visible(timeout=280_000)  # The job runs at the lowest priority.
    expect(page.locator(".finding")).to_contain_text("too strong")
    assert_accessible(page)

    cost = take.inner_text().split()[-1]
    assert int(cost) >= 3
    take.click()
    expect(page.get_by_label("Cost", exact=True)).to_have_value(cost)
    expect(take).to_be_hidden()
    expect(button(page, "Suggest a fair cost")).to_be_focused()

    stale = page.get_by_text("before your latest changes")
    expect(stale).to_be_hidden()
    page.get_by_label("Attack", exact=True).fill("1")
    expect(stale).to_be_visible()
