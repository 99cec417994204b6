"""Every keyword: its words, its look, its worth to a bot, and the hooks that give it its effect.

docs/extending.md shows how to add one. Cards list their keywords in the order defined here.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.effects import tree
from duellum.effects.keyword import CARDS_WITH_HEALTH, UNATTACHED_CARDS, Keyword, Role
from duellum.effects.terms import Direction, Kind, Ref, TriggerKind, Who
from duellum.engine import event_log
from duellum.engine.codes import BOARD, EFFECT, PLAYER, UNIT
from duellum.engine.entity import DOOMED, Entity
from duellum.engine.frames import Frame, Program, Question
from duellum.engine.health import heal, is_dying
from duellum.engine.keywords import MOST_KEYWORDS, KeywordRule, KeywordTable
from duellum.engine.move import DECLINE, PICK, Move, Verb
from duellum.engine.targets import can_carry_upgrades
from duellum.engine.zones import discard_upgrade, reattach
from duellum.errors import DuellumError

if TYPE_CHECKING:
    from collections.abc import Iterable

    from duellum.engine.parts import Rulebook
    from duellum.engine.state import State

KEYWORDS: Final[dict[str, Keyword]] = {}
_RULES: Final[list[KeywordRule]] = []


def define(rule: type[KeywordRule], keyword: Keyword) -> Keyword:
    assert keyword.name not in KEYWORDS, f"{keyword.name} is defined twice"
    assert len(_RULES) < MOST_KEYWORDS
    KEYWORDS[keyword.name] = keyword
    _RULES.append(rule(keyword, 1 << len(_RULES)))
    return keyword


def keyword_table(keywords: Iterable[Keyword]) -> KeywordTable:
    """One defined here has the same bit in every table. Any other is only its `abilities`."""
    wanted = set(keywords)
    rules = [rule for rule in _RULES if rule.keyword in wanted]
    own = sorted(wanted.difference(KEYWORDS.values()), key=_name)
    room = MOST_KEYWORDS - len(_RULES)
    if len(own) > room:
        raise DuellumError(f"A game has room for {room} keywords of its own, not {len(own)}.")
    for index, keyword in enumerate(own, start=len(_RULES)):
        if any(rule.keyword.name == keyword.name for rule in rules):
            raise DuellumError(f"The game has two keywords called {keyword.name}.")
        rules.append(KeywordRule(keyword, 1 << index))
    return KeywordTable(rules)


def _name(keyword: Keyword) -> str:
    return keyword.name


def useless_keywords(rules: Rulebook) -> dict[Keyword, str]:
    """Each keyword that would do nothing in a game, with the reason."""
    known = [*_RULES, *rules.keywords.rules]
    return {rule.keyword: why for rule in known if (why := rule.why_useless(rules))}


@final
class Taunt(KeywordRule):
    draws_attacks = True


TAUNT: Final = define(
    Taunt,
    Keyword(
        "Taunt",
        reminder="Enemy creatures must attack it before anything else.",
        icon="bordered-shield",
        worth=1.0,
        role=Role.GUARD,
        holders=CARDS_WITH_HEALTH,
    ),
)


@final
class Armor(KeywordRule):
    def damage_taken(self, state: State, holder: Entity, amount: i64) -> i64:
        return amount - holder.abilities.level_of(self.bit)


ARMOR: Final = define(
    Armor,
    Keyword(
        "Armor",
        reminder="Each hit on it is smaller by this number.",
        icon="breastplate",
        worth=1.0,
        role=Role.ARMOR,
        numbered=True,
        holders=CARDS_WITH_HEALTH,
    ),
)


@final
class Drain(KeywordRule):
    def on_damage_dealt(self, state: State, holder: Entity, victim: Entity, amount: i64) -> None:
        heal(state, holder, state.side(holder.seat).player, amount)


DRAIN: Final = define(
    Drain,
    Keyword(
        "Drain",
        reminder="Damage that it deals heals its controller.",
        icon="drop",
        worth=1.0,
        role=Role.DRAIN,
        wordings="lifesteal|lifelink",
        common=True,
        holders=CARDS_WITH_HEALTH,
    ),
)


@final
class Deadly(KeywordRule):
    def on_damage_dealt(self, state: State, holder: Entity, victim: Entity, amount: i64) -> None:
        if victim.kind == UNIT:
            victim.marks |= DOOMED


DEADLY: Final = define(
    Deadly,
    Keyword(
        "Deadly",
        reminder="A creature that it damages is destroyed.",
        icon="death-skull",
        worth=1.0,
        role=Role.DEADLY,
        wordings="poisonous|deathtouch",
        common=True,
        holders=CARDS_WITH_HEALTH,
    ),
)


@final
class Defender(KeywordRule):
    blocks = True


DEFENDER: Final = define(
    Defender,
    Keyword(
        "Defender",
        reminder="It may take an attack in place of the target, any number of times.",
        icon="bordered-shield",
        worth=1.0,
        role=Role.GUARD,
        noun=True,
    ),
)


@final
class Evasive(KeywordRule):
    def forbids_being_blocked(self, holder: Entity) -> str:
        return self.reason


EVASIVE: Final = define(
    Evasive,
    Keyword(
        "Evasive",
        reminder="Its attacks cannot be blocked.",
        icon="wingfoot",
        worth=1.0,
        role=Role.EVASIVE,
        wordings="[ignore|ignores] [defender|defenders]|$cannot be [blocked|defended]",
    ),
)


@final
class BattleReady(KeywordRule):
    attacks_on_arrival = True


BATTLE_READY: Final = define(
    BattleReady,
    Keyword(
        "Battle Ready",
        reminder="It can attack on the turn it arrives.",
        icon="power-lightning",
        worth=1.0,
        role=Role.NONE,
        wordings="[can|may] attack [immediately|{on} the turn it [is played|enters {the field}]]"
        "|haste|charge",
        common=True,
    ),
)


@final
class Armed(KeywordRule):
    strikes_first = True


ARMED: Final = define(
    Armed,
    Keyword(
        "Armed",
        reminder="It strikes first when it attacks a Unit that is not Armed.",
        icon="ray-gun",
        worth=1.0,
        role=Role.FIRST_STRIKE,
    ),
)


@final
class CannotAttack(KeywordRule):
    def forbids_attacking(self, holder: Entity) -> str:
        return self.reason


PACIFIST: Final = define(
    CannotAttack,
    Keyword(
        "Pacifist",
        reminder="It cannot attack, but it blocks and strikes back.",
        icon="dove",
        worth=-1.0,
        role=Role.IDLE,
    ),
)


class AgainstEffects(KeywordRule):
    def why_useless(self, rules: Rulebook) -> str:
        if Kind.EFFECT not in rules.vocabulary.types.values():
            return f"there are no {rules.vocabulary.words.effect}s"
        return super().why_useless(rules)


@final
class Shielded(AgainstEffects):
    def absorbs(self, state: State, holder: Entity, source: Entity) -> bool:
        if source.kind != EFFECT or source.seat == holder.seat:
            return False
        event_log.between(state, "absorb", holder, source)
        self.remove_from(state, holder)
        return True


SHIELDED: Final = define(
    Shielded,
    Keyword(
        "Shielded",
        reminder="The next enemy Effect card that targets it only removes Shielded.",
        icon="bubble-field",
        worth=1.0,
        role=Role.WARDED,
        holders=UNATTACHED_CARDS,
    ),
)


@final
class Invulnerable(KeywordRule):
    def damage_taken(self, state: State, holder: Entity, amount: i64) -> i64:
        return 0


INVULNERABLE: Final = define(
    Invulnerable,
    Keyword(
        "Invulnerable",
        reminder="It takes no damage.",
        icon="cut-diamond",
        worth=1.0,
        role=Role.INVULNERABLE,
        wordings="$cannot [be damaged|take damage|be dealt damage]"
        "|[take|takes] no damage|[is|are] immune to damage",
    ),
)

_ITSELF_OR_ADJACENT: Final = tree.Either((tree.SameAs(Ref.THIS), tree.Near(Direction.ADJACENT)))
_DECAYING: Final = tree.Cards(tree.Filter(frozenset({Kind.UNIT}), tests=(_ITSELF_OR_ADJACENT,)))
_YOUR_TURN_STARTS: Final = tree.Trigger(TriggerKind.TURN_STARTS, Who.YOU)

DECAY: Final = define(
    KeywordRule,
    Keyword(
        "Decay",
        reminder="As its controller's turn starts, it and its neighbours take 1 damage.",
        icon="biohazard",
        worth=-1.0,
        role=Role.DECAY,
        abilities=(tree.Triggered(_YOUR_TURN_STARTS, (tree.Damage(1, _DECAYING),)),),
    ),
)


@final
class Salvage(KeywordRule):
    def __init__(self, keyword: Keyword, bit: i64) -> None:
        super().__init__(keyword, bit)
        self.programs = [Program("\tsalvage", [_Rehome()])]

    def keeps_upgrades(self, state: State, holder: Entity, upgrades: list[Entity]) -> bool:
        frame = Frame(self.programs[0], holder)
        frame.picks = upgrades
        frame.wanted = holder.abilities.level_of(self.bit)
        state.interrupts.append(frame)
        return True


@final
class _Rehome(Question):
    """One decision for each Upgrade in `frame.picks`, until `frame.wanted` have moved."""

    def __init__(self) -> None:
        super().__init__("salvage")

    def run(self, state: State, frame: Frame) -> None:
        while frame.picks:
            upgrade = frame.picks[0]
            if upgrade.zone == BOARD and upgrade.host == frame.source.uid:
                if frame.wanted > 0 and len(self.answers(state, frame)) > 1:
                    state.ask(frame.controller)
                    return
                discard_upgrade(state, upgrade)
            frame.picks = frame.picks[1:]

    def answers(self, state: State, frame: Frame) -> list[Move]:
        board = state.side(frame.controller).board
        hosts = [unit for unit in board if can_carry_upgrades(state, unit) and not is_dying(unit)]
        return [*(PICK.toward(unit.spot()) for unit in hosts), DECLINE]

    def default(self, state: State, frame: Frame) -> Move:
        return DECLINE

    def answer(self, state: State, frame: Frame, move: Move) -> None:
        if move.verb is Verb.DECLINE:
            discard_upgrade(state, frame.picks[0])
        else:
            reattach(state, frame.picks[0], state.at(move.target))
            frame.wanted -= 1
        frame.picks = frame.picks[1:]
        self.run(state, frame)


SALVAGE: Final = define(
    Salvage,
    Keyword(
        "Salvage",
        reminder="When it is destroyed, up to this many Upgrades move to friendly Units.",
        icon="recycle",
        worth=1.0,
        role=Role.NONE,
        numbered=True,
    ),
)

CANNOT_ATTACK: Final = define(
    CannotAttack, Keyword("cannot attack", worth=-1.0, role=Role.IDLE, wordings="$cannot attack")
)


@final
class CannotAttackPlayers(KeywordRule):
    def forbids_attack_on(self, holder: Entity, target: Entity) -> str:
        return self.reason if target.kind == PLAYER else ""


CANNOT_ATTACK_PLAYERS: Final = define(
    CannotAttackPlayers,
    Keyword(
        "cannot attack players",
        worth=-1.0,
        role=Role.NONE,
        wordings="$cannot attack [players|$enemy] {directly}|can only attack {enemy} units",
    ),
)


@final
class CannotBlock(KeywordRule):
    def forbids_blocking(self, holder: Entity) -> str:
        return self.reason


CANNOT_BLOCK: Final = define(
    CannotBlock,
    Keyword("cannot block", worth=-1.0, role=Role.NONE, wordings="$cannot [block|defend]"),
)


@final
class CannotBeHealed(KeywordRule):
    def forbids_healing(self, holder: Entity) -> str:
        return self.reason


CANNOT_BE_HEALED: Final = define(
    CannotBeHealed,
    Keyword(
        "cannot be healed",
        worth=-1.0,
        role=Role.NONE,
        holders=CARDS_WITH_HEALTH,
        wordings="$cannot be healed",
    ),
)


@final
class CannotBeUpgraded(KeywordRule):
    def forbids_upgrades(self, holder: Entity) -> str:
        return self.reason


CANNOT_BE_UPGRADED: Final = define(
    CannotBeUpgraded,
    Keyword(
        "cannot be upgraded",
        worth=-1.0,
        role=Role.NONE,
        wordings="$cannot [be upgraded|have upgrades {attached}]",
    ),
)

_NOT_TARGETED_BY: Final = "$cannot be [targeted by|the target of]"


@final
class HiddenFromEffects(AgainstEffects):
    def forbids_targeting(self, holder: Entity, source_kind: i64, chooser: i64) -> str:
        return self.reason if source_kind == EFFECT else ""


HIDDEN_FROM_EFFECTS: Final = define(
    HiddenFromEffects,
    Keyword(
        "cannot be targeted by Effects",
        worth=1.0,
        role=Role.NONE,
        holders=UNATTACHED_CARDS,
        wordings=f"{_NOT_TARGETED_BY} [effects|effect cards]",
    ),
)


@final
class HiddenFromEnemyEffects(AgainstEffects):
    def forbids_targeting(self, holder: Entity, source_kind: i64, chooser: i64) -> str:
        return self.reason if source_kind == EFFECT and chooser != holder.seat else ""


HIDDEN_FROM_ENEMY_EFFECTS: Final = define(
    HiddenFromEnemyEffects,
    Keyword(
        "cannot be targeted by enemy Effects",
        worth=1.0,
        role=Role.WARDED,
        holders=UNATTACHED_CARDS,
        wordings=f"{_NOT_TARGETED_BY} [enemy|$enemys] effects",
    ),
)


@final
class HiddenFromEnemy(KeywordRule):
    def forbids_targeting(self, holder: Entity, source_kind: i64, chooser: i64) -> str:
        return self.reason if chooser != holder.seat else ""


HIDDEN_FROM_ENEMY: Final = define(
    HiddenFromEnemy,
    Keyword(
        "cannot be targeted by the enemy",
        worth=1.0,
        role=Role.WARDED,
        holders=UNATTACHED_CARDS,
        wordings=f"{_NOT_TARGETED_BY} "
        "[the enemy|your enemy|[enemy|$enemys] effects [or|and] abilities]",
    ),
)


@final
class HiddenFromOwner(KeywordRule):
    def forbids_targeting(self, holder: Entity, source_kind: i64, chooser: i64) -> str:
        return self.reason if chooser == holder.card.owner else ""


HIDDEN_FROM_OWNER: Final = define(
    HiddenFromOwner,
    Keyword(
        "cannot be targeted by its owner",
        worth=-1.0,
        role=Role.NONE,
        holders=UNATTACHED_CARDS,
        wordings=f"{_NOT_TARGETED_BY} [its|their] owner",
    ),
)


@final
class StrikesWithHealth(KeywordRule):
    def combat_damage(self, holder: Entity, amount: i64) -> i64:
        return holder.health()


STRIKES_WITH_HEALTH: Final = define(
    StrikesWithHealth,
    Keyword(
        "deals combat damage equal to its Health",
        worth=1.0,
        role=Role.NONE,
        wordings="[deal|deals] [combat damage equal to [its|their] health"
        "|{combat} damage equal to [its|their] health [instead of|rather than] {its|their} attack]",
    ),
)


@final
class DivineShield(KeywordRule):
    def damage_taken(self, state: State, holder: Entity, amount: i64) -> i64:
        self.remove_from(state, holder)
        return 0


DIVINE_SHIELD: Final = define(
    DivineShield,
    Keyword(
        "Divine Shield",
        reminder="The next damage to it is prevented, and it loses Divine Shield.",
        icon="shield-reflect",
        worth=2.0,
        holders=CARDS_WITH_HEALTH,
        common=True,
    ),
)


@final
class Stealth(KeywordRule):
    def forbids_attack_by(self, holder: Entity, attacker: Entity) -> str:
        return self.reason

    def forbids_targeting(self, holder: Entity, source_kind: i64, chooser: i64) -> str:
        return self.reason if chooser != holder.seat else ""

    def on_attack(self, state: State, holder: Entity, target: Entity) -> None:
        self.remove_from(state, holder)


STEALTH: Final = define(
    Stealth,
    Keyword(
        "Stealth",
        reminder="The enemy cannot attack or target it until it attacks.",
        icon="hood",
        worth=1.0,
        role=Role.WARDED,
        wordings="stealthed",
        common=True,
    ),
)


@final
class Windfury(KeywordRule):
    attacks_twice = True


WINDFURY: Final = define(
    Windfury,
    Keyword(
        "Windfury", reminder="It can attack twice a turn.", icon="tornado", worth=2.0, common=True
    ),
)


@final
class Rush(KeywordRule):
    attacks_cards_on_arrival = True


RUSH: Final = define(
    Rush,
    Keyword(
        "Rush",
        reminder="It can attack cards, but not the player, on the turn it arrives.",
        icon="sprint",
        worth=1.0,
        role=Role.NONE,
        common=True,
    ),
)

ELUSIVE: Final = define(
    HiddenFromEffects,
    Keyword(
        "Elusive",
        reminder="It cannot be targeted by spells.",
        icon="dodging",
        worth=1.0,
        role=Role.WARDED,
        holders=UNATTACHED_CARDS,
        common=True,
    ),
)


@final
class Frozen(KeywordRule):
    def forbids_attacking(self, holder: Entity) -> str:
        return "is Frozen"

    def last_turn(self, state: State, holder: Entity) -> i64:
        return state.turn + (2 if state.active == holder.seat else 1)


FROZEN: Final = define(
    Frozen,
    Keyword(
        "Frozen",
        reminder="It cannot attack, until the end of its controller's next turn.",
        icon="frozen-orb",
        worth=-1.5,
        verb="Freeze",
        common=True,
    ),
)


@final
class SpellDamage(AgainstEffects):
    def friendly_damage(self, holder: Entity, source: Entity, amount: i64) -> i64:
        return amount + holder.abilities.level_of(self.bit) if source.kind == EFFECT else amount


SPELL_DAMAGE: Final = define(
    SpellDamage,
    Keyword(
        "Spell Damage",
        reminder="Its controller's spells deal this much more damage.",
        icon="magic-swirl",
        worth=1.0,
        numbered=True,
        holders=UNATTACHED_CARDS,
        common=True,
    ),
)
