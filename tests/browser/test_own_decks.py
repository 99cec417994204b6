"""Saved decks and custom cards, from the lobby to the table."""

from playwright.sync_api import expect

from tests.support.browser import check_page, new_profile, sign_in

OGRE = {"name": "Test Ogre", "type": "melee", "cost": "2", "attack": "3", "health": "3"}
MARKUP = "<b>Ogres</b> & more"


def button_with(page, name):
    return page.get_by_role("button", name=name)


def starter_cards(server):
    games = server.api("GET", "/api/lobby")["games"]
    return next(game for game in games if game["rules"] == "lanes")["decks"][0]["cards"]


def save_deck(server, token, name, cards):
    body = {"rules": "lanes", "name": name, "cards": cards}
    return server.api("POST", "/api/decks", body, token)["id"]


def save_custom_deck(server, token, name, card):
    server.api("POST", "/api/workshop/lanes/cards", {"cells": card}, token)
    (_, copies), *rest = starter_cards(server).items()
    return save_deck(server, token, name, {card["name"]: copies, **dict(rest)})


def test_one_of_many_decks_is_picked_by_keyboard_for_each_seat(server, new_page):
    token, cards, page = new_profile(server), starter_cards(server), new_page()
    ids = [save_deck(server, token, f"Brew {number}", cards) for number in range(12)]
    unfinished = save_deck(server, token, "Unfinished", dict([next(iter(cards.items()))]))
    sign_in(page, server, token)
    page.goto(f"{server.url}/?rules=lanes&deck=saved:{unfinished}")
    expect(page.get_by_role("alert")).to_contain_text("Unfinished cannot be played")
    expect(page.get_by_role("link", name="New here?")).to_have_attribute("href", "/learn/lanes")
    check_page(page)

    button_with(page, "Saved decks (13)").press("Enter")
    expect(button_with(page, "Unfinished")).to_be_disabled()
    expect(page.get_by_role("dialog")).to_contain_text("needs exactly")
    check_page(page)
    page.get_by_role("searchbox").press_sequentially("brew 7")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="Brew 7")).to_be_checked()
    expect(page.get_by_role("option", name="Unfinished")).to_be_disabled()
    page.get_by_label("The bot's deck").select_option(label="Brew 3")

    page.goto(server.url)
    expect(page.get_by_role("radio", name="Brew 7")).to_be_checked()
    with page.expect_request("**/api/tables") as sent:
        page.get_by_role("button", name="Play", exact=True).press("Enter")
    table = sent.value.post_data_json
    assert (table["deck"], table["bot"]["deck"]) == (f"saved:{ids[7]}", f"saved:{ids[3]}")
    expect(page.locator("[data-table]")).to_be_visible()
    expect(button_with(page, "Custom cards")).to_have_count(0)

    page.goto(server.url)
    expect(page.get_by_role("navigation", name="Carry on")).to_be_visible()
    expect(page.get_by_role("link", name="New here?")).to_have_count(0)


def test_a_friend_on_a_phone_reads_the_custom_cards_before_sitting_down(server, new_page):
    ada, bo = new_profile(server), new_profile(server, "Bo")
    cards = starter_cards(server)
    address = server.api("GET", "/api/workshop/lanes", token=ada)["card_set"]
    faces = server.api("GET", address)["cards"]
    old = next(faces[name] for name in reversed(cards) if faces[name]["type"] == "melee")
    changed = OGRE | {key: old[key] for key in ("name", "faction", "rarity")} | {"attack": "77"}
    server.api("POST", "/api/workshop/lanes/cards", {"cells": changed}, ada)
    deck = save_custom_deck(server, ada, MARKUP, OGRE | {"text": "On play: Draw a card."})
    save_deck(server, bo, "Plain", cards)
    save_custom_deck(server, bo, "Homebrew", OGRE | {"name": "Test Troll"})

    host, guest = new_page(), new_page(phone=True)
    sign_in(host, server, ada)
    sign_in(guest, server, bo)
    host.goto(f"{server.url}/?rules=lanes&deck=saved:{deck}&opponent=friend")
    expect(host.get_by_role("radio", name=MARKUP)).to_be_checked()
    expect(host.get_by_text("This table uses custom cards")).to_be_visible()
    check_page(host)
    button_with(host, "Invite a friend").click()
    link = host.get_by_role("textbox", name="Invitation link").input_value()
    watch = host.get_by_role("textbox", name="Link to watch").input_value()
    expect(host.get_by_text("This table uses custom cards")).to_be_visible()
    check_page(host)

    guest.goto(link)
    expect(button_with(guest, "Saved decks")).to_be_visible()
    check_page(guest)
    button_with(guest, "Read the cards").tap()
    dialog = guest.get_by_role("dialog")
    expect(dialog.get_by_role("img", name="Test Ogre")).to_be_visible()
    expect(dialog.get_by_role("figure", name="At this table")).to_contain_text("77")
    expect(dialog.get_by_role("figure", name="The original")).not_to_contain_text("77")
    check_page(guest)
    button_with(guest, "Close").tap()
    button_with(guest, "Saved decks").tap()
    expect(dialog).to_contain_text("Test Troll is a card from your workshop")
    check_page(guest)
    button_with(guest, "Plain").tap()
    button_with(guest, "Take the seat").tap()

    for page in (host, guest):
        button_with(page, "Keep").click()
    for page in (host, guest):
        expect(page.locator("[data-table]")).to_have_attribute("data-turn", "1")
        expect(button_with(page, "Custom cards")).to_be_visible()
        check_page(page)
    guest.goto(watch)
    button_with(guest, "Custom cards").tap()
    expect(dialog.get_by_role("img", name="Test Ogre")).to_be_visible()
