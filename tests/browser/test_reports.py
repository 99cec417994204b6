import pytest
from playwright.sync_api import expect

from duellum.lab.report.files import write_balance, write_comparison, write_sweep
from duellum.lab.report.run import Run
from tests.support import reports
from tests.support.browser import assert_accessible


@pytest.fixture
def open_report(browser, tmp_path):
    """An error in the page, or a request for anything else, fails the test."""
    faults = []

    def open_page(write, result, width=1366, scripts=True):
        path, *_ = write(result, tmp_path, Run(card_texts={"Bee": "Draw a card."}))
        page = browser.new_page(
            viewport={"width": width, "height": 800}, java_script_enabled=scripts
        )
        page.on("request", lambda sent: sent.url == path.as_uri() or faults.append(sent.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert not faults


@pytest.mark.parametrize(
    ("write", "result"),
    [
        (write_balance, reports.balance()),
        (write_comparison, reports.comparison()),
        (write_sweep, reports.sweep()),
    ],
    ids=["balance", "comparison", "sweep"],
)
def test_a_report_with_awkward_names_fits_a_phone_and_is_accessible(open_report, write, result):
    page = open_report(write, result, width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert reports.MARKUP in page.inner_text("#findings, #verdict")
    assert_accessible(page)


def test_cards_can_be_sorted_and_filtered(open_report):
    page = open_report(write_balance, reports.balance(cards=("Wasp", "Bee", "Émmet", "Unseen")))
    names = page.locator(".cards tbody th:visible b")
    for heading, order in [
        ("Worth", ["Émmet", "Bee", "Wasp", "Unseen"]),
        ("Worth", ["Wasp", "Bee", "Émmet", "Unseen"]),
        ("Card", ["Bee", "Émmet", "Unseen", "Wasp"]),
    ]:
        page.get_by_role("button", name=heading).click()
        expect(names).to_have_text(order)
    for query, found in [("DRAW", ["Bee"]), ("emm unit", ["Émmet"])]:
        page.get_by_label("Filter").fill(query)
        expect(names).to_have_text(found)
    page.get_by_label("Filter").clear()
    page.get_by_label("Only cards with a finding").check()
    expect(names).to_have_text(["Wasp"])
    expect(page.get_by_role("status")).to_have_text("1 of 4 cards")


def test_a_large_report_is_whole_without_scripts(open_report):
    decks, cards = [f"Deck {n}" for n in range(12)], [f"Card {n}" for n in range(60)]
    page = open_report(write_balance, reports.balance(decks, cards), scripts=False)
    expect(page.locator(".matrix td b")).to_have_count(12 * 11)
    expect(page.locator(".cards tbody tr")).to_have_count(60)
    expect(page.locator("#worth circle")).to_have_count(20)
    expect(page.get_by_label("Filter")).to_be_hidden()
