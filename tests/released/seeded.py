"""Seeded games, and the script that recorded them. It needs only the public interface.

With a release installed, `python -m tests.released.seeded` prints the fixture. A game holds its
decks as rows of that release's sheet, and each move as its place among the legal moves.
"""

import csv
import json
from hashlib import sha256
from pathlib import Path
from random import Random

import duellum

RELEASE = Path(__file__).parents[1] / "fixtures" / "released" / "d55904b"
GAMES = ("lanes", "parallel")
STARTERS = {
    "lanes": ["Running Pack", "Hold the Pass", "Fen Lights", "Foul Forecast"],
    "parallel": ["Crater Charge", "Deep Roots", "Spare Parts", "Family Reunion", "Long Eclipse"],
}
PLAYERS = [("random", "random")] * 140 + [("greedy", "greedy")] * 16
PLAYERS += [("normal:sims=24", "random"), ("greedy", "normal:sims=24")]


def sheet_rows(rules):
    with (RELEASE / f"{rules}-cards.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def bots_of(game):
    return [duellum.bot(spec, seed=game["seed"] + seat) for seat, spec in enumerate(game["bots"])]


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def summary(game, offered):
    """Of a finished game. `offered` has the number of legal moves at each point."""
    events = [[[e.kind, dict(e.details)] for e in game.view(seat).events] for seat in (0, 1)]
    return {
        "winner": game.outcome.winner,
        "turns": game.turn,
        "offered": digest(offered),
        "events": digest(events),
    }


def _starter_deck(rules, chance):
    game = duellum.new_game(rules, decks=[chance.choice(STARTERS[rules])] * 2)
    deck = json.loads(game.record().to_json())["decks"][0]
    return deck["cards"] + ([deck["paragon"]] if deck["paragon"] else [])


def _random_deck(rules, chance):
    rows = [row for row in sheet_rows(rules) if row["rarity"] != "token"]
    house = duellum.new_game(rules).view(0).house
    paragons = [row for row in rows if row["type"] == "paragon"]
    paragon = [chance.choice(paragons)] if paragons else []
    copies = [
        row["name"]
        for row in rows
        if row not in paragons
        and all(row["faction"] in ("universal", each["faction"]) for each in paragon)
        for _ in range(1 if row["rarity"] == "legendary" else house["max_copies"])
    ]
    return chance.sample(copies, house["deck_size"]) + [row["name"] for row in paragon]


def _record(rules, seed, bots):
    chance = Random(seed)
    decks = [(_random_deck if seed % 3 else _starter_deck)(rules, chance) for _ in bots]
    names = [row["name"] for row in sheet_rows(rules)]
    entry = {"rules": rules, "seed": seed, "bots": bots}
    game, players = duellum.new_game(rules, seed=seed, decks=decks), bots_of(entry)
    moves, offered = [], []
    while game.outcome is None:
        legal = game.legal_moves()
        move = players[game.to_move].choose(game.view(game.to_move))
        moves.append(legal.index(move))
        offered.append(len(legal))
        game.push(move)
    rows = [[names.index(name) for name in deck] for deck in decks]
    return entry | {"decks": rows, "moves": moves, "summary": summary(game, offered)}


if __name__ == "__main__":
    for rules in GAMES:
        for seed, bots in enumerate(PLAYERS):
            print(json.dumps(_record(rules, seed, bots), separators=(",", ":")))
