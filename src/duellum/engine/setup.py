"""Lay out the table for a new game."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from duellum.effects.terms import DeckPlace
from duellum.engine import event_log
from duellum.engine.codes import EFFECT, HAND, NOBODY, NOWHERE, SEAT, UPGRADE
from duellum.engine.entity import Card, Entity
from duellum.engine.event_log import Cause
from duellum.engine.frames import Frame
from duellum.engine.play import resolve
from duellum.engine.state import Side, State
from duellum.engine.stats import refresh
from duellum.engine.turn import OPEN_GAME, deal
from duellum.engine.zones import put_on_board, relocate

if TYPE_CHECKING:
    from duellum.cards.card import Deck
    from duellum.engine.card_def import CardDef
    from duellum.engine.catalog import Catalog
    from duellum.engine.chance import Stream
    from duellum.engine.parts import Rulebook


@final
class Kit:
    """What one player brings, as cards that any number of games can share."""

    def __init__(self, rules: Rulebook, catalog: Catalog, deck: Deck, seat: i64) -> None:
        paragon = None if deck.paragon is None else catalog.definition(deck.paragon)
        passive = catalog.plain_player if paragon is None else paragon.passive
        assert passive is not None
        self.deck = deck
        self.seat = seat
        self.health: i64 = passive.health or rules.numbers["health"]
        self.player = Card(passive, seat, False, False, 0)
        self.paragon = None if paragon is None else Card(paragon, seat, False, False, 0)
        self.cards = [
            Card(catalog.definition(name), seat, False, False, 0) for name in reversed(deck.cards)
        ]


def lay_table(rules: Rulebook, catalog: Catalog, p1: Kit, p2: Kit, chance: Stream) -> State:
    """The players and their decks, in the order listed, before anything is dealt."""
    state = State(rules, catalog, _side(rules, p1, chance), _side(rules, p2, chance), chance)
    refresh(state)
    return state


def _side(rules: Rulebook, kit: Kit, chance: Stream) -> Side:
    player = Entity(kit.player, SEAT, kit.seat)
    player.uid = kit.seat + 1
    player.max_health = kit.health
    side = Side(player, chance.split(), [], [], kit.cards.copy(), [], [], [])
    side.paragon = kit.paragon
    side.paragon_waits = kit.paragon is not None and kit.paragon.definition.health > 0
    rules.layout.arrange(side)
    rules.economy.open(side)
    return side


def shuffle_and_toss(state: State, first: i64) -> None:
    """Shuffle both decks, and pick the first player unless one is given."""
    state.p1.chance.shuffle(state.p1.deck)
    state.p2.chance.shuffle(state.p2.deck)
    toss = state.chance.below(2)
    state.first_player = toss if first == NOBODY else first


def open_game(state: State) -> None:
    """Deal, and stop at the first player's mulligan."""
    state.active = state.first_player
    first, second = state.side(state.active), state.side(1 - state.active)
    opening = state.rules.opening
    event_log.started(state)
    deal(state, first, opening.first_hand)
    deal(state, second, opening.second_hand)
    if opening.gift:
        _give(state, second, state.catalog.definition(opening.gift))
    state.agenda = Frame(OPEN_GAME, first.player)
    resolve(state)


def _give(state: State, side: Side, definition: CardDef) -> None:
    gift = Entity(Card(definition, side.seat, True, True, 0), NOWHERE, side.seat)
    stands_alone = not gift.kind & (EFFECT | UPGRADE)
    place = state.rules.layout.default_place(side, gift) if stands_alone else -1
    if place < 0:
        relocate(state, gift, HAND, side.seat, Cause.CREATE, DeckPlace.TOP)
    else:
        gift.card = gift.card.altered(False, 0)
        put_on_board(state, gift, side.seat, place, None, Cause.CREATE)
