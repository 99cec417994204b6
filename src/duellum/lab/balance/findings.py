"""What the figures show, in plain words.

Every test of a report is in one family, under Holm's correction. A finding needs both a
significant test and an estimate beyond its threshold, since in a long run nothing is exactly fair.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from duellum.cards.card import PARAGON
from duellum.lab.balance.figures import BalanceFigures, CardFigures, Figure, Finding, Topic, Verdict
from duellum.lab.balance.worth import LEAST_GAMES, Worth
from duellum.lab.degree import graded
from duellum.lab.statistics import detectable, even_odds_p_value, holm, p_value

_RARELY = 0.10


class _Test(NamedTuple):
    p: float
    is_large: bool
    finding: Finding


def caveat(bot: str) -> str:
    return (
        f"These findings describe how the bot {bot} plays."
        " People, or another bot, may get more or less out of a card."
    )


def judged(figures: BalanceFigures, worths: Mapping[str, Worth]) -> BalanceFigures:
    """The figures with their findings, and with each card's verdict."""
    tests = [*_card_tests(figures, worths), *_deck_tests(figures), *_first_player_tests(figures)]
    significant = holm([test.p for test in tests], figures.method.false_alarm_rate)
    found = [t.finding for t, sure in zip(tests, significant, strict=True) if sure and t.is_large]
    found += filter(None, map(_neglect, figures.cards))
    found.sort(key=_precedence)
    verdicts = {each.subject: each.verdict for each in reversed(found) if each.topic is Topic.CARD}
    notes = list(_limits(figures, worths, len(tests)))
    if worths and not {Verdict.TOO_STRONG, Verdict.TOO_WEAK} & set(verdicts.values()):
        notes.insert(0, "No card was shown to be too strong or too weak.")
    cards = tuple(replace(card, verdict=verdicts.get(card.name)) for card in figures.cards)
    findings = (*_sheet_first(found, cards), *map(_note, notes))
    return replace(figures, findings=findings, cards=cards)


def _sheet_first(found: Sequence[Finding], cards: Sequence[CardFigures]) -> list[Finding]:
    names = {card.name for card in cards if card.in_sheet}
    own = [each for each in found if each.topic is Topic.CARD and each.subject in names]
    cleared = [card for card in cards if card.in_sheet and card.worth and not card.verdict]
    if len(cleared) == 1 and (worth := cleared[0].worth):
        own.append(_note(f"{cleared[0].name} was not shown to be unfair: {_gain(worth)}."))
    elif cleared:
        own.append(_note(f"{len(cleared):,} of the sheet's cards were not shown to be unfair."))
    return own + [each for each in found if each not in own]


def _note(text: str) -> Finding:
    return Finding(Topic.SAMPLE, "", None, text)


def _card_tests(figures: BalanceFigures, worths: Mapping[str, Worth]) -> Iterator[_Test]:
    method = figures.method
    for card in sorted(figures.cards, key=lambda c: -abs(c.worth.value) if c.worth else 0):
        if card.worth:
            value, error, _ = worths[card.name]
            verdict = _verdict(value)
            text = f"{card.name} looks {graded(verdict, value)}: {_gain(card.worth)}."
            finding = Finding(Topic.CARD, card.name, verdict, text)
            yield _Test(p_value(value, error), abs(value) >= method.card_threshold, finding)
    # Worth sets a Paragon beside its faction's others, and so cannot tell of the faction.
    for card in figures.cards if figures.random_decks else ():
        if card.type == PARAGON and (rate := card.win_rate):
            verdict = _verdict(rate.value - 0.5)
            looks = graded(verdict, rate.value - 0.5)
            text = f"{card.name}, or its faction, looks {looks}: its decks win {_share(rate)}."
            finding = Finding(Topic.CARD, card.name, verdict, text)
            yield from _evenness(rate, method.deck_threshold, finding)


def _deck_tests(figures: BalanceFigures) -> Iterator[_Test]:
    method = figures.method
    for deck in figures.decks if len(figures.decks) > 2 else ():  # Two have only their matchup.
        if rate := deck.win_rate:
            verdict = _verdict(rate.value - 0.5)
            looks = graded(verdict, rate.value - 0.5)
            text = f"The deck {deck.name} looks {looks}: it wins {_share(rate)}."
            finding = Finding(Topic.DECK, deck.name, verdict, text)
            yield from _evenness(rate, method.deck_threshold, finding)
    for each in figures.matchups:
        if each.a != each.b:
            winner, rate = each.a, each.rate
            if rate.value < 0.5:
                winner, rate = each.b, _opposite(rate)
            text = f"{each.label} is lopsided: {winner} wins {_share(rate)}."
            finding = Finding(Topic.MATCHUP, each.label, None, text)
            yield from _evenness(rate, method.matchup_threshold, finding)


def _first_player_tests(figures: BalanceFigures) -> Iterator[_Test]:
    if rate := figures.first_player:
        who, shown = ("first", rate) if rate.value > 0.5 else ("second", _opposite(rate))
        text = f"The {who} player has an edge, and wins {_share(shown)}."
        finding = Finding(Topic.FIRST_PLAYER, "", None, text)
        yield from _evenness(rate, figures.method.first_player_threshold, finding)


def _evenness(rate: Figure, threshold: float, finding: Finding) -> Iterator[_Test]:
    if rate.games >= LEAST_GAMES:
        p = even_odds_p_value(rate.value * rate.games, rate.games)
        yield _Test(p, not 0.5 - threshold <= rate.value <= 0.5 + threshold, finding)


def _neglect(card: CardFigures) -> Finding | None:
    """A count, and no test."""
    rate = card.play_rate
    if rate is None or rate.games < LEAST_GAMES or (rate.value and rate.high >= _RARELY):
        return None
    verdict = Verdict.RARELY_PLAYED if rate.value else Verdict.NEVER_PLAYED
    often = f"{round(rate.value * rate.games):,}" if rate.value else "none"
    chances = "its decks played" if card.type == PARAGON else "it was drawn"
    text = f"{card.name} is {verdict}: in {often} of the {rate.games:,} games in which {chances}."
    return Finding(Topic.CARD, card.name, verdict, text)


def _limits(figures: BalanceFigures, tested: Mapping[str, Worth], tests: int) -> Iterator[str]:
    """What so many games can tell, and what they cannot."""
    if figures.failed:
        yield f"{figures.failed:,} of the games failed. Leaving them out may bias every figure."
    if not tested:
        yield "Too few games to tell what any card is worth."
        return
    if untested := sum(c.type != PARAGON and c.name not in tested for c in figures.cards):
        yield f"{untested:,} of the cards had fewer than {LEAST_GAMES} games, and went untested."
    error = median(worth.error for worth in tested.values())
    reach = detectable(error, figures.method.false_alarm_rate / tests)  # For the typical card.
    threshold = figures.method.card_threshold
    if reach <= threshold:
        yield f"The games were enough to tell a worth of {_points(threshold)} from none."
        return
    played = figures.games / max(len(figures.matchups), 1)
    more = _rounded_up(played * ((reach / threshold) ** 2 - 1))
    yield (
        f"Too few games to tell a worth below {_points(reach)} from none. About {more:,} more"
        f"{' for each matchup' if figures.matchups else ''} would bring that to"
        f" {_points(threshold)}."
    )


def _precedence(finding: Finding) -> tuple[int, int]:
    return list(Topic).index(finding.topic), [*Verdict, None].index(finding.verdict)


def _verdict(excess: float) -> Verdict:
    return Verdict.TOO_STRONG if excess > 0 else Verdict.TOO_WEAK


def _opposite(rate: Figure) -> Figure:
    return Figure(1 - rate.value, 1 - rate.high, 1 - rate.low, rate.games)


def _gain(worth: Figure) -> str:
    value, low, high = (f"{100 * each:+z.1f}" for each in (worth.value, worth.low, worth.high))
    return f"{value} points of win rate ({low} to {high}) in place of an ordinary card"


def _share(rate: Figure) -> str:
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def _points(difference: float) -> str:
    return f"{math.ceil(round(difference * 100, 6))} points"


def _rounded_up(number: float) -> int:
    """To two significant figures."""
    unit: int = 10 ** max(len(str(int(number))) - 2, 0)
    return math.ceil(number / unit) * unit
