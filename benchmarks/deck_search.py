"""`duellum deck build` against a simple search, at equal games, on the same fresh deals.

python benchmarks/deck_search.py --rules lanes --games 2400 --searches 2

The simple search keeps a weight for each card, samples decks by the weights, and regresses wins on
the cards' counts, 600 games a round. Both play the starter decks.
"""

import argparse
from collections import deque
from collections.abc import Generator
from random import Random

import numpy as np

from duellum.api.library import bundled_decks, load_pool
from duellum.cards.card import Deck
from duellum.content.games import find_game
from duellum.lab.deck_search.build import Goal, build_deck
from duellum.lab.deck_search.games import Setting, score, win_rate
from duellum.lab.deck_search.space import DeckSpace
from duellum.lab.rounds import Round, Search, T, run_here
from duellum.rules.house import house_rules

ROUND = 600
RIDGE = 50.0
STEP = 1.0  # In log weight, for a standard deviation of the fitted effects.


def simple_search(setting: Setting, goal: Goal, seed: int) -> Search[Deck]:
    space, chance = DeckSpace(setting), np.random.default_rng(seed)
    niches = [niche for niche in space.niches if not (space.mixes_factions and niche.faction)]
    cards = len(space.cards)
    weights = np.zeros(cards + len(niches))

    def sample(noise: float) -> tuple[Deck, np.ndarray]:
        place = np.argmax(weights[cards:] + noise * chance.gumbel(size=len(niches)))
        copies = np.repeat(np.arange(cards), space.most(niches[place]))
        ranked = np.argsort(-weights[copies] - noise * chance.gumbel(size=len(copies)))
        counts = np.bincount(copies[ranked[: space.size]], minlength=cards).astype(float)
        return space.deck(counts, niches[place]), np.append(counts, np.eye(len(niches))[place])

    for number in range(goal.games // ROUND):
        decks, rows = zip(*(sample(1) for _ in range(ROUND // 2)), strict=True)
        pairings = [(deck, goal.opponents[n % len(goal.opponents)]) for n, deck in enumerate(decks)]
        results = yield Round(setting.job(pairings, seed * 1000 + number), ROUND)
        x, y = np.repeat(rows, 2, axis=0), np.array([score(result) for result in results])
        x -= x.mean(axis=0)
        effects = np.linalg.solve(x.T @ x + RIDGE * np.eye(len(weights)), x.T @ (y - y.mean()))
        weights += STEP * effects / effects.std()
    return sample(0)[0]


def judge(setting: Setting, deck: Deck, goal: Goal, games: int, seed: int) -> Search[list[float]]:
    job = setting.job([(deck, each) for each in goal.opponents], Random(seed).getrandbits(64))
    return [score(result) for result in (yield Round(job, games))]


def finish(search: Search[T]) -> T:
    answers = []

    def steps() -> Generator[int, None, None]:
        answers.append((yield from run_here(search)))

    deque(steps(), maxlen=0)
    return answers[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="lanes")
    parser.add_argument("--bot", default="quick")
    parser.add_argument("--games", type=int, default=2400)
    parser.add_argument("--judge", type=int, default=400, help="games for each deck found")
    parser.add_argument("--searches", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    game = find_game(args.rules)
    setting = Setting(game, dict(house_rules(game, {})), load_pool(game), args.bot)
    goal = Goal(tuple(bundled_decks(game).values()), args.games)
    scores: dict[str, list[float]] = {"simple": [], "deck build": []}
    for seed in range(args.seed, args.seed + args.searches):
        decks = (
            finish(simple_search(setting, goal, seed)),
            finish(build_deck(setting, goal, seed)).deck,
        )
        for (name, pooled), deck in zip(scores.items(), decks, strict=True):
            found = finish(judge(setting, deck, goal, args.judge, -seed))
            pooled += found
            print(f"seed {seed}, {name}: {win_rate(found).value:.1%}", flush=True)
    for name, pooled in scores.items():
        rate = win_rate(pooled)
        print(f"{name}: {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})")


if __name__ == "__main__":
    main()
