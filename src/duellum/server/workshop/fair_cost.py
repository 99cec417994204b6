"""The cost at which a card is fair: a job that tunes that one number."""

from collections.abc import Iterator
from dataclasses import replace

from duellum.cards.card import PrintedCard
from duellum.errors import DuellumError
from duellum.lab.compare.versions import Version
from duellum.lab.degree import graded
from duellum.lab.tune.figures import Status, Tuning
from duellum.lab.tune.search import request_for, tune
from duellum.server.protocol.jobs import FairCost
from duellum.server.workers.jobs import Progress
from duellum.server.workers.searches import with_progress
from duellum.server.workshop.strength import BOT, SEED


def find_fair_cost(name: str, version: Version, games: int) -> Iterator[Progress]:
    card = version.pool.find(name)
    assert card is not None
    if card.is_token or (card.is_paragon and not card.health):
        raise DuellumError("Nobody pays for this card, so its cost does not matter.")
    request = request_for(version.rules, version.house, version.pool, [card.name], BOT, games)
    tuning = yield from with_progress(tune(replace(request, fields=("cost",)), SEED), games)
    yield Progress(games, games, _suggestion(card, tuning))


def _suggestion(card: PrintedCard, tuning: Tuning) -> FairCost:
    (found,) = tuning.cards
    if found.after is None:
        raise DuellumError(f"No deck had room for {card.name}, so it could not be tested.")
    cost = next((int(change.after) for change in tuning.changes), card.cost)
    fault = graded("too strong" if found.after.value > 0 else "too weak", found.after.value)
    verdicts = {
        Status.FAIR: f"Its cost of {cost} is fair.",
        Status.MENDED: f"A fair cost is {cost}.",
        Status.UNSURE: f"The nearest to fair seems to be a cost of {cost}.",
        Status.UNMENDED: f"No cost makes it fair. At {cost} it is {fault}: change something else.",
    }
    return {
        "cost": cost,
        "verdict": verdicts[found.status],
        "evidence": found.text,
        "method": (
            f"Random decks played {tuning.games:,} games, with this card in place of an ordinary"
            f" one. {tuning.caveat}"
        ),
    }
