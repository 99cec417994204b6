import json
from urllib.request import Request, urlopen

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, check_page, expect_move, new_profile
from tests.support.positions import dealt, played
from tests.support.reviews import missed_win
from tests.support.table_page import SCREENS, overlaps


def open_review(page, server, record):
    """The review's panel, for a visitor who follows a link to the replay."""
    headers = {"Authorization": f"Bearer {new_profile(server)}"}
    with urlopen(
        Request(f"{server.url}/api/replays", record.to_json().encode(), headers)
    ) as answer:
        page.goto(f"{server.url}/replay/{json.load(answer)['id']}")
    page.get_by_role("button", name="Review", exact=True).press("Enter")
    return page.get_by_role("region", name="Review")


def test_a_review_by_keyboard_and_then_on_a_phone(server, new_page):
    page, record = new_page(), missed_win(("Ann", "<b>Bo</b>"))
    review = open_review(page, server, record)
    review.get_by_role("button", name="Review this game").press("Enter")
    expect(review.get_by_text("The review is ready.")).to_be_attached()

    graph = review.get_by_role("slider", name="Winning chances")
    present = review.get_by_role("group", name="The next move")
    page.keyboard.press("Tab")
    expect(graph).to_be_focused()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect_move(page, 2)
    expect(graph).to_have_attribute("aria-valuetext", "After 2 of 3 moves: Ann 0%, <b>Bo</b> 100%")
    expect(present).to_contain_text("<b>Bo</b> chose to attack Ann with Ogre.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_move(page, 1)
    for text in ("missed win", "100% to ", "play Zap on <b>Bo</b>. That wins the game."):
        expect(present).to_contain_text(text)
    expect(page.locator("[data-pointed]")).to_have_attribute("data-key", "hand:0:0")
    assert_accessible(page)

    phone = new_page(phone=True)
    review = open_review(phone, server, record)
    review.get_by_role("button", name="Review this game").tap()
    review.get_by_role("button", name="missed win").tap()
    expect_move(phone, 1)
    graph = review.get_by_role("slider", name="Winning chances")
    graph.tap(position={"x": graph.bounding_box()["width"] * 2 / 3, "y": 10})
    expect_move(phone, 2)
    check_page(phone)
    for screen in ("portrait", "landscape"):
        phone.set_viewport_size(SCREENS[screen])
        board = phone.locator("[data-field], [data-hand], [data-key^=player]")
        assert not overlaps(phone.get_by_role("complementary", name="Review"), board), screen
        for own in phone.locator("[data-field]").last, phone.locator("[data-hand]").last:
            expect(own).to_be_in_viewport(ratio=0.99)
    phone.get_by_role("button", name="Ogre, melee").tap()
    expect(phone.locator(":popover-open")).to_contain_text("Ogre")


def test_a_cancelled_review_keeps_what_it_has(server, new_page):
    page = new_page()
    review = open_review(page, server, played(dealt("parallel")).record())
    review.get_by_role("button", name="Review this game").click()
    expect(review.get_by_role("slider")).to_be_visible()
    review.get_by_role("button", name="Cancel").click()
    expect(review.get_by_text("Cancelled after")).to_be_visible()
    expect(review.get_by_role("button", name="Start again")).to_be_visible()
    review.get_by_role("slider").press("Home")
    expect(review.get_by_role("group", name="The next move")).to_contain_text("Mulligan")
