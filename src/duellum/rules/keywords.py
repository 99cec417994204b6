"""The keywords that do something outside the choice of attacks and blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from duellum.cards.card import CardPool
from duellum.effects import tree
from duellum.effects.terms import Direction, Keyword, Kind, Ref, TriggerKind, Who
from duellum.engine import event_log
from duellum.engine.card_def import NO_ABILITIES
from duellum.engine.catalog import Catalog
from duellum.engine.changes import change
from duellum.engine.codes import BOARD, EFFECT, UNIT
from duellum.engine.entity import DOOMED, FOREVER, Entity
from duellum.engine.frames import Frame, Program, Question
from duellum.engine.health import heal, is_dying
from duellum.engine.link.cards import CardLinker
from duellum.engine.move import DECLINE, PICK, Move, Verb
from duellum.engine.parts import KeywordRule
from duellum.engine.targets import can_carry_upgrades
from duellum.engine.zones import discard_upgrade, reattach

if TYPE_CHECKING:
    from duellum.cards.vocabulary import Vocabulary
    from duellum.engine.state import State


@final
class Armor(KeywordRule):
    def __init__(self) -> None:
        super().__init__(Keyword.ARMOR)

    def soften(self, victim: Entity, amount: i64) -> i64:
        return amount - victim.abilities.level_of(self.bit)


@final
class Invulnerable(KeywordRule):
    def __init__(self) -> None:
        super().__init__(Keyword.INVULNERABLE)

    def soften(self, victim: Entity, amount: i64) -> i64:
        return 0


@final
class Drain(KeywordRule):
    def __init__(self) -> None:
        super().__init__(Keyword.DRAIN)

    def after_hit(self, state: State, source: Entity, victim: Entity, amount: i64) -> None:
        heal(state, source, state.side(source.seat).player, amount)


@final
class Deadly(KeywordRule):
    def __init__(self) -> None:
        super().__init__(Keyword.DEADLY)

    def after_hit(self, state: State, source: Entity, victim: Entity, amount: i64) -> None:
        if victim.kind == UNIT:
            victim.marks |= DOOMED


@final
class Shielded(KeywordRule):
    def __init__(self) -> None:
        super().__init__(Keyword.SHIELDED)

    def absorbs(self, state: State, target: Entity, source: Entity) -> bool:
        if source.kind != EFFECT or source.seat == target.seat:
            return False
        event_log.between(state, "absorb", target, source)
        change(state, target, 0, 0, NO_ABILITIES, self.bit, FOREVER)
        return True


_ITSELF_OR_ADJACENT: Final = tree.Either((tree.SameAs(Ref.THIS), tree.Near(Direction.ADJACENT)))
_DECAYING: Final = tree.Cards(tree.Filter(frozenset({Kind.UNIT}), tests=(_ITSELF_OR_ADJACENT,)))
_DECAY: Final = tree.Triggered(
    tree.Trigger(TriggerKind.TURN_STARTS, Who.YOU), (tree.Damage(1, _DECAYING),)
)


@final
class Decay(KeywordRule):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(Keyword.DECAY)
        catalog = Catalog(vocabulary, CardPool(()), [])
        self.abilities = CardLinker(catalog, "\tdecay").abilities((_DECAY,))
        self.abilities.items[0].text = None  # The keyword says it all.
        self.programs = list(catalog.programs.values())


@final
class Salvage(KeywordRule):
    def __init__(self) -> None:
        super().__init__(Keyword.SALVAGE)
        self.programs = [Program("\tsalvage", [_Rehome()])]

    def rescues(self, state: State, remains: Entity, upgrades: list[Entity]) -> bool:
        frame = Frame(self.programs[0], remains)
        frame.picks = upgrades
        frame.wanted = remains.abilities.level_of(self.bit)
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
        hosts = [unit for unit in board if can_carry_upgrades(unit) and not is_dying(unit)]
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
