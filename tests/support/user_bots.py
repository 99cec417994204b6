"""Bots as a user might write them, well or badly."""

import os
import sys
import time
from pathlib import Path


class First:
    def __init__(self, seed, **options):
        self.seed = seed
        self.options = options

    def choose(self, view):
        return view.legal_moves()[0]


class Chronicler(First):
    """Needs the events, talks, and answers in notation."""

    def choose(self, view):
        print("thinking about", view.events[-1].kind)
        return view.notation(super().choose(view))


class OnlyLanes(First):
    def choose(self, view):
        assert view.rules == "lanes"
        return super().choose(view)


class Mute(First):
    def choose(self, view):
        return None


class Faulty(First):
    """Goes wrong on turn 3 of the games that it begins."""

    def choose(self, view):
        if view.turn != 3 or view.active != view.seat:
            return super().choose(view)
        match self.options["by"]:
            case "raising":
                raise KeyError("lost")
            case "exiting":
                sys.exit(3)
            case "dying":
                os._exit(3)
            case "sleeping":
                Path(self.options["flag"]).touch()
                time.sleep(600)
            case "computing":
                sum(range(10**15))  # No other thread, and no signal handler, gets to run.
            case "conceding":
                return f"concede p{2 - view.seat}"
        return None


def tuned(seed, depth=1):
    return First(seed, depth=depth)


def broken(seed):
    raise RuntimeError("no model")


def not_a_bot(seed):
    return seed
