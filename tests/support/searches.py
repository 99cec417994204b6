"""A small pool with known best and worst cards, for the tests of deck searches."""

from duellum.api.library import load_pool
from duellum.cards.card import CardPool
from duellum.content.games import bundled_game
from duellum.lab.deck_search.games import Setting
from duellum.lab.rounds import run_here
from duellum.rules.house import house_rules
from tests.support.balance import PLAIN

# Text makes the difference, so that only games can find it. Name, cost, attack, health, text.
GOOD = [(f"Good {n}", 2, 2, 2, "On play: The enemy loses 6 health.") for n in range(2)]
BAD = [(f"Bad {n}", 2, 2, 2, "On play: You lose 6 health.") for n in range(2)]


def small_setting(folder, extra=(*GOOD, *BAD), bot="random", **house):
    """Only the cards of `PLAIN` and `extra`, in decks of 20."""
    sheet = folder / "small.csv"
    rows = [*((*card, "") for card in PLAIN), *extra]
    sheet.write_text(
        "name,cost,attack,health,text,type\n"
        + "".join(f'{",".join(map(str, row[:4]))},"{row[4]}",melee\n' for row in rows)
    )
    game, names = bundled_game("lanes"), {row[0] for row in rows}
    pool = CardPool(card for card in load_pool(game, sheet) if card.name in names)
    return Setting(
        game, dict(house_rules(game, {"deck_size": 20, "health": 12} | house)), pool, bot
    )


def finish(search):
    """The search's answer, and how many games it played."""
    steps, played = run_here(search), 0
    try:
        while True:
            played = next(steps)
    except StopIteration as stop:
        return stop.value, played
