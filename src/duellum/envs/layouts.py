"""Where everything is in an observation, and what each action means."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import product
from math import prod
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from duellum.cards.card import PARAGON
from duellum.cards.game_def import GameDef, House
from duellum.content.games import GameSource, find_game
from duellum.effects.terms import Feature, Kind
from duellum.envs import features
from duellum.errors import DuellumError
from duellum.rules.house import all_choices, house_rules

CHOICES: Final = 16  # Options, or targets other than players and the cards that have a place.
ABILITIES: Final = 8  # Activated abilities that can be used at one moment.
UPGRADES: Final = 2  # Rows for a player's Upgrades, besides those that their Relics leave free.
NO_ROW: Final = -1


class Segment(NamedTuple):
    """A named run of observation bytes, of rows or of actions."""

    offset: int
    shape: tuple[int, ...]

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def span(self) -> slice:
        return slice(self.offset, self.offset + self.size)


class ActionTable(NamedTuple):
    """Arrays by action. `verb` indexes `Layout.verbs`; `source` and `target` are rows, or -1."""

    verb: NDArray[np.int64]
    source: NDArray[np.int64]
    target: NDArray[np.int64]
    number: NDArray[np.int64]
    """A place or an option, from 1; or 0."""


class Layout:
    """The observations and actions of one game under its house rules. Cards do not change it.

    An observation is `globals`, then `cards`: a table with a row for each card, all 0 where there
    is none. "Own" is the observer's. The rows up to the last of `choices` can be targets.
    """

    version: Final = features.OBSERVATION_VERSION

    def __init__(self, rules: GameDef, house: House) -> None:
        vocabulary = rules.vocabulary
        choices = all_choices(rules, house)
        self.definition = rules
        self.rules = rules.name
        self.house = dict(house)
        self.keywords = {
            name: group
            for name, group in features.KEYWORDS.items()
            if (vocabulary.keywords - vocabulary.unlisted).intersection(group)
        }
        levels = {n: 2 if g[0].numbered else 1 for n, g in self.keywords.items()}
        self._card_scales = features.STATE | features.KIND | features.TEXT | levels
        self._global_scales = features.GAME | {
            f"{whose}_{name}": scale
            for whose in ("own", "enemy")
            for name, scale in features.PLAYER.items()
        }
        self.card_features = tuple(self._card_scales)
        self.global_features = tuple(self._global_scales)

        has_rows = choices["board"] == "rows"
        places = 2 * choices["slots"] if has_rows else choices["unit_limit"]
        hand = choices["hand_limit"]
        paragons = int(PARAGON in vocabulary.types)
        beside = {Kind.RELIC, Kind.UPGRADE}
        supports = choices["relic_limit"] + UPGRADES if beside & {*vocabulary.types.values()} else 0
        self.rows = _segments(
            own_player=(1,),
            own_places=(places,),
            enemy_player=(1,),
            enemy_places=(places,),
            choices=(CHOICES,),
            hand=(hand,),
            own_paragon=(paragons,),
            enemy_paragon=(paragons,),
            own_supports=(supports,),
            enemy_supports=(supports,),
            abilities=(ABILITIES,),
            asker=(1,),
        )
        self.segments = _segments(
            globals=(len(self.global_features),),
            cards=(_total(self.rows), len(self.card_features)),
        )
        targets = self.rows["hand"].offset
        self.actions = _segments(
            end=(1,),
            keep=(1,),
            yes=(1,),
            no=(1,),
            redraw=(hand,),
            bank=(hand if choices["economy"] == "bank" else 0,),
            attack=(places, 1 + places),
            block=(1 + places if Feature.BLOCKING in vocabulary.features else 0,),
            pick=(targets,),
            place=(places if has_rows else 0,),
            option=(CHOICES,),
            use=(ABILITIES, 1 + targets),
            play=(hand + paragons, 1 + places, 1 + targets),
        )
        self.verbs = tuple(self.actions)
        self.observation_size = _total(self.segments)
        self.action_count = _total(self.actions)

    @cached_property
    def scale(self) -> NDArray[np.float32]:
        """A typical large value of each byte of an observation, by which to divide it."""
        rows = self.segments["cards"].shape[0]
        scales = [*self._global_scales.values(), *[*self._card_scales.values()] * rows]
        return np.array(scales, np.float32)

    @cached_property
    def table(self) -> ActionTable:
        return ActionTable(*np.array(list(self._meanings()), np.int64).T.copy())

    def split(self, observations: Any) -> tuple[Any, Any]:
        """The globals and the table of cards, of one observation or many, as arrays or tensors."""
        cards = self.segments["cards"]
        table = observations[..., cards.span].reshape(*observations.shape[:-1], *cards.shape)
        return observations[..., : cards.offset], table

    def _meanings(self) -> Iterator[tuple[int, int, int, int]]:
        for code, (verb, segment) in enumerate(self.actions.items()):
            for position in product(*map(range, segment.shape)):
                yield code, *self._meaning(verb, position)

    def _meaning(self, verb: str, position: tuple[int, ...]) -> tuple[int, int, int]:
        first, last = position[0], position[-1]
        row = {name: segment.offset for name, segment in self.rows.items()}
        return {
            "end": (NO_ROW, NO_ROW, 0),
            "keep": (NO_ROW, NO_ROW, 0),
            "yes": (row["asker"], NO_ROW, 0),
            "no": (row["asker"], NO_ROW, 0),
            "redraw": (row["hand"] + first, NO_ROW, 0),
            "bank": (row["hand"] + first, NO_ROW, 0),
            "attack": (row["own_places"] + first, row["enemy_player"] + last, 0),
            "block": (first or NO_ROW, row["asker"], 0),
            "pick": (row["asker"], first, 0),
            "place": (row["asker"], NO_ROW, first + 1),
            "option": (row["asker"], row["choices"] + first, first + 1),
            "use": (row["abilities"] + first, last - 1, 0),
            "play": (row["hand"] + first, last - 1, position[len(position) // 2]),
        }[verb]

    def __reduce__(self) -> tuple[Any, ...]:
        return layout, (self.definition, self.house)

    def __repr__(self) -> str:
        return (
            f"<Layout of {self.rules}: {self.observation_size} bytes, {self.action_count} actions>"
        )


def layout(rules: GameSource, house: House | None = None) -> Layout:
    """The layout of a game's observations and actions."""
    if not isinstance(house, Mapping | None):
        raise DuellumError(f"House rules are a mapping of names to numbers, not {house!r}")
    game = find_game(rules)
    return _layout(game, tuple(house_rules(game, house).items()))


@lru_cache(maxsize=64)
def _layout(rules: GameDef, numbers: tuple[tuple[str, Any], ...]) -> Layout:
    return Layout(rules, dict(numbers))


def _segments(**shapes: tuple[int, ...]) -> dict[str, Segment]:
    segments: dict[str, Segment] = {}
    for name, shape in shapes.items():
        segments[name] = Segment(_total(segments), shape)
    return segments


def _total(segments: Mapping[str, Segment]) -> int:
    return sum(segment.size for segment in segments.values())
