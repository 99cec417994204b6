"""What a comparison or a sweep shows, in plain words."""

import math
from collections.abc import Mapping, Sequence
from typing import Final

from duellum.lab.compare.figures import Difference, Measure, SweepPoint
from duellum.lab.degree import graded
from duellum.lab.statistics import Estimate

_FINDINGS_LISTED: Final = 6
_MOST_TELLING_FIRST: Final = (
    Measure.DECK,
    Measure.CARD_HELD,
    Measure.FIRST_PLAYER,
    Measure.TURNS,
    Measure.CARD_DRAWN,
    Measure.MATCHUP,
)
_NOTHING_PLAYED: Final = ("No deal was finished in every version, so there is nothing to compare.",)


def comparison_verdict(differences: Sequence[Difference], bots: Sequence[str]) -> tuple[str, ...]:
    if not differences:
        return _NOTHING_PLAYED
    clear = sorted(
        (each for each in differences if each.clear),
        key=lambda each: (_MOST_TELLING_FIRST.index(each.measure), -abs(each.change.value)),
    )
    # A card that is in one deck has that deck's figure, which is said once.
    distinct: dict[tuple[Estimate, Estimate], Difference] = {}
    for each in clear:
        distinct.setdefault((each.before, each.change), each)
    findings = [_finding(each) for each in distinct.values()]
    lines = findings[:_FINDINGS_LISTED] or ["No clear difference."]
    if more := len(findings[_FINDINGS_LISTED:]):
        lines.append(f"{more:,} more of the figures clearly changed.")
    return (*lines, *_ruled_out(differences), _caveat(bots, len(differences)))


def sweep_verdict(
    card: str, field: str, present: int, points: Sequence[SweepPoint], bots: Sequence[str]
) -> tuple[str, ...]:
    others = [point for point in points if point.value != present]
    tested = [each for point in others for each in (point.held, point.drawn) if each]
    if not tested:
        return _NOTHING_PLAYED
    lines = []
    for point in others:
        if clear := [each for each in (point.held, point.drawn) if each and each.clear]:
            finding = _finding(clear[0])
            lines.append(f"At {field} {point.value}, {finding[0].lower()}{finding[1:]}")
    unclear = {
        str(point.value): point.held
        for point in others
        if point.held and not point.held.clear and not (point.drawn and point.drawn.clear)
    }
    if unclear:
        lines.append(f"At {field} {' or '.join(unclear)}, no clear difference from {present}.")
        lines += _ruling_out({f"the win rate of decks with {card}": list(unclear.values())})
    return (*lines, _caveat(bots, len(tested)))


def level(measure: Measure, value: float) -> str:
    return f"{value:.1f}" if measure is Measure.TURNS else f"{value:.1%}"


def shift(measure: Measure, value: float) -> str:
    """In turns, or in percentage points."""
    return f"{value:+z.2f}" if measure is Measure.TURNS else f"{100 * value:+z.1f}"


def span(measure: Measure, change: Estimate) -> str:
    return f"{shift(measure, change.low)} to {shift(measure, change.high)}"


def _finding(found: Difference) -> str:
    measure, rose = found.measure, found.change.value > 0
    way = graded("more" if rose else "less", found.change.value)
    claims = {
        Measure.DECK: f"{{}} wins {way}",
        Measure.MATCHUP: f"{{}} wins {way} against {{}}",
        Measure.FIRST_PLAYER: f"The first player wins {way}",
        Measure.TURNS: f"Games are {'longer' if rose else 'shorter'}",
        Measure.CARD_HELD: f"Decks with {{}} win {way}",
        Measure.CARD_DRAWN: f"Players who draw {{}} win {way}",
    }
    return (
        f"{claims[measure].format(*found.names)}: from {level(measure, found.before.value)} to "
        f"{level(measure, found.after.value)}, {shift(measure, found.change.value)} "
        f"{_unit(measure)} ({span(measure, found.change)})."
    )


def _ruled_out(differences: Sequence[Difference]) -> list[str]:
    """For each of the main kinds of figure in which nothing clearly changed."""

    def of(measure: Measure) -> list[Difference]:
        return [each for each in differences if each.measure is measure]

    return _ruling_out(
        {
            "a deck's win rate": of(Measure.DECK) or of(Measure.CARD_HELD),
            "the first player's win rate": of(Measure.FIRST_PLAYER),
            "the length of a game": of(Measure.TURNS),
        }
    )


def _ruling_out(groups: Mapping[str, Sequence[Difference]]) -> list[str]:
    limits = []
    for what, group in groups.items():
        if not group or any(each.clear for each in group):
            continue
        measure = group[0].measure
        size = max(max(-each.corrected.low, each.corrected.high) for each in group)
        if size >= 1 and measure is not Measure.TURNS:
            return ["The games are too few to rule a change out."]
        # Rounded up, since a smaller bound would claim too much.
        tenths = math.ceil(size * (10 if measure is Measure.TURNS else 1000))
        limits.append(f"{tenths / 10} {_unit(measure)} in {what}")
    return [f"The games rule out a change of more than {', or '.join(limits)}."] if limits else []


def _unit(measure: Measure) -> str:
    return "turns" if measure is Measure.TURNS else "points"


def _caveat(bots: Sequence[str], tests: int) -> str:
    return (
        f"This describes bot play ({' against '.join(dict.fromkeys(bots))}), and people may play "
        f"differently. It is corrected for the number of differences tested, {tests}."
    )
