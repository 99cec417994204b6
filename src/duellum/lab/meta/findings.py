"""What a report on the meta tells a designer, in sentences, the most urgent first."""

from collections.abc import Iterator, Sequence

from duellum.lab.meta.figures import Finding, Highlight, Loop, MetaDeck, MetaFigures, Topic
from duellum.lab.report.units import POINTS, WHOLE_RATE, counted

_NAMED = 8
_CASES_FOR_A_COMBO = 3


def findings_of(figures: MetaFigures, featured: Sequence[str]) -> tuple[Finding, ...]:
    return (
        *map(_loop, figures.loops),
        *_combos(figures),
        *_decks(figures.decks),
        *_cards(figures, featured),
        *map(_kill, figures.fastest_kills[:1]),
        _sample(figures),
    )


def _loop(loop: Loop) -> Finding:
    company = f", with {_listed(loop.partners)} in play" if loop.partners else ""
    if loop.endless:
        what = f"{loop.card} sets off an endless loop, which ends the game in a draw{company}."
    else:
        what = f"{loop.card} repeats up to {loop.repeats:,} times in one turn{company}."
    cases = f"Of {counted(loop.games, 'such game')} looked at, its player won {loop.wins}"
    text = f"{what} {cases}, and the earliest came on turn {loop.example.turn}."
    return Finding(Topic.LOOP, (loop.card, *loop.partners), f"{text} See {loop.example.replay}.")


def _combos(figures: MetaFigures) -> Iterator[Finding]:
    confirmed = [pair for pair in figures.pairs if pair.confirmed]
    for pair in confirmed:
        yield Finding(
            Topic.COMBO,
            pair.cards,
            f"{_listed(pair.cards)} are worth more together. With both early in the deck, it wins"
            f" {POINTS.show(pair.synergy.value)} points ({POINTS.interval(pair.synergy)})"
            " beyond what each adds alone.",
        )
    for loop in figures.loops:
        cards = (loop.card, *loop.partners)
        is_new = not any(set(pair.cards) == set(cards) for pair in confirmed)
        if loop.partners and loop.games >= _CASES_FOR_A_COMBO and is_new:
            yield Finding(Topic.COMBO, cards, f"{_listed(cards)} make that loop together.")


def _decks(decks: Sequence[MetaDeck]) -> Iterator[Finding]:
    lasting = [deck.name for deck in decks if deck.lasts]
    if lasting[1:]:
        text = f"{len(lasting)} clearly different decks last: {_listed(lasting)}."
    else:
        text = f"Only one deck lasts: {lasting[0]}. The others lose to it, or are much the same."
    yield Finding(Topic.DECK, (), text)
    rates = [(deck.against_given, deck.name) for deck in decks if deck.built and deck.against_given]
    rate, name = max(rates, key=lambda each: each[0].value)
    yield Finding(
        Topic.DECK,
        (),
        f"{name} wins {WHOLE_RATE.show(rate.value)} ({WHOLE_RATE.interval(rate)}) against the"
        " decks that the search began with.",
    )


def _cards(figures: MetaFigures, featured: Sequence[str]) -> Iterator[Finding]:
    if cards := figures.in_all:
        yield Finding(Topic.CARD, cards, f"In every deck that lasts: {_listed(cards)}.")
    if cards := tuple(sorted(figures.in_none, key=lambda name: name not in featured)):
        yield Finding(Topic.CARD, cards, f"In no deck that lasts: {_listed(cards)}.")


def _kill(kill: Highlight) -> Finding:
    cards = tuple(kill.cards)
    means = f", by a player who played {_listed(cards)} in it" if cards else ""
    text = f"The fastest win came on turn {kill.turn}{means}. See {kill.replay}."
    return Finding(Topic.KILL, cards, text)


def _sample(figures: MetaFigures) -> Finding:
    count = len(figures.generations)
    last = figures.generations[-1]
    rate = f"{WHOLE_RATE.show(last.against_last.value)} ({WHOLE_RATE.interval(last.against_last)})"
    if last.gained:
        text = f"Generation {count} still gained, winning {rate} against the last: give more games."
    else:
        text = f"Generation {count} made no clear gain, winning {rate} against the last."
    return Finding(Topic.SAMPLE, (), text)


def _listed(names: Sequence[str]) -> str:
    *others, last = (
        names if len(names) <= _NAMED + 1 else (*names[:_NAMED], f"{len(names) - _NAMED} more")
    )
    separator = "; " if any("," in name for name in names) else ", "
    return f"{separator.join(others)} and {last}" if others else last
