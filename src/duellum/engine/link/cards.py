"""Link a card's abilities."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from duellum.cards import tree
from duellum.cards.card import TOKEN, PrintedCard
from duellum.cards.terms import Kind, Ref, Stat, Trait, Who, Zone
from duellum.engine.blueprint import NO_POWERS, Blueprint, Level, Power, Powers
from duellum.engine.codes import (
    EFFECT,
    HEALTH_AURAS,
    LATE_AURAS,
    RESTLESS_AURAS,
    UPGRADE,
    keyword_bit,
    keyword_bits,
)
from duellum.engine.link.programs import ProgramLinker
from duellum.engine.powers import Activation, Aura, Discount, HitChange, Reaction
from duellum.engine.steps.moving import FinishEffect
from duellum.engine.work import Program

if TYPE_CHECKING:
    from duellum.engine.catalog import Catalog

_FRIENDLY_UNITS: Final = tree.Filter(frozenset({Kind.UNIT}), Who.YOU)


class CardLinker:
    """Links one card. What it makes is numbered in the order of the text, for stored positions."""

    def __init__(self, catalog: Catalog, key: str) -> None:
        self.catalog = catalog
        self.queries = catalog.queries
        self.key = key
        self.counts: dict[str, int] = {}

    def new_key(self, kind: str) -> str:
        self.counts[kind] = self.counts.get(kind, 0) + 1
        return f"{self.key}\t{kind} {self.counts[kind]}"

    def new_program(self) -> Program:
        program = Program(self.new_key("program"), [])
        self.catalog.programs[program.key] = program
        return program

    def fill(self, blueprint: Blueprint) -> None:
        meaning = blueprint.printed.meaning
        blueprint.powers = self.powers(meaning.abilities)
        blueprint.on_play = self._on_play(blueprint, meaning.abilities)
        if blueprint.kind == UPGRADE:
            stated = [part.host for part in meaning.abilities if isinstance(part, tree.AttachesTo)]
            blueprint.hosts = self.queries.matcher(stated[0] if stated else _FRIENDLY_UNITS)
        if blueprint.is_paragon:
            healths = [p.health for p in meaning.passive if isinstance(p, tree.StartingHealth)]
            player = PrintedCard(blueprint.name, "", Kind.PLAYER, health=max(healths, default=0))
            blueprint.passive = self.catalog.add(player, self.new_key("passive"))
            blueprint.passive.powers = self.powers(meaning.passive)

    def token(self, node: tree.Token) -> Blueprint:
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
        blueprint = self.catalog.add(printed, self.new_key("token"))
        self.fill(blueprint)
        return blueprint

    def powers(self, abilities: tuple[tree.Ability, ...]) -> Powers:
        if not abilities:
            return NO_POWERS
        key = self.new_key("powers")
        keywords = keyword_bits(part.keyword for part in abilities if isinstance(part, tree.Has))
        items: list[Power] = []
        for number, ability in enumerate(abilities):
            power = self._power(ability)
            if power is not None:
                power.key = f"{key}.{number}"
                power.text = ability
                items.append(power)
        powers = Powers(keywords, items, key)
        self.catalog.powers[key] = powers
        return powers

    def _power(self, node: tree.Ability) -> Power | None:
        queries = self.queries
        match node:
            case tree.Has() if node.level:
                return Level(keyword_bit(node.keyword), node.level)
            case tree.Triggered():
                watch = queries.watch(node.trigger, counted=node.nth > 0)
                return Reaction(watch, ProgramLinker(self).ability(node.body), node.nth)
            case tree.Replacement():
                watch = queries.watch(node.trigger, counted=node.nth > 0, would=True)
                program = ProgramLinker(self, interruption=True).ability(node.body)
                return Reaction(watch, program, node.nth)
            case tree.Activated():
                linker = ProgramLinker(self, takes_first_target=True)
                linker.priced_ability(node.body)
                return Activation(linker.program, node.energy, node.once_per_turn)
            case tree.Standing():
                return Aura(
                    queries.selector(node.affects),
                    queries.amount(node.attack),
                    queries.amount(node.health),
                    self.powers(node.gains),
                    keyword_bits(node.loses),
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
                )
            case tree.DamageChange():
                return HitChange(
                    queries.amount(node.amount),
                    queries.optional_pattern(node.victim),
                    queries.optional_pattern(node.source),
                    queries.optional_condition(node.condition),
                )
        return None

    def _on_play(self, blueprint: Blueprint, abilities: tuple[tree.Ability, ...]) -> Program:
        bodies = [part.body for part in abilities if isinstance(part, tree.OnPlay)]
        if blueprint.kind == EFFECT:
            linker = ProgramLinker(self, takes_first_target=True)
            for body in bodies:
                linker.priced_ability(body)
            linker.steps.append(FinishEffect())
            linker.check()
        else:
            # An Upgrade's first target is the Unit that it goes on.
            takes_first_target = blueprint.kind != UPGRADE
            linker = ProgramLinker(self, takes_first_target=takes_first_target, not_itself=True)
            linker.check()
            for body in bodies:
                linker.skippable_ability(body)
        return linker.program


def _reads(node: tree.Standing) -> i64:
    """What it depends on, besides which cards stand where."""
    reads = 0 if node.condition is None else LATE_AURAS
    for part in tree.walk((node.affects, node.attack, node.health, node.condition)):
        if isinstance(part, tree.HasStat | tree.HasKeyword | tree.StatOf):
            reads |= LATE_AURAS
        elif part in (Stat.HEALTH, Stat.DAMAGE, Trait.DAMAGED):
            reads |= LATE_AURAS | HEALTH_AURAS
        elif (
            isinstance(part, tree.Tally | tree.TurnOf)
            or part in (Stat.ENERGY, Who.CURRENT)
            or (isinstance(part, Zone) and part is not Zone.BOARD)
        ):
            reads |= LATE_AURAS | RESTLESS_AURAS
    return reads
