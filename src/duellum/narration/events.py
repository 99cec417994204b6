"""Events as English sentences, in the game's own words."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, Final, NamedTuple

from duellum.cards.game_def import GameDef
from duellum.engine.events import Event
from duellum.narration.forfeits import Forfeit
from duellum.narration.words import UNSEEN, Players, counted, listed, zone_name

_Details = Mapping[str, Any]

# Only our own words get a capital: the names of players and cards stay as they were written.
_OUR_OPENING: Final = re.compile(r"^(?:you|your|a card)\b")
_ENDINGS: Final = {
    "health": "",
    "concession": " by concession",
    Forfeit.CLOCK: ": {loser} ran out of time three turns in a row",
    Forfeit.SIZE: ": the game grew too large for the server, and {loser} made the table",
    "both fell": ": both players fell",
    "turn limit": ": the turn limit is reached",
}
_ABOUT_A_CARD: Final = {
    "trigger": "{card} triggers",
    "loop": "{card} is caught in an endless loop",
    "attack": "{card} attacks {target}",
    "block": "{card} blocks {target}",
    "target": "{card} targets {target}",
    "attach": "{card} moves onto {target}",
    "absorb": "{card} is Shielded from {target}",
    "replace": "{card} changes what would happen to {target}",
    "silence": "{card} is Silenced",
    "reposition": "{card} moves to another slot",
}


def describe_events(
    events: Iterable[Event], rules: GameDef, names: tuple[str, str], viewer: int | None = None
) -> list[str]:
    """A sentence for each event that merits one, or for a run of like events.

    The seat `viewer` is called "you". Nothing is hidden here: pass the events that it may see.
    """
    narrator = _Narrator(rules, names, viewer)
    lines = [line for event in events if (line := narrator.line(event))]
    sentences: list[str] = []
    for frame, run in groupby(lines, key=lambda line: line._replace(item="")):
        items = [line.item for line in run]
        sentences += [frame.around(items)] if all(items) else [frame.around([])] * len(items)
    return sentences


def describe(
    event: Event, rules: GameDef, names: tuple[str, str], viewer: int | None = None
) -> str | None:
    """The event's sentence, or None if it is only bookkeeping."""
    return next(iter(describe_events([event], rules, names, viewer)), None)


class _Line(NamedTuple):
    """A sentence. Neighbours that differ only in their item become one, which lists the items."""

    before: str
    item: str = ""
    after: str = ""
    after_many: str = ""

    def around(self, items: list[str]) -> str:
        after = self.after_many if len(items) > 1 and self.after_many else self.after
        sentence = " ".join(filter(None, (self.before, _tally(items), after)))
        return _OUR_OPENING.sub(lambda found: found[0].capitalize(), sentence)


def _tally(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return listed(
        [
            item if count == 1 else f"{count} cards" if item == UNSEEN else f"{item} (x{count})"
            for item, count in Counter(items).items()
        ]
    )


class _Narrator:
    def __init__(self, rules: GameDef, names: tuple[str, str], viewer: int | None) -> None:
        self.words = rules.vocabulary.words
        one, other = names
        players = Players((f"{one} (p1)", f"{other} (p2)") if one == other else names, viewer)
        self.player, self.whose = players.name, players.whose
        self.viewer = viewer

    def line(self, event: Event) -> _Line | None:
        details = event.details
        if event.kind in ("piece", "player"):  # They are many, and only bookkeeping.
            return None
        if event.kind == "card":
            return self.card_moves(details)
        if event.kind == "damage":
            amount = details["amount"] or "no"
            return _Line(f"{self.actor(details)} deals {amount} damage to", self.target(details))
        if event.kind == "change":
            return self.change(details)
        if event.kind == "reveal":
            where = f"in {self.zone(details['seat'], details['zone'])}"
            name = details["card"] or UNSEEN
            return _Line("", name, f"is revealed {where}", f"are revealed {where}")
        sentence = (
            self.about_the_game(event.kind, details)
            or self.about_an_amount(event.kind, details)
            or self.about_a_card(event.kind, details)
        )
        return _Line(sentence) if sentence else None

    def about_the_game(self, kind: str, details: _Details) -> str | None:
        match kind:
            case "start":
                leads = [f"{self.verb(details['seat'], 'lead')} with {details['paragon']}"]
                goes = [f"{self.verb(details['seat'], 'go', 'goes')} first"]
                facts = leads * bool(details["paragon"]) + goes * details["first"]
                return f"{self.player(details['seat'])} {listed(facts)}" if facts else None
            case "mulligan" if details["amount"]:
                cards = counted(details["amount"], "card")
                return f"{self.does(details['seat'], 'redraw')} {cards}"
            case "mulligan":
                return f"{self.does(details['seat'], 'keep')} {self.own(details['seat'])} hand"
            case "turn":
                return f"Turn {details['amount']}: {self.whose(details['seat'])} turn"
            case "timeout":
                return f"{self.does(details['seat'], 'run')} out of time"
            case "empty_deck":
                return f"{self.whose(details['seat'])} deck is empty"
            case "end":
                winner, reason = details["winner"], details["reason"]
                result = "The game is a draw" if winner is None else self.does(winner, "win")
                ending = _ENDINGS.get(reason, ": {reason}")
                return result + ending.format(reason=reason, loser=self.player(int(winner == 0)))
        return None

    def about_an_amount(self, kind: str, details: _Details) -> str | None:
        amount = details.get("amount")
        if not amount:
            return None
        verb = "lose" if amount < 0 or kind == "lose_health" else "gain"
        match kind:
            case "energy":
                verb = "spend" if amount < 0 else verb
                return f"{self.does(details['seat'], verb)} {abs(amount)} {self.words.energy}"
            case "gain_health" | "lose_health":
                return f"{self.subject_does(details, verb)} {amount} health"
            case "counters":
                return f"{self.subject_does(details, verb)} {counted(abs(amount), 'counter')}"
            case "reprice":
                card = f"{details['card'] or UNSEEN} in {self.zone(details['seat'], 'hand')}"
                return f"{card} costs {abs(amount)} {'less' if amount < 0 else 'more'}"
        return None

    def about_a_card(self, kind: str, details: _Details) -> str | None:
        if kind in _ABOUT_A_CARD:
            target = self.target(details) if "target_seat" in details else ""
            return _ABOUT_A_CARD[kind].format(card=self.actor(details), target=target)
        if kind not in ("use", "option", "decline", "control"):
            return None
        seat, card = details["seat"], details["card"] or "an ability"
        if kind == "use":
            which = f"ability {details['amount']} of " * (details["amount"] > 1)
            return f"{self.does(seat, 'use')} {which}{card}"
        if kind == "option":
            return f"Option {details['amount']} of {self.actor(details)} is chosen"
        if kind == "decline":
            return f"The offer of {self.actor(details)} is declined"
        return f"{self.does(1 - seat, 'take')} control of {card}"

    def change(self, details: _Details) -> _Line | None:
        attack, health = details["attack"], details["health"]
        minus = "-" if min(attack, health) < 0 and max(attack, health) == 0 else "+"
        stats = "/".join(f"{n:+}" if n else f"{minus}0" for n in (attack, health))
        gains = [*map(_keyword, details["gains"]), *["an ability"] * details["ability"]]
        parts = [
            ("get", stats if attack or health else ""),
            ("gain", listed(gains)),
            ("lose", listed([_keyword(word) for word in details["loses"]])),
        ]
        if not any(what for _, what in parts):
            return None
        one, many = (
            listed([f"{verb}{ending} {what}" for verb, what in parts if what])
            + ("" if details["lasting"] else " for now")
            for ending in ("s", "")
        )
        is_you = details["card"] is None and details["seat"] == self.viewer
        return _Line(
            "", self.thing(details["seat"], details["card"]), many if is_you else one, many
        )

    def card_moves(self, details: _Details) -> _Line | None:
        cause, name, seat = details["cause"], details["card"] or UNSEEN, details["to_seat"]
        match cause, details["from_zone"], details["to_zone"]:
            case ("setup" | "spent", _, _):
                return None
            case ("mulligan", _, _):
                return _Line(f"{self.does(seat, 'put')} back", name) if details["card"] else None
            case ("deal" | "draw", _, "hand"):
                return _Line(self.does(seat, "draw"), name)
            case ("deal" | "draw", _, _):
                full = f"{self.whose(details['from_seat'])} hand is full, so"
                where = f"to the {self.words.discard}"
                return _Line(full, name, f"goes {where}", f"go {where}")
            case ("play", _, _):
                return _Line(f"{self.does(seat, 'play')} {name}")
            case ("bank", _, _):
                return _Line(self.does(seat, "Bank"), name)
            case ("transform", _, "board"):
                return _Line(f"{name} takes its place")
            case ("create", _, zone):
                pile = f"in {self.own(seat)} {zone_name(zone, self.words)}"
                where = "" if zone == "board" else pile
                return _Line(self.does(seat, "get"), name, where)
            case ("effect", "hand", "discard"):
                return _Line(self.does(details["from_seat"], "discard"), name)
        return self.card_is_moved(details)

    def card_is_moved(self, details: _Details) -> _Line:
        seat, zone, card = details["from_seat"], details["from_zone"], details["card"] or UNSEEN
        source = "" if zone in ("board", "resolving") else f" from {self.zone(seat, zone)}"
        item = card if source else self.thing(seat, card)
        fates = {"destroy": "destroyed", "banish": "Banished", "transform": "transformed"}
        fate = fates.get(details["cause"], "removed" if details["to_zone"] == "nowhere" else "")
        if fate:
            source = source or " from the game" * (fate == "removed")
            return _Line("", item, f"is {fate}{source}", f"are {fate}{source}")
        goal = details["to_seat"], details["to_zone"]
        route = f"{' back' if goal == (seat, zone) else source} to {self.zone(*goal)}"
        return _Line("", item, f"goes{route}", f"go{route}")

    def own(self, seat: int) -> str:
        return "your" if seat == self.viewer else "their"

    def verb(self, seat: int, verb: str, irregular: str = "") -> str:
        return verb if seat == self.viewer else irregular or f"{verb}s"

    def does(self, seat: int, verb: str) -> str:
        return f"{self.player(seat)} {self.verb(seat, verb)}"

    def thing(self, seat: int, card: str | None) -> str:
        """A card or, without one, the player."""
        return f"{self.whose(seat)} {card}" if card else self.player(seat)

    def subject_does(self, details: _Details, verb: str) -> str:
        seat, card = details["seat"], details["card"]
        return f"{self.thing(seat, card)} {verb}s" if card else self.does(seat, verb)

    def actor(self, details: _Details) -> str:
        return self.thing(details["seat"], details["card"] or "ability")

    def target(self, details: _Details) -> str:
        return self.thing(details["target_seat"], details["target"])

    def zone(self, seat: int, zone: str) -> str:
        return f"{self.whose(seat)} {zone_name(zone, self.words)}"


def _keyword(word: str) -> str:
    """Keywords that are phrases, such as "cannot attack", need quotes within a sentence."""
    return word if word[:1].isupper() else f'"{word}"'
