"""The table in Chromium: real games where any deal will do, and made-up positions for the rest."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    assert_accessible,
    deck_names,
    new_profile,
    new_table,
    sign_in,
    table_at,
)
from tests.support.made_up_table import ENEMY, MadeUpTable, hand, piece
from tests.support.table_page import BANK, END, Finger, TablePage, centre

RESULT = re.compile("Victory|Defeat|A draw")


def sit(page, server, token, table_id):
    sign_in(page, server, token)
    page.goto(f"{server.url}/table/{table_id}")
    return TablePage(page)


def against_a_bot(page, server, rules):
    token = new_profile(server)
    level = server.api("GET", "/api/lobby")["bots"][0]["name"]
    return sit(page, server, token, new_table(server, token, rules, level))


def log_of(page):
    return page.get_by_role("list", name="Log").get_by_role("listitem").all_inner_texts()


def drag(table, source, target):
    table.key(source).hover()
    table.page.mouse.down()
    table.page.mouse.move(**centre(target), steps=3)
    table.page.mouse.up()


@pytest.mark.parametrize(("rules", "phone"), [("parallel", False), ("lanes", True)])
def test_a_whole_game_by_clicking_and_a_rematch(server, new_page, rules, phone):
    page = new_page(phone=phone)
    table = against_a_bot(page, server, rules)
    assert table.wait_to_be_asked()["asking"] == "mulligan"
    assert_accessible(page)
    page.get_by_role("button", name="Swap").first.click()
    page.get_by_role("button", name="Swap 1 card").click()
    expect(page.get_by_role("heading", name="Your opening hand")).to_have_count(0)

    table.play_to_the_end()

    result = page.get_by_role("dialog", name=RESULT)
    expect(result).to_contain_text("fell on turn")
    assert_accessible(page)
    finished = page.url
    result.get_by_role("button", name="Rematch").click()
    expect(page.get_by_role("button", name="Keep this hand")).to_be_visible()
    assert page.url != finished


def test_by_keyboard_alone_with_hints_and_a_take_back(server, new_page):
    page = new_page()
    table = against_a_bot(page, server, "lanes")
    expect(page.get_by_role("button", name="Keep this hand")).to_be_focused()
    page.keyboard.press("Enter")
    expect(table.table).to_have_attribute("data-asking", "move")

    for _ in range(4):
        number, log = table.wait_to_be_asked()["number"], log_of(page)
        page.keyboard.press("h")
        expect(table.notice).to_contain_text("Hint: ")
        page.keyboard.press("Enter")
        expect(table.table).not_to_have_attribute("data-number", str(number))
    number = table.wait_to_be_asked()["number"]
    assert len(log_of(page)) > len(log)

    page.keyboard.press("u")
    expect(table.table).not_to_have_attribute("data-number", str(number))
    assert log_of(page) == log

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    assert_accessible(page)


def test_a_refusal_a_forecast_a_spectator_and_a_concession(server, new_page):
    tokens = [new_profile(server, name) for name in ("Ada", "Bo")]
    table_id = new_table(server, tokens[0], "lanes", clock=0)
    ada = sit(new_page(), server, tokens[0], table_id)
    code = ada.page.get_by_role("textbox").first.input_value().rsplit("/", 1)[1]
    seating = {"deck": deck_names(server, "lanes")[0]}
    server.api("POST", f"/api/invitations/{code}", seating, tokens[1])
    bo = sit(new_page(), server, tokens[1], table_id)
    ada.keep_hand()
    expect(ada.table).to_contain_text("Waiting for Bo")
    bo.keep_hand()

    def next_for_ada():
        expect(bo.table).not_to_have_attribute("data-turn", "0")
        if "Ada" not in bo.prompt.inner_text():
            bo.end_turn()
        return ada.wait_to_be_asked()["lit"]

    next_for_ada()
    bo.press("hand:1:0")
    expect(bo.notice).to_have_text("It is not your move")

    while not (attacker := ada.pick_an_attacker()):
        ada.move()
        expect(bo.table).to_have_attribute("data-number", str(ada.look()["number"]))
        next_for_ada()
    enemy = ada.key("player:1")
    expect(enemy).to_have_accessible_name(re.compile("Bo is left with"))
    left = re.search(r"Bo is left with (\d+)", enemy.get_attribute("aria-label"))[1]
    ada.press("player:1")
    expect(ada.key(attacker)).to_have_accessible_name(re.compile("resting"))
    expect(enemy).to_have_accessible_name(f"Bo, {left} health.")

    ada.page.get_by_role("button", name="Menu").click()
    spectator = new_page()
    spectator.goto(ada.page.get_by_role("textbox", name="Link to watch").input_value())
    expect(TablePage(spectator).key(attacker)).to_be_visible()
    expect(spectator.locator(f'[data-glow], [data-key^="hand"], [data-key="{END}"]')).to_have_count(
        0
    )
    bo.concede()
    expect(spectator.get_by_role("dialog", name="Ada wins")).to_contain_text("Bo conceded")
    expect(ada.page.get_by_role("dialog", name="Victory")).to_be_visible()


def test_dragging_and_cancelling(server, new_page):
    made_up = MadeUpTable(server, "parallel", units=2)
    made_up.state["moves"] = [
        {"kind": "play", "source": hand(0), "place": "1"},
        {"kind": "play", "source": hand(0), "place": "3"},
        {"kind": "play", "source": hand(1)},
        {"kind": "bank", "source": hand(1)},
        {"kind": "attack", "source": piece(1), "target": ENEMY},
        {"kind": "end"},
    ]
    page = new_page()
    table = made_up.open(page)

    for cancel in (lambda: page.keyboard.press("Escape"), table.prompt.click):
        table.press("hand:0:1")
        assert BANK in table.look()["lit"]
        cancel()
        assert BANK not in table.look()["lit"]
    drag(table, "hand:0:1", table.key("hand:0:3"))
    assert made_up.received == []

    for source, target, index in [
        ("hand:0:0", page.locator("[data-key='do:end']"), 1),
        ("hand:0:1", table.prompt, 2),
        ("hand:0:1", page.get_by_role("button", name="Your Bank, 5 cards"), 3),
        ("board:1", table.key("player:1"), 4),
    ]:
        drag(table, source, target)
        expect(table.table).not_to_have_attribute("data-asking", "move")
        assert made_up.last("move")["index"] == index
        made_up.show()
        table.wait_to_be_asked()

    drag(table, "board:1", table.key("player:0"))
    assert made_up.last("why")["target"] == {"zone": "player", "seat": 0}


def test_a_finger_can_look_tap_and_drag(server, new_page):
    made_up = MadeUpTable(server, "lanes", units=1)
    made_up.state["moves"] = [{"kind": "play", "source": hand(0), "place": "m3"}]
    made_up.state["moves"] += [{"kind": "attack", "source": piece(1), "target": ENEMY}]
    page = new_page(phone=True)
    table = made_up.open(page)
    finger = Finger(table)

    finger.down("hand:0:0")
    expect(page.locator("[popover]")).to_be_visible()
    finger.up()
    assert table.look()["lit"]["hand:0:0"] == "ready"

    table.key("hand:0:0").tap()
    table.key("place:m3").tap()
    assert made_up.last("move")["index"] == 0

    made_up.show()
    table.wait_to_be_asked()
    finger.down("board:1")
    finger.move("player:1")
    finger.up()
    assert made_up.last("move")["index"] == 1


def test_prompts_piles_and_animations(server, new_page):
    made_up = MadeUpTable(server, "parallel", units=2)
    page = new_page()
    table = made_up.open(page)

    blocks = [{"kind": "block", "source": piece(2)}, {"kind": "block"}]
    made_up.ask("block", blocks, target={"zone": "player", "seat": 0})
    expect(table.prompt).to_contain_text("attacks you")
    assert_accessible(page)
    page.get_by_role("button", name="No more blocks this turn").click()
    assert made_up.last("no_blocks")["number"] == made_up.state["number"]

    wasted = [{"zone": "discard", "seat": 0, "index": index} for index in range(6)]
    made_up.ask("target", [{"kind": "choose", "target": spot} for spot in wasted])
    expect(page.get_by_role("heading", name="Your Waste")).to_be_visible()
    assert_accessible(page)
    table.press("discard:0:5")
    assert made_up.last("move")["index"] == 5

    page.get_by_role("button", name=re.compile(r"Bo.s Waste")).click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(6)
    assert_accessible(page)
    page.keyboard.press("Escape")

    page.emulate_media(reduced_motion="no-preference")
    page.wait_for_function("() => new Promise(requestAnimationFrame)")
    made_up.position |= {"decision": None, "turn": 99}
    made_up.show([{"kind": "turn", "seat": 1, "amount": 10}] * 5000)
    page.get_by_role("button", name="Skip").click()
    expect(table.table).to_have_attribute("data-turn", "99")


def test_a_table_at_a_scenarios_position_shows_its_keywords(server, new_page):
    token = new_profile(server)
    guard = {"melee": ["Postern Sentry"]}
    table = sit(new_page(), server, token, table_at(server, token, "lanes", p2=guard))
    sentry = table.page.get_by_label(re.compile("Postern Sentry.*Taunt"))
    expect(sentry.locator(".badge path").first).to_be_attached()
