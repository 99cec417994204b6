"""Comparisons in which the true difference is nil, though the games differ."""

from dataclasses import fields, replace

from duellum.api.library import bundled_decks, load_pool
from duellum.content.games import bundled_game
from duellum.lab.compare.carriers import find_carriers
from duellum.lab.compare.experiments import Change, Experiment
from duellum.lab.compare.figures import Kind
from duellum.lab.compare.job import Entrant, PairedGames
from duellum.lab.compare.plan import Plan
from duellum.lab.compare.study import Study
from duellum.lab.compare.versions import Version
from duellum.lab.game_runner import play_game
from duellum.lab.job import Job
from duellum.records.start import Deal
from duellum.rules.house import house_rules


class UnpairedGames(PairedGames):
    """Every game has seeds of its own."""

    def deal(self, index):
        paired = super().deal(index)
        return Deal(paired.match, self._derive(index, "unpaired", 8), paired.first)

    def bot_seed(self, index, seat):
        return Job.bot_seed(self, index, seat)


def played(study, deals, job=None):
    """The study's result after that many deals."""
    for index in range(deals * len(study.job.versions)):
        study.tally.add(play_game(job or study.job, index))
    return study.result()


def on_different_seeds(seed, deals, house=None):
    """The bundled set against itself."""
    study = _study(lambda cards: cards, seed, house)
    values = {field.name: getattr(study.job, field.name) for field in fields(study.job)}
    return played(study, deals, UnpairedGames(**values))


def with_two_cards_exchanged(seed, deals, house=None):
    """Two cards change places before the shuffle, so only a few pairs disagree."""
    study = _study(lambda cards: (cards[-1], *cards[1:-1], cards[0]), seed, house)
    return played(study, deals)


def _study(reorder, seed, house):
    """One starter deck against two others, with the figures of one of its cards."""
    version = Version(
        "same", bundled_game("lanes"), house_rules(bundled_game("lanes"), house), load_pool("lanes")
    )
    deck, *others = list(bundled_decks("lanes").values())[:3]
    decks = deck, replace(deck, cards=reorder(deck.cards))
    subject = Entrant(deck.name, decks, is_affected=True)
    schedule = tuple((subject, Entrant(other.name, (other, other))) for other in others)
    plan = Plan((version, version), schedule, (), find_carriers(deck.cards[:1], [version]))
    return Study(Experiment(plan, Change(Kind.SHEET, ())), ("random", "random"), seed)
