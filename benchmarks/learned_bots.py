"""How `master` and `quick` do against the other bots. docs/learned-bots.md gives the method."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from duellum.api.library import bundled_decks, load_pool
from duellum.bots.learned.network import network_for
from duellum.cards.card import CardPool, Deck
from duellum.cards.game_def import GameDef
from duellum.content.games import find_game
from duellum.files.documents import Document
from duellum.lab.batch import Workers, local_workers, play_games
from duellum.lab.deck_builder import DeckBuilder
from duellum.lab.job import Job
from duellum.lab.rounds import require_an_end
from duellum.lab.statistics import Estimate, mean_score
from duellum.lab.training.run import Budget, Training
from duellum.lab.workers import usable_cores
from duellum.records.start import Deal, Match
from duellum.rules.rulebooks import rulebook

UNSEEN_COPIES = 10
ISMCTS = "duellum.envs.spiel.ISMCTSBot"


@dataclass(frozen=True)
class Mirrored(Job):
    """Games 2n and 2n + 1 share a deal, and the bots change seats."""

    game: GameDef
    pool: CardPool
    bots: tuple[str, str]
    decks: str

    def seated(self, index: int) -> tuple[str, str]:
        return self.bots[index % 2], self.bots[1 - index % 2]

    def deal(self, index: int) -> Deal:
        chance = Random(seed := self._deal_seed(index // 2))
        decks = self._deck(chance), self._deck(chance)
        return Deal(Match(self.game, {}, self.pool, decks), seed, index // 2 % 2)

    def _deck(self, chance: Random) -> Deck:
        if self.decks == "random":
            return self._builder.build(chance)
        deck = chance.choice(list(bundled_decks(self.game).values()))
        if self.decks == "starter":
            return deck
        new = [card.name for card in self.pool if not load_pool(self.game).find(card.name)]
        kept = chance.sample(deck.cards, len(deck.cards) - UNSEEN_COPIES)
        return replace(deck, cards=(*kept, *chance.sample(new, UNSEEN_COPIES)))

    @cached_property
    def _builder(self) -> DeckBuilder:
        return DeckBuilder(self.game, self.pool)


def percent(score: Estimate) -> str:
    return f"{score.value:.1%} ({score.low:.1%} to {score.high:.1%})"


@dataclass
class Bench:
    game: GameDef
    workers: Workers
    folder: Path
    options: argparse.Namespace

    @cached_property
    def unseen_pool(self) -> CardPool:
        return load_pool(self.game, Path(__file__).with_name("unseen") / f"{self.game.name}.csv")

    def timed(self, name: str) -> str:
        return f"{name}:ms={self.options.ms}"

    def match(self, first: str, second: str, decks: str, games: int = 0) -> float:
        """Returns the first bot's time, as a multiple of the second's."""
        pool = self.unseen_pool if decks == "unseen" else load_pool(self.game)
        job = Mirrored(
            self.game, pool, (first, second), decks, seed=self.options.seed, move_seconds=None
        )
        deals: dict[int, float] = defaultdict(float)
        seconds = [0.0, 0.0]
        for result in play_games(job, range(games or self.options.games), self.workers):
            winner, seat = require_an_end(job, result).ending.winner, result.index % 2
            deals[result.index // 2] += 0.25 if winner is None else 0.5 * (winner == seat)
            seconds[0] += result.thinking[seat].seconds
            seconds[1] += result.thinking[1 - seat].seconds
        names = f"{first} v {second}".replace(f"{self.folder}/", "")
        score, ratio = percent(mean_score(Counter(deals.values()))), seconds[0] / seconds[1]
        print(f"{names}, {decks} decks: {score} in {2 * len(deals)}; time x{ratio:.2f}", flush=True)
        return ratio

    def trained(self, pool: CardPool, name: str, as_exploiter: bool = False) -> Path:
        rules = rulebook(self.game)
        start = network_for(rules)
        rival = Document("rival", start.to_json().encode()) if as_exploiter else None
        budget = Budget(60 * self.options.minutes, float("inf"))
        training = Training(rules, pool, start, self.options.seed, budget, rival)
        while training.study(self.workers, lambda: None):
            pass
        print(f"{name}: trained on {training.games:,} games", flush=True)
        (self.folder / name).write_bytes(training.file())
        return self.folder / name


def quick(bench: Bench) -> None:
    for decks in ("starter", "random"):
        bench.match("quick", "greedy", decks, 2 * bench.options.games)


def master(bench: Bench) -> None:
    for decks in ("starter", "random", "unseen"):
        bench.match(bench.timed("master"), bench.timed("expert"), decks)


def trained(bench: Bench) -> None:
    weights = bench.trained(bench.unseen_pool, "studied.json")
    bench.match(bench.timed(f"master:weights={weights}"), bench.timed("expert"), "unseen")


def exploiter(bench: Bench) -> None:
    weights = bench.trained(load_pool(bench.game), "exploiter.json", as_exploiter=True)
    bench.match(bench.timed("master"), bench.timed(f"master:weights={weights}"), "starter")


def ismcts(bench: Bench) -> None:
    """It has no clock, so a trial finds the simulations that take as long as master's moves."""
    ratio = bench.match(bench.timed("master"), f"{ISMCTS}:sims=10", "starter", 4)
    rival = f"{ISMCTS}:sims={max(round(10 * ratio), 2)}"
    bench.match(bench.timed("master"), rival, "starter", bench.options.games // 10 * 2)


SECTIONS: dict[str, Callable[[Bench], None]] = {
    each.__name__: each for each in (quick, master, trained, exploiter, ismcts)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", help="a bundled game's name")
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; default: all")
    parser.add_argument("--games", type=int, default=400, help="of each match")
    parser.add_argument("--ms", type=int, default=20, help="for a move of master or expert")
    parser.add_argument("--minutes", type=float, default=5, help="of each training")
    parser.add_argument("--seed", type=int, default=20_000)
    parser.add_argument("--workers", type=int, default=usable_cores())
    options = parser.parse_args()
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(SECTIONS)}")
    with local_workers(options.workers) as workers, TemporaryDirectory() as folder:
        bench = Bench(find_game(options.rules), workers, Path(folder), options)
        for name in options.sections or SECTIONS:
            SECTIONS[name](bench)


if __name__ == "__main__":
    main()
