"""Two people and a spectator, each in a browser of their own."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from duellum.api.library import bundled_decks, load_pool
from tests.support.browser import new_profile, new_table, sign_in
from tests.support.table_page import TablePage

RULES = "parallel"
LOST_LINE = "WebSocket connection|net::ERR_"
# A crash gives back the time since the server last stored it, and the page rounds up.
CLOCK_SLACK = 2


@pytest.fixture
def serve_options(tmp_path):
    """Every card of every deck is a free Defender, so that any deal leads straight to a block."""
    pool, sheet = load_pool(RULES), tmp_path / "defenders.csv"
    decks = bundled_decks(RULES).values()
    with sheet.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "faction", "rarity", "type", "cost", "attack", "health", "text"])
        for card in {pool.find(name) for deck in decks for name in deck.cards}:
            rows.writerow([card.name, card.faction, card.rarity, "unit", 0, 1, 9, "Defender."])
        for card in {pool.find(deck.paragon) for deck in decks}:
            rows.writerow([card.name, card.faction, card.rarity, card.type, 9, 1, 9, ""])
    return ("--rules", RULES, "--cards", sheet)


class Visitor(TablePage):
    """A page, and the States that the server has sent it."""

    def __init__(self, page):
        super().__init__(page)
        self.states = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, text):
        if (message := json.loads(text))["type"] == "state":
            self.states.append(message)

    @property
    def position(self):
        return self.states[-1]["position"]

    @property
    def log(self):
        return self.page.get_by_role("list", name="Log").get_by_role("listitem").all_inner_texts()

    def wait_for(self, is_so):
        """Playwright hands over messages only while it is being called."""
        for _ in range(1200):
            if is_so():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"It never came about. The last State: {self.states[-1:]}")

    def seconds_left(self):
        return int(self.page.get_by_role("timer").get_attribute("aria-label").split()[0])

    def all_that_it_shows(self):
        state = self.states[-1]
        sent = [state["number"], state["position"], state["moves"]]
        clock = {key: value for key, value in state["clock"].items() if key != "seconds_left"}
        return [*sent, clock, self.look(), self.prompt.inner_text(), self.log]


@pytest.fixture
def visitor(new_page):
    return lambda **options: Visitor(new_page(tolerate=LOST_LINE, **options))


def follow_link(visitor, host, label):
    visitor.page.goto(host.page.get_by_role("textbox", name=label).input_value())


def join(guest, host):
    follow_link(guest, host, "Invitation link")
    guest.page.get_by_role("button", name="Take the seat").click()
    for player in (host, guest):
        expect(player.table).to_be_visible()


def catch_up(leader, *others):
    for other in others:
        expect(other.table).to_have_attribute("data-number", str(leader.look()["number"]))


def play_units(player, count):
    for _ in range(count):
        lit = player.wait_to_be_asked()["lit"]
        player.move(next(key for key in lit if key.startswith("hand:")))


def attack(attacker, blocker):
    lit = attacker.wait_to_be_asked()["lit"]
    attacker.move(next(key for key in lit if key.startswith("board:")))
    assert blocker.wait_to_be_asked()["asking"] == "block"


def assert_all_resume(blocker, others, mishap):
    """After the mishap each visitor is sent the game anew, as it was, with the clock run down."""
    everyone = [blocker, *others]
    catch_up(blocker, *others)
    full = blocker.states[-1]["clock"]["seconds"]
    blocker.wait_for(lambda: blocker.seconds_left() < full - CLOCK_SLACK)
    before = [each.all_that_it_shows() for each in everyone]
    heard = [len(each.states) for each in everyone]
    seconds_left = blocker.seconds_left()
    mishap()
    for each, shown, count in zip(everyone, before, heard, strict=True):
        each.wait_for(lambda states=each.states, at=count: any(s["fresh"] for s in states[at:]))
        each.wait_for(lambda each=each, shown=shown: each.all_that_it_shows() == shown)
        resumed = next(state for state in each.states[count:] if state["fresh"])
        assert 0 < resumed["clock"]["seconds_left"] <= seconds_left + CLOCK_SLACK


def restart(server):
    server.kill()
    server.start()


def test_a_watched_game_survives_a_refresh_and_a_restart_during_blocks(server, visitor):
    host, guest, spectator = visitor(), visitor(phone=True), visitor()
    host.page.goto(server.url)
    host.page.get_by_text("A friend", exact=True).click()
    host.page.get_by_role("button", name="Invite a friend").click()
    follow_link(spectator, host, "Link to watch")
    join(guest, host)

    # Both are asked at once, and the server holds the answer of the one who goes second.
    first, second = (guest, host) if host.position["first_player"] else (host, guest)
    assert [each.wait_to_be_asked()["asking"] for each in (first, second)] == ["mulligan"] * 2
    second.keep_hand()
    second.page.reload()
    expect(second.page.get_by_text(re.compile("^Waiting for")).first).to_be_visible()
    first.keep_hand()

    for player, units in ((first, 2), (second, 1)):
        play_units(player, units)
        player.end_turn()

    attack(first, second)
    assert_all_resume(second, [], second.page.reload)
    second.move()

    attack(first, second)
    assert_all_resume(second, [first, spectator], lambda: restart(server))
    second.move()

    assert first.wait_to_be_asked()["asking"] == "move"
    second.concede()
    expect(first.page.get_by_role("dialog", name="Victory")).to_be_visible()
    expect(second.page.get_by_role("dialog", name="Defeat")).to_be_visible()
    expect(spectator.page.get_by_role("dialog", name=re.compile(" wins$"))).to_be_visible()
    watched = [state["position"] for state in spectator.states if state["position"]]
    hands = [player["piles"]["hand"] for position in watched for player in position["players"]]
    assert all(hand["size"] and not hand["cards"] for hand in hands)


def test_turns_lost_to_the_clock_still_count_after_a_restart(server, visitor):
    host, guest = visitor(), visitor()
    token = new_profile(server)
    sign_in(host.page, server, token)
    host.page.goto(f"{server.url}/table/{new_table(server, token, RULES, clock=2)}")
    join(guest, host)

    host.wait_for(lambda: host.position["turn"] >= 2)
    host.wait_for(lambda: host.page.get_by_text("of 3 timeouts").count())
    told = host.log
    restart(server)

    # Nobody moves, so the first player's third turn is their third strike.
    first, second = (guest, host) if host.position["first_player"] else (host, guest)
    expect(first.page.get_by_role("dialog", name="Defeat")).to_contain_text("three turns in a row")
    expect(first.table).to_have_attribute("data-turn", "5")
    expect(second.page.get_by_role("dialog", name="Victory")).to_be_visible()
    host.page.get_by_role("button", name="Look at the board").click()
    assert told
    assert host.log[: len(told)] == told
