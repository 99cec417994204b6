"""Results as HTML pages that need no other file. Plots are SVG, and need no script."""

import platform
from collections.abc import Iterable
from functools import cache
from typing import Final, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from duellum.lab.balance.figures import BalanceFigures, CardFigures, Figure, Matchup, Topic
from duellum.lab.compare.figures import Comparison, Measure, Sweep
from duellum.lab.meta.figures import MetaFigures
from duellum.lab.report import scales, units
from duellum.lab.report.run import Run
from duellum.lab.statistics import wilson
from duellum.lab.tune.figures import Tuning
from duellum.version import installed_version

_CARDS_AT_EACH_END: Final = 10
_ENDINGS: Final = {"health": "A player runs out of health", "both fell": "Both run out at once"}
_GROUPS: Final = {
    "Decks": (Measure.DECK,),
    "Cards": (Measure.CARD_HELD, Measure.CARD_DRAWN),
    "Matchups": (Measure.MATCHUP,),
    "Going first": (Measure.FIRST_PLAYER,),
    "Game length": (Measure.TURNS,),
}


class Line(NamedTuple):
    """One row of a plot of intervals."""

    label: str
    figure: Figure | None
    remark: str | None = None


def balance_page(figures: BalanceFigures, run: Run) -> str:
    finished = sum(figures.endings.values())
    return _render(
        "balance.html",
        run,
        report=figures,
        finished=finished,
        matrix=_matrix(figures.matchups),
        lopsided=_lopsided(figures),
        decks=[Line(deck.name, deck.win_rate) for deck in figures.decks],
        openers=[Line(f"{m.a} and {m.b}", m.first_player_win_rate) for m in figures.matchups],
        endings=[
            Line(
                _ENDINGS.get(ending, ending.capitalize()),
                Figure(*wilson(count, finished), games=count),
            )
            for ending, count in figures.endings.items()
        ],
        worths=[Line(card.name, card.worth, card.verdict) for card in _notable(figures.cards)],
    )


def comparison_page(result: Comparison, run: Run) -> str:
    groups = [
        (
            heading,
            [(each.label, each) for each in result.differences if each.measure in measures],
            Measure.TURNS in measures,
        )
        for heading, measures in _GROUPS.items()
    ]
    return _render("comparison.html", run, report=result, groups=groups)


def sweep_page(result: Sweep, run: Run) -> str:
    held = {point.value: point.held for point in result.points if point.held}
    drawn = {point.value: point.drawn for point in result.points if point.drawn}
    curves = [("The decks that hold it", held), ("The games in which it was drawn", drawn)]
    return _render("sweep.html", run, report=result, curves=curves)


def meta_page(figures: MetaFigures, run: Run) -> str:
    rates = {(each.a, each.b): each.rate for each in figures.matchups}
    rates |= {(b, a): _other_side(rate) for (a, b), rate in rates.items()}
    pairs = [Line(" + ".join(pair.cards), pair.synergy) for pair in figures.pairs]
    return _render("meta.html", run, report=figures, matrix=rates, pairs=pairs)


def _other_side(rate: Figure) -> Figure:
    return Figure(1 - rate.value, 1 - rate.high, 1 - rate.low, rate.games)


def tuning_page(tuning: Tuning, run: Run) -> str:
    return _render(
        "tuning.html",
        run,
        report=tuning,
        before=[Line(card.name, card.before) for card in tuning.cards],
        confirmed=[Line(card.name, card.confirmed) for card in tuning.cards],
    )


def _matrix(matchups: Iterable[Matchup]) -> dict[tuple[str, str], Figure]:
    """Each matchup from both sides."""
    rates = {}
    for each in matchups:
        if each.games:
            rates[each.b, each.a] = _other_side(each.rate)
            rates[each.a, each.b] = each.rate
    return rates


def _lopsided(figures: BalanceFigures) -> set[tuple[str, str]]:
    subjects = {each.subject for each in figures.findings if each.topic is Topic.MATCHUP}
    pairs = {(m.a, m.b) for m in figures.matchups if m.label in subjects}
    return pairs | {(b, a) for a, b in pairs}


def _notable(cards: Iterable[CardFigures]) -> list[CardFigures]:
    """Those at either end of the order of worth, the sheet's, and any other with a verdict."""
    measured = [card for card in cards if card.worth]
    middle = range(_CARDS_AT_EACH_END, len(measured) - _CARDS_AT_EACH_END)
    return [
        card
        for rank, card in enumerate(measured)
        if card.verdict or card.in_sheet or rank not in middle
    ]


def _render(template: str, run: Run, **values: object) -> str:
    versions = f"Duellum {installed_version()}, Python {platform.python_version()}"
    return _environment().get_template(template).render(run=run, versions=versions, **values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("duellum.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(scales=scales, units=units, Line=Line)
    environment.filters.update(counted=units.counted, grouped="{:,}".format)
    return environment
