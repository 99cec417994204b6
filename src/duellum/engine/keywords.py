"""The hooks by which a keyword changes the rules, and the table of a game's keywords."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects.terms import Kind
from duellum.engine.card_def import NO_ABILITIES
from duellum.engine.changes import change
from duellum.engine.entity import FOREVER

if TYPE_CHECKING:
    from collections.abc import Iterable

    from duellum.effects.keyword import Keyword
    from duellum.engine.entity import Entity
    from duellum.engine.frames import Program
    from duellum.engine.parts import Rulebook
    from duellum.engine.state import State

MOST_KEYWORDS: Final = 63  # A card's keywords are the bits of one signed machine word.


class KeywordRule:
    """What a keyword does. Each hook is called only for a card that has it, given as `holder`.

    A hook named `forbids_...` returns why, as words that follow the holder's name, or "" to allow.
    That one answer both leaves a move out of the legal ones and explains its refusal.
    """

    attacks_on_arrival = False
    attacks_cards_on_arrival = False  # But not the player.
    attacks_twice = False
    draws_attacks = False  # The enemy must attack its holder first.
    blocks = False  # Its holder may take an attack in place of the target.
    strikes_first = False  # When it attacks, unless the target does too.

    def __init__(self, keyword: Keyword, bit: i64) -> None:
        self.keyword = keyword
        self.bit = bit
        self.reason: str = f"has {keyword.name}" if keyword.is_named else keyword.name
        self.programs: list[Program] = []  # Those that its hooks start.

    def forbids_attacking(self, holder: Entity) -> str:
        return ""

    def forbids_attack_on(self, holder: Entity, target: Entity) -> str:
        return ""

    def forbids_attack_by(self, holder: Entity, attacker: Entity) -> str:
        return ""

    def forbids_blocking(self, holder: Entity) -> str:
        return ""

    def forbids_being_blocked(self, holder: Entity) -> str:
        return ""

    def forbids_targeting(self, holder: Entity, source_kind: i64, chooser: i64) -> str:
        """Why a card of this kind, which the seat `chooser` controls, cannot target it."""
        return ""

    def forbids_upgrades(self, holder: Entity) -> str:
        return ""

    def forbids_healing(self, holder: Entity) -> str:
        return ""

    def on_attack(self, state: State, holder: Entity, target: Entity) -> None:
        """It has declared an attack."""

    def combat_damage(self, holder: Entity, amount: i64) -> i64:
        """What it deals in combat, in place of `amount`."""
        return amount

    def friendly_damage(self, holder: Entity, source: Entity, amount: i64) -> i64:
        """What any card of its controller's deals, in place of `amount`."""
        return amount

    def damage_taken(self, state: State, holder: Entity, amount: i64) -> i64:
        """What it takes from a hit, in place of `amount`, which is above 0."""
        return amount

    def on_damage_dealt(self, state: State, holder: Entity, victim: Entity, amount: i64) -> None:
        """It has dealt damage, in combat or by its text."""

    def absorbs(self, state: State, holder: Entity, source: Entity) -> bool:
        """It has been targeted. Whether the source's text now does nothing to it."""
        return False

    def keeps_upgrades(self, state: State, holder: Entity, upgrades: list[Entity]) -> bool:
        """It has been destroyed. Whether this rule takes charge of its Upgrades."""
        return False

    def last_turn(self, state: State, holder: Entity) -> i64:
        """A text gives it the keyword. The number of the last turn for which that can hold."""
        return FOREVER

    def why_useless(self, rules: Rulebook) -> str:
        """Why it would do nothing in this game, or "". By default that follows from its hooks."""
        kinds = rules.vocabulary.types.values()
        if not self.keyword.holders.intersection(kinds):
            return "no type of card can have it"
        unit = rules.vocabulary.words.unit
        never_called: dict[str, str] = {}
        if not rules.combat.summoning_sickness:
            reason = f"every {unit} can already attack on the turn it arrives"
            never_called["attacks_on_arrival"] = never_called["attacks_cards_on_arrival"] = reason
        if not rules.combat.strike_back:
            never_called["strikes_first"] = f"no {unit} strikes back"
        if not rules.keywords.blocks:
            reason = f"no {unit} can block"
            never_called["forbids_blocking"] = never_called["forbids_being_blocked"] = reason
        if Kind.UPGRADE not in kinds:
            reason = "there are no Upgrades"
            never_called["forbids_upgrades"] = never_called["keeps_upgrades"] = reason
        hooks = self.hooks()
        if self.keyword.abilities or any(hook not in never_called for hook in hooks):
            return ""
        return never_called[hooks[0]] if hooks else "it has neither hooks nor abilities"

    def hooks(self) -> list[str]:
        """The names of the flags that it sets and the hooks that it overrides."""
        own = type(self)
        return [name for name in _FLAGS if getattr(self, name)] + [
            name for name in _HOOKS if getattr(own, name) is not getattr(KeywordRule, name)
        ]

    def remove_from(self, state: State, holder: Entity) -> None:
        change(state, holder, 0, 0, NO_ABILITIES, self.bit, FOREVER)


_FLAGS: Final = [
    "attacks_on_arrival",
    "attacks_cards_on_arrival",
    "attacks_twice",
    "draws_attacks",
    "blocks",
    "strikes_first",
]
_HOOKS: Final = [
    "forbids_attacking",
    "forbids_attack_on",
    "forbids_attack_by",
    "forbids_blocking",
    "forbids_being_blocked",
    "forbids_targeting",
    "forbids_upgrades",
    "forbids_healing",
    "on_attack",
    "combat_damage",
    "friendly_damage",
    "damage_taken",
    "on_damage_dealt",
    "absorbs",
    "keeps_upgrades",
    "last_turn",
]


@final
class Hook:
    """The rules that have one hook. Test `bits` first: most cards have none of them."""

    def __init__(self, rules: list[KeywordRule], name: str) -> None:
        assert name in _HOOKS or name in _FLAGS
        self.rules = [rule for rule in rules if name in rule.hooks()]
        self.bits: i64 = sum([rule.bit for rule in self.rules])


@final
class KeywordTable:
    """A game's keywords, by bit, by name and by hook."""

    def __init__(self, rules: list[KeywordRule]) -> None:
        self.rules = rules
        self.programs = [program for rule in rules for program in rule.programs]
        self._by_name = {rule.keyword.name: rule for rule in rules}
        self.attacks_on_arrival = Hook(rules, "attacks_on_arrival").bits
        self.attacks_cards_on_arrival = Hook(rules, "attacks_cards_on_arrival").bits
        self.attacks_twice = Hook(rules, "attacks_twice").bits
        self.draws_attacks = Hook(rules, "draws_attacks").bits
        self.blocks = Hook(rules, "blocks").bits
        self.strikes_first = Hook(rules, "strikes_first").bits
        self.forbids_attacking = Hook(rules, "forbids_attacking")
        self.forbids_attack_on = Hook(rules, "forbids_attack_on")
        self.forbids_attack_by = Hook(rules, "forbids_attack_by")
        self.forbids_blocking = Hook(rules, "forbids_blocking")
        self.forbids_being_blocked = Hook(rules, "forbids_being_blocked")
        self.forbids_targeting = Hook(rules, "forbids_targeting")
        self.forbids_upgrades = Hook(rules, "forbids_upgrades")
        self.forbids_healing = Hook(rules, "forbids_healing")
        self.on_attack = Hook(rules, "on_attack")
        self.combat_damage = Hook(rules, "combat_damage")
        self.friendly_damage = Hook(rules, "friendly_damage")
        self.damage_taken = Hook(rules, "damage_taken")
        self.on_damage_dealt = Hook(rules, "on_damage_dealt")
        self.absorbs = Hook(rules, "absorbs")
        self.keeps_upgrades = Hook(rules, "keeps_upgrades")
        self.last_turn = Hook(rules, "last_turn")

    def named(self, name: str) -> Keyword:
        return self._by_name[name].keyword

    def bit(self, keyword: Keyword) -> i64:
        return self._by_name[keyword.name].bit

    def bits(self, keywords: Iterable[Keyword]) -> i64:
        return sum({self.bit(keyword) for keyword in keywords})

    def within(self, bits: i64) -> list[Keyword]:
        return [rule.keyword for rule in self.rules if bits & rule.bit]

    def rule_of(self, bits: i64) -> KeywordRule:
        """That of the first of these keywords."""
        return next(rule for rule in self.rules if bits & rule.bit)
