"""The three questions before a game: which game, which deck, and against whom."""

from collections.abc import Mapping

from rich.text import Text

from duellum.api.library import bundled_decks
from duellum.bots.registry import BOTS, DEFAULT_OPPONENT
from duellum.cli.terminal.labels import badge
from duellum.cli.terminal.lines import hanging, heading, joined, padded, plain
from duellum.cli.terminal.screen import Screen
from duellum.content.games import bundled_games
from duellum.suggest import nearest

_FRIEND = "friend"


def ask_for_game(screen: Screen) -> tuple[str, str, str | None]:
    """The rules, the player's deck, and the bot; or None for a second person."""
    screen.draw([Text.assemble(("Duellum", "bold cyan"), ("  Enter takes the default.", "dim"))])
    rules = _pick(screen, "Game", {name: game.blurb for name, game in bundled_games().items()})
    deck = _pick(screen, "Your deck", {d.name: d.plan for d in bundled_decks(rules).values()})
    opponents = {name: bundled.description for name, bundled in BOTS.items()}
    opponents[_FRIEND] = "Two people take turns at this keyboard."
    opponent = _pick(screen, "Opponent", opponents, DEFAULT_OPPONENT)
    return rules, deck, None if opponent == _FRIEND else opponent


def _pick(screen: Screen, topic: str, choices: Mapping[str, str], default: str = "") -> str:
    by_number = {str(number): name for number, name in enumerate(choices, 1)}
    default = default or by_number["1"]
    name_width = max(map(len, choices)) + 2
    lines = [Text(), heading(Text(topic, "bold"), screen.width)]
    for number, name in by_number.items():
        head = joined([badge(int(number)), padded(plain(name.title(), "bold"), name_width)])
        lines += hanging(head, plain(choices[name]), screen.width)
    screen.write(lines)
    while typed := screen.ask(f"{topic} (Enter for {default.title()}) "):
        if typed.lower() in ("q", "quit"):
            raise EOFError
        if choice := by_number.get(typed) or nearest(typed, choices):
            return choice
        screen.write([Text(f"Type a number from 1 to {len(choices)}.", "red")])
    return default
