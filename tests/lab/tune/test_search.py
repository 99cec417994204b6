"""The games are made up here, so that each version's true worth is known."""

from random import Random

import pytest

from duellum.api.library import load_pool
from duellum.content.games import bundled_game
from duellum.lab.tune.figures import Status
from duellum.lab.tune.search import request_for, tune
from tests.support.balance import made_up_games

SHEET = """name,type,cost,attack,health,text
Fair Ox,melee,3,3,3,
Giant,melee,1,7,7,
Dear Bolt,spell,6,,,Draw a card.
Toll,spell,0,,,You lose 6 health. Draw a card.
Dud,spell,2,,,Discard a card.
"""
TRUTH = {
    "Fair Ox": lambda card: 0.02 * (card.attack + card.health - 2 * card.cost),
    "Giant": lambda card: 0.02 * (card.attack + card.health - 2 * card.cost),
    "Dear Bolt": lambda card: 0.03 * (2 - card.cost),
    "Toll": lambda card: 0.06 - 0.03 * (int(card.text.split()[2]) + card.cost),
    "Dud": lambda card: -0.12,
}


def true_worth(card):
    return TRUTH[card.name](card) if card.name in TRUTH else 0.0


def tuned(folder, games):
    """The result, the pool of the last round, and each round's seed."""
    (folder / "sheet.csv").write_text(SHEET)
    pool = load_pool("lanes", folder / "sheet.csv")
    search = tune(request_for(bundled_game("lanes"), {}, pool, TRUTH, "random", games), seed=1)
    chance, jobs, results = Random(1), [], None
    while True:
        try:
            job, count = search.send(results)
        except StopIteration as stop:
            return stop.value, jobs[-1].pool, [each.seed for each in jobs]
        jobs.append(job)
        results = list(made_up_games(job, count, true_worth, chance))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return tuned(tmp_path_factory.mktemp("tune"), 3000)


def test_unfair_cards_are_mended_and_a_fair_one_is_left_alone(run):
    tuning, pool, _ = run
    assert {change.name for change in tuning.changes} == {"Giant", "Dear Bolt", "Toll"}
    for name in ("Giant", "Dear Bolt", "Toll"):
        assert abs(true_worth(pool.find(name))) <= 0.04
    for change in tuning.changes:
        assert getattr(pool.find(change.name), change.field) == change.after
    assert len(tuning.changes) <= 4


def test_it_says_when_no_number_mends_a_card(run):
    dud, *others = run[0].cards
    assert (dud.name, dud.status) == ("Dud", Status.UNMENDED)
    assert "No number that was tried mends it: it stays too weak" in dud.text
    assert "cost 0" in dud.tried
    assert {card.status for card in others} == {Status.FAIR, Status.MENDED}


def test_the_new_sheet_is_confirmed_on_seeds_of_its_own(run):
    tuning, pool, seeds = run
    assert len(set(seeds)) == len(seeds)
    for card in tuning.cards:
        assert card.confirmed.games <= tuning.confirming_games
        assert card.confirmed.value == pytest.approx(true_worth(pool.find(card.name)), abs=0.05)


def test_too_few_games_call_no_card_fair(tmp_path):
    tuning, *_ = tuned(tmp_path, 40)
    assert {card.status for card in tuning.cards} <= {Status.UNSURE, Status.UNTESTED}
