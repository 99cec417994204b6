"""Steps a second of the environments, beside RLCard's uno environment.

A step is one decision by the caller: pick a legal action at random, make that move, and get the
next observation. One game's actions are read from its mask, as a learner reads them, and a batch's
come from `random_actions()`. uno has no mask, so its are read from its list. Resets are timed too.
A bot's replies take time, and count as no step.
"""

import random
from collections.abc import Callable

import rlcard
from engine import median_rates
from targets import at_least

from duellum import envs
from duellum.cli.output import print_table
from duellum.content.games import bundled_games

BATCH = 64
Work = Callable[[], int]


def uno() -> Work:
    chance, env = random.Random(1), rlcard.make("uno", config={"seed": 1})

    def play() -> int:
        state, _ = env.reset()
        steps = 0
        while not env.is_over():
            state, _ = env.step(chance.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def aec(rules: str) -> Work:
    chance, env = random.Random(1), envs.aec(rules)
    env.reset(seed=1)

    def play() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(chance.choice(seen["action_mask"].view(bool).nonzero()[0]))
                steps += 1
        return steps

    return play


def gym(rules: str, opponent: str) -> Work:
    chance, env = random.Random(1), envs.gym(rules, opponent)
    env.reset(seed=1)

    def play() -> int:
        _, info = env.reset()
        steps, terminated, truncated = 0, False, False
        while not (terminated or truncated):
            action = chance.choice(info["action_mask"].nonzero()[0])
            _, _, terminated, truncated, info = env.step(action)
            steps += 1
        return steps

    return play


def batch(rules: str, opponent: str | None) -> Work:
    env = envs.batch(rules, BATCH, opponent)
    env.reset(seed=1)

    def step() -> int:
        env.step(env.random_actions())
        return BATCH

    return step


# Each form's target, as a multiple of uno, if it has one.
FORMS: dict[str, tuple[Callable[[str], Work], int | None]] = {
    "AEC, both seats": (aec, 2),
    "Gymnasium against random": (lambda rules: gym(rules, "random"), 2),
    "Gymnasium against greedy": (lambda rules: gym(rules, "greedy"), None),
    f"batch of {BATCH}, both seats": (lambda rules: batch(rules, None), 5),
    f"batch of {BATCH} against random": (lambda rules: batch(rules, "random"), 5),
}


def measure(seconds: float) -> None:
    works = {
        (form, rules): make(rules) for form, (make, _) in FORMS.items() for rules in bundled_games()
    }
    *speeds, peer = median_rates([*works.values(), uno()], seconds)
    ratios = {key: speed / peer for key, speed in zip(works, speeds, strict=True)}
    rows = [(f"{rules}, {form}", ratio) for (form, rules), ratio in ratios.items()]
    print_table(
        ("Random legal actions", "Steps/s", "x uno"),
        [(name, f"{x * peer:,.0f}", f"{x:.2f}") for name, x in [*rows, ("RLCard uno", 1.0)]],
    )
    for form, (_, target) in FORMS.items():
        if target is not None:
            figures = [ratios[form, rules] for rules in bundled_games()]
            at_least(f"{form}: steps a second, as a multiple of uno,", target, figures)
