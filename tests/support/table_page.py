"""Plays at the browser's table as a person would: by pressing what lights up."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

END = "do:end"
BANK = "do:bank"
LIT = "[data-glow]:not([data-glow=picked])"
MOST_MOVES = 2000
SCREENS = {
    "portrait": {"width": 390, "height": 720},
    "landscape": {"width": 844, "height": 390},
    "desk": {"width": 1280, "height": 800},
}

LOOK = f"""() => {{
    const table = document.querySelector('[data-table]');
    if (!table) return null;
    const lit = [...table.querySelectorAll('{LIT}')].map((each) => each.dataset);
    return {{
        number: Number(table.dataset.number),
        asking: table.querySelector('[data-mulligan]') ? 'mulligan' : table.dataset.asking,
        over: 'over' in table.dataset,
        lit: Object.fromEntries(lit.map(({{ key, glow }}) => [key, glow])),
    }};
}}"""

_ALL_IN_REACH = """() => [...document.querySelectorAll('[data-table] button')].every((button) => {
    const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
    const isInside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return !button.checkVisibility() || (isInside && button.contains(onTop));
})"""


class TablePage:
    """A page that shows a table. Keys are the `data-key` of what can be pressed."""

    def __init__(self, page):
        self.page = page
        self.table = page.locator("[data-table]")
        self.prompt = page.locator("[data-prompt]")
        self.notice = page.locator("[data-notice]")

    def look(self):
        """`number`, `asking` ("move", a decision's kind or None), `over`, and `lit` by key."""
        return self.page.evaluate(LOOK) or self._wait_until("true")

    def wait_to_be_asked(self):
        """Or for the game to end. Gives what `look` does."""
        return self._wait_until("seen.asking || seen.over")

    def key(self, key):
        return self.page.locator(f'[data-key="{key}"]').first

    def press(self, key):
        self.key(key).click()

    def keep_hand(self):
        button = self.page.get_by_role("button", name="Keep this hand")
        button.click()
        expect(button).to_have_count(0)

    def end_turn(self):
        self.move(END)

    def move(self, first=None):
        """Make one move, eager to hit the enemy, and wait for the server to take it."""
        seen = self.wait_to_be_asked()
        if seen["over"]:
            return
        if seen["asking"] == "mulligan":
            self.keep_hand()
            return
        number = seen["number"]
        self.press(first or _opening(seen["lit"]))
        while (seen := self.look())["number"] == number and seen["asking"]:
            self.press(_following(seen["lit"]))
        self._wait_until(f"seen.number !== {number}")

    def play_to_the_end(self):
        for _ in range(MOST_MOVES):
            if self.look()["over"]:
                return
            self.move()
        raise AssertionError(f"The game is not over after {MOST_MOVES} moves")

    def pick_an_attacker(self):
        """Select a card that can attack, and give its key, if there is one."""
        for key in self.look()["lit"]:
            if key.startswith("board:"):
                self.press(key)
                if "victim" in self.look()["lit"].values():
                    return key
                self.page.keyboard.press("Escape")
        return None

    def wait_until_all_is_in_reach(self):
        self.page.wait_for_function(_ALL_IN_REACH)

    def count_pixels(self, colour, elements):
        """How many on the screen have this colour, and how many of those lie over the elements."""
        picture = Image.open(BytesIO(self.page.screenshot())).convert("RGB")

        def count(area):
            return sum(n for n, each in area.getcolors(1 << 24) or () if each == colour)

        inset = 2  # A rounded corner is no part of what is read.
        areas = [
            picture.crop((left + inset, top + inset, right - inset, bottom - inset))
            for left, top, right, bottom in _boxes(elements)
        ]
        return count(picture), sum(map(count, areas))

    def concede(self):
        self.page.get_by_role("button", name="Menu").click()
        self.page.get_by_role("button", name="Concede").click()
        question = self.page.get_by_role("dialog", name="Concede this game?")
        question.get_by_role("button", name="Concede").click()

    def _wait_until(self, condition):
        check = f"() => {{ const seen = ({LOOK})(); return seen && ({condition}) && seen; }}"
        return self.page.wait_for_function(check, polling=10).json_value()


class Finger:
    """Touches that Playwright's `tap` cannot make."""

    def __init__(self, table):
        self._table = table
        self._screen = table.page.context.new_cdp_session(table.page)

    def down(self, key):
        self._touch("touchStart", key)

    def move(self, key):
        self._touch("touchMove", key)

    def up(self):
        self._touch("touchEnd")

    def _touch(self, kind, *keys):
        points = [centre(self._table.key(key)) for key in keys]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def overlaps(one, other):
    """Whether any element of one locator shares more than an edge with any of the other."""
    ones, others = _boxes(one), _boxes(other)
    assert ones
    assert others
    return any(
        min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1
        for a in ones
        for b in others
    )


def _boxes(locator):
    return locator.evaluate_all(
        """(elements) => elements.map((element) => element.getBoundingClientRect())
            .filter(({ width, height }) => width > 4 && height > 4)
            .map(({ left, top, right, bottom }) => [left, top, right, bottom])"""
    )


def _opening(lit):
    """A card to Bank only if nothing can be played, and the end of the turn last of all."""
    return min(lit, key=lambda key: (key == END, lit[key] == "bankable"))


def _following(lit):
    def eagerness(key):
        return (
            lit[key] == "victim" and key.startswith("player:"),
            key != BANK,
            lit[key] == "victim",
        )

    return max(lit, key=eagerness)
