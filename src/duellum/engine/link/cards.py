"""Link a card's abilities."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from duellum.cards.card import TOKEN, PrintedCard
from duellum.effects import tree
from duellum.effects.terms import Kind, Ref, Stat, Trait, Who, Zone
from duellum.engine.abilities import Activation, Aura, Discount, HitChange, Reaction
from duellum.engine.card_def import NO_ABILITIES, Abilities, CardDef, Label, Level, LinkedAbility
from duellum.engine.codes import (
    EFFECT,
    HEALTH_AURAS,
    LATE_AURAS,
    RESTLESS_AURAS,
    UPGRADE,
)
from duellum.engine.frames import Program
from duellum.engine.link.programs import ProgramLinker
from duellum.engine.steps.moving import FinishEffect
from duellum.engine.steps.registry import unlinked

if TYPE_CHECKING:
    from duellum.engine.catalog import Catalog

_FRIENDLY_UNITS: Final = tree.Filter(frozenset({Kind.UNIT}), Who.YOU)


class CardLinker:
    """Links one card. What it makes is numbered in the order of the text, for stored positions."""

    def __init__(self, catalog: Catalog, key: str) -> None:
        self.catalog = catalog
        self.queries = catalog.queries
        self.keywords = catalog.keywords
        self.key = key
        self.counts: dict[str, int] = {}

    def new_key(self, kind: str) -> str:
        self.counts[kind] = self.counts.get(kind, 0) + 1
        return f"{self.key}\t{kind} {self.counts[kind]}"

    def new_program(self) -> Program:
        program = Program(self.new_key("program"), [])
        self.catalog.programs[program.key] = program
        return program

    def fill(self, definition: CardDef) -> None:
        meaning = definition.printed.meaning
        definition.abilities = self.abilities(meaning.abilities)
        definition.on_play = self._on_play(definition, tuple(tree.spelt_out(meaning.abilities)))
        if definition.kind == UPGRADE:
            stated = [part.host for part in meaning.abilities if isinstance(part, tree.AttachesTo)]
            definition.hosts = self.queries.matcher(stated[0] if stated else _FRIENDLY_UNITS)
        if definition.is_paragon:
            healths = [p.health for p in meaning.passive if isinstance(p, tree.StartingHealth)]
            player = PrintedCard(definition.name, "", Kind.PLAYER, health=max(healths, default=0))
            definition.passive = self.catalog.add(player, self.new_key("passive"))
            definition.passive.abilities = self.abilities(meaning.passive)

    def token(self, node: tree.Token) -> CardDef:
        types = self.catalog.vocabulary.types
        card_type = node.type or next(iter(types))
        namesake = self.catalog.pool.find(node.name) or PrintedCard("", "", Kind.UNIT)
        printed = PrintedCard(
            name=node.name,
            type=card_type,
            kind=types[card_type],
            attack=node.attack if isinstance(node.attack, int) else 0,
            health=node.health if isinstance(node.health, int) else 0,
            meaning=tree.CardText(node.abilities),
            faction=namesake.faction or self.catalog.vocabulary.factions[0],
            subtypes=(node.subtype,) if node.subtype else namesake.subtypes,
            rarity=TOKEN,
            art=namesake.art,
        )
        definition = self.catalog.add(printed, self.new_key("token"))
        self.fill(definition)
        return definition

    def abilities(self, abilities: tuple[tree.Ability, ...]) -> Abilities:
        if not abilities:
            return NO_ABILITIES
        key = self.new_key("powers")
        keywords = self.keywords.bits(
            part.keyword for part in tree.spelt_out(abilities) if isinstance(part, tree.Has)
        )
        linked = Abilities(keywords, self._items(abilities, f"{key}."), key)
        self.catalog.abilities[key] = linked
        return linked

    def _items(self, abilities: tuple[tree.Ability, ...], prefix: str) -> list[LinkedAbility]:
        items: list[LinkedAbility] = []
        for number, ability in enumerate(abilities):
            item = self._ability(ability)
            if item is None:
                continue
            item.key = f"{prefix}{number}"
            items.append(item)
            if not isinstance(ability, tree.OwnKeyword):
                item.text = ability
            elif ability.abilities:
                parts = self._items(ability.abilities, f"{item.key}/")
                for part in (item, *parts):
                    part.own_keywords.append(ability.name)
                    part.text = None  # The keyword says it all.
                items += parts
        return items

    def _ability(self, node: tree.Ability) -> LinkedAbility | None:
        queries = self.queries
        match node:
            case tree.Has() if node.level:
                return Level(self.keywords.bit(node.keyword), node.level)
            case tree.OwnKeyword():
                return Label(node.name, node.level, not node.level)
            case tree.Triggered():
                trigger_filter = queries.trigger_filter(node.trigger, counted=node.nth > 0)
                return Reaction(trigger_filter, ProgramLinker(self).ability(node.body), node.nth)
            case tree.Replacement():
                trigger_filter = queries.trigger_filter(
                    node.trigger, counted=node.nth > 0, would=True
                )
                program = ProgramLinker(self, interruption=True).ability(node.body)
                return Reaction(trigger_filter, program, node.nth)
            case tree.Activated():
                linker = ProgramLinker(self, takes_first_target=True)
                linker.priced_ability(node.body)
                return Activation(linker.program, node.energy, node.once_per_turn)
            case tree.Standing():
                return Aura(
                    queries.selector(node.affects),
                    queries.amount(node.attack),
                    queries.amount(node.health),
                    self.abilities(node.gains),
                    self.keywords.bits(node.loses),
                    queries.optional_condition(node.condition),
                    _reads(node),
                )
            case tree.CostChange():
                own = node.what is Ref.THIS and not node.of_abilities
                return Discount(
                    None if own else queries.pattern(node.what),
                    queries.amount(node.amount),
                    queries.optional_condition(node.condition),
                    node.of_abilities,
                    once=node.once,
                    exact=node.exact,
                )
            case tree.DamageChange():
                return HitChange(
                    queries.amount(node.amount),
                    queries.optional_pattern(node.victim),
                    queries.optional_pattern(node.source),
                    queries.optional_condition(node.condition),
                )
            case tree.Has() | tree.OnPlay() | tree.AttachesTo() | tree.StartingHealth():
                return None  # These become part of the card's definition.
        raise unlinked(node)

    def _on_play(self, definition: CardDef, abilities: tuple[tree.Ability, ...]) -> Program:
        bodies = [part.body for part in abilities if isinstance(part, tree.OnPlay)]
        if definition.kind == EFFECT:
            linker = ProgramLinker(self, takes_first_target=True)
            for body in bodies:
                linker.priced_ability(body)
            linker.mark("text")
            linker.steps.append(FinishEffect())
            linker.mark("discarding")
            linker.check()
        else:
            # An Upgrade's first target is the Unit that it goes on.
            takes_first_target = definition.kind != UPGRADE
            linker = ProgramLinker(self, takes_first_target=takes_first_target, not_itself=True)
            linker.check()
            for body in bodies:
                linker.skippable_ability(body)
        return linker.program


def _reads(node: tree.Standing) -> i64:
    """What it depends on, besides which cards stand where."""
    reads = 0 if node.condition is None else LATE_AURAS
    for part in tree.walk((node.affects, node.attack, node.health, node.condition)):
        if isinstance(part, tree.HasStat | tree.HasKeyword | tree.HasOwnKeyword | tree.StatOf):
            reads |= LATE_AURAS
        elif part in (Stat.HEALTH, Stat.DAMAGE, Trait.DAMAGED):
            reads |= LATE_AURAS | HEALTH_AURAS
        elif (
            isinstance(part, tree.Tally | tree.TurnOf | tree.NoDuplicates)
            or part in (Stat.ENERGY, Who.CURRENT)
            or (isinstance(part, Zone) and part is not Zone.BOARD)
        ):
            reads |= LATE_AURAS | RESTLESS_AURAS
    return reads
