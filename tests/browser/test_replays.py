import json
import re

from playwright.sync_api import expect

from duellum import load_record
from duellum.scenarios.runner import run_file
from tests.support.browser import (
    assert_accessible,
    button,
    expect_move,
    new_profile,
    new_table,
    sign_in,
)
from tests.support.positions import dealt, played
from tests.support.table_page import TablePage

NAMES = ["Ann", "<b>Bo</b>"]


def expect_hands(page, game, seats):
    """Exactly these seats' hands lie face up, with the nearer one last."""
    names = [card.name for seat in seats for card in game.view(seat).players[seat].hand.cards]
    cards = page.get_by_role("list", name=re.compile("hand$")).get_by_role("button")
    expect(cards).to_have_count(len(names))
    assert [card.get_attribute("aria-label").split(",")[0] for card in cards.all()] == names


def download(page, name, file):
    with page.expect_download() as started:
        button(page, name).press("Enter")
    started.value.save_as(file)
    return file


def test_a_record_is_opened_stepped_shared_and_played_on_by_keyboard(new_page, server, tmp_path):
    record = played(dealt("parallel"), 40).record(NAMES)
    record.save(tmp_path / "game.json")
    page = new_page(reduced_motion=False)
    page.goto(f"{server.url}/history")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a record").press("Enter")
    chooser.value.set_files(tmp_path / "game.json")
    expect_move(page, 0)
    expect_hands(page, record.game(0), [1, 0])

    first_turn = next(move for move in range(40) if record.game(move).turn == 1)
    for key, move in [("End", 40), ("ArrowLeft", 39), ("Home", 0), ("ArrowDown", first_turn)]:
        page.keyboard.press(key)
        expect_move(page, move)
    page.keyboard.press("Space")
    later = re.compile(f"^({'|'.join(map(str, range(first_turn + 2, 41)))})$")
    expect(page.locator("[data-move]")).to_have_attribute("data-move", later)
    button(page, "Pause").press("Enter")
    page.get_by_role("slider").fill("29")
    page.keyboard.press("ArrowRight")
    expect_move(page, 30)
    button(page, f"As {NAMES[1]}, player 2, saw it").press("Enter")
    expect(page.locator("[data-view=p2]")).to_be_visible()
    expect_hands(page, record.game(30), [1])
    assert_accessible(page)

    button(page, "Share").press("Enter")
    link = page.get_by_role("textbox", name="Link to this move").input_value()
    assert load_record(download(page, "Download the record", tmp_path / "copy.json")) == record
    file = download(page, "Export this position as a scenario", tmp_path / "position.toml")
    assert [(each.name[-13:], each.problems) for each in run_file(file)] == [("after move 30", ())]

    stranger = new_page()
    stranger.goto(link)
    expect_move(stranger, 30)
    expect_hands(stranger, record.game(30), [1])
    stranger.get_by_role("button", name="Turn 1:").click()
    expect_move(stranger, first_turn)
    to_come = stranger.locator("[aria-current=step]").locator("xpath=../following-sibling::li")
    assert {line[:5] for line in to_come.all_inner_texts()} == {"Turn "}
    button(stranger, "Play on").press("Enter")
    button(stranger, "Take the seat").press("Enter")
    expect(stranger.locator("[data-table]")).to_be_visible()


def test_a_game_leads_to_its_replay_and_the_history_on_a_phone(new_page, server):
    token = new_profile(server)
    page = new_page(phone=True, tolerate="status of 40[04]")
    sign_in(page, server, token)
    table = new_table(server, token, "lanes", bot="random")
    page.goto(f"{server.url}/replay/{table}")
    expect(page.get_by_text("Its game may not be over")).to_be_visible()
    page.goto(f"{server.url}/table/{table}")
    TablePage(page).keep_hand()
    TablePage(page).concede()
    page.get_by_role("link", name="Review").tap()
    expect(page.get_by_text("The review is ready.")).to_be_attached()
    button(page, "Review").tap()
    button(page, "End").tap()
    expect(page.locator("[data-caption]")).to_contain_text("by concession")
    assert_accessible(page)

    page.get_by_role("link", name="History").tap()
    expect(page.get_by_role("link", name="Defeat against Random bot")).to_be_visible()
    changed = json.loads(played(dealt("lanes"), 12).record(NAMES).to_json())
    changed["moves"][5] = "play No Such Card"
    page.evaluate(
        """(files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
            dispatchEvent(new DragEvent('drop', { dataTransfer }));
        }""",
        [["notes.txt", "{}"], ["old.json", json.dumps(changed)]],
    )
    expect(page.get_by_role("alert")).to_have_text("notes.txt: this is not a Duellum game record.")
    listed = page.get_by_role("link", name=" against ".join(NAMES))
    expect(listed).to_contain_text("unfinished")
    assert_accessible(page)

    listed.tap()
    expect(page.get_by_text("move 6 is refused")).to_be_visible()
    page.get_by_role("slider").fill("8")
    button(page, "Share").tap()
    expect(button(page, "Export this position as a scenario")).to_be_disabled()
    page.go_back()
    button(page, f"Delete {' against '.join(NAMES)}").tap()
    button(page, "Delete").tap()
    expect(listed).to_have_count(0)
