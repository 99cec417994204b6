"""Targets, judged by the figures of this run."""

from collections.abc import Collection


def at_least(what: str, bound: float, figures: Collection[float]) -> None:
    _verdict(f"{what} at least {bound:g}", min(figures) >= bound, min(figures))


def at_most(what: str, bound: float, figures: Collection[float]) -> None:
    _verdict(f"{what} at most {bound:g}", max(figures) <= bound, max(figures))


def _verdict(target: str, met: bool, worst: float) -> None:
    print(f"{'MET' if met else 'MISSED':6}  {target} (the worst is {worst:.3f})")
