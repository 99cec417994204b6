"""The choices of a rulebook's [rules] table. Each is also a house rule."""

import operator
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final

from duellum.cards.card import PARAGON, CardPool
from duellum.cards.game_def import GameDef, House
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.terms import Feature
from duellum.errors import DuellumError
from duellum.suggest import did_you_mean, quoted

ANY: Final = "any"
NONE: Final = "none"

_BOOLEANS: Final = {"true": True, "false": False}
_LISTED_NUMBERS: Final = 6
_LONGEST_NAME: Final = 60


@dataclass(frozen=True)
class Choice:
    """It is a yes or no if its default is. With neither numbers nor words, it names a card."""

    default: int | bool | str
    help: str
    numbers: range = range(0)
    words: tuple[str, ...] = ()
    needs: tuple[str, str] | None = None
    """The key and value of the choice without which this one does nothing."""

    @property
    def allowed(self) -> str:
        if isinstance(self.default, bool):
            return "true or false"
        forms = [f'"{word}"' for word in self.words]
        if self.numbers:
            forms.insert(0, f"a whole number from {self.numbers[0]} to {self.numbers[-1]}")
        return " or ".join(forms) or f'a card\'s name or "{NONE}"'

    def read(self, value: Any) -> int | bool | str | None:
        """The value as a file, a program or a command line gives it. None if it is not allowed."""
        text = value.strip().lower() if isinstance(value, str) else None
        if isinstance(self.default, bool):
            return value if isinstance(value, bool) else _BOOLEANS.get(text or "")
        if text in self.words:
            return text
        if self.numbers:
            with suppress(TypeError, ValueError):
                number = int(operator.index(value) if text is None else text)
                return number if number in self.numbers else None
        elif not self.words and text and len(text) <= _LONGEST_NAME:
            return NONE if text == NONE else str(value).strip()
        return None

    def applies(self, choices: House) -> bool:
        return self.needs is None or choices[self.needs[0]] == self.needs[1]


_LINE, _ROWS, _MANA = ("board", "line"), ("board", "rows"), ("economy", "mana")

# A game's house rules always list these, as far as they apply, and in this order.
_NUMBERS: Final = {
    "health": Choice(30, "Each player's starting health", range(1, 10_001)),
    "deck_size": Choice(30, "The cards in a deck", range(1, 501)),
    "max_copies": Choice(2, "The most copies of a card in a deck", range(1, 501)),
    "hand_limit": Choice(10, "The most cards in a hand", range(1, 51)),
    "first_hand": Choice(3, "The first player's opening hand", range(51)),
    "second_hand": Choice(4, "The second player's opening hand", range(51)),
    "unit_limit": Choice(7, "The places in a player's line", range(1, 31), needs=_LINE),
    "relic_limit": Choice(5, "The most relics beside a line", range(31), needs=_LINE),
    "slots": Choice(5, "The slots in each row", range(1, 16), needs=_ROWS),
    "max_mana": Choice(10, "The most mana that a player can have", range(1, 101), needs=_MANA),
}

CHOICES: Final[Mapping[str, Choice]] = _NUMBERS | {
    "board": Choice("line", "One line that closes up, or two rows", words=("line", "rows")),
    "economy": Choice("mana", "Mana that grows, or a Bank of cards", words=("bank", "mana")),
    "start_mana": Choice(1, "The mana of a player's first turn", range(101), needs=_MANA),
    "mana_growth": Choice(1, "How much more each later turn gives", range(101), needs=_MANA),
    "summoning_sickness": Choice(True, "Whether a fighter waits a turn to attack"),
    "strike_back": Choice(True, "Whether an attacked fighter deals its damage"),
    "damage_heals": Choice(False, "Whether all fighters heal fully as each turn ends"),
    "fatigue": Choice(
        "rising", "What drawing from an empty deck does", words=("search", "rising", "lose", NONE)
    ),
    "redraws": Choice(ANY, "How many cards of the opening hand may be swapped", range(51), (ANY,)),
    "first_turn_draw": Choice(True, "Whether the first player draws on the game's first turn"),
    "gift": Choice(NONE, "A card that the second player starts with"),
    "abilities_once_a_turn": Choice(True, "Whether a card's ability can be used only once a turn"),
    "paragons": Choice(False, "Whether each deck is led by a Paragon"),
    "one_faction": Choice(False, "Whether a deck keeps to one faction, and the neutral cards"),
    "legendary_copies": Choice(ANY, "The most copies of a Legendary card", range(1, 501), (ANY,)),
}


def house_rules(game: GameDef, overrides: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The game's numbers, and any other choice that the overrides change. They are checked."""
    choices = dict(game.choices)
    problems = []
    for key, value in (overrides or {}).items():
        if key not in CHOICES:
            hint = did_you_mean(str(key), CHOICES) or f" Try {', '.join(in_use(game.choices))}."
            problems.append(f"{game.title} has no house rule {key!r}.{hint}")
        elif (read := CHOICES[key].read(value)) is None:
            problems.append(f"The house rule {key} must be {CHOICES[key].allowed}, not {value!r}")
        else:
            choices[key] = read
    changed = [key for key in CHOICES if choices[key] != game.choices[key]]
    for key in changed:
        if (needs := CHOICES[key].needs) and not CHOICES[key].applies(choices):
            problems.append(f"{game.title} has no house rule {key!r} without {'='.join(needs)}")
    if changed and not problems:
        problems += (
            f"With these house rules, {why}" for _, why in clashes(choices, game.vocabulary)
        )
    if problems:
        raise DuellumError(problems)
    return {key: choices[key] for key in in_use(choices) if key in _NUMBERS or key in changed}


def all_choices(game: GameDef, house: House) -> dict[str, Any]:
    return {**game.choices, **house}


def in_use(choices: House) -> list[str]:
    """The keys that make a difference with this board and this economy."""
    return [key for key, choice in CHOICES.items() if choice.applies(choices)]


def clashes(choices: House, vocabulary: Vocabulary) -> list[tuple[str, str]]:
    """The keys whose values cannot work in this game, each with the reason."""
    found = []
    if choices["economy"] == "mana" and choices["start_mana"] > choices["max_mana"]:
        found.append(("start_mana", f"start_mana is over max_mana, of {choices['max_mana']}."))
    if choices["paragons"] and PARAGON not in vocabulary.types:
        found.append(("paragons", f"a deck needs a Paragon, and {vocabulary.game} has none."))
    if choices["one_faction"] and Feature.FACTIONS not in vocabulary.features:
        found.append(("one_faction", "one_faction needs a rulebook with [factions]."))
    return found


def shown(value: object) -> str:
    """A choice's value as --house takes it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def house_form(game: GameDef, house: House, pool: CardPool) -> list[dict[str, Any]]:
    """The choices that this game can take, for a form. One with no `options` is a number."""
    choices = all_choices(game, house)
    gifts = [*(token.printed for token in game.tokens), *(card for card in pool if card.is_token)]
    form = []
    for key, choice in CHOICES.items():
        if choice.default is False and clashes(choices | {key: True}, game.vocabulary):
            continue
        options = (
            [*choice.words, *map(str, choice.numbers[:_LISTED_NUMBERS])] if choice.words else []
        )
        if key == "gift":
            options = [NONE, *(card.name for card in gifts)]
        numbers = choice.numbers or range(1)
        form.append(
            {
                **{"key": key, "help": choice.help, "value": choices[key], "needs": choice.needs},
                "options": options and list(dict.fromkeys([*options, str(choices[key])])),
                **{"min": numbers[0], "max": numbers[-1]},
            }
        )
    return form


def changed_rules(game: GameDef, house: House) -> list[str]:
    """A sentence for each house rule."""
    said = {True: "yes", False: "no"}
    return [
        f"{CHOICES[key].help}: {said[value] if isinstance(value, bool) else value}."
        for key, value in house.items()
        if value != game.choices[key]
    ]


def gift_problem(game: GameDef, house: House, pool: CardPool) -> str:
    name = all_choices(game, house)["gift"]
    if name == NONE:
        return ""
    card = CardPool([*pool, *(token.printed for token in game.tokens)]).find(name)
    if card is None or card.is_paragon:
        return f"the gift {quoted(name)} must be a card of the sheet, or a token of the rulebook."
    return ""
