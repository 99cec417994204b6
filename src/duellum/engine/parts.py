"""The parts that a rulebook is made of. The engine calls these, and knows no game."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.engine.codes import keyword_bit

if TYPE_CHECKING:
    from collections.abc import Mapping

    from duellum.cards.card import PrintedCard
    from duellum.cards.vocabulary import Vocabulary
    from duellum.effects.terms import Direction, Keyword
    from duellum.engine.card_def import Abilities, CardDef
    from duellum.engine.entity import Entity
    from duellum.engine.frames import Program
    from duellum.engine.move import Move
    from duellum.engine.state import Side, State


class Layout:
    """Where cards stand. Places count from 1; 0 is the place of a card that needs none."""

    def __init__(self, shares_places: bool) -> None:
        self.shares_places = shares_places  # Every kind of board card stands in the same places.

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
    def refusal(self, side: Side, definition: CardDef, place: i64) -> str:
        """Why the card cannot go there; or, with place 0, anywhere."""

    def preview(self, side: Side, entity: Entity, place: i64) -> None:
        """Tell a card that is not on the board where it would stand."""
        entity.place = place

    def row_of(self, entity: Entity) -> i64:
        return entity.card.definition.row

    def moves_for(self, side: Side, piece: Entity) -> i64:
        """A bit for each place that the card could move to."""
        return 0


class Economy:
    """How players come by what they pay with, and when they draw."""

    @abstractmethod
    def open(self, side: Side) -> None: ...

    @abstractmethod
    def draws_at_start(self, state: State) -> bool: ...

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


class Combat:
    """Who may attack what. `program` runs with the attacker as source, its target as subject."""

    def __init__(self, program: Program) -> None:
        self.program = program

    @abstractmethod
    def add_moves(self, side: Side, enemy: Side, moves: list[Move]) -> None: ...

    @abstractmethod
    def refusal(self, enemy: Side, attacker: Entity, target: Entity) -> str:
        """Why an attack is not among those moves, if the reason is this game's own."""

    def is_waiting(self, unit: Entity) -> bool:
        """Whether it must wait a turn before it attacks."""
        return False


class Fatigue:
    @abstractmethod
    def draw_from_nothing(self, state: State, side: Side) -> None: ...


class KeywordRule:
    """What a keyword does. Each hook is called only for a card that has it."""

    def __init__(self, keyword: Keyword) -> None:
        self.bit = keyword_bit(keyword)
        self.abilities: Abilities | None = None  # Abilities that the keyword stands for.
        self.programs: list[Program] = []

    def soften(self, victim: Entity, amount: i64) -> i64:
        return amount

    def after_hit(self, state: State, source: Entity, victim: Entity, amount: i64) -> None:
        """The card has dealt damage."""

    def absorbs(self, state: State, target: Entity, source: Entity) -> bool:
        """Whether being targeted by the source does nothing to it."""
        return False

    def rescues(self, state: State, remains: Entity, upgrades: list[Entity]) -> bool:
        """Whether it takes charge of the Upgrades of a card that was destroyed."""
        return False


@final
class Builtin:
    """A token that belongs to the rulebook."""

    def __init__(self, printed: PrintedCard, innate: list[Keyword], vanishes: bool) -> None:
        self.printed = printed
        self.innate = innate
        self.vanishes = vanishes


@final
class Opening:
    def __init__(self, first_hand: i64, second_hand: i64, redraws: i64, gift: Builtin | None):
        self.first_hand = first_hand
        self.second_hand = second_hand
        self.redraws = redraws  # How many cards the mulligan may swap.
        self.gift = gift  # On the second player's board from the start.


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
        name: str,
        vocabulary: Vocabulary,
        numbers: Mapping[str, int],
        layout: Layout,
        economy: Economy,
        combat: Combat,
        opening: Opening,
        zones: Zones,
        fatigue: Fatigue,
        decks: DeckShape,
        keywords: list[KeywordRule],
        abilities_once_a_turn: bool,
    ) -> None:
        keyword_bits: i64 = 0
        ability_keyword_bits: i64 = 0
        for rule in keywords:
            keyword_bits |= rule.bit
            if rule.abilities is not None:
                ability_keyword_bits |= rule.bit
        self.name = name
        self.vocabulary = vocabulary
        self.numbers = numbers
        self.layout = layout
        self.economy = economy
        self.combat = combat
        self.opening = opening
        self.zones = zones
        self.fatigue = fatigue
        self.decks = decks
        self.keywords = keywords
        self.keyword_bits = keyword_bits
        self.ability_keyword_bits = ability_keyword_bits
        self.abilities_once_a_turn = abilities_once_a_turn
