"""A card pool, linked for one game. It is public knowledge, and games share it."""

from __future__ import annotations

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.cards.card import CardPool, PrintedCard, name_key
from duellum.effects.terms import Kind
from duellum.engine import steps
from duellum.engine.card_def import Abilities, CardDef
from duellum.engine.codes import NOWHERE, UNKNOWN
from duellum.engine.entity import Card, Entity
from duellum.engine.link.cards import CardLinker
from duellum.engine.link.queries import QueryLinker

if TYPE_CHECKING:
    from duellum.cards.vocabulary import Vocabulary
    from duellum.effects.keyword import Keyword
    from duellum.engine.frames import Program
    from duellum.engine.keywords import KeywordTable
    from duellum.engine.parts import Builtin

for _module in iter_modules(steps.__path__):  # Each registers the actions that it performs.
    import_module(f"{steps.__name__}.{_module.name}")


@final
class Shorthand:
    """The abilities that a keyword is short for."""

    def __init__(self, bit: i64, abilities: Abilities) -> None:
        self.bit = bit
        self.abilities = abilities


@final
class Catalog:
    def __init__(
        self,
        vocabulary: Vocabulary,
        keywords: KeywordTable,
        pool: CardPool,
        builtins: list[Builtin],
    ) -> None:
        self.vocabulary = vocabulary
        self.keywords = keywords
        self.pool = pool
        self.queries = QueryLinker(vocabulary, keywords)
        # By the keys that stored positions use. A card of the pool has its name for a key.
        self.definitions: dict[str, CardDef] = {}
        self.abilities: dict[str, Abilities] = {}
        self.programs: dict[str, Program] = {}
        self.plain_player = CardDef(PrintedCard("", "", Kind.PLAYER), "\tplayer", -1)
        self.unknown = CardDef(PrintedCard("", "", Kind.EFFECT), "\tunknown", -1)
        self.collectible: list[Entity] = []  # A handle on each card that a deck can hold.
        self.remembers: i64 = 0  # The kinds of event that some card of the pool counts.
        self.remembers_others: i64 = 0  # Those where the other party counts too.
        self.remembers_all_game: i64 = 0
        self.has_anchored_changes = False  # Some change lasts until its source leaves.
        self.shorthands: list[Shorthand] = []
        self.shorthand_bits: i64 = 0
        self._link(builtins)

    def _link(self, builtins: list[Builtin]) -> None:
        self.unknown.kind = UNKNOWN
        self.definitions[self.unknown.key] = self.unknown
        self.definitions[self.plain_player.key] = self.plain_player
        for printed in self.pool:
            self.add(printed, name_key(printed.name))
        for builtin in builtins:
            definition = self.add(builtin.printed, name_key(builtin.printed.name))
            definition.innate = self.keywords.bits(builtin.innate)
            definition.vanishes = builtin.vanishes
        for key in sorted(self.definitions):
            definition = self.definitions[key]
            if definition.row < 0:
                continue
            CardLinker(self, key).fill(definition)
            if not definition.is_paragon and not definition.printed.is_token:
                self.collectible.append(Entity(Card(definition, 0, False, False, 0), NOWHERE, 0))
        for rule in self.keywords.rules:
            if rule.keyword.abilities:
                self._link_shorthand(rule.keyword, rule.bit)
        self.remembers = self.queries.remembers
        self.remembers_others = self.queries.remembers_others
        self.remembers_all_game = self.queries.remembers_all_game

    def _link_shorthand(self, keyword: Keyword, bit: i64) -> None:
        abilities = CardLinker(self, f"\t{keyword.name.lower()}").abilities(keyword.abilities)
        for ability in abilities.items:
            ability.text = None  # The keyword says it all.
        self.shorthands.append(Shorthand(bit, abilities))
        self.shorthand_bits |= bit

    def add(self, printed: PrintedCard, key: str) -> CardDef:
        row = self.queries.row(printed.type) if printed.type else -1
        self.definitions[key] = CardDef(printed, key, row)
        return self.definitions[key]

    def definition(self, name: str) -> CardDef:
        return self.definitions[name_key(name)]

    def find(self, name: str) -> CardDef | None:
        """A card of the pool, or one built into the rules."""
        return self.definitions.get(name_key(name))
