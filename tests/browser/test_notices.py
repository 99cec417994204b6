"""Nobody loses a game unseen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, check_page, deck_names, new_profile, new_table, sign_in
from tests.support.table_page import TablePage

LOST_LINE = "WebSocket connection|net::ERR_"
COUNT_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
"""
HIDE = """state => {
    Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
}"""


class Friends:
    """Ada waits at a new table, to which Bo has the invitation."""

    def __init__(self, server, new_page, clock=90):
        self.server = server
        self.ada, self.bo = (new_page(tolerate=LOST_LINE) for _ in range(2))
        self.tokens = [new_profile(server, name) for name in ("Ada", "Bo")]
        for page, token in zip((self.ada, self.bo), self.tokens, strict=True):
            sign_in(page, server, token)
        self.ada.add_init_script(COUNT_NOTES)
        self.url = f"{server.url}/table/{new_table(server, self.tokens[0], 'lanes', clock=clock)}"
        self.ada.goto(self.url)
        link = self.ada.get_by_role("textbox", name="Invitation link").input_value()
        self._code = link.rpartition("/")[2]

    def join(self):
        wish = {"deck": deck_names(self.server, "lanes")[0]}
        self.server.api("POST", f"/api/invitations/{self._code}", wish, self.tokens[1])
        self.bo.goto(self.url)
        expect(button(self.bo, "Keep this hand")).to_be_visible()
        return self


@pytest.fixture
def friends(server, new_page):
    return Friends(server, new_page)


def notices(page):
    return page.locator("[data-notices]")


def test_a_host_who_has_left_the_waiting_room_is_called_back_before_any_clock_runs(friends):
    ada, bo = friends.ada, friends.bo
    ada.get_by_role("link", name="History").click()
    expect(ada).to_have_title("History · Duellum")
    friends.join()
    expect(notices(ada)).to_contain_text("Bo has joined")
    expect(ada).to_have_title("● Bo has joined · Duellum")
    assert ada.evaluate("notes")
    check_page(ada)
    expect(bo.get_by_role("timer")).to_have_count(0)

    ada.get_by_role("link", name="To the table").click()
    for page in (ada, bo):
        expect(page.get_by_role("timer")).to_be_visible()
        TablePage(page).keep_hand()
    expect(TablePage(bo).table).to_have_attribute("data-turn", "1")
    if TablePage(bo).look()["asking"]:
        TablePage(bo).end_turn()
    ada.goto(f"{friends.server.url}/decks")
    expect(notices(ada)).to_contain_text("Your move against Bo")
    button(ada, "Dismiss").click()
    expect(ada).not_to_have_title("● Your move against Bo · Duellum")


def test_a_tab_in_the_background_has_not_come_to_the_table(friends):
    friends.ada.evaluate(HIDE, "hidden")
    friends.join()
    expect(button(friends.ada, "Keep this hand")).to_be_attached()
    expect(friends.bo.get_by_role("timer")).to_have_count(0)
    friends.ada.evaluate(HIDE, "visible")
    expect(friends.bo.get_by_role("timer")).to_be_visible()


def test_a_rematch_shows_after_the_result_is_withdrawn_and_waits_for_both(friends):
    ada, bo = friends.join().ada, friends.bo
    TablePage(ada).concede()
    button(bo, "Look at the board").click()
    button(ada, "Rematch").click()
    expect(notices(bo)).to_contain_text("Ada wants a rematch")
    button(ada, "Withdraw the request").click()
    expect(notices(bo)).to_be_empty()

    button(ada, "Rematch").click()
    ada.get_by_role("link", name="Replay").click()
    expect(button(ada, "Withdraw")).to_be_visible()
    button(bo, "Accept").click()
    expect(button(bo, "Keep this hand")).to_be_visible()
    expect(notices(ada)).to_contain_text("Bo has joined")
    expect(bo.get_by_role("timer")).to_have_count(0)

    button(bo, "Keep this hand").click()
    button(bo, "Call off, with no result").click()
    expect(bo.get_by_text("Nobody has won or lost.")).to_be_visible()
    expect(notices(ada)).to_be_empty()


def test_a_new_name_shows_at_a_table_in_play_and_in_the_players_other_tabs(friends):
    ada = friends.join().ada
    tabs = [friends.bo.context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto(friends.server.url)
    tabs[0].get_by_role("button", name="Your profile").click()
    tabs[0].get_by_label("Your name").fill("Bodil")
    tabs[0].keyboard.press("Enter")
    expect(ada.get_by_role("heading", name="Ada against Bodil")).to_be_attached()
    expect(tabs[1].get_by_role("button", name="Your profile")).to_contain_text("Bodil")


def test_a_loss_on_time_is_called_that_everywhere(server, new_page):
    page, token = new_page(), new_profile(server)
    sign_in(page, server, token)
    page.goto(f"{server.url}/table/{new_table(server, token, 'lanes', bot='random', clock=1)}")
    result = page.get_by_role("dialog", name="Defeat")
    expect(result).to_contain_text("You ran out of time three turns in a row")
    page.get_by_role("link", name="Review").click()
    review = page.get_by_role("region", name="Review")
    expect(review).to_contain_text("Ada let the clock run out for the third turn in a row")
    expect(review).not_to_contain_text("Ada chose")
    page.get_by_role("slider", name="Winning chances").press("End")
    expect(page.locator("[data-caption]")).to_contain_text("Ada ran out of time three turns")
    page.goto(f"{server.url}/history")
    expect(page.get_by_role("link", name="Defeat on time against")).to_be_visible()


def test_while_the_server_is_down_the_clock_stands_and_concede_says_why_not(server, new_page):
    page, token = new_page(tolerate=LOST_LINE), new_profile(server)
    sign_in(page, server, token)
    page.clock.install()
    page.goto(f"{server.url}/table/{new_table(server, token, 'lanes', bot='random', clock=60)}")
    timer = page.get_by_role("timer", name="when the server last answered")
    expect(page.get_by_role("timer")).to_be_visible()
    server.kill()
    try:
        shown = timer.inner_text()
        page.clock.fast_forward(90_000)
        assert timer.inner_text() == shown != "0:00"
        button(page, "Menu").click()
        button(page, "Concede").click()
        expect(page.get_by_role("alert")).to_contain_text("The server is not answering")
        expect(button(page, "Concede")).to_be_disabled()
    finally:
        server.start()
    button(page, "Concede").click()
    expect(page.get_by_role("dialog", name="Defeat")).to_contain_text("You conceded")
