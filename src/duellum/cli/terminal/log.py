"""What has happened, in sentences, and in as many rows as can be spared."""

from collections.abc import Iterable

from rich.text import Text

from duellum.cli.terminal.labels import Scene
from duellum.cli.terminal.lines import Lines, heading, joined, plain, wrapped
from duellum.engine.events import Event
from duellum.narration.events import describe_events

_THERE_IS_MORE = Text("(Type log for more.)", "yellow")


def sentences(scene: Scene, events: Iterable[Event], style: str = "") -> Lines:
    told = describe_events(events, scene.view.definition, scene.names, scene.view.seat)
    lines = [plain(f"{sentence}.", style) for sentence in told]
    for line in lines:
        line.highlight_regex(r"^Turn \d+: .*", "underline")
    return lines


def one_to_a_row(told: Lines, width: int) -> Lines:
    return [line for sentence in told for line in wrapped(sentence, width)]


def digest(events: Iterable[Event]) -> list[Event]:
    """The events less those that go without saying, so that each attack takes one sentence."""
    kept: list[Event] = []
    fighters: set[int | None] = set()
    for event in events:
        pair = {event.details.get("id"), event.details.get("target_id")}
        if event.kind in ("attack", "block", "use", "turn"):
            fighters = pair if event.kind in ("attack", "block") else set()
        if event.kind == "damage" and pair == fighters:
            if None not in pair:
                continue
            if kept[-1].kind == "attack":
                kept.pop()
        is_unseen_draw = event.details.get("cause") == "draw" and not event.details["card"]
        if event.kind not in ("trigger", "piece", "player") and not is_unseen_draw:
            kept.append(event)
    return kept


class Log:
    """The digest that stands on the screen: the news, after as much of the past as fits."""

    def __init__(self, scene: Scene, seen: int, width: int) -> None:
        events = scene.view.events
        self._width = width
        self._past = sentences(scene, digest(events[:seen]), "dim")
        self._news = sentences(scene, digest(events[seen:]))

    def rows_needed(self) -> int:
        """To show all of the news."""
        return len(wrapped(joined(self._news), self._width))

    def lines(self, height: int) -> Lines:
        """Exactly that many, which is at least 1."""
        news = self._news
        told = one_to_a_row(news, self._width)
        if len(told) >= height:
            told = wrapped(joined(news), self._width)
        while len(told) > height and news:
            news = news[1:]
            told = wrapped(joined([_THERE_IS_MORE, *news]), self._width)
        if len(told) >= height:
            return told[:height]
        rows = [*one_to_a_row(self._past[-height:], self._width), *told]
        rows = rows[max(len(rows) - height + 1, 0) :]
        blank = [Text()] * (height - 1 - len(rows))
        return [heading(Text("Log", "bold"), self._width), *rows, *blank]
