"""The parts that a rulebook is made of. The engine calls these, and knows no game."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

if TYPE_CHECKING:
    from duellum.cards.card import PrintedCard
    from duellum.cards.game_def import GameDef, House
    from duellum.cards.vocabulary import Words
    from duellum.effects.keyword import Keyword
    from duellum.effects.terms import Direction
    from duellum.engine.card_def import CardDef
    from duellum.engine.combat import Combat
    from duellum.engine.entity import Entity
    from duellum.engine.keywords import KeywordTable
    from duellum.engine.move import Move
    from duellum.engine.state import Side, State

THE_PLAYER: Final = 1  # Among the bits of the places that can be attacked, that of place 0.


class Layout:
    """Where cards stand, and so what an attack can reach.

    Each card with health has a place, counted from 1. Relics and Upgrades have place 0.
    """

    @abstractmethod
    def arrange(self, side: Side) -> None:
        """Bring indices, places and `open_places` up to date with the board."""

    @abstractmethod
    def places(self, side: Side, definition: CardDef) -> i64:
        """A bit for each place where the card could be put."""

    @abstractmethod
    def default_place(self, side: Side, entity: Entity) -> i64:
        """Where it goes when nobody picks (C14), or -1 with no room."""

    @abstractmethod
    def insert(self, side: Side, entity: Entity, place: i64) -> None: ...

    @abstractmethod
    def relates(self, entity: Entity, direction: Direction, origin: Entity) -> bool: ...

    @abstractmethod
    def place_name(self, place: i64) -> str: ...

    @abstractmethod
    def place_names(self) -> list[str]:
        """The name of every place, from place 1."""

    @abstractmethod
    def refusal(self, words: Words, side: Side, definition: CardDef, place: i64) -> str:
        """Why the card cannot go there; or, with place 0, anywhere."""

    def reach(self, enemy: Side, attacker: Entity) -> i64:
        """A bit for each enemy place that the attacker could strike, were there no keywords."""
        return -1

    def why_out_of_reach(self, enemy: Side, target: Entity) -> str:
        return "it is out of reach"

    def in_front_of(self, places: i64) -> i64:
        """The places that keep these out of reach."""
        return 0

    def preview(self, side: Side, entity: Entity, place: i64) -> None:
        """Tell a card that is not on the board where it would stand."""
        entity.place = place

    def row_of(self, entity: Entity) -> i64:
        return entity.card.definition.row

    def moves_for(self, side: Side, piece: Entity) -> i64:
        """A bit for each place that the card could move to."""
        return 0


class Economy:
    """How players come by what they pay with."""

    @abstractmethod
    def open(self, side: Side) -> None: ...

    @abstractmethod
    def start_turn(self, state: State, side: Side) -> None: ...

    @abstractmethod
    def end_turn(self, state: State, side: Side) -> None: ...

    @abstractmethod
    def gain(self, side: Side, amount: i64) -> None: ...

    @abstractmethod
    def refusal(self, state: State) -> str:
        """Why no card can be Banked."""

    def add_moves(self, side: Side, moves: list[Move]) -> None:
        """List the moves that are the economy's own."""

    def perform(self, state: State, move: Move) -> None:
        """Make one of those moves."""


class Fatigue:
    @abstractmethod
    def draw_from_nothing(self, state: State, side: Side) -> None: ...


@final
class Builtin:
    """A token that belongs to the rulebook."""

    def __init__(self, printed: PrintedCard, innate: list[Keyword], vanishes: bool) -> None:
        self.printed = printed
        self.innate = innate
        self.vanishes = vanishes


@final
class Opening:
    def __init__(
        self,
        first_hand: i64,
        second_hand: i64,
        redraws: i64,
        gift: str,
        first_turn_draw: bool,
    ) -> None:
        self.first_hand = first_hand
        self.second_hand = second_hand
        self.redraws = redraws  # How many cards the mulligan may swap.
        self.gift = gift  # The name of the card that the second player starts with, or "".
        self.first_turn_draw = first_turn_draw  # Whether the first player draws on turn 1.


@final
class Zones:
    def __init__(self, hand_limit: i64, singularity_factions: frozenset[str]) -> None:
        self.hand_limit = hand_limit
        self.singularity_factions = singularity_factions

    def has_singularity(self, side: Side) -> bool:
        paragon = side.paragon
        return (
            paragon is not None and paragon.definition.printed.faction in self.singularity_factions
        )


class DeckShape:
    """What a legal deck may hold, for guessing at one that is hidden."""

    @abstractmethod
    def copies_allowed(self, card: PrintedCard, paragon: PrintedCard | None) -> int: ...


@final
class Rulebook:
    def __init__(
        self,
        *,
        game: GameDef,
        numbers: House,
        layout: Layout,
        economy: Economy,
        combat: Combat,
        opening: Opening,
        zones: Zones,
        fatigue: Fatigue,
        decks: DeckShape,
        keywords: KeywordTable,
        abilities_once_a_turn: bool,
        damage_heals: bool,
    ) -> None:
        self.game = game
        self.name = game.name
        self.vocabulary = game.vocabulary
        self.numbers = numbers  # As `house_rules` gives them, which is how they are stored.
        self.choices: House = {**game.choices, **numbers}
        self.layout = layout
        self.economy = economy
        self.combat = combat
        self.opening = opening
        self.zones = zones
        self.fatigue = fatigue
        self.decks = decks
        self.keywords = keywords
        self.damage_heals = damage_heals  # Units heal fully as each turn ends.
        self.abilities_once_a_turn = abilities_once_a_turn
