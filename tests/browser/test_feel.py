"""Moves have weight, and no press is lost or counted twice."""

from playwright.sync_api import expect

from tests.support.browser import button, new_profile, new_table, sign_in, table_of
from tests.support.made_up_table import ENEMY, MadeUpTable, piece
from tests.support.reviews import position
from tests.support.table_page import END, TablePage

# Effects pass quickly, so the page keeps a list of them for the test to read afterwards.
_WATCH = """() => {
    window.seen = new Set();
    const look = () => {
        for (const name of ['burst', 'figure', 'shards', 'flash'])
            if (document.querySelector(`.cues .${name}`)) seen.add(name);
        if (document.querySelector('[data-arena]').getAnimations().length) seen.add('quake');
        const lunging = [...document.querySelectorAll('[data-key^=board]')].filter((card) =>
            card.getAnimations().some((it) => it.effect.getKeyframes()[0].transform));
        if (lunging.length) seen.add('lunge');
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
}"""


def sit(page, server, token, table_id):
    sign_in(page, server, token)
    page.goto(f"{server.url}/table/{table_id}")
    return TablePage(page)


def test_a_play_a_hit_a_death_and_the_last_blow_have_weight(server, new_page):
    token = new_profile(server)
    own = {"melee": ["Ogre"], "hand": ["Ogre"], "mana": 10}
    enemy = {"melee": ["Brute"], "health": 1}
    page = new_page(phone=True, reduced_motion=False)
    table = sit(page, server, token, table_of(server, token, position("lanes", p1=own, p2=enemy)))
    table.wait_to_be_asked()
    page.evaluate(_WATCH)

    def effects_of(*keys):
        page.wait_for_function("() => !document.querySelector('.cues > *')")
        page.evaluate("seen.clear()")
        number = table.look()["number"]
        for key in keys:
            table.press(key)
        expect(table.table).not_to_have_attribute("data-number", str(number))
        table.wait_to_be_asked()
        return set(page.evaluate("[...seen]"))

    def card(name):
        return page.locator(f'[data-key^=board][aria-label*="{name}"]')

    assert effects_of("hand:0:0", "place:m4") == {"burst", "quake"}
    first, second = [each.get_attribute("data-key") for each in card("Ogre").all()]
    blow = {"lunge", "burst", "figure", "quake"}
    assert effects_of(first, card("Brute").get_attribute("data-key")) == blow | {"shards"}
    assert effects_of(second, "player:1") == blow | {"shards", "flash"}
    expect(page.get_by_role("dialog", name="Victory")).to_be_visible()


def test_end_turn_is_not_lost(server, new_page):
    made_up = MadeUpTable(server, "parallel", units=1)
    attack, end = {"kind": "attack", "source": piece(1), "target": ENEMY}, {"kind": "end"}
    made_up.state["moves"] = [attack, end]
    page = new_page(reduced_motion=False)
    table = made_up.open(page)

    # While a long animation runs.
    made_up.show([{"kind": "timeout", "seat": 0}] * 5000)
    expect(table.table).not_to_have_attribute("data-asking", "move")
    table.press(END)
    assert made_up.last("move") == {"type": "move", "number": made_up.state["number"], "index": 1}

    # Before the server has answered an attack, and while the other player decides on a block.
    made_up.show()
    table.wait_to_be_asked()
    table.press("board:1")
    table.press("player:1")
    assert made_up.last("move")["index"] == 0
    table.key(END).dblclick()
    decision = {"seat": 1, "kind": "block", "card": None, "target": ENEMY, "texts": []}
    made_up.position |= {"decision": decision, "to_move": 1}
    made_up.state["moves"] = []
    made_up.show([{"kind": "nothing"}])
    expect(table.prompt).to_contain_text("deciding on a block")
    expect(table.key(END)).to_have_text("Ending…")
    made_up.position |= {"decision": None, "to_move": 0}
    made_up.state["moves"] = [end]
    made_up.show([{"kind": "nothing"}])
    assert made_up.last("move") == {"type": "move", "number": made_up.state["number"], "index": 0}

    # It does not carry over to the next turn.
    made_up.position["turn"] += 2
    made_up.show([{"kind": "nothing"}])
    table.wait_to_be_asked()
    assert made_up.received == []


def test_marks_survive_a_reload_and_a_double_click_takes_one_move_back(server, new_page):
    token, page = new_profile(server), new_page()
    table = sit(page, server, token, new_table(server, token, "lanes", "random"))
    cards = page.locator("[data-tray] [aria-pressed]")
    cards.nth(1).click()
    page.reload()
    expect(cards.nth(1)).to_have_attribute("aria-pressed", "true")
    button(page, "Swap 1 card").click()
    expect(cards).to_have_count(0)

    table.end_turn()
    table.wait_to_be_asked()
    turn = table.table.get_attribute("data-turn")
    table.end_turn()
    number = table.wait_to_be_asked()["number"]
    # The second click of the two comes once the server has answered the first.
    button(page, "Take back").evaluate(
        """async (button, number) => {
            const clicks = [new MouseEvent('click', { bubbles: true })];
            clicks.push(new MouseEvent('click', { bubbles: true }));
            button.dispatchEvent(clicks[0]);
            while (document.querySelector('[data-table]').dataset.number == number)
                await new Promise(requestAnimationFrame);
            button.dispatchEvent(clicks[1]);
        }""",
        number,
    )
    expect(table.notice).to_have_text("Taken back: end the turn.")
    page.reload()
    assert table.wait_to_be_asked()["number"] == number + 1
    expect(table.table).to_have_attribute("data-turn", turn)
