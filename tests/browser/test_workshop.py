import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, button, tab_to

SHEET = """\
Name;Type;Cost;Attack;Health;Text;Rarity
Bog Toad;melee;;1;1;;token
Toad Caller;melee;2;1;2;On play: Create a Bog Toad.
<b>Slip</b>;spell;1;;;Draw a crad.
"""


def field(page, name):
    return page.get_by_label(name, exact=True)


def upload(page, text):
    sheet = {"name": "toads.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(sheet)


def test_a_card_is_written_mended_tested_and_played_by_keyboard(server, new_page):
    page = new_page()
    keys = page.keyboard
    page.goto(f"{server.url}/workshop?rules=parallel")
    expect(page.get_by_text("Write a card, and play it")).to_be_visible()
    tab_to(page, page.get_by_role("link", name="New card"))
    keys.press("Enter")
    tab_to(page, field(page, "Name"))
    keys.type("Star Ferry")
    text = field(page, "Rules text")
    tab_to(page, text)

    keys.type("Muste")
    expect(page.get_by_role("option", name="Muster:")).to_be_visible()
    keys.press("ArrowDown")
    expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_have_text("Muster:")
    assert_accessible(page)
    keys.press("Enter")
    keys.type("Draw two crads.")
    expect(page.locator("mark")).to_have_text("crads")
    expect(page.get_by_role("button", name="Use “Muster: Draw two cards.”")).to_be_visible()
    expect(page.locator(".picture")).to_contain_text("Draw two crads.")
    expect(button(page, "How strong is it?")).to_be_disabled()

    page.reload()
    expect(text).to_have_value("Muster: Draw two crads.")
    expect(page.locator("mark")).to_have_text("crads")
    tab_to(page, text)
    keys.press("Control+Enter")
    expect(text).to_have_value("Muster: Draw two cards.")
    expect(page.locator(".reading")).to_contain_text("Understood as: Muster: Draw")

    tab_to(page, field(page, "Find an icon"))
    keys.type("spaceship")
    tab_to(page, page.get_by_role("radio", name="spaceship", exact=True))
    keys.press("Space")
    expect(field(page, "Art")).to_have_value("spaceship")
    keys.press("Control+s")
    expect(page.get_by_text("Saved, and ready to play.")).to_be_visible()

    tab_to(page, button(page, "How strong is it?"))
    keys.press("Enter")
    expect(page.get_by_text("This describes bot play")).to_be_visible(timeout=120_000)
    expect(page.locator(".finding")).to_contain_text("95% interval")
    assert_accessible(page)

    keys.press("Shift+Tab")
    keys.press("Shift+Tab")
    keys.press("Shift+Tab")
    expect(button(page, "Play it against a bot")).to_be_focused()
    keys.press("Enter")
    expect(page.locator("[data-table]")).to_be_visible()
    token = page.evaluate("localStorage['duellum.token']")
    (deck,) = server.api("GET", "/api/decks", token=token)
    assert "Star Ferry" in deck["cards"]


def test_a_sheet_is_imported_mended_and_exported_on_a_phone(server, new_page):
    page = new_page(phone=True)
    page.goto(f"{server.url}/workshop?rules=lanes")
    upload(page, SHEET)
    report = page.get_by_role("dialog", name="Imported 3 cards")
    expect(report).to_contain_text('at "crad"')
    assert_accessible(page)
    report.get_by_role("link", name="Row 4: <b>Slip</b>").tap()

    page.get_by_role("button", name="Use “Draw a card.”").tap()
    page.keyboard.type(" Create a Bog T")
    expect(page.get_by_role("option", name="Bog Toad")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("option", name="Bog Toad").tap()
    expect(field(page, "Rules text")).to_have_value("Draw a card. Create a Bog Toad ")
    expect(field(page, "Rules text")).to_be_focused()
    button(page, "Save").tap()
    expect(page.get_by_text("Saved, and ready to play.")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_role("link", name="Your cards").tap()
    with page.expect_download() as download:
        button(page, "Export CSV").tap()
    exported = download.value.path().read_text("utf-8-sig")
    assert "Draw a card. Create a Bog Toad" in exported
    upload(page, exported.replace("Draw a card", "Draw two cards"))
    expect(page.get_by_role("dialog", name="Replace 1 card?")).to_contain_text("<b>Slip</b>")
    button(page, "Replace and import").tap()
    button(page, "Done").tap()
    expect(page.get_by_role("list", name="Your cards")).to_contain_text("Draw two cards")
    assert_accessible(page)

    page.get_by_role("link", name=re.compile("^Bog Toad")).tap()
    field(page, "Name").fill("Fen Toad")
    button(page, "Save").tap()
    expect(page.get_by_role("dialog")).to_contain_text("drafts: <b>Slip</b>; Toad Caller")
    button(page, "Cancel").tap()
    button(page, "Delete").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Toad Caller")
    page.get_by_role("dialog").get_by_role("button", name="Delete").tap()
    expect(page.get_by_text("Draft:")).to_have_count(2)

    button(page, "Start from a card").tap()
    page.get_by_role("link", name=re.compile("^Replace ")).first.tap()
    expect(page.get_by_text("this replaces the original")).to_be_visible()
    field(page, "Cost").fill("0")
    button(page, "Add to a deck").tap()
    page.get_by_role("link", name="A new deck").tap()
    expect(page).to_have_url(re.compile(r"/decks/(?!new)"))
