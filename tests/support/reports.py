"""Made-up results of the lab, of any size, for tests of its reports."""

from dataclasses import replace
from itertools import combinations

from duellum.lab.balance.figures import (
    BalanceFigures,
    CardFigures,
    DeckFigures,
    Figure,
    Finding,
    Lengths,
    Matchup,
    Method,
    Topic,
    Verdict,
)
from duellum.lab.compare.figures import (
    Comparison,
    Difference,
    Edit,
    Kind,
    Measure,
    Setting,
    Sweep,
    SweepPoint,
)
from duellum.lab.statistics import Estimate

MARKUP = '</script><b id="planted">{{ 7 * 7 }}'
FORMULA = "=1+1"
AWKWARD = (MARKUP, FORMULA, "Žába's \u9f8d", "Long" * 20)


def figure(value, games=200):
    return Figure(value, value - 0.04, value + 0.05, games)


def card(name, impact):
    """With no impact, it was never drawn."""
    rate = None if impact is None else figure(0.5 + impact, games=80)
    return CardFigures(
        name=name,
        type="unit",
        faction=name,
        cost=len(name),
        decks=(name,),
        games=200,
        verdict=Verdict.TOO_STRONG if impact == 0.12 else None,
        in_sheet=False,
        worth=rate and figure(impact),
        impact=rate and figure(impact),
        win_rate=figure(0.5),
        opening_hand_win_rate=rate,
        drawn_win_rate=rate,
        never_seen_win_rate=figure(0.5),
        played_win_rate=rate,
        drawn_gain=rate and figure(impact),
        play_rate=rate,
        turn_played=rate and figure(4.5),
        kept_rate=rate,
        banked_rate=None,
    )


def balance(decks=AWKWARD, cards=AWKWARD):
    """The first deck wins 70% against the second. The last card was never drawn."""
    rates = (0.7 - 0.04 * (n % 11) for n in range(len(decks) ** 2))
    *drawn, undrawn = cards
    return BalanceFigures(
        rules="lanes",
        house={"health": 30},
        bot=cards[0],
        seed=7,
        random_decks=False,
        games=203,
        card_games=200,
        failed=3,
        draws=10,
        findings=(
            Finding(Topic.CARD, cards[0], Verdict.TOO_STRONG, f"{cards[0]} looks too strong."),
            Finding(Topic.MATCHUP, f"{decks[0]} against {decks[1]}", None, "It is lopsided."),
        ),
        caveat="This describes bot play.",
        method=Method(early_cards=10),
        first_player=figure(0.56),
        decks=tuple(DeckFigures(name, None, figure(0.5), None, None) for name in decks),
        matchups=tuple(
            Matchup(a, b, 200, rate, rate - 0.04, rate + 0.05, 0, 0, 0, figure(rate), 20.0)
            for (a, b), rate in zip(combinations(decks, 2), rates, strict=False)
        ),
        cards=(
            *(card(name, 0.12 - 0.3 * n / len(drawn)) for n, name in enumerate(drawn)),
            card(undrawn, None),
        ),
        turns=Lengths(29.5, 20, 20, 200, {20: 150, 22: 40, 200: 10}),
        endings={"health": 190, "turn limit": 10},
    )


def unfinished_balance():
    return replace(
        balance(),
        games=3,
        draws=0,
        first_player=None,
        decks=tuple(DeckFigures(name, None, None, None, None) for name in "AB"),
        matchups=(Matchup("A", "B", 0, 0.5, 0.0, 1.0, 0, 0, 0, None, None),),
        cards=(replace(card("Unseen", None), win_rate=None, never_seen_win_rate=None),),
        turns=None,
        endings={},
    )


def difference(measure, name, change):
    def around(value, margin):
        return Estimate(value, value - margin, value + margin)

    before = 20.0 if measure is Measure.TURNS else 0.5
    levels = around(before, 0.05), around(before + change, 0.05)
    changes = around(change, 0.02), around(change, 0.03)
    return Difference(measure, (name,), name, 400, 40, *levels, *changes)


SETTING = Setting("lanes", {"health": 30}, (MARKUP, "greedy"), 7, AWKWARD, 6, 400, 2, (MARKUP,))


def comparison():
    differences = [difference(measure, MARKUP, 0.025) for measure in Measure]
    differences.insert(0, difference(Measure.DECK, FORMULA, -0.08))
    edits = tuple(Edit(name, "text", name, "") for name in AWKWARD)
    return Comparison(SETTING, Kind.SHEET, MARKUP, FORMULA, edits, AWKWARD, tuple(differences))


def sweep():
    """The card was never drawn at the last value."""
    points = (
        SweepPoint(
            value,
            difference(Measure.CARD_HELD, MARKUP, (3 - value) * 0.05),
            difference(Measure.CARD_DRAWN, MARKUP, (3 - value) * 0.1) if value < 5 else None,
        )
        for value in range(2, 6)
    )
    return Sweep(SETTING, MARKUP, "cost", 3, AWKWARD, tuple(points))
