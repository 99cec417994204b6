"""Short games with known faults, on the cards of the bots' tests."""

from pathlib import Path

from duellum.api.library import load_pool
from duellum.content.games import bundled_game
from duellum.scenarios.runner import game_at

SHEETS = Path(__file__).parents[1] / "bots"


def position(rules, **scenario):
    pool = load_pool(rules, SHEETS / f"{rules}.csv")
    return game_at({"rules": rules, "filler": "Pebble", **scenario}, bundled_game(rules), pool)


def missed_win(players=("Ann", "Bo")):
    """Ann attacks, and ends the turn with the winning Zap in her hand. Bo then wins."""
    p1 = {"health": 6, "mana": 1, "hand": ["Zap"], "melee": ["Brute"]}
    game = position("lanes", p1=p1, p2={"health": 5, "melee": ["-", "-", "-", "-", "Ogre"]})
    for move in ("attack Brute > p2", "end", "attack Ogre > p1"):
        game.push(move)
    return game.record(players)
