"""Everything on the table can be read, on any screen, and nothing covers what it explains."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.made_up_table import ENEMY, MadeUpTable, hand, piece
from tests.support.table_page import SCREENS, Finger, overlaps

SMALLEST_TYPE = 9.5

_CARDS = """(selector) => [...document.querySelectorAll(selector)].map((button) => {
    const name = button.querySelector('.name');
    const inside = (part, whole) => part.left >= whole.left - 1 && part.right <= whole.right + 1
        && part.top >= whole.top - 3 && part.bottom <= whole.bottom + 3;
    const words = document.createRange();
    words.selectNodeContents(name.firstElementChild);
    const stats = [...button.querySelectorAll('.stat')].map((it) => it.getBoundingClientRect());
    return {
        name: name.innerText,
        type: parseFloat(getComputedStyle(name).fontSize),
        fits: inside(words.getBoundingClientRect(), name.getBoundingClientRect()),
        width: button.offsetWidth,
        stat: Math.min(99, ...stats.map(({ width }) => width)),
    };
})"""


def enlarged(page):
    return page.locator(":popover-open")


def name_of(made_up, key):
    zone, *numbers = key.split(":")
    if zone == "hand":
        return made_up.players[0]["piles"]["hand"]["cards"][int(numbers[1])]["name"]
    pieces = [each for player in made_up.players for each in player["board"]]
    return next(each["name"] for each in pieces if each["id"] == int(numbers[0]))


def forecasts(*healths):
    """The target's and the attacker's health after each move."""
    return [
        {"index": index, "can_be_blocked": False}
        | {
            role: {"health": health, "dies": not health}
            for role, health in zip(("target", "attacker"), pair, strict=True)
        }
        for index, pair in enumerate(healths)
    ]


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_a_full_table_shows_every_name_and_stat_and_all_can_be_pressed(server, new_page, rules):
    page = new_page()
    table = MadeUpTable(server, rules, units=10, relics=5, hand=10).open(page)
    for screen in SCREENS.values():
        page.set_viewport_size(screen)
        table.wait_until_all_is_in_reach()
        cards = page.evaluate(_CARDS, '[data-key^="board:"], [data-key^="hand:"]')
        assert len(cards) >= 30
        for card in cards:
            assert card["name"], screen
            assert card["fits"], (screen, card)
            assert card["type"] >= SMALLEST_TYPE, (screen, card)
            assert card["width"] >= 60, (screen, card)
            assert card["stat"] >= 18, (screen, card)
    assert_accessible(page)


@pytest.mark.parametrize("screen", ["portrait", "landscape"])
def test_a_finger_reads_any_card(server, new_page, screen):
    made_up = MadeUpTable(server, "lanes", units=10, hand=10)
    targets = [*map(piece, range(11, 21)), ENEMY]
    made_up.state["moves"] = [
        *({"kind": "attack", "source": piece(1), "target": target} for target in targets),
        {"kind": "play", "source": hand(0)},
        {"kind": "play", "source": hand(4), "target": piece(12)},
    ]
    page = new_page(phone=True)
    page.set_viewport_size(SCREENS[screen])
    table = made_up.open(page)
    finger = Finger(table)

    def expect_enlarged(key):
        expect(enlarged(page)).to_contain_text(name_of(made_up, key))
        assert not overlaps(enlarged(page), table.key(key))

    # A tap enlarges the enemy's card, or one that cannot be played, and another puts it away.
    for key in ("board:12", "hand:0:9"):
        table.key(key).tap()
        expect_enlarged(key)
        table.key(key).tap()
        expect(enlarged(page)).to_have_count(0)

    # The reason for a refusal hides no card, and the enlarged card does not hide it.
    table.key("hand:0:9").tap()
    made_up.tell({"type": "refused", "reason": "It costs 9, and you have only 4 mana. " * 3})
    expect(table.notice).to_contain_text("It costs 9")
    assert not overlaps(table.notice, page.locator('[data-key^="board:"], [data-key^="hand:"]'))
    assert not overlaps(table.notice, enlarged(page))
    table.prompt.locator("..").tap()

    for row in (["board:11", "board:13", "board:15"], ["hand:0:0", "hand:0:1", "hand:0:2"]):
        finger.down(row[0])
        for key in row[1:]:
            finger.move(key)
            expect_enlarged(key)
        finger.up()
        expect_enlarged(row[-1])
        table.prompt.locator("..").tap()
    assert "move" not in [message["type"] for message in made_up.received]

    # While aiming, the target is enlarged clear of every target and forecast.
    finger.down("board:1")
    finger.move("board:14")
    expect_enlarged("board:14")
    assert not overlaps(enlarged(page), page.locator("[data-glow=victim]"))
    finger.up()
    assert made_up.last("move")["index"] == 3
    made_up.show()

    page.get_by_role("button", name="Your Hand, 10 cards").tap()
    opened = page.get_by_role("dialog", name="Your hand")
    sizes = opened.locator(".text").evaluate_all(
        "(texts) => texts.map((text) => parseFloat(getComputedStyle(text).fontSize))"
    )
    assert len(sizes) == 10
    assert min(sizes) >= SMALLEST_TYPE
    assert_accessible(page)
    opened.locator('[data-key="hand:0:4"]').tap()
    expect(opened).to_have_count(0)
    table.key("board:12").tap()
    assert made_up.last("move")["index"] == 12


def test_a_block_is_forecast_and_its_arrow_crosses_nothing(server, new_page):
    made_up = MadeUpTable(server, "parallel", units=4)
    own, enemy = (player["board"] for player in made_up.players)
    own[0]["keywords"], own[1]["keywords"] = ["Defender"], ["Shielded"]
    enemy[0] |= {"resting": True, "health": 9, "max_health": 9}
    made_up.position["active"] = 1
    page = new_page()
    table = made_up.open(page)
    attacker = table.key(f"board:{enemy[0]['id']}")
    expect(attacker).to_have_accessible_name(re.compile("resting"))

    blocks = [{"kind": "block", "source": piece(1)}, {"kind": "block"}]
    made_up.ask("block", blocks, target={"zone": "player", "seat": 0})
    question = made_up.last("preview")
    assert question["attacker"] == enemy[0]["id"]
    made_up.tell(question | {"results": forecasts((0, 7), (19, 9))})
    expect(table.key("board:1")).to_have_accessible_name(re.compile("Can block.*is destroyed"))
    expect(table.key("board:1").locator("[data-forecast]")).to_have_text("foe ♥7")
    expect(table.key("player:0").locator("[data-forecast]")).to_have_text("♥19")
    expect(table.key("player:0")).to_have_accessible_name(re.compile("You are left with 19"))
    expect(attacker).to_contain_text("Attacks")
    expect(attacker.locator(".sleep")).to_have_count(0)
    expect(table.key("board:1").get_by_text("Block", exact=True)).to_be_visible()
    expect(table.key("board:1").locator(".bubble")).to_have_count(0)
    expect(table.key("board:2").locator(".bubble")).to_be_visible()

    # In loud magenta, any pixel of the arrow is easily found.
    page.locator("[data-arrow]").evaluate("(arrow) => arrow.style.color = '#f0f'")
    for screen in SCREENS.values():
        page.set_viewport_size(screen)
        table.wait_until_all_is_in_reach()
        page.wait_for_timeout(400)
        legible = page.locator("[data-forecast], [data-prompt], .button, .stat, .health")
        on_screen, on_top = table.count_pixels((255, 0, 255), legible)
        assert on_screen > 20, screen
        assert on_top == 0, screen


def test_the_log_groups_moves_shows_cards_and_can_be_put_away(server, new_page):
    made_up = MadeUpTable(server, "lanes", units=1)
    own, enemy = name_of(made_up, "board:1"), name_of(made_up, "board:2")
    made_up.state["log"] = ["Turn 9: your turn", f"You play {own}", "You draw a card"]
    made_up.state["log"] += [f"Bo's {enemy} attacks you", "It deals 2 damage to you"]
    marks = [("turn", 0), ("move", 0), None, ("move", 1), None]
    made_up.state["log_marks"] = [mark and {"kind": mark[0], "seat": mark[1]} for mark in marks]
    page = new_page()
    table = made_up.open(page)
    log = page.get_by_role("list", name="Log")

    _, mine, theirs = log.get_by_role("listitem").all()
    assert mine.locator("p").all_inner_texts() == made_up.state["log"][1:3]
    colour = "(item) => getComputedStyle(item).borderLeftColor"
    assert mine.evaluate(colour) != theirs.evaluate(colour)
    theirs.get_by_text(enemy, exact=True).hover()
    expect(enlarged(page)).to_contain_text(enemy)

    page.get_by_role("button", name="Log", exact=True).click()
    expect(log).to_have_count(0)
    page.reload()
    table.wait_to_be_asked()
    expect(log).to_have_count(0)
    page.keyboard.press("l")
    expect(log).to_be_visible()
