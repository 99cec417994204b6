"""Small sets for the balance lab's tests, which owe nothing to the bundled cards."""

from duellum.api.library import load_pool
from duellum.cards.card import Deck
from duellum.content.games import bundled_game
from duellum.lab.balance.jobs import Matchups
from duellum.lab.balance.tally import BalanceTally
from duellum.lab.game_runner import play_game

HOUSE = {"deck_size": 20, "health": 12}
# Name, cost, attack, health.
PLAIN = [(f"Plain {n}", 2 + n % 2, 2 + n % 2, 2 + n % 2) for n in range(10)]


def write_sheet(path, creatures):
    rows = (f"{name},melee,{cost},{attack},{health}\n" for name, cost, attack, health in creatures)
    path.write_text(f"name,type,cost,attack,health\n{''.join(rows)}")
    return path


def deck_of(creatures, name=""):
    return Deck(tuple(card[0] for card in creatures for _ in range(2)), name=name)


def plain_job(folder, decks=3, bot="random", seed=1):
    pool = load_pool("lanes", write_sheet(folder / "plain.csv", PLAIN))
    listed = tuple(deck_of(PLAIN, f"Deck {letter}") for letter in "ABCDE"[:decks])
    return Matchups(bundled_game("lanes"), HOUSE, pool, bot, listed, seed=seed)


def figures_of(job, games):
    tally = BalanceTally(job)
    for index in range(games):
        tally.add(play_game(job, index))
    return tally.figures()
