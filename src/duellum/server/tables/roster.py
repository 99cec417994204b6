"""The bots that may sit at a table. A name from the network only picks one, and is never run."""

import logging
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import PureWindowsPath
from typing import Final, NamedTuple

from duellum.api.new_game import new_game
from duellum.bots.registry import BOTS, DEFAULT_OPPONENT, bot, describe, parse_spec
from duellum.content.rulebook import title_of
from duellum.errors import DuellumError
from duellum.server.cards.card_set import CardSet
from duellum.server.protocol.lobby import HostBot
from duellum.suggest import quoted

_LABEL_LENGTH: Final = 20

_log: Final = logging.getLogger(__name__)


class _HostBot(NamedTuple):
    spec: str
    games: list[str]


class Roster:
    def __init__(self, specs: Iterable[str], card_sets: Mapping[str, CardSet]) -> None:
        """Raises DuellumError if one of the host's bots can play no game."""
        self._own = {
            label: _HostBot(spec, _games_of(spec, card_sets))
            for label, spec in labelled(specs).items()
            if label not in BOTS
        }

    def level(self, name: str, rules: str) -> str:
        """The name, if it is that of a bot that plays this game."""
        if name not in self._own:
            return bundled_level(name, self._own)
        if rules not in (games := self._own[name].games):
            raise DuellumError(
                f"The bot {quoted(name)} plays only {_titles(games)}, not {title_of(rules)}."
            )
        return name

    def spec(self, level: str, rules: str) -> str:
        """A stored game may outlive its bot, and then goes on against the default."""
        if level in self._own and rules in self._own[level].games:
            return self._own[level].spec
        return level if level in BOTS else DEFAULT_OPPONENT

    def host_bots(self) -> list[HostBot]:
        """With no spec, whose paths and options are the host's own business."""
        return [
            {"name": name, "description": f"The host's own, for {_titles(games)}.", "games": games}
            for name, (_, games) in self._own.items()
        ]


def bundled_level(name: str, others: Iterable[str] = ()) -> str:
    if name not in BOTS:
        names = ", ".join([*BOTS, *others])
        raise DuellumError(f"There is no bot called {quoted(name)}. There are {names}.")
    return name


def labelled(specs: Iterable[str]) -> dict[str, str]:
    """The specs by their names in the lobby. A plain level keeps its own."""
    found: dict[str, str] = {}
    for spec in dict.fromkeys(specs):
        if (level := spec.strip().lower()) in BOTS:
            found[level] = level
            continue
        label = _label(spec)
        numbered = (label if n == 1 else f"{label} {n}" for n in count(1))
        found[next(each for each in numbered if each not in BOTS and each not in found)] = spec
    return found


def _label(spec: str) -> str:
    """The factory's name, with its numbers and the name of its file. Other text may be secret."""
    name, options = parse_spec(spec)
    words = [name.rpartition(".")[2]]
    for key, value in options.items():
        if key == "path":
            words.append(PureWindowsPath(str(value)).stem)  # It splits at either slash.
        elif type(value) in (int, float):
            words.append(str(value))
    return "".join(filter(str.isprintable, " ".join(words).lower()))[:_LABEL_LENGTH].strip()


def _games_of(spec: str, card_sets: Mapping[str, CardSet]) -> list[str]:
    """Those in which it can make a first move."""
    faults = {}
    for rules, card_set in card_sets.items():
        decks = list(card_set.decks.values())[:1] * 2 or None
        game = new_game(
            card_set.game, seed=0, decks=decks, cards=card_set.pool, house=card_set.house
        )
        player = bot(spec, 0)
        try:
            game.push(player.choose(game.view(game.to_move)))
        except (Exception, SystemExit) as error:
            faults[rules] = f"In {title_of(rules)}: {describe(error)}"
    if len(faults) == len(card_sets):
        raise DuellumError("\n".join([f"The bot {spec} can play no game.", *faults.values()]))
    games = [rules for rules in card_sets if rules not in faults]
    for fault in faults.values():
        _log.warning("The bot %s is offered only for %s. %s", spec, _titles(games), fault)
    return games


def _titles(games: Iterable[str]) -> str:
    return " and ".join(title_of(game) for game in games)
