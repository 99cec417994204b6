"""What became of each card, with the figures behind it, in plain words."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Final

from duellum.lab.balance.figures import Figure
from duellum.lab.balance.worth import FAIR, LEAST_GAMES, Worth
from duellum.lab.degree import graded
from duellum.lab.tune.figures import Change, Status, TunedCard
from duellum.lab.tune.model import WorthModel
from duellum.lab.tune.numbers import FIELDS, Draft, Values

_COUNTS: Final = {
    Status.FAIR: "fair already",
    Status.MENDED: "mended",
    Status.UNMENDED: "that no number mends",
    Status.UNSURE: "still in doubt",
    Status.UNTESTED: "untested",
}


def changes_of(draft: Draft, values: Values) -> list[Change]:
    old, new = draft.card, draft.version(values)
    cells = ((field, getattr(old, field), getattr(new, field)) for field in FIELDS)
    return [Change(old.name, field, was, now) for field, was, now in cells if was != now]


def is_futile(draft: Draft, values: Values, model: WorthModel) -> bool:
    """Whether the change leaves the card unfair, and hardly better."""
    before, after = (_worth(model, draft.card.name, each) for each in (draft.original, values))
    return _is_unfair(after) and abs(before.value) - abs(after.value) < FAIR


def judge(draft: Draft, values: Values, model: WorthModel, fresh: Worth | None) -> TunedCard:
    name, played = draft.card.name, model.played(draft.card.name)
    if sum(played.values()) < LEAST_GAMES:
        text = f"{name} was in too few games to tell."
        return TunedCard(name, Status.UNTESTED, text, None, None, None, ())
    before, after = _worth(model, name, draft.original), _worth(model, name, values)
    if _is_unfair(after) and all(abs(_worth(model, name, each).value) > FAIR for each in played):
        status = Status.UNMENDED
    elif max(abs(after.value), after.error) > FAIR:
        status = Status.UNSURE
    else:
        status = Status.FAIR if values == draft.original else Status.MENDED
    opening = f"{name} is worth {_points(after)}, and was left alone."
    if values != draft.original:
        opening = (
            f"{name} was {_fault(before)}, at {_points(before)}."
            f" With {_described(draft, values)}, it is worth {_points(after)}."
        )
    endings = {
        Status.UNMENDED: f" No number that was tried mends it: it stays {_fault(after)}.",
        Status.UNSURE: " More games may show whether it is fair.",
    }
    return TunedCard(
        name=name,
        status=status,
        text=opening + endings.get(status, ""),
        before=_figure(before),
        after=_figure(after),
        confirmed=fresh and _figure(fresh),
        tried=tuple(_described(draft, v) for v in played if v not in (draft.original, values)),
    )


def verdict_of(
    cards: Sequence[TunedCard], changes: Sequence[Change], confirming: int
) -> tuple[str, ...]:
    counts = Counter(card.status for card in cards)
    tally = ", ".join(
        f"{counts[each]:,} {words}" for each, words in _COUNTS.items() if counts[each]
    )
    changed = len({change.name for change in changes})
    lines = [f"Changed {changed:,} of {len(cards):,} cards. In the new sheet: {tally}."]
    if fresh := [card.confirmed for card in cards if card.confirmed]:
        within = sum(abs(each.value) <= FAIR for each in fresh)
        margin = median(each.high - each.value for each in fresh)
        lines.append(
            f"In {confirming:,} games on fresh seeds, {within:,} of {len(cards):,} came within"
            f" {100 * FAIR:g} points of an ordinary card."
            f" Chance alone moves those figures by up to about {100 * margin:.1f} points."
        )
    return tuple(lines)


def _is_unfair(worth: Worth) -> bool:
    return abs(worth.value) - worth.error > FAIR > worth.error


def _worth(model: WorthModel, name: str, values: Values) -> Worth:
    (mean,), (error,) = model.predict(name, [values])
    return Worth(float(mean), float(error), model.played(name).get(values, 0))


def _figure(worth: Worth) -> Figure:
    return Figure(*worth.estimate, worth.games)


def _fault(worth: Worth) -> str:
    return graded("too strong" if worth.value > 0 else "too weak", worth.value)


def _points(worth: Worth) -> str:
    value, low, high = (f"{100 * each:+z.1f}" for each in worth.estimate)
    return f"{value} points ({low} to {high})"


def _described(draft: Draft, values: Values) -> str:
    return " and ".join(
        f"the text \u201c{each.after}\u201d"
        if each.field == "text"
        else f"{each.field} {each.after}"
        for each in changes_of(draft, values)
    )
