"""A program written against the first release: its Python interface, and its commands.

With a release installed, `python -m tests.released.program FILE` writes the fixture.
"""

import copy
import json
import lzma
import pickle
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import gymnasium
import numpy as np

import duellum
from duellum import envs
from duellum.lab.statistics import wilson
from tests.released.seeded import GAMES, RELEASE, STARTERS, digest
from tests.released.shapes import shape
from tests.released.wire import DUELLUM

# The members that the release's manual lists.
MEMBERS = {
    "View": "seat rules house turn active to_move first_player outcome players decision",
    "PlayerView": "seat health max_health energy max_energy has_banked empty_draws paragon"
    " paragon_waits granted board hand deck discard bank singularity",
    "Pile": "size cards",
    "CardView": "name type faction subtypes rarity text zone seat owner cost attack health"
    " max_health keywords token revealed id place host counters resting silenced granted",
    "Decision": "seat kind card target texts marked",
    "MoveView": "kind card target place number answer",
    "Move": "kind",
    "Outcome": "winner reason",
    "Event": "kind details",
    "Game": "rules turn first_player to_move outcome",
    "Record": "rules players seed moves outcome",
}
RECORD = RELEASE / "parallel-finished.json"
POOL = "--rules lanes --cards {sheet} --skip-refused"
RUN = POOL + " --house health=8 --seed 1 --workers 1 --records records --out out"
COMMANDS = [
    f"simulate {{deck}} {{deck}} --games 4 --bots greedy,random {RUN}",
    f"arena greedy random --deck {{deck}} --games 4 --move-seconds 60 {RUN}",
    f"balance --games 24 --bots random {RUN}",
    f"compare --sweep {{sweep}} --deck {{deck}} --games 8 --bots random {RUN}",
    "cards check {sheet} --rules lanes",
    f"cards list {POOL}",
    "deck list --rules parallel",
    f"deck check {{deck}} {POOL} --house health=8",
    f"deck export {{deck}} --code {POOL} --house health=8",
    "replay {record} --seat all --until 30",
    "replay {record} --check",
    "replay {record} --until 30 --scenario position.toml",
    "review short.json --sims 100",
    "scenario {scenario}",
]
WORDS = {
    "sheet": RELEASE / "lanes-cards.csv",
    "deck": "Hold the Pass",
    "sweep": "Postern Sentry.attack=0,3",
    "record": RECORD,
    "scenario": RELEASE / "position.toml",
}


def plain(value):
    for name, members in MEMBERS.items():
        if isinstance(value, getattr(duellum, name)):
            return {member: plain(getattr(value, member)) for member in members.split()}
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, frozenset):
        return sorted(value)
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def refusal(action, *arguments, **options):
    try:
        action(*arguments, **options)
    except duellum.DuellumError as error:
        return "IllegalMove" if isinstance(error, duellum.IllegalMove) else "DuellumError"
    return None


def positions():
    """All that the views of a stored game show, and how they are encoded."""
    record = duellum.load_record(RECORD)
    yield plain([record, record.events(0, 10), record.events("all", moves=3), record.game()])
    games = [record.game(moves) for moves in (0, 40, 120)]
    for name in ("parallel-block", "parallel-choice", "lanes-custom-cards"):
        games.append(duellum.Record.from_json((RELEASE / f"{name}.json").read_text()).game())
    for game in games:
        view = pickle.loads(pickle.dumps(copy.deepcopy(game.copy()))).view(game.to_move)
        moves = view.legal_moves()
        assert view.sample(seed=1).legal_moves() == moves == game.legal_moves()
        actions = [envs.to_action(view, move) for move in moves]
        assert [envs.to_move(view, action) for action in actions] == moves
        yield {
            "views": plain([game, view, game.view(None), moves, list(map(view.explain, moves))]),
            "notation": [[game.notation(move), view.notation(move)] for move in moves],
            "json": json.loads(view.to_json()),
            "actions": [actions, np.flatnonzero(envs.action_mask(view)).tolist()],
            "observation": digest(envs.observe(view).tolist()),
            "refusals": [refusal(game.push, "play Nothing"), refusal(game.view, 2)],
        }


def new_games(folder):
    for rules in GAMES:
        options = {"decks": STARTERS[rules][:2], "house": {"health": 9}, "first": 1}
        options["cards"] = RELEASE / f"{rules}-cards.csv"
        game, bot = duellum.new_game(rules, seed=7, **options), duellum.bot("random", seed=1)
        yield refusal(game.push, "keep", seat=0)
        while game.outcome is None:
            game.push(bot.choose(game.view(game.to_move)), seat=game.to_move)
        game.record(players=["Ann", "Bo"]).save(folder / "game.json")
        yield plain(duellum.load_record(folder / "game.json"))
        yield from environments(rules, options | {"max_steps": 500, "render_mode": "ansi"})
    yield [round(bound, 9) for bound in wilson(3, 10, confidence=0.9)]


def environments(rules, options):
    layout = envs.layout(rules, house=options["house"])
    registered = gymnasium.make(f"duellum/{rules.title()}-v1", opponent="random", **options)
    for env in (registered, envs.gym(rules, "random", seat=1, **options)):
        observation, _ = env.reset(seed=1)
        mask = env.unwrapped.action_masks()
        after, *results, _ = env.step(int(np.flatnonzero(mask)[0]))
        yield [digest([observation.tolist(), after.tolist()]), [float(each) for each in results]]
        yield [layout.version, [list(part.shape) for part in layout.split(observation)]]
    batch = envs.batch(rules, 2, "random", seat=0, **options | {"render_mode": None})
    yield digest(batch.reset(seed=1)[0].tolist())
    turns = envs.aec(rules, **options)
    turns.reset(seed=1)
    yield [turns.agents, turns.agent_selection, sorted(turns.last()[0])]


def library(folder):
    return json.loads(json.dumps([*positions(), *new_games(folder)]))


def run(command, folder):
    """The shape of what it prints with --json, and the files that it leaves."""
    duellum.load_record(RECORD).game(17).record().save(folder / "short.json")
    words = [word.format(**WORDS) for word in command.split()]
    done = subprocess.run([*DUELLUM, *words, "--json"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
    return sorted(shape(json.loads(done.stdout)) | files)


if __name__ == "__main__":
    with TemporaryDirectory() as top:
        results = {"library": library(Path(top)), "commands": {}}
    for each in COMMANDS:
        with TemporaryDirectory() as top:
            results["commands"][each] = run(each, Path(top))
    Path(sys.argv[1]).write_bytes(lzma.compress(json.dumps(results).encode()))
