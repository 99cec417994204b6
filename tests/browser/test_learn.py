import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, button
from tests.support.table_page import TablePage

LIT = ".hinted:not([data-glow=picked])"
_SIGHT = f"""() => [document.querySelector('[data-table]').dataset.number,
    ...[...document.querySelectorAll('{LIT}')].map((it) => it.ariaLabel ?? it.innerText)].join()"""
_DONE = "document.querySelector('[data-stage=done]')"


def follow_the_lights(page, press):
    """Finish a lesson, knowing nothing of it."""
    table = page.wait_for_selector("[data-table]")
    while True:
        page.wait_for_function(f"() => {_DONE} || document.querySelector('{LIT}')", polling=10)
        if page.evaluate(f"() => !!{_DONE}"):
            assert table.evaluate("it => it.isConnected"), "A table drawn anew shows no animation"
            return
        before = page.evaluate(_SIGHT)
        press(page.locator(LIT).first)
        page.wait_for_function(f"(before) => ({_SIGHT})() !== before", arg=before, polling=10)


def take_the_lessons(page, press):
    """Up to the puzzle."""
    for number in range(1, 6):
        expect(page.get_by_role("heading", name=f"{number} of 6")).to_be_visible()
        follow_the_lights(page, press)
        expect(button(page, "Next lesson")).to_be_focused()
        press(button(page, "Next lesson"))
    expect(page.get_by_role("heading", name="Puzzle")).to_be_visible()


def move(page, press, *steps):
    """Each step is a key, or the start of the label of something lit."""
    table = TablePage(page)
    number = table.wait_to_be_asked()["number"]
    for step in steps:
        lit = page.locator(f'[data-glow][aria-label*="{step}"]')
        press(table.key(step) if ":" in step else lit.first)
    expect(table.table).not_to_have_attribute("data-number", str(number))


def test_a_newcomer_learns_parallel_on_a_phone(server, new_page):
    def tap(target):
        target.tap()

    page = new_page(phone=True)
    coach = page.locator("[data-coach]")
    page.goto(f"{server.url}/learn")
    page.get_by_role("link", name="Learn Parallel").tap()
    button(page, "Keep this hand").tap()
    expect(coach).to_contain_text("Mark only Orbital Colossus")
    take_the_lessons(page, tap)

    page.goto(f"{server.url}/learn")
    expect(page.get_by_role("link", name="(finished)")).to_have_count(5)
    assert_accessible(page)
    page.get_by_role("link", name="Carry on").tap()
    TablePage(page).wait_to_be_asked()
    TablePage(page).wait_until_all_is_in_reach()
    expect(page.locator(LIT)).to_have_count(0)
    assert_accessible(page)
    button(page, "End turn").tap()
    expect(coach).to_contain_text("would still be standing")
    button(page, "Hint").tap()
    expect(coach).to_contain_text("You need 3 Energy")
    move(page, tap, "Arc Flash", "do:bank")
    move(page, tap, "Hull Welder", "player:1")
    button(page, "Back").tap()
    expect(TablePage(page).table).to_have_attribute("data-number", "1")
    move(page, tap, "Hull Welder", "player:1")
    while "stuck" not in page.locator("[data-stage]").get_attribute("data-stage"):
        TablePage(page).move()
    expect(TablePage(page).prompt).to_have_text(
        "Nothing is left to do. Go back a move, or restart."
    )
    button(page, "Restart").tap()
    expect(TablePage(page).table).to_have_attribute("data-number", "0")
    move(page, tap, "Orbital Colossus", "do:bank")
    move(page, tap, "Arc Flash", "Airlock Guard")
    move(page, tap, "Piston Glove", "Hull Welder")
    move(page, tap, "Hull Welder", "player:1")
    move(page, tap, "Dock Rookie", "player:1")
    expect(coach).to_contain_text("Victory")
    assert page.evaluate("localStorage['duellum.token']") is None

    button(page, "Play the Beginner bot").tap()
    expect(page).to_have_url(re.compile("/table/"))
    expect(page.get_by_role("heading", name="against Beginner bot")).to_be_attached()


def test_lanes_by_keyboard_and_then_its_rules(server, new_page):
    page = new_page(tolerate="ERR_FAILED")
    page.goto(f"{server.url}/learn/lanes")
    TablePage(page).wait_to_be_asked()
    page.route("**/api/lessons/lanes/*", lambda route: route.abort(), times=1)
    button(page, "Keep this hand").press("Enter")
    expect(TablePage(page).notice).to_have_text("The server is not answering.")

    def press_enter(target):
        if target.get_attribute("data-key"):  # The focus is led to what the coach asks for.
            target = page.locator(f"{LIT}:focus")
        target.press("Enter")

    take_the_lessons(page, press_enter)
    button(page, "Skip").press("Enter")
    page.get_by_role("region", name="Lanes").get_by_role("link", name="Rules").press("Enter")
    expect(page.get_by_role("heading", name="The rules of Lanes")).to_be_visible()
    expect(page.locator("#taunt").get_by_role("img", name="Taunt")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("searchbox").fill("must be attacked first")
    expect(page.get_by_role("heading", name="Drain")).to_have_count(0)
    page.locator("#taunt").get_by_role("link", name="L26").press("Enter")
    expect(page.locator("#l26")).to_be_in_viewport()
    page.get_by_role("searchbox").fill("<b>juggling")
    expect(page.get_by_role("status")).to_have_text("Nothing found for “<b>juggling”.")
    page.goto(f"{server.url}/rules/parallel#battle-ready")
    expect(page.get_by_role("heading", name="Battle Ready")).to_be_in_viewport()
