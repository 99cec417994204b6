"""Small sets for the balance lab's tests, which owe nothing to the bundled cards."""

from duellum.api.library import load_pool
from duellum.cards.card import Deck
from duellum.content.games import bundled_game
from duellum.engine.state import Outcome
from duellum.lab.balance.jobs import Matchups
from duellum.lab.balance.schedule import lineup_of
from duellum.lab.balance.tally import BalanceTally
from duellum.lab.balance.trials import Trials
from duellum.lab.game_runner import GameResult, play_game
from duellum.lab.players import MoveTimes
from duellum.lab.usage import Usage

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


def trials_of(rules, pool, sheet=(), seed=1, bot="random", games_a_deal=2):
    """Of the sheet's cards, or else of all."""
    game = bundled_game(rules)
    lineup = lineup_of(game, {}, pool, () if sheet else (card.name for card in pool), sheet)
    return Trials(game, {}, pool, bot, lineup, games_a_deal, seed=seed)


def made_up_games(job, games, worth_of, chance):
    """Results in which each card in a deck adds its worth to the odds, and nothing else does."""
    for index in range(games):
        decks = job.deal(index).match.decks
        ours, theirs = (sum(worth_of(job.pool.find(n)) for n in sorted({*d.cards})) for d in decks)
        usage = tuple(Usage("", deck.cards, 0, (), (), (), (), (), (), ()) for deck in decks)
        ending = Outcome(int(chance.random() > 0.5 + ours - theirs), "health")
        yield GameResult(index, index % 2, 10, 50, ending, None, (MoveTimes(),) * 2, usage)
