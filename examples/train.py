"""Train MaskablePPO against the bundled bots, on one core. See docs/environments.md."""

import argparse
import csv
import time
from pathlib import Path

import numpy as np
import torch
from learning_curve import draw_curve
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnvWrapper

import duellum.envs
from duellum.envs.sb3 import CardPolicy, Games
from duellum.lab.statistics import wilson

RIVALS = ("random", "greedy")
GAMES_AT_ONCE = 128
STEPS_A_GAME = 32  # Between updates.
GAMMA = 0.995
LEARNING_RATE = 1e-3


class Shaped(VecEnvWrapper):
    """Also rewards a growing lead. It is taken back at the end, so only winning pays."""

    def reset(self):
        observations = self.venv.reset()
        self.last_lead = self.lead(observations)
        return observations

    def step_wait(self):
        observations, rewards, dones, infos = self.venv.step_wait()
        lead = self.lead(observations)
        rewards += GAMMA * lead * ~dones - self.last_lead
        self.last_lead = lead
        return observations, rewards, dones, infos

    def lead(self, observations):
        layout = self.venv.layout
        overall, cards = layout.split(observations)
        game = dict(zip(layout.global_features, overall.T, strict=True))
        card = dict(zip(layout.card_features, cards.T, strict=True))
        health = game["own_health"].astype(np.float32) - game["enemy_health"]
        side = card["on_board"] * (1 - 2 * card["enemy"].astype(np.float32))
        board = (side * card["attack"] + side * card["health"]).sum(0)
        return np.tanh((health + board) / 50)


def wins(model, rules, rival, games, seed):
    """Each slot has its share of the games, since short games would otherwise count more."""
    slots = min(games, 50)
    batch = duellum.envs.batch(rules, slots, opponent=rival, seat=None)
    observations, info = batch.reset(seed=seed)
    games_left, won = np.bincount(np.arange(games) % slots), 0
    while (counted := games_left > 0).any():
        actions, _ = model.predict(
            observations, action_masks=info["action_mask"], deterministic=True
        )
        observations, rewards, terminated, truncated, info = batch.step(actions)
        won += int((rewards[counted] > 0).sum())
        games_left -= terminated | truncated
    return won


def train(rules, minutes, steps, seed, games, checks, out):
    torch.set_num_threads(1)
    env = Shaped(Games(duellum.envs.batch(rules, GAMES_AT_ONCE, "greedy", seat=None)))
    model = MaskablePPO(
        CardPolicy,
        env,
        learning_rate=LEARNING_RATE,
        n_steps=STEPS_A_GAME,
        batch_size=512,
        n_epochs=2,
        gamma=GAMMA,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"optimizer_kwargs": {"eps": 1e-5, "fused": True}},
        seed=seed,
        device="cpu",
    )
    began, began_cpu = time.monotonic(), time.process_time()
    deals = np.random.default_rng(seed)
    curve = []

    def progress():
        return model.num_timesteps / steps if steps else (time.monotonic() - began) / 60 / minutes

    def check(games):
        point = {
            "steps": model.num_timesteps,
            "seconds": round(time.monotonic() - began, 1),
            "cpu_seconds": round(time.process_time() - began_cpu, 1),
            "games": games,
        }
        for rival in RIVALS:
            point[rival] = wins(model, rules, rival, games, int(deals.integers(2**62)))
        curve.append(point)
        rates = ", ".join(f"{point[rival] / games:.0%} against {rival}" for rival in RIVALS)
        print(f"{point['seconds']:6.0f} s {point['steps']:>10,} steps: {rates}", flush=True)
        model.save(out.with_suffix(".zip"))
        with out.with_suffix(".csv").open("w", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([point, *map(dict.values, curve)])
        out.with_suffix(".svg").write_text(draw_curve(rules.title(), curve, RIVALS))

    check(games)
    for stage in range(1, checks + 1):
        while (done := progress()) < stage / checks:
            model.lr_schedule = lambda _, rate=LEARNING_RATE * (1 - done): rate
            model.learn(GAMES_AT_ONCE * STEPS_A_GAME, reset_num_timesteps=False)
        check(games if stage == checks else max(games // 5, 1))

    for rival in RIVALS:
        for when, point in (("before", curve[0]), ("after", curve[-1])):
            rate, low, high = wilson(point[rival], games)
            print(f"Against {rival}, {when}: {rate:.1%} ({low:.1%} to {high:.1%})")
    print(f"Play it: duellum play --bot duellum.envs.policy:path={out.with_suffix('.zip')}")


def positive(kind):
    def number(text):
        if not kind(text) > 0:
            raise argparse.ArgumentTypeError("it must be above 0")
        return kind(text)

    return number


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=["parallel", "lanes"])
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--minutes", type=positive(float), default=20, help="checks included")
    budget.add_argument("--steps", type=positive(int), help="in place of minutes; it repeats")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=positive(int), default=500, help="before and after")
    parser.add_argument("--checks", type=positive(int), default=12, help="points on the curve")
    parser.add_argument("--out", type=Path, default=Path(), help="for GAME.zip, .csv and .svg")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    train(**vars(options) | {"out": options.out / options.rules})
