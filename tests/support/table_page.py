"""Plays at the browser's table as a person would: by pressing what lights up."""

from playwright.sync_api import expect

END = "do:end"
BANK = "do:bank"
LIT = "[data-glow]:not([data-glow=picked])"
MOST_MOVES = 2000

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

    def concede(self):
        self.page.get_by_role("button", name="Menu").click()
        self.page.get_by_role("button", name="Concede").click()
        question = self.page.get_by_role("dialog", name="Concede this game?")
        question.get_by_role("button", name="Concede").click()

    def _wait_until(self, condition):
        check = f"() => {{ const seen = ({LOOK})(); return seen && ({condition}) && seen; }}"
        return self.page.wait_for_function(check, polling=10).json_value()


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
