"""How strong a card is: a job that plays the same deals with it and without it."""

import math
from collections.abc import Iterator
from typing import Final

from duellum.cards.card import CardPool
from duellum.errors import DuellumError
from duellum.lab.batch import local_workers, play_games
from duellum.lab.compare.edits import changed_cards
from duellum.lab.compare.experiments import Baseline
from duellum.lab.compare.figures import Measure
from duellum.lab.compare.plan import Field
from duellum.lab.compare.study import Study
from duellum.lab.compare.versions import Version
from duellum.lab.degree import graded
from duellum.lab.statistics import Estimate
from duellum.server.protocol.jobs import Strength
from duellum.server.workers.jobs import Progress, Throttle

BOT: Final = "quick"
SEED: Final = 1  # Two versions of a card then meet the same deals.


def measure_strength(name: str, without: Version, pool: CardPool, deals: int) -> Iterator[Progress]:
    """`pool` has the card. Where `without` has one of that name, it is measured against that."""
    card = pool.find(name)
    assert card is not None
    is_new = without.pool.find(name) is None
    if card.is_token and is_new:
        raise DuellumError("A token is never in a deck. Test a card that creates it.")
    if card.name not in changed_cards(without.pool, pool):
        raise DuellumError("It plays exactly as the original does, so it is exactly as strong.")
    ordinary = "an ordinary Paragon" if card.is_paragon else "an ordinary card"
    rival = ordinary if is_new else "the original"
    baseline = Baseline(without, Field(random=True))
    study = Study(baseline.sheets([card.name], [pool]), (BOT, BOT), SEED)
    games = range(2 * deals)
    throttle = Throttle()
    with local_workers(1) as workers:
        for done, result in enumerate(play_games(study.job, games, workers), start=1):
            study.tally.add(result)
            is_last = done == len(games)
            if is_last or throttle.is_due():
                finding = _finding(study, card.name, rival, is_final=is_last)
                if is_last and finding is None:
                    raise DuellumError(f"No game could be finished with {card.name} in one deck.")
                yield Progress(done, len(games), finding)


def verdict(change: Estimate, rival: str, *, is_final: bool) -> str:
    opening = "It is" if is_final else "So far it looks"
    if change.low > 0:
        return f"{opening} {graded('stronger', change.value)} than {rival}."
    if change.high < 0:
        return f"{opening} {graded('weaker', change.value)} than {rival}."
    if not is_final:
        return f"So far it is not clearly stronger or weaker than {rival}."
    # Rounded up, since a smaller bound would claim too much.
    bound = math.ceil(1000 * max(-change.low, change.high)) / 10
    return f"It is not clearly stronger or weaker than {rival}: within {bound} points of it."


def _finding(study: Study, name: str, rival: str, *, is_final: bool) -> Strength | None:
    for found in study.tally.differences(1, tests=1):
        if found.measure is Measure.CARD_HELD and found.names == (name,):
            return {
                "verdict": verdict(found.change, rival, is_final=is_final),
                "method": (
                    f"Random decks played {found.pairs:,} deals twice: with this card, and with "
                    f"{rival} in its place. This describes bot play ({BOT} against {BOT}), and "
                    "people may play differently."
                ),
                "before": found.before.value,
                "after": found.after.value,
                "change": {
                    "value": found.change.value,
                    "low": found.change.low,
                    "high": found.change.high,
                },
            }
    return None
