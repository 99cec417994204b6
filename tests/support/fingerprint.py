"""Prints a digest of many seeded games, so that two builds can be compared."""

import hashlib
import json
import random

import duellum
from duellum.engine.build import COMPILED

RANDOM_GAMES = 30


def play(game, choose, digest):
    while game.outcome is None:
        move = choose(game)
        digest.update(game.notation(move).encode())
        game.push(move)
    digest.update(game.record().to_json().encode())


def fingerprint(rules):
    digest = hashlib.sha256()
    chance = random.Random(0)
    for seed in range(RANDOM_GAMES):
        play(duellum.new_game(rules, seed=seed), lambda g: chance.choice(g.legal_moves()), digest)
    for pair in (("greedy", "expert:sims=300"), ("quick", "master:sims=600")):
        bots = [duellum.bot(name, seed) for seed, name in enumerate(pair, start=1)]
        game = duellum.new_game(rules, seed=-(2**70))
        play(game, lambda g, bots=bots: bots[g.to_move].choose(g.view(g.to_move)), digest)
    return digest.hexdigest()


if __name__ == "__main__":
    games = {rules: fingerprint(rules) for rules in ("parallel", "lanes")}
    print(json.dumps({"compiled": COMPILED, "games": games}))
