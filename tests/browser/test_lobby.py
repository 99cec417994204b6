"""The pages around the table: the lobby, invitations, profiles, and what goes wrong."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    button,
    check_page,
    deck_names,
    new_profile,
    new_table,
    sign_in,
)
from tests.support.server_process import DUELLUM, ServerProcess
from tests.support.table_page import TablePage

SHARED = "http://table.example:8000"
FAILED_REQUEST = "Failed to load resource|WebSocket connection"
# The names of the cards whose words do not stay in their box.
OVERFLOWING = """cards => cards.filter(card => ['.text', '.name'].some(part => {
    const box = card.querySelector(part).getBoundingClientRect(), words = new Range();
    words.selectNodeContents(card.querySelector(part));
    const { top, bottom, width } = words.getBoundingClientRect();
    return width > box.width || (width && (top < box.top - 1 || bottom > box.bottom));
})).map(card => card.querySelector('.name').textContent)"""


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    command = (*DUELLUM, "serve", "--public-origin", SHARED)
    with ServerProcess(tmp_path_factory.mktemp("server"), command=command) as process:
        yield process


def radio(page, name):
    return page.get_by_role("radio", name=name)


def link_path(page, label):
    link = page.get_by_role("textbox", name=label).input_value()
    assert link.startswith(SHARED)
    return link.removeprefix(SHARED)


def token_of(page):
    return page.evaluate("localStorage['duellum.token']")


def check_headed(page, heading):
    expect(page.get_by_role("heading", name=heading)).to_be_attached()
    check_page(page)


def waiting_room(page, server, name="Ada"):
    token = new_profile(server, name)
    sign_in(page, server, token)
    page.goto(f"{server.url}/table/{new_table(server, token, 'lanes')}")
    return page


def test_a_newcomer_is_dealt_a_hand_in_one_click_and_can_come_back_to_it(server, new_page):
    page = new_page()
    page.goto(server.url)
    check_headed(page, "Start a game")
    button(page, "Play").dblclick()
    expect(page.locator("[data-table]")).to_be_visible()
    table = page.url

    page.goto(server.url)
    page.get_by_role("navigation", name="Carry on").get_by_role("link").click()
    expect(page.locator("[data-table]")).to_be_visible()
    assert page.url == table


def test_choices_made_by_keyboard_are_remembered_and_reach_the_server(server, new_page):
    decks = deck_names(server, "lanes")
    page = new_page()
    page.goto(server.url)
    radio(page, "Parallel").focus()
    for key in ("ArrowRight", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    page.get_by_label("Clock").press("ArrowDown")

    page.reload()
    expect(radio(page, decks[1])).to_be_checked()
    with page.expect_request("**/api/tables") as sent:
        button(page, "Play").press("Enter")
    bot = {"level": server.api("GET", "/api/lobby")["default_bot"], "deck": decks[1]}
    wanted = {"rules": "lanes", "deck": decks[1], "clock": 30, "bot": bot}
    assert sent.value.post_data_json == wanted | {"house": {}}


@pytest.mark.parametrize(("game", "phone"), [("Parallel", True), ("Lanes", False)])
def test_dialogs_are_accessible_and_hand_the_focus_back(server, new_page, game, phone):
    page = new_page(phone=phone)
    page.goto(server.url)
    radio(page, game).check()
    check_headed(page, "Start a game")
    for name in ("See all", "Your profile", "Credits"):
        opener = page.get_by_role("button", name=name)
        opener.press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(opener).to_be_focused()


def test_the_words_of_every_starter_card_fit_it(server, new_page):
    page = new_page()
    page.goto(server.url)
    for game in server.api("GET", "/api/lobby")["games"]:
        radio(page, game["title"]).check()
        for deck in game["decks"]:
            radio(page, deck["name"]).check()
            page.get_by_role("button", name="See all").click()
            cards = page.get_by_role("dialog").locator(".card")
            expect(cards).to_have_count(len(deck["cards"]) + bool(deck["paragon"]))
            page.evaluate("document.fonts.ready")
            assert cards.evaluate_all(OVERFLOWING) == []
            button(page, "Close").click()


def test_focusing_a_card_enlarges_it_and_explains_its_keyword(server, new_page):
    game = server.api("GET", "/api/lobby")["games"][0]
    meaning = server.api("GET", game["card_set"])["keywords"]["Muster"]
    page = new_page()
    page.goto(server.url)
    page.get_by_role("button", name="See all").press("Enter")
    page.get_by_role("img", name="Muster:").first.focus()
    expect(page.locator(":popover-open")).to_contain_text(meaning)


def test_a_friend_joins_a_latecomer_is_turned_away_and_watches(server, new_page):
    host, guest, late = new_page(), new_page(phone=True), new_page()
    name = "<i>Ada</i>"
    host.goto(server.url)
    radio(host, "A friend").check()
    host.get_by_label("Your name").fill(name)
    button(host, "Invite a friend").click()
    invitation, watch = link_path(host, "Invitation link"), link_path(host, "Link to watch")
    expect(host.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    check_headed(host, "Invite a friend")
    late.goto(server.url + watch)
    check_headed(late, "about to begin")

    guest.goto(server.url + invitation)
    check_headed(guest, f"{name} invites you")
    button(guest, "Take the seat").tap()
    for page in (host, guest, late):
        expect(page.locator("[data-table]")).to_be_visible()

    guest.goto(server.url + invitation)
    expect(guest).to_have_url(host.url)
    late.goto(server.url + invitation)
    check_headed(late, "That seat is taken")
    late.goto(host.url)
    check_headed(late, "You have no seat here")


def test_unfinished_games_and_an_invitations_name_field_are_on_screen(server, new_page):
    page, guest = waiting_room(new_page(), server), new_page()
    guest.goto(server.url + link_path(page, "Invitation link"))
    for rules in ("lanes", "parallel"):
        new_table(server, token_of(page), rules, bot="normal")
    page.goto(server.url)
    games = page.get_by_role("navigation", name="Carry on").get_by_role("link")
    expect(games).to_have_count(3)
    for width, height in ((390, 720), (844, 390), (1280, 800)):
        for part in (*games.all(), guest.get_by_label("Your name")):
            part.page.set_viewport_size({"width": width, "height": height})
            expect(part).to_be_in_viewport(ratio=1)


def test_levels_have_players_names_and_show_the_record_against_each(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/?rules=lanes")
    levels = page.get_by_role("radiogroup", name="Level").locator("label")
    expect(levels).to_have_text(["Beginner", "Apprentice", "Adept", "Expert", "Master"])
    radio(page, "Beginner").check()
    button(page, "Play").click()
    expect(page.get_by_role("heading", name="against Beginner bot")).to_be_attached()
    TablePage(page).concede()
    button(page, "Back to the lobby").click()
    expect(levels.first).to_have_text("Beginner 0 won, 1 lost")
    radio(page, "Parallel").check()
    expect(levels.first).to_have_text("Beginner")


def test_a_link_is_copied_even_without_the_clipboard_api(server, new_page):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    waiting_room(page, server)
    invitation = link_path(page, "Invitation link")
    button(page, "Copy: Invitation link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()

    page.get_by_role("link", name="Duellum").click()
    radio(page, "A friend").check()
    page.get_by_label("Your name").clear()
    page.get_by_label("Your name").evaluate("field => field.removeAttribute('maxlength')")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_label("Your name")).to_have_value(SHARED + invitation)


def test_a_cancelled_table_is_gone(server, new_page):
    page = waiting_room(new_page(tolerate=FAILED_REQUEST), server)
    table, invitation = page.url, link_path(page, "Invitation link")
    button(page, "Cancel the table").click()
    expect(button(page, "Play")).to_be_visible()
    expect(page.get_by_text("Carry on")).to_have_count(0)

    page.goto(server.url + invitation)
    check_headed(page, "This invitation leads nowhere")
    page.goto(table)
    check_headed(page, "No table for you here")


def test_a_long_name_is_stopped_in_its_field_and_a_refused_one_says_why(server, new_page):
    page = new_page(tolerate=FAILED_REQUEST)
    sign_in(page, server, new_profile(server, "Ada"))
    page.goto(server.url)
    page.get_by_role("button", name="Your profile").click()
    page.get_by_label("Your name").fill("x" * 200)
    expect(page.get_by_label("Your name")).to_have_value("x" * 24)
    expect(page.get_by_text("24 characters at most")).to_be_visible()
    page.get_by_label("Your name").fill(" ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("characters")
    page.get_by_label("Your name").fill("Grace")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert server.api("GET", "/api/profile", token=token_of(page))["name"] == "Grace"


def test_a_profile_moves_to_a_new_device_with_its_games(server, new_page):
    old, new = waiting_room(new_page(), server), new_page(phone=True)
    old.goto(server.url)
    old.get_by_role("button", name="Your profile").click()
    button(old, "Show my link").click()
    new.goto(server.url + link_path(old, "Your private link"))
    expect(new.get_by_role("link", name="waiting for a friend")).to_be_visible()
    assert new.url == f"{server.url}/"


def test_a_profile_is_replaced_only_by_a_good_link_and_after_a_yes(server, new_page):
    own, other = new_profile(server, "Ada"), new_profile(server, "Grace")
    page = new_page(tolerate=FAILED_REQUEST)
    sign_in(page, server, own)
    page.goto(f"{server.url}/profile#unknown")
    check_headed(page, "This link holds no profile")

    for answer, kept in (("Keep mine", own), ("Replace it", other)):
        page.goto(f"{server.url}/profile#{other}")
        check_headed(page, "Replace this browser's profile?")
        assert not urlsplit(page.url).fragment
        button(page, answer).click()
        expect(button(page, "Play")).to_be_visible()
        assert token_of(page) == kept


@pytest.mark.parametrize("token", ["damaged", "from-another-database" * 2])
def test_a_token_from_another_database_plays_here_and_is_kept(server, new_page, token):
    page = new_page(tolerate=FAILED_REQUEST)
    sign_in(page, server, token)
    page.goto(server.url)
    button(page, "Play").click()
    expect(page).to_have_url(re.compile("/table/"))
    assert (token_of(page) == token) == (token != "damaged")


def test_a_profile_outlasts_the_browsers_storage(server, new_page):
    page = new_page()
    page.goto(server.url)
    button(page, "Play").click()
    expect(page).to_have_url(re.compile("/table/"))
    token = token_of(page)
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(button(page, "Keep this hand")).to_be_visible()
    assert token_of(page) == token


def test_the_openapi_page_lists_the_routes(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/api/docs")
    expect(page.get_by_text("/api/invitations/{code}").first).to_be_visible()


def test_pages_carry_on_when_the_server_is_back(server, new_page):
    waiting, leaving = (waiting_room(new_page(tolerate=FAILED_REQUEST), server) for _ in range(2))
    for page in (waiting, leaving):
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
    server.kill()
    expect(waiting.get_by_text("The connection is lost")).to_be_visible()
    leaving.get_by_role("link", name="Duellum").click()
    check_headed(leaving, "The server is not answering")

    server.start()
    expect(waiting.get_by_text("The game starts when")).to_be_visible()
    expect(leaving.get_by_text("Carry on")).to_be_visible()
