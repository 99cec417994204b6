"""The shelf of decks, and the builder."""

import re

from playwright.sync_api import expect

from tests.support.browser import (
    button,
    check_page,
    deck_names,
    new_profile,
    sign_in,
    tab_to,
)

MARKUP = "<img src=x> & co"


def labelled(page, name):
    return page.get_by_role("list", name=name, exact=True)


def offered(page):
    return labelled(page, "Cards to add").get_by_role("button", name="Add, has")


def name_of(card):
    return card.locator(".name").text_content()


def saved_decks(page, server):
    expect(page.get_by_text("Saved", exact=True)).to_be_attached()
    return server.api("GET", "/api/decks", token=page.evaluate("localStorage['duellum.token']"))


def test_a_starter_is_copied_edited_in_two_tabs_tested_and_played(new_page, server):
    page = new_page(tolerate="Failed to load resource")
    starters = deck_names(server, "lanes")
    page.goto(f"{server.url}/decks?rules=lanes")
    button(page, f"Copy {starters[0]}").click()
    page.get_by_label("Deck name").fill(MARKUP)
    [whole] = saved_decks(page, server)
    assert (whole["name"], whole["problems"]) == (MARKUP, [])
    one, two, *_ = whole["cards"]

    other = page.context.new_page()
    other.goto(page.url)
    expect(button(other, f"Remove {two}")).to_be_visible()
    page.route("**/api/**", lambda route: route.abort())
    button(page, f"Remove {one}").click()
    expect(page.get_by_role("alert")).to_contain_text("Not saved yet")
    button(other, f"Remove {two}").click()
    expect(labelled(other, "Problems")).to_contain_text("has 29 cards")
    page.unroute("**/api/**")
    for tab in (page, other):
        expect(labelled(tab, "Problems")).to_contain_text("has 28 cards")
    expect(button(page, "Play")).to_be_disabled()
    for tab in (other, page):
        button(tab, "Undo").click()
    expect(page.get_by_text("Legal, and ready")).to_be_visible()
    other.close()
    assert saved_decks(page, server)[0]["cards"] == whole["cards"]

    button(page, "Test this deck").click()
    page.get_by_label("Games each").select_option("10")
    button(page, "Start").click()
    overall = page.get_by_role("row", name="Overall")
    expect(overall).to_contain_text(re.compile(rf"of {10 * len(starters)}\s*\d+%\s*\d+ to \d+%"))
    expect(page.get_by_role("dialog")).to_contain_text("describe play by the quick bot")
    check_page(page)
    button(page, "Close").click()

    expect(page.get_by_role("link", name="Print")).to_have_attribute(
        "href", f"/print/{whole['id']}"
    )
    button(page, "Play").click()
    expect(page.get_by_role("radio", name=MARKUP)).to_be_checked()
    page.get_by_role("link", name="Workshop").click()
    expect(page).to_have_url(re.compile(r"/workshop\?rules=lanes"))


def test_a_deck_is_begun_by_keyboard_alone(new_page, server):
    page = new_page()
    press = page.keyboard.press
    page.goto(f"{server.url}/decks")
    tab_to(page, button(page, "New deck"))
    press("Enter")
    paragons = labelled(page, "Paragons").get_by_role("button")
    tab_to(page, paragons.first)
    press("ArrowRight")
    expect(paragons.nth(1)).to_be_focused()
    paragon = name_of(paragons.nth(1))
    press("Enter")
    expect(page.get_by_text("Another Paragon can take")).to_be_visible()

    tab_to(page, page.get_by_role("checkbox", name="Cost 2"))
    press("Space")
    tab_to(page, page.get_by_label("Rarity"))
    page.keyboard.type("Common")
    labels = offered(page).evaluate_all("cards => cards.map(card => card.ariaLabel)")
    assert {re.search(r"cost (\d+)", label)[1] for label in labels} == {"2"}
    tab_to(page, offered(page).first)
    for _ in range(4):
        press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("A deck may have only 3")
    press("Delete")
    press("End")
    expect(offered(page).last).to_be_focused()
    press("+")
    cards = {name_of(offered(page).first): 2, name_of(offered(page).last): 1}
    expect(page.get_by_role("img", name="Cards by cost: 0 at 0\u20131, 3 at 2,")).to_be_visible()
    check_page(page)

    tab_to(page, button(page, "Sample hand"))
    press("Enter")
    expect(labelled(page, "Hand").get_by_role("listitem")).to_have_count(3)
    press("Escape")
    expect(button(page, "Sample hand")).to_be_focused()
    [deck] = saved_decks(page, server)
    assert (deck["paragon"], deck["cards"]) == (paragon, cards)


def test_lists_workshop_cards_and_the_shelf_on_a_phone(new_page, server):
    page = new_page(phone=True)
    token = new_profile(server)
    sign_in(page, server, token)
    cells = {"name": "Mud Heron", "type": "melee", "cost": "1", "attack": "1", "health": "1"}
    server.api("POST", "/api/workshop/lanes/cards", {"cells": cells}, token)
    page.goto(f"{server.url}/decks/new?rules=lanes&card=Mud+Heron")
    page.get_by_role("searchbox").fill("heron mud")
    expect(offered(page)).to_have_accessible_name(re.compile("1 of 2: Mud Heron.*your workshop"))
    offered(page).tap()
    check_page(page)

    button(page, "Deck 2/30").tap()
    button(page, "Export").tap()
    code = page.get_by_role("textbox", name="Deck code").input_value()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").tap()
    assert download.value.path().read_text("utf-8") == "Name: New deck\n\n2 Mud Heron\n"
    button(page, "Close").tap()

    button(page, "Import").tap()
    slip = {"name": "slip.txt", "mimeType": "text/plain", "buffer": b"1 Mud Herron\r\n"}
    page.get_by_label("open a file").set_input_files(slip)
    expect(page.get_by_role("dialog")).to_contain_text("slip.txt, line 1: There is no card called")
    check_page(page)
    button(page, "Replace this deck's cards").tap()
    button(page, "Replace with Mud Heron").tap()
    assert saved_decks(page, server)[0]["cards"] == {"Mud Heron": 1}

    page.get_by_role("link", name="Decks").tap()
    button(page, "Duplicate New deck").tap()
    button(page, "Rename New deck (copy)").tap()
    page.get_by_label("Deck name").fill(MARKUP)
    button(page, "Rename").tap()
    button(page, "Delete New deck").tap()
    button(page, "Delete").tap()
    expect(labelled(page, "Your decks").get_by_role("heading")).to_have_text([MARKUP])
    check_page(page)

    button(page, "Import").tap()
    page.get_by_label("Paste a list").fill(code)
    page.reload()
    button(page, "Import").tap()
    button(page, "Save as a new deck").tap()
    assert saved_decks(page, server)[0]["cards"] == {"Mud Heron": 2}


def test_a_deck_is_finished_and_then_gets_advice(new_page, server):
    page = new_page()
    searches = []

    def shorten(route):
        searches.append(route.request.post_data_json)
        route.continue_(post_data={"games": 24})

    page.route("**/search", shorten)
    page.goto(f"{server.url}/decks?rules=lanes")
    button(page, "New deck").click()
    chosen = name_of(offered(page).first)
    offered(page).first.click()
    button(page, "Finish this deck").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"The new deck\s+won \d+%"))
    check_page(page)
    assert saved_decks(page, server)[0]["cards"] == {chosen: 1}
    button(page, "Add these cards").click()
    expect(page.get_by_text("Legal, and ready")).to_be_visible()
    assert chosen in saved_decks(page, server)[0]["cards"]

    button(page, "Suggest swaps").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"of 8 fresh games"))
    button(page, "Close").click()
    assert searches == [{"games": 300}, {"games": 1000}]
    button(page, "Undo").click()
    expect(labelled(page, "Problems")).to_contain_text("has 1 card")
