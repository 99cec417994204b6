"""One step of `make measure`, which measures again all that rests on the bundled cards.

    python tools/measure.py sets --rules lanes --share 0.2

The `sets` step rewrites the figures in docs/sets. `train` replaces the learned bots' networks.
The others print the tables that the pages on the bots and on review hold.
"""

import argparse
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from random import Random

from duellum.api.library import bundled_decks, load_pool
from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.rounds import run_search
from duellum.content.games import bundled_game
from duellum.content.index import bundled_names
from duellum.lab.balance.figures import Figure
from duellum.lab.deck_search.build import Goal, build_deck
from duellum.lab.deck_search.games import Setting, first_player_rate
from duellum.lab.meta.search import MetaPlan, find_meta
from duellum.lab.meta.standings import Standings
from duellum.lab.rounds import Round, Search, T
from duellum.rules.house import house_rules, shown

ROOT = Path(__file__).parents[1]
LADDER = ("easy random", "greedy easy", "normal greedy", "expert:sims=2000 normal")
# Python's arguments. A name in braces is the game's own, or a choice of its rulebook.
COMMANDS = {
    "train": [
        "-m duellum train --rules {rules} --from-scratch --games 100000 --seed 1"
        " --out src/duellum/bots/learned/networks/{board}-{economy}.json"
    ],
    "calibration": ["benchmarks/calibration.py {rules}"],
    "bots": [
        "benchmarks/learned_bots.py {rules}",
        *(f"-m duellum arena {pair} --rules {{rules}} --games 200 --seed 4242" for pair in LADDER),
    ],
}
LAB_BOT = "quick"
MATCHUP_GAMES = {LAB_BOT: 1_000, "expert:sims=600": 400, "master:sims=600": 400}
SEARCH_GAMES = 8_000
META_GAMES = 20_000
EVENING_RULES = {
    "parallel": {"second_hand": 6, "gift": "none"},
    "lanes": {"gift": "Russet Kit"},
}
FIGURES = re.compile(r"(?<=<!-- measured -->\n).*(?=<!-- end -->)", re.DOTALL)


class SetFigures:
    """The figures of one game's page, as lines of Markdown."""

    def __init__(self, rules: str, share: float, seed: int, workers: int | None) -> None:
        self._game = bundled_game(rules)
        self._starters = tuple(bundled_decks(rules).values())
        self._pairs = list(combinations(self._starters, 2))
        self._share, self._seed = share, seed
        self._chance = Random(seed)
        self._options = RunOptions(workers=workers)

    def lines(self) -> Iterator[str]:
        arguments = f"--rules {self._game.name} --share {self._share:g} --seed {self._seed}"
        yield f'From `make measure STEPS=sets ARGS="{arguments}"`.'
        yield "Rates are in percent, with 95% intervals.\n"
        yield from self._matchups()
        yield from self._best_deck()
        yield from self._meta()

    def _matchups(self) -> Iterator[str]:
        games = {bot: self._scaled(usual) for bot, usual in MATCHUP_GAMES.items()}
        played = [self._round_robin(self._setting(bot), each) for bot, each in games.items()]
        rows = [
            [f"{a.name} against {b.name}", *(cell(table.rate([a], [b])) for table, _ in played)]
            for a, b in self._pairs
        ]
        rows.append(["The first player", *(cell(first) for _, first in played)])
        rows.append(["Games a matchup", *(f"{each:,}" for each in games.values())])
        yield from table(["Wins", *(f"`{bot}`" for bot in games)], rows)
        house = EVENING_RULES[self._game.name]
        _, first = self._round_robin(self._setting(LAB_BOT, **house), games[LAB_BOT])
        flags = " ".join(
            f"--house {key}={shlex.quote(shown(value))}" for key, value in house.items()
        )
        yield f"With `{flags}`, the first player wins {cell(first)} under `{LAB_BOT}`.\n"

    def _best_deck(self) -> Iterator[str]:
        goal = Goal(self._starters, self._scaled(SEARCH_GAMES))
        search = build_deck(self._setting(LAB_BOT), goal, self._chance.getrandbits(32))
        rate = self._run(search, goal.games).rate
        yield f"The best deck that a [search](../deck-search.md) of {goal.games:,} games finds"
        yield f"wins {cell(rate)} against the starters.\n"

    def _meta(self) -> Iterator[str]:
        plan = MetaPlan(self._starters, self._scaled(META_GAMES))
        search = find_meta(self._setting(LAB_BOT), plan, self._chance.getrandbits(32))
        meta = self._run(search, plan.games).figures
        yield from table(
            [
                f"The meta, in {meta.games:,} games",
                "Lasts",
                "Against the others",
                "Against starters",
            ],
            (
                [d.name, "yes" if d.lasts else "no", cell(d.against_built), cell(d.against_given)]
                for d in meta.decks
                if d.built
            ),
        )
        if sum(deck.lasts for deck in meta.decks) > 1:
            yield f"In every deck that lasts: {'; '.join(meta.in_all) or 'no card'}."
        found = [each.text for each in meta.findings if each.topic in ("loop", "combo")]
        yield from found or ["It found no loop and no combination."]

    def _round_robin(self, setting: Setting, games: int) -> tuple[Standings, Figure]:
        job = setting.job(self._pairs, self._chance.getrandbits(64))
        total = games * len(self._pairs)

        def search() -> Search[tuple[Standings, Figure]]:
            results = yield Round(job, total)
            return Standings(job, results), first_player_rate(results)

        return self._run(search(), total)

    def _setting(self, bot: str, **house: object) -> Setting:
        return Setting(self._game, house_rules(self._game, house), load_pool(self._game), bot)

    def _scaled(self, games: int) -> int:
        return 2 * max(round(games * self._share / 2), 1)

    def _run(self, search: Search[T], games: int) -> T:
        return run_search(search, self._options, self._seed, LAB_BOT, {}, games)


def cell(rate: Figure | None) -> str:
    return f"{100 * rate.value:.0f} ({100 * rate.low:.0f} to {100 * rate.high:.0f})" if rate else ""


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    yield f"| {' | '.join(header)} |"
    yield "|---" * len(header) + "|"
    yield from (f"| {' | '.join(row)} |" for row in rows)
    yield ""


def rewrite_page(rules: str, lines: Iterable[str]) -> None:
    page = ROOT / "docs" / "sets" / f"{rules}.md"
    figures = ""
    for line in lines:
        print(line, flush=True)
        figures += f"{line}\n"
    text, places = FIGURES.subn(lambda _: figures, page.read_text("utf-8"))
    if not places:
        sys.exit(f"{page} has no place for these: add <!-- measured --> and <!-- end -->.")
    page.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("step", choices=[*COMMANDS, "sets"])
    parser.add_argument("--rules", choices=bundled_names(), help="by default every game")
    parser.add_argument("--share", type=float, default=1.0, help="of the usual games, for sets")
    parser.add_argument("--seed", type=int, default=Random().randrange(10_000), help="for sets")
    parser.add_argument("--workers", type=int, help="for sets; by default one a core")
    args = parser.parse_args()
    for rules in [args.rules] if args.rules else bundled_names():
        print(f"\n# {args.step}: {rules}\n", flush=True)
        if args.step == "sets":
            rewrite_page(rules, SetFigures(rules, args.share, args.seed, args.workers).lines())
        for command in COMMANDS.get(args.step, ()):
            words = shlex.split(command.format(rules=rules, **bundled_game(rules).choices))
            subprocess.run([sys.executable, *words], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
