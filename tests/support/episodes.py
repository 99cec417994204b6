"""Random play of the environments, and how often their caps leave a move out.

python -m tests.support.episodes 500
"""

import sys
from collections import Counter
from random import Random

import numpy as np

from duellum import envs
from tests.support.positions import GAMES
from tests.support.tables import SOURCES, set_table


def any_action(mask, chance):
    return chance.choice(np.flatnonzero(mask))


def transcript(env, steps, seed=0):
    """All that a Gymnasium environment shows in random play, as plain values."""
    chance, shown = Random(seed), []
    for _ in range(steps):
        observation, *results, info = env.step(any_action(env.action_masks(), chance))
        shown.append((observation.tobytes(), *results, info["action_mask"].tobytes(), info["seat"]))
        if any(results):
            env.reset()
    return shown


def decisions(rules, source, number):
    """Yields an AEC environment at each decision of a random game at a random table."""
    chance = Random(f"{rules} {source} {number}")
    table = set_table(rules, source, chance, number // 100)
    env = envs.aec(rules, decks=table.decks, cards=table.pool, house=table.house)
    env.reset(seed=table.seed)
    while not any((last := env.last())[2:4]):
        yield env
        env.step(any_action(last[0]["action_mask"], chance))


def main():
    for rules in GAMES:
        for source in SOURCES:
            capped = Counter(
                env.last()[0]["action_mask"].sum() < len(env.game.legal_moves())
                for number in range(int(sys.argv[1]))
                for env in decisions(rules, source, number)
            )
            print(f"{rules}, {source}: {capped[True]:,} of {capped.total():,} decisions")


if __name__ == "__main__":
    main()
